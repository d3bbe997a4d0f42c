package eqgen.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.core.BadInputException;
import eqgen.core.Printable;
import eqgen.core.Value;
import eqgen.dialect.Dialects;
import eqgen.dialect.Literals;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SqlTextTest {
  private static final Literals LITERALS = Dialects.load("sqlite", null).literals();

  private static List<String> statements(String script) {
    List<String> statements = new ArrayList<>();
    Script.split(
        script,
        new Script.Visitor() {
          @Override
          public void comment(String text) {}

          @Override
          public void statement(List<Token> tokens) {
            statements.add(Token.join(tokens));
          }
        });
    return statements;
  }

  @Property(seed = "1", tries = 300)
  void noStringEndsAStatementOrALine(@ForAll String first, @ForAll String second) {
    String one = "SELECT " + LITERALS.sql(new Value.Text(first + "';\n-- /*"));
    String two = "SELECT '" + second.replace("'", "''") + "'";

    assertThat(one).hasLineCount(1);
    assertThat(statements(one + "; -- it's a note;\n/* ; */" + two)).containsExactly(one, two);
  }

  @Property(seed = "2", tries = 300)
  void aCommentIsOneLineThatNeverEndsInASemicolon(@ForAll String text) {
    assertThat(Printable.comment(text + "\n;"))
        .hasLineCount(1)
        .startsWith("-- ")
        .doesNotEndWith(";\n");
  }

  @Test
  void semicolonsInTriggersNamesAndDollarQuotesDoNotSplit() {
    List<String> parts =
        List.of(
            "CREATE TRIGGER m AFTER INSERT ON x BEGIN SELECT CASE 1 WHEN 1 THEN 2 END; SELECT 2;"
                + " END",
            "SELECT \"a;b\", `c;d`, $$e;f$$, $x$ $$; $x$",
            "SELECT 1 - -1");

    assertThat(statements(String.join(";;\n", parts))).isEqualTo(parts);
  }

  @Test
  void anUnclosedStringNamesItsLine() {
    assertThatThrownBy(() -> statements("SELECT 1;\nSELECT 'a"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("line 2");
  }

  @Test
  void choicesNestAndOtherBracesStay() {
    String template = "{a | {b | c}}{ | x} {0} || {'k': 1}";

    assertThat(Template.choose(template, options -> options.get(0))).isEqualTo("a {0} || {'k': 1}");
    assertThat(Template.fill(Template.choose(template, options -> options.get(1)), hole -> "{0}"))
        .isEqualTo("cx {0} || {'k': 1}");
  }
}
