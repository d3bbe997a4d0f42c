package eqgen.engine.pipe;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.Literals;
import eqgen.engine.Backend;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.engine.jdbc.JdbcBackend;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real shells, held against the JDBC drivers of the same engines. */
class ShellTest {
  private static final Duration TIME = Duration.ofSeconds(30);
  private static final String ENDLESS =
      "WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r) SELECT ";

  private static Dialect dialect(String program) {
    return Dialects.load(ShellProgram.of(Shells.require(program)).dialect(), null, List.of(), true);
  }

  private static Backend start(String program) {
    return PipeBackend.ofShell(ShellProgram.of(Shells.require(program)), dialect(program)).start();
  }

  private static void agreesWithTheDriver(String program, List<String> statements) {
    try (Backend shell = start(program);
        Backend driver = new JdbcBackend(dialect(program).connector(), List.of());
        Session first = shell.session();
        Session second = driver.session()) {
      for (String sql : statements) {
        assertThat(first.run(sql, TIME))
            .as(sql)
            .isInstanceOf(Outcome.Rows.class)
            .isEqualTo(second.run(sql, TIME));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16le", "UTF-16be"})
  void sqliteValuesKeepTheirTypesAndTheirNuls(String encoding) {
    agreesWithTheDriver(
        "sqlite3",
        List.of(
            "PRAGMA encoding = '" + encoding + "'",
            "SELECT 1, 1.0, '1', x'31', NULL, 'NULL', '', x'', 9e999, -9e999, -9223372036854775808,"
                + " 0.1 + 0.2",
            "CREATE TABLE t (c)",
            "INSERT INTO t VALUES ('a' || char(0) || 'b'), ('a'), ('a' || char(0) || 'é')",
            "SELECT c, 1 FROM t WHERE c > 'a' ORDER BY rowid DESC"));
  }

  @Test
  void sqliteTextThatIsNotUtf8() {
    agreesWithTheDriver("sqlite3", List.of("SELECT CAST(x'80' AS TEXT), CAST(x'81' AS TEXT)"));
  }

  @Test
  void duckdbValuesKeepTheirTypes() {
    agreesWithTheDriver(
        "duckdb",
        List.of(
            "SELECT 1, 1.50, CAST(1.5 AS DOUBLE), CAST(0.1 AS FLOAT), CAST('-0' AS DOUBLE),"
                + " CAST('nan' AS DOUBLE), CAST('-inf' AS DOUBLE), true, NULL, 'NULL', '12', 'a' ||"
                + " chr(0) || 'b', CAST('\\x00a\\xFF' AS BLOB),"
                + " 170141183460469231731687303715884105727, DATE '2020-02-29'"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite3", "duckdb"})
  void anyStringAndAnyFloatComeBack(String program) {
    Dice dice = new Seed(1).dice();
    Literals literals = dialect(program).literals();
    List<String> pieces =
        List.of(
            "'", ",", "\n", "\r", "\\", "\\u000a", "#", ".print", "é", "😀", "\u0001", " ", "NULL",
            "\"");

    agreesWithTheDriver(
        program,
        IntStream.range(0, 200)
            .mapToObj(
                i ->
                    "SELECT "
                        + literals.sql(
                            new Value.Text(
                                String.join("", dice.shuffled(pieces).subList(0, dice.below(6)))))
                        + ", CAST("
                        + dice.between(-1000, 1000)
                        + " AS DOUBLE) / "
                        + dice.between(1, 1000))
            .toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite3", "duckdb"})
  void aStoppedStatementLeavesTheDatabaseAsItWas(String program) {
    try (Backend shell = start(program);
        Session session = shell.session()) {
      List.of(
              "CREATE TABLE t (c INTEGER)",
              "INSERT INTO t VALUES (1)",
              "BEGIN",
              "INSERT INTO t VALUES (2)",
              "ROLLBACK",
              "BEGIN",
              "INSERT INTO t VALUES (4)")
          .forEach(sql -> session.run(sql, TIME));

      assertThat(
              session
                  .run(ENDLESS + "count(*) FROM r", Duration.ofMillis(200))
                  .is(ErrorClass.TIMEOUT))
          .isTrue();
      assertThat(session.run(ENDLESS + "n FROM r LIMIT 20000", TIME).is(ErrorClass.TOO_MANY_ROWS))
          .isTrue();
      assertThat(session.run("SELECT sum(c) + ? FROM t", List.of(Value.of(-1)), TIME))
          .isEqualTo(new Outcome.Rows(List.of(List.of(Value.of(4)))));
      assertThat(session.columns("SELECT c AS \"a'b\", c FROM t WHERE c = ?"))
          .containsExactly("a'b", "c");
    }
  }

  @ParameterizedTest
  @CsvSource({"sqlite3, integer overflow", "duckdb, Out of Range Error"})
  void anErrorIsTheEnginesOwnAndIsClassed(String program, String start) {
    try (Backend shell = start(program);
        Session session = shell.session()) {
      assertThat(session.run("SELECT abs(-9223372036854775807 - 1)", TIME))
          .isInstanceOfSatisfying(
              Outcome.Failure.class,
              failure -> {
                assertThat(failure.message()).startsWith(start);
                assertThat(failure.errorClass()).isEqualTo(ErrorClass.VALUE);
              });
      assertThat(session.run("SELECT 1", TIME)).isInstanceOf(Outcome.Rows.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite3", "duckdb"})
  void noDotCommandIsSentButTheDialectsOwn(String program, @TempDir Path folder) {
    String touch = ".system touch " + folder.resolve("made");
    try (Backend shell = start(program);
        Session session = shell.session()) {
      assertThat(List.of(touch, "SELECT 1;\n" + touch))
          .allMatch(sql -> session.run(sql, TIME).is(ErrorClass.ERROR));
      assertThat(session.run(Sequences.last(dialect(program).switches()).off(), TIME))
          .isInstanceOf(Outcome.Rows.class);
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theNextDatabaseKeepsNothingOfTheLast() {
    try (Backend shell = start("sqlite3")) {
      for (int i = 0; i < 40; i++) {
        try (Session session = shell.session()) {
          assertThat(
                  List.of(
                      "CREATE TEMP TABLE t (c)",
                      "ATTACH ':memory:' AS other",
                      "BEGIN",
                      "CREATE TABLE u (c)"))
              .allMatch(sql -> session.run(sql, TIME).equals(Outcome.Rows.NONE));
          session.readOnly(true);
        }
      }
    }
  }
}
