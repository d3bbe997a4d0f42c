package eqgen.engine.pipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eqgen.cli.Eqgen;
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
import org.junit.jupiter.params.provider.MethodSource;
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
  @MethodSource("eqgen.engine.pipe.Shells#all")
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
  @MethodSource("eqgen.engine.pipe.Shells#all")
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
  @MethodSource("eqgen.engine.pipe.Shells#all")
  void noDotCommandIsSentButTheDialectsOwn(String program, @TempDir Path folder) {
    String touch = ".system touch " + folder.resolve("made");
    try (Backend shell = start(program);
        Session session = shell.session()) {
      assertThat(
              List.of(
                  touch,
                  "SELECT 1;\n" + touch,
                  "SELECT 1 /* ' */;\n" + touch + "\n-- '",
                  "SELECT 1 AS \"'\";\n" + touch + "\n-- '"))
          .allMatch(
              sql ->
                  session.run(sql, TIME) instanceof Outcome.Failure failure
                      && failure.message().startsWith("not sent"));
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

  @ParameterizedTest
  @MethodSource("eqgen.engine.pipe.Shells#all")
  void aLineInsideAStringIsNoCommand(String program) {
    agreesWithTheDriver(program, List.of("SELECT 'a;\n# Title\n.print hello\ngo\n/\nb'"));
  }

  @ParameterizedTest
  @MethodSource("eqgen.engine.pipe.Shells#all")
  void aStatementFailsUnlessTheShellConfirmsIt(String program, @TempDir Path folder) {
    Path silent =
        Eqgen.write(
            folder,
            "shell",
            "#!/bin/sh\nAI_AGENT=1 exec " + Shells.require(program) + " \"$@\" 2>/dev/null\n");
    assertThat(silent.toFile().setExecutable(true)).isTrue();
    try (Backend shell = start(silent.toString());
        Session session = shell.session()) {
      assertThat(List.of("SELECT missing", "SELEC 1;", "SELECT abs(-9223372036854775807 - 1)"))
          .allMatch(sql -> session.run(sql, TIME) instanceof Outcome.Failure);
      assertThat(session.run("SELECT 1 WHERE 1 = 0", TIME)).isEqualTo(Outcome.Rows.NONE);
    }
  }

  @ParameterizedTest
  @MethodSource("eqgen.engine.pipe.Shells#all")
  void aWarningIsNoRow(String program) {
    assumeTrue(dialect(program).name().equals("duckdb"));
    try (Backend shell = start(program);
        Session session = shell.session()) {
      assertThat(session.run("PRAGMA enable_profiling = 'no_output'", TIME))
          .isEqualTo(Outcome.Rows.NONE);
    }
  }

  @Test
  void aNulIsReadWhateverMadeIt() {
    agreesWithTheDriver(
        "sqlite3",
        List.of("SELECT CAST(x'61' || substr(CAST(0 AS BLOB), 2) AS TEXT), printf('%3c', NULL)"));
  }

  @Test
  void aShellThatNamesItsOptimisationsDecidesWhichThereAre() {
    Dialect fitted =
        ShellSwitches.fitted(
            Dialects.load("sqlite", null, List.of(), true),
            "Error: no such optimization: \"?\"\n"
                + "Should be one of: QueryFlattener Flatten IndexedEXpr Novel All\n");

    assertThat(fitted.switches())
        .extracting(Dialect.Switch::off)
        .filteredOn(line -> line.startsWith("."))
        .containsExactly(
            ".testctrl optimizations -Novel",
            ".testctrl optimizations -IndexedExpr",
            ".testctrl optimizations -QueryFlattener");
    assertThat(ShellSwitches.of(fitted).command(".testctrl optimizations -BloomPulldown"))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("eqgen.engine.pipe.Shells#all")
  void aSwitchChangesThePlanByItsNameOrByItsMask(String program) {
    assumeTrue(dialect(program).name().equals("sqlite"));
    ShellProgram found = ShellProgram.of(program);
    String plan = "EXPLAIN QUERY PLAN SELECT * FROM (SELECT c FROM t)";
    try (Backend shell =
            PipeBackend.ofShell(found, ShellSwitches.fitted(dialect(program), found)).start();
        Session session = shell.session()) {
      session.run("CREATE TABLE t (c)", TIME);
      Outcome flattened = session.run(plan, TIME);
      for (String off : List.of("-QueryFlattener", "0x1")) {
        session.run(".testctrl optimizations " + off, TIME);
        assertThat(session.run(plan, TIME))
            .isInstanceOf(Outcome.Rows.class)
            .isNotEqualTo(flattened);
        session.run(".testctrl optimizations 0", TIME);
        assertThat(session.run(plan, TIME)).isEqualTo(flattened);
      }
    }
  }
}
