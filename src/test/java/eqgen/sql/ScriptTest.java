package eqgen.sql;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Sequences;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
  private static List<String> split(String text) {
    return Sequences.map(Script.statements(text, new Lexer.Rules(true, true)), Token::join);
  }

  @ParameterizedTest
  @ValueSource(strings = {"$$", "//", ";;", "|", "@@@"})
  void statementsAroundAndUnderADelimiterAreAllKept(String delimiter) {
    String text =
        """
        delimiter ~
        CREATE PROCEDURE p() IF 1 THEN DROP TABLE t; SELECT '~'; END IF~
        ALTER TABLE t ADD a INT~
        DELIMITER ;
        ALTER TABLE t ADD b INT;
        DELIMITER ~
        CREATE TRIGGER r BEFORE INSERT ON t FOR EACH ROW BEGIN SET NEW.a = 1; END ~
        """;

    assertThat(split(text.replace("~", delimiter).replace("\n", "\r\n")))
        .containsExactly(
            "CREATE PROCEDURE p() IF 1 THEN DROP TABLE t; SELECT '" + delimiter + "'; END IF",
            "ALTER TABLE t ADD a INT",
            "ALTER TABLE t ADD b INT",
            "CREATE TRIGGER r BEFORE INSERT ON t FOR EACH ROW BEGIN SET NEW.a = 1; END");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE PROCEDURE p() BEGIN BEGIN SELECT 1; END; IF 1 THEN DROP TABLE t; END IF; END",
        "CREATE PROCEDURE p() a: BEGIN b: LOOP LEAVE b; END LOOP b; END a",
        "CREATE PROCEDURE p() BEGIN END",
        "CREATE TEMP TRIGGER r AFTER INSERT ON t BEGIN UPDATE t SET begin = CASE WHEN 1 THEN 2 END;"
            + " END",
        "CREATE FUNCTION f(begin date) RETURNS int BEGIN ATOMIC SELECT 1; END",
        "CREATE TABLE event (begin date)",
        "BEGIN"
      })
  void aBodyEndsWithItsOwnEnd(String statement) {
    assertThat(split(statement + "; SELECT 1;")).containsExactly(statement, "SELECT 1");
  }
}
