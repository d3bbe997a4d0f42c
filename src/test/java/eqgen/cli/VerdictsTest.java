package eqgen.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import eqgen.core.TextFiles;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Differences that must become findings, and those that must not. */
class VerdictsTest {
  @TempDir Path work;

  private Eqgen fuzz(String dialect, String options, String config, String schema, String corpus) {
    return Eqgen.run(
        "--seed 1 --jobs 1 --oracles object --dialect " + dialect,
        options,
        "--workdir",
        work,
        "--known",
        work,
        "--config",
        Eqgen.write(work.resolve("in"), "config.yaml", config),
        "--schema",
        Eqgen.write(work.resolve("in"), "schema.sql", schema),
        "--corpus",
        Eqgen.write(work.resolve("in"), "corpus.sql", corpus));
  }

  @Test
  void anErrorOnARowThatOnlyOnePlanEvaluatesIsNoFinding() {
    Eqgen run =
        fuzz(
                "sqlite",
                "--rounds 1 --builders keyed",
                """
                limits: {depths: [1]}
                builders: {keyed: {kinds: [int], sql: ["CREATE TEMP TABLE {r} ({D})", "INSERT INTO {r} {rows}", "CREATE INDEX {ix} ON {r} ({c})"]}}
                """,
                "CREATE TABLE users (grp INTEGER, meta TEXT); INSERT INTO users VALUES (1, '$.a'),"
                    + " (2, 'oops')",
                """
                SELECT main.users.grp FROM main.users;
                SELECT grp FROM users WHERE json_extract('{}', meta) IS NULL AND grp > 98;
                SELECT 1 FROM (SELECT * FROM users WHERE unistr('\\' || meta) IS NULL) AS u WHERE u.grp > 98;
                WITH u AS (SELECT grp FROM users WHERE json_extract('[]', meta) IS NULL) SELECT count(*) FROM u WHERE grp > 98;
                """)
            .exitsWith(0);

    assertThat(run.count("pass")).isEqualTo(1);
    assertThat(run.summary().get("unconfirmed").toString())
        .isEqualTo(
            "{\"an expression fails on a row that one plan evaluates and the other does not\":3}");
  }

  @Test
  void tooManyRowsOnOneSideAndAHangThatNeedsManyRowsAreFindings() {
    // No engine here has such bugs to hand, so the queries look at the catalog, unseen by the
    // proof.
    String isView = "EXISTS (SELECT 1 FROM sqlite_master WHERE type = 'view')";
    String rows = IntStream.range(0, 60).mapToObj(n -> "(" + n + ")").collect(joining(", "));

    Eqgen run =
        fuzz(
                "sqlite",
                "--rounds 1 --builders view",
                "limits: {timeout-seconds: 0.1, result-rows: 100, depths: [1]}\n"
                    + "unstable: {varying: [nothing]}",
                "CREATE TABLE t (n INTEGER); INSERT INTO t VALUES " + rows,
                """
                WITH RECURSIVE r (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM r WHERE i < 200 AND %1$s) SELECT i FROM r;
                WITH RECURSIVE r (i) AS (SELECT count(*) FROM t UNION ALL SELECT i FROM r WHERE i > 55 AND %1$s) SELECT count(*) FROM r;
                """
                    .formatted(isView))
            .exitsWith(1);

    assertThat(
            run.summary().get("findings").valueStream().map(entry -> entry.get("kind").asString()))
        .containsExactly("wrong-rows", "hang");
  }

  @Test
  void anAnswerThatIsTooLargeForOurWorkerIsASkip() {
    Eqgen run =
        fuzz(
                "sqlite",
                "--rounds 1 --builders view",
                "limits: {timeout-seconds: 30}",
                "CREATE TABLE t (n INTEGER); INSERT INTO t VALUES (1), (2), (3)",
                "SELECT zeroblob(200000000) FROM t; SELECT n FROM t")
            .exitsWith(0);

    assertThat(run.summary().get("skips").toString()).isEqualTo("{\"limit\":1}");
  }

  @Test
  void aFeatureThatTheBuildShouldHaveAndRefusesIsAFinding() {
    // To the probe, this is a build in which RIGHT JOIN is broken.
    Path broken = work.resolve("broken");
    Eqgen.write(
        broken,
        "dialect.yaml",
        "inherits: sqlite\n"
            + "baseline: {version: 3.40}\n"
            + "clauses: {right-join: {sql: RIGHT OUTER OUTER INNER JOIN}}");
    Object[] call = {
      "--seed 1 --rounds 1 --queries 5 --jobs 1 --builders view --dialect",
      broken,
      "--workdir",
      work
    };

    Eqgen run = Eqgen.run(call).exitsWith(1);

    assertThat(run.summary().at("/omitted_details/0/statement").asString()).contains("INNER JOIN");
    assertThat(run.summary().at("/omitted_details/0/error").asString()).contains("syntax error");
    assertThat(run.folder().resolve("junit.xml"))
        .content()
        .contains("<failure", "refuses the clause right-join");
    Eqgen.run("replay --dialect", broken, run.findings().get(0)).exitsWith(1);
    Eqgen.run(ObjectArrays.concat(call, new Object[] {"--known", run.folder()}, Object.class))
        .exitsWith(0);

    Eqgen.write(
        broken,
        "dialect.yaml",
        TextFiles.read(broken.resolve("dialect.yaml"))
            .replace("3.40", "3.40, optional: [right-join]"));
    Eqgen.run(call).exitsWith(0);
    Eqgen.run(ObjectArrays.concat(call, "--strict")).exitsWith(1);
  }

  @Test
  void aQueryThatTakesAboutAsLongAsTheTimeOutDoesNotDifferFromItself() {
    String slow =
        "WITH RECURSIVE r (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM r WHERE i < %d) SELECT"
            + " count(*) > 0 FROM r";
    Checks check = new Checks(work);

    // As the time-out grows, it passes first the one query's time and then the other's.
    for (double seconds = 0.02; seconds < 0.15; seconds *= 1.25) {
      assertThat(
              check
                  .run(
                      "CREATE TABLE t (n INT)",
                      slow.formatted(100_000),
                      slow.formatted(130_000),
                      "--cases 1 --timeout " + String.format(Locale.ROOT, "%.3f", seconds))
                  .out())
          .doesNotStartWith("different");
    }
  }

  @Test
  void anEngineThatCrashesUnderCheckIsSaidToHave() {
    String crash =
        "SELECT EXISTS (SELECT a.n, count(*) OVER () FROM t b), count(*) OVER () FROM t a";

    assertThat(
            new Checks(work)
                .run("CREATE TABLE t (n INT)", crash, crash, "--driver", Eqgen.oldSqlite())
                .exitsWith(3)
                .err())
        .hasLineCount(1)
        .contains("the engine failed", "SIGSEGV");
  }
}
