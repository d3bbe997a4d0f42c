package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class FuzzTest {
  @TempDir Path work;

  @ParameterizedTest
  @CsvSource({"sqlite, 50, 10000", "duckdb, 8, 800"})
  void aFixedSeedComparesItsQueriesAndFindsNothingNew(String dialect, int rounds, int queries) {
    Eqgen run =
        Eqgen.run(
                "--seed 7 --dialect " + dialect + " --rounds " + rounds,
                "--queries",
                queries / rounds,
                "--workdir",
                work)
            .exitsWith(0);

    // A round ends early once a write has made its table too large, or the engine has a known
    // crash.
    long sent = run.count("queries");
    assertThat(sent).isBetween(queries * 3L / 4, (long) queries);
    // One round whose values overflow weighs much among so few. Long runs are in docs/figures.md.
    assertThat(run.count("pass")).isGreaterThan(sent * 90 / 100);
    assertThat(run.count("non_empty")).isGreaterThan(run.count("pass") / 2);
    assertThat(run.summary().get("discarded")).isEmpty();
    assertThat(run.summary().get("unconfirmed")).isEmpty();
    assertThat(run.out()).contains("rounds " + rounds + ", queries " + sent);
  }

  @Test
  void theFirstLinesSayWhichOraclesRunAndWhyOthersDoNot() {
    assertThat(
            Eqgen.run(
                    "--dialect sqlite --seed 1 --rounds 1 --queries 5 --workdir",
                    work,
                    "--corpus",
                    Eqgen.write(work, "q.sql", "SELECT count(*) FROM t;"))
                .out())
        .contains(
            "oracles  : object, execution\n",
            "oracles  : rewrite is off, since it needs the types");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb"})
  void aRoundIsTheSameWithAnyJobsAndAlone(String dialect) {
    String options = "--seed 11 --queries 25 --dialect " + dialect + " --workdir";
    Eqgen one = Eqgen.run(options, work, "--rounds 5 --jobs 1");
    Eqgen two = Eqgen.run(options, work, "--rounds 5 --jobs 2");
    Eqgen alone = Eqgen.run(options, work, "--round 3");

    for (int round = 0; round < 5; round++) {
      assertThat(two.log(round)).isEqualTo(one.log(round)).contains("-- => PASS");
    }
    assertThat(alone.log(3)).isEqualTo(one.log(3)).isNotEqualTo(one.log(2));
    assertThat(alone.count("rounds")).isEqualTo(1);
  }

  @Test
  void theReplayLineOfALogGivesThatLog() {
    Eqgen run =
        Eqgen.run(
            "--dialect sqlite --rich --rows 3 --forks 2 --builders view,index --queries 9"
                + " --schedule --rounds 2 --workdir",
            work);
    String line =
        run.log(1).lines().filter(text -> text.startsWith("-- replay: ")).findFirst().orElseThrow();

    assertThat(Eqgen.run(line.replaceAll(".*eqgen.jar ", ""), "--workdir", work).log(1))
        .isEqualTo(run.log(1))
        .containsPattern("CREATE TABLE t1 \\((id [^,]+, )?c_int INTEGER.*, c_big");
    assertThat(run.summary().get("builders").propertyNames())
        .isSubsetOf("view", "index")
        .isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb"})
  void aRoundLogRunsAsACorpusOnItsOwnTables(String dialect) {
    Eqgen first =
        Eqgen.run(
            "--seed 5 --round 2 --queries 60 --oracles object --dialect " + dialect,
            "--workdir",
            work);
    Eqgen again =
        Eqgen.run(
                "--seed 6 --rounds 1 --dialect " + dialect,
                "--workdir",
                work,
                "--corpus",
                first.folder().resolve("round2.log"))
            .exitsWith(0);

    assertThat(again.queries(0)).isEqualTo(first.queries(2)).hasSize(60);
    assertThat(tablesAndRows(again.log(0))).isEqualTo(tablesAndRows(first.log(2))).isNotEmpty();
    assertThat(again.count("non_empty")).isPositive();
  }

  private static List<String> tablesAndRows(String log) {
    return log.lines()
        .dropWhile(line -> !line.contains("==== base DDL"))
        .takeWhile(line -> !line.contains("==== equivalence"))
        .filter(line -> line.matches("-- (CREATE TABLE|INSERT) .*"))
        .toList();
  }

  @Test
  void aTimeBudgetEndsARound() {
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --seed 7 --builders view --rounds 3 --round-seconds 0.2"
                    + " --workdir",
                work)
            .exitsWith(0);

    assertThat(run.count("rounds")).isEqualTo(3);
    assertThat(run.count("queries")).isGreaterThanOrEqualTo(3);
  }

  @Test
  void aDurationEndsTheRunWhichKeepsNoQuietLogs() {
    Eqgen run =
        Eqgen.run("--dialect sqlite --seed 7 --builders view --duration 5s --workdir", work);

    // On a busy machine the time may be up before the first query.
    run.exitsWith(run.count("pass") > 0 ? 0 : 3);
    assertThat(run.summary().get("seconds").asDouble()).isGreaterThanOrEqualTo(5);
    assertThat(run.folder().toFile().list())
        .containsExactlyInAnyOrder("findings", "summary.json", "report.html", "junit.xml");
  }

  @Test
  void aTimeOutAndAHugeResultAreSkipsWithTheirReason() {
    Path config = Eqgen.write(work, "quick.yaml", "limits: {timeout-seconds: 0.2}");
    Path corpus =
        Eqgen.write(
            work,
            "queries.sql",
            """
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n;
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10001) SELECT i FROM n;
            DELETE FROM t;
            WITH w AS (SELECT 1) DELETE FROM t;
            SELECT c_int FROM t;
            """);
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --rounds 1 --rows 4 --workdir",
                work,
                "--corpus",
                corpus,
                "--config",
                config)
            .exitsWith(0);

    assertThat(run.summary().get("skips").toString())
        .isEqualTo("{\"timeout\":1,\"too-many-rows\":1}");
    assertThat(run.count("non_empty")).isEqualTo(1);
    assertThat(run.out()).contains("3 queries; 2 other statements skipped");
  }

  @Test
  void aRunThatComparesNothingDoesNotExitZero() {
    Path corpus = Eqgen.write(work, "queries.sql", "SELECT nothing_here FROM t");

    assertThat(
            Eqgen.run("--dialect sqlite --rounds 2 --workdir", work, "--corpus", corpus)
                .exitsWith(3)
                .err())
        .contains("no query was compared")
        .hasLineCount(1);
  }

  @Test
  void aDurationShorterThanTheStartStillComparesQueries() {
    assertThat(
            Eqgen.run("--dialect sqlite --seed 1 --jobs 1 --duration 0.1s --workdir", work).out())
        .containsPattern("pass [1-9]");
  }

  @Test
  void tenRoundsThatWillNotBuildStopTheRun() {
    Path config =
        Eqgen.write(
            work,
            "one-row.yaml",
            """
            builders:
              one-row:
                sql: ["CREATE TABLE {r} ({D}, {g} DEFAULT 1 UNIQUE)", "INSERT INTO {r} ({C}) {rows}"]
            """);
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --rows 5 --jobs 1 --builders one-row --workdir",
                work,
                "--config",
                config)
            .exitsWith(3);

    assertThat(run.err()).contains("10 rounds in a row", "UNIQUE constraint failed");
    assertThat(run.summary().get("discarded").get("one-row").asInt()).isEqualTo(10);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb"})
  void theBundledBuildLacksNothing(String dialect) {
    // Any config file makes the run find out what the engine accepts.
    Path config = Eqgen.write(work, "same.yaml", "limits: {queries: 5}");

    assertThat(
            Eqgen.run(
                    "--seed 7 --rounds 1 --dialect " + dialect,
                    "--workdir",
                    work,
                    "--config",
                    config)
                .summary()
                .get("omitted"))
        .isEmpty();
  }

  @Test
  void anOldBuildIsNotSentWhatItLacks() {
    Eqgen run =
        Eqgen.run(
            "--dialect sqlite --seed 3 --rounds 4 --queries 50 --workdir",
            work,
            "--driver",
            Eqgen.oldSqlite());

    assertThat(run.summary().get("omitted").toString())
        .contains("clause right-join", "function iif", "builder sqlite-strict");
    assertThat(run.logs(4)).contains("LEFT JOIN").doesNotContain("RIGHT JOIN", "iif(");
  }

  @Test
  void aBuildThatLacksOneSpellingOfAFunctionIsSentTheOthers() {
    Path config =
        Eqgen.write(
            work,
            "trims.yaml",
            "functions: {trim: {weight: 200, sql: \"{trim | untrim | ltrim}({0})\"}}");

    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --seed 3 --rounds 2 --queries 50 --oracles object --workdir",
                work,
                "--config",
                config)
            .exitsWith(0);

    assertThat(run.summary().get("omitted").toString()).isEqualTo("[\"spelling trim\"]");
    assertThat(run.logs(2)).contains(" trim(", "ltrim(").doesNotContain("untrim(");
  }

  @Test
  void anInternalErrorWhileFindingOutIsAFinding() {
    Path config =
        Eqgen.write(
            work,
            "fault.yaml",
            """
            errors: {internal: ['no such function: faulty']}
            functions:
              faulty: {type: int -> int, sql: "faulty({0})"}
            """);
    Eqgen run =
        Eqgen.run("--dialect sqlite --seed 7 --rounds 1 --workdir", work, "--config", config)
            .exitsWith(1);

    assertThat(run.findings())
        .singleElement()
        .satisfies(file -> assertThat(file).content().contains("-- kind: error", "faulty"));
  }

  @Test
  void anErrorThatNoClassMatchesComesWithAScriptThatRaisesIt(@TempDir Path folder)
      throws SQLException {
    Eqgen run =
        Eqgen.run(
            "--dialect sqlite --rounds 2 --builders view --oracles object --workdir",
            folder,
            "--corpus",
            Eqgen.write(folder, "q.sql", "SELECT c_int FROM t; SELECT json_object(c_int) FROM t;"),
            "--rows 3");
    JsonNode skipped = run.summary().get("skip_details").get(0);

    assertThat(run.out()).contains("2 x ", "even number of arguments");
    try (Connection empty = DriverManager.getConnection("jdbc:sqlite::memory:");
        java.sql.Statement statement = empty.createStatement()) {
      assertThatThrownBy(() -> statement.executeUpdate(skipped.get("script").asString()))
          .hasMessageContaining("even number of arguments");
    }
  }

  @Test
  void aValueMayBeTheNameOfACommandButABridgeNeedsADialect() {
    assertThat(Eqgen.run("--workdir clean --rounds 0").exitsWith(2).err())
        .contains("--rounds must be at least 1");
    assertThat(Eqgen.run("--bridge cat").exitsWith(2).err()).contains("--bridge needs --dialect");
  }
}
