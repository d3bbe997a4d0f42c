package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eqgen.core.TextFiles;
import eqgen.dialect.Dialects;
import eqgen.experiment.file.FindingFile;
import eqgen.finding.KnownFindings;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
  private static final String CASE =
      """
      -- engine: sqlite
      -- kind: wrong-rows
      -- [base]
      CREATE TABLE t (n INT, s TEXT);
      INSERT INTO t VALUES (NULL, 'a;'), (2, '-- [query]');
      -- [equivalent]
      CREATE TABLE t (n INT, s TEXT);
      INSERT INTO t VALUES (NULL, 'a;'), (2, '-- [query]');
      CREATE INDEX i ON t (n) WHERE n IS NOT NULL;
      -- [query]
      SELECT s FROM t WHERE n IS NOT 5;
      """;

  @TempDir Path work;

  static Stream<String> theSameCaseAsPeopleSaveIt() {
    return Stream.of(
        CASE,
        "\uFEFF" + CASE.replace("\n", "\r\n"),
        CASE.replace(";\n", "; -- a note\n\n"),
        CASE.replace(";\n--", "\n--").replace("5;\n", "5"),
        CASE.replace(";\nINSERT", "; INSERT"),
        CASE.replace("-- engine: sqlite", "--Engine:  SQLite").replace("-- [base]", "--[BASE]"));
  }

  @ParameterizedTest
  @MethodSource("theSameCaseAsPeopleSaveIt")
  void showsBothAnswersWithTheDifferingRowMarked(String text) {
    Eqgen replay =
        Eqgen.run("replay --driver", Eqgen.oldSqlite(), Eqgen.write(work, "case.sql", text))
            .exitsWith(1);

    assertThat(replay.out().lines().skip(1))
        .containsExactly(
            "  base answer: 2 rows",
            "    * | 'a;'         |",
            "      | '-- [query]' |",
            "  equivalent answer: 1 row",
            "      | '-- [query]' |");
  }

  @Test
  void ofSeveralOutcomesAFailureWinsThenBadInputThenNoTest() {
    Path passes = Eqgen.write(work, "passes.sql", CASE);
    Path fails =
        Eqgen.write(work, "fails.sql", CASE.replace("CREATE INDEX i ON t (n)", "DELETE FROM t"));
    Path cannotRun =
        Eqgen.write(work, "cannot.sql", CASE.replace("SELECT s", "SELECT nothing_here"));
    Path broken = Eqgen.write(work, "broken.sql", "SELECT 1");

    Eqgen.run("replay", passes).exitsWith(0);
    Eqgen.run("replay", passes, cannotRun).exitsWith(3);
    Eqgen.run("replay", cannotRun, broken, passes).exitsWith(2);
    Eqgen.run("replay", broken, fails, cannotRun).exitsWith(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kind: crash", "intermittent: yes"})
  void whatMayNotShowEveryTimeIsTriedUntilItDoes(String header) {
    String coinToss =
        CASE.replace("kind: wrong-rows", header)
            .replace("SELECT s FROM", "SELECT random() > 0 FROM");
    List<Path> copies =
        IntStream.range(0, 40).mapToObj(n -> Eqgen.write(work, n + ".sql", coinToss)).toList();

    Eqgen replay = Eqgen.run(Stream.concat(Stream.of("replay"), copies.stream()).toArray());

    assertThat(replay.out()).contains(": FAILS on").doesNotContain(": PASSES on");
  }

  @Test
  void aFileFromALaterFormatIsRefused() {
    assertThat(
            Eqgen.run("replay", Eqgen.write(work, "new.sql", "-- eqgen finding, format 3\n" + CASE))
                .exitsWith(2)
                .err())
        .contains("later release");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb"})
  void everyBundledKnownFindingRunsAndFailsOnTheVersionThatItNames(String dialect) {
    List<String> files =
        List.copyOf(
            KnownFindings.read(
                    List.of(Path.of("dialects", dialect, "known")), Dialects.load(dialect, null))
                .keySet());
    assumeTrue(!files.isEmpty());

    Eqgen replay = Eqgen.run(Stream.concat(Stream.of("replay"), files.stream()).toArray());

    for (String file : files) {
      String verdict =
          replay
              .out()
              .lines()
              .filter(line -> line.startsWith(file + ": "))
              .findFirst()
              .orElseThrow();
      // A newer driver may have fixed it.
      boolean sameVersion = verdict.endsWith(" " + FindingFile.read(Path.of(file)).get("version"));
      assertThat(verdict).containsPattern(sameVersion ? ": FAILS on" : ": (FAILS|PASSES) on");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "DELETE FROM t WHERE n = 2; SELECT count(*) FROM t | SELECT 1 | 0",
        "DELETE FROM t; SELECT count(*) FROM t | SELECT 1 | 1",
        "SELECT nothing_here; SELECT 1 | SELECT 1 | 1"
      })
  void eachSideRunsItsOwnStatementsAndTheLastGivesTheAnswer(
      String base, String equivalent, int exit) {
    String text =
        CASE.replace("-- [equivalent]", "-- [query]\n" + base + "\n-- [equivalent]")
            .replace("SELECT s FROM t WHERE n IS NOT 5", equivalent);
    assertThat(Eqgen.run("replay", Eqgen.write(work, "two.sql", text)).exit()).isEqualTo(exit);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kind: wrong-rows | CANNOT RUN",
        "kind: error | FAILS",
        "kind: error\\n-- error: something else | CANNOT RUN"
      })
  void aBuildThatLacksAFeatureCannotRunTheFileUnlessThatIsTheFinding(
      String header, String verdict) {
    // SQLite looks a view's functions up only when it is read, and 3.28.0 has no iif().
    String text =
        "-- engine: sqlite\n-- "
            + header.replace("\\n", "\n")
            + "\n"
            + "-- [base]\n"
            + "CREATE VIEW t AS SELECT 1 AS n;\n"
            + "-- [equivalent]\n"
            + "CREATE VIEW t AS SELECT iif(1, 1, 0) AS n;\n"
            + "-- [query]\n"
            + "SELECT n FROM t";
    Path file = Eqgen.write(work, "iif.sql", text);
    assertThat(Eqgen.run("replay --driver", Eqgen.oldSqlite(), file).out())
        .contains(": " + verdict + " on");
  }

  @Test
  void aChecksWitnessReplaysWithItsParametersWrittenOut() {
    Path file = work.resolve("witness.sql");
    Eqgen.run(
            "check --seed 1 --schema",
            Eqgen.write(work, "schema.sql", "CREATE TABLE t (n INT)"),
            Eqgen.write(work, "left.sql", "SELECT n FROM t WHERE n > :least"),
            Eqgen.write(work, "right.sql", "SELECT n * 1.0 FROM t WHERE n >= :least"),
            "--finding",
            file)
        .exitsWith(1);
    assertThat(file)
        .content()
        .contains("format 2", "-- oracle: check", "DROP TABLE t")
        .doesNotContain(":least");
    Eqgen.run("replay", file).exitsWith(1);
    // As in the check, 1 equals 1.0.
    Eqgen.run(
            "replay",
            Eqgen.write(work, "mended.sql", TextFiles.read(file).replace("n > ", "n >= ")))
        .exitsWith(0);
  }
}
