package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import eqgen.core.TextFiles;
import eqgen.engine.RunNames;
import eqgen.engine.jdbc.ServerAdmin;
import eqgen.engine.pipe.Shells;
import eqgen.experiment.file.FindingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A user's own builds: a shell, a bridge, two builds side by side, and a row of them. */
class BuildsTest {
  private static final Path SQLITE_3_46 =
      Eqgen.oldSqlite().resolveSibling("sqlite-jdbc-3.46.0.0.jar");

  /** Wrong on 3.46.0 and right on the bundled build; 3.28.0 has no RIGHT JOIN. */
  private static final String REGRESSION =
      """
      -- engine: sqlite
      -- [base]
      CREATE TABLE t (c INTEGER); INSERT INTO t VALUES (1), (NULL);
      -- [equivalent]
      CREATE TABLE t (c INTEGER); INSERT INTO t VALUES (1), (NULL); CREATE INDEX i ON t (c, c / 1);
      -- [query]
      SELECT b.c / 1 FROM t AS a RIGHT JOIN t AS b ON b.c = 0;
      """;

  @TempDir Path work;

  private Path script(String name, String text) {
    Path file = Eqgen.write(work, name, text);
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite3", "duckdb"})
  void aShellChecksTwoQueries(String program) {
    Eqgen run =
        Eqgen.run(
                "check --seed 1 --cases 200 --shell " + Shells.require(program),
                "--schema",
                Eqgen.write(work, "s.sql", "CREATE TABLE t (n INTEGER NOT NULL)"),
                Eqgen.write(work, "l.sql", "SELECT n FROM t WHERE n > 250 AND n > :p"),
                Eqgen.write(work, "r.sql", "SELECT n FROM t WHERE n >= 250 AND n > :p"))
            .exitsWith(1);

    assertThat(run.out()).contains("INSERT INTO t (n) VALUES (250)");
  }

  @Test
  void aShellsOwnSwitchesAreFuzzed() {
    Eqgen run =
        Eqgen.run(
                "--seed 2 --rounds 6 --queries 30 --jobs 1 --oracles execution --builders view"
                    + " --shell "
                    + Shells.require("sqlite3"),
                "--workdir",
                work)
            .exitsWith(0);

    assertThat(run.count("pass")).isGreaterThan(170);
    assertThat(run.logs(6)).contains("-- .testctrl optimizations ");
  }

  @Test
  void aFailedAssertionArrivesWholeAsOneFinding() throws IOException {
    Path bridge =
        script(
            "bridge",
            """
            #!/usr/bin/env python3
            import json, os, sqlite3, sys
            db = sqlite3.connect(":memory:", isolation_level=None)
            for line in sys.stdin:
                sql = json.loads(line)["sql"]
                if "hex(c_" in sql:
                    print(f"engine: a.c:{os.getpid()}: hex3: Assertion `n>0' failed.\\na second line", file=sys.stderr, flush=True)
                    os._exit(134)
                try:
                    print(json.dumps({"result": [[repr(v) for v in row] for row in db.execute(sql)]}), flush=True)
                except sqlite3.Error as error:
                    print(json.dumps({"err": str(error)}), flush=True)
            """);
    Path corpus =
        Eqgen.write(work, "q.sql", "SELECT hex(c_int) FROM t; SELECT DISTINCT hex(c_big) FROM t");

    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --seed 1 --rounds 2 --queries 1 --rows 1 --catalog simple --jobs"
                    + " 1 --oracles object --builders view --bridge",
                Path.of(Shells.require("python3") + " " + bridge),
                "--corpus",
                corpus,
                "--known",
                Files.createDirectory(work.resolve("none")),
                "--workdir",
                work)
            .exitsWith(1);

    assertThat(run.findings())
        .singleElement()
        .satisfies(
            file ->
                assertThat(file)
                    .content()
                    .contains(
                        "-- kind: crash",
                        "assertion failed: n>0; top frames: hex3\n",
                        "-- report:",
                        "--   a second line"));
  }

  @Test
  void twoBuildsShowAChangeThatIsTheSameInEveryPlan() {
    Path corpus = Eqgen.write(work, "q.sql", "SELECT CAST(1 / 4.5 AS TEXT) FROM t");
    Object[] fuzz = {
      "--dialect sqlite --seed 1 --rounds 1 --rows 1 --catalog simple --jobs 1 --builders view"
          + " --corpus",
      corpus,
      "--against",
      SQLITE_3_46,
      "--workdir",
      work
    };

    Eqgen run = Eqgen.run(fuzz).exitsWith(1);
    Path finding = run.findings().get(0);

    assertThat(run.summary().at("/findings/0/oracle").asString()).isEqualTo("version");
    assertThat(finding)
        .content()
        .contains("-- against: 3.46.0", "on this build than on the other build");
    Eqgen.run("replay --against", SQLITE_3_46, finding).exitsWith(1);
    // Without the other build, its recorded answer stands in for it.
    Eqgen.run("replay", finding).exitsWith(1);
    Eqgen.run("replay --driver", SQLITE_3_46, finding).exitsWith(0);
    Eqgen.run(ObjectArrays.concat(fuzz, new Object[] {"--known", run.folder()}, Object.class))
        .exitsWith(0);
  }

  @Test
  void aFeatureThatOnlyThisBuildRefusesIsAFinding() {
    String fuzz =
        "--dialect sqlite --seed 1 --rounds 1 --queries 1 --jobs 1 --builders view --workdir";

    assertThat(
            Eqgen.run(fuzz, work, "--driver", Eqgen.oldSqlite(), "--against", SQLITE_3_46)
                .exitsWith(1)
                .out())
        .contains("this build refuses the clause right-join");
    assertThat(
            Eqgen.run(
                    fuzz,
                    work.resolve("back"),
                    "--driver",
                    SQLITE_3_46,
                    "--against",
                    Eqgen.oldSqlite())
                .out())
        .contains("rounds 1,")
        .doesNotContain("refuses");
  }

  @Test
  void aBuildWithBugsAgreesWithItself() {
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --seed 1 --rounds 25 --jobs 1 --driver",
                Eqgen.oldSqlite(),
                "--against",
                Eqgen.oldSqlite(),
                "--workdir",
                work)
            .exitsWith(0);

    assertThat(
            run.summary().at("/oracles/version").asInt()
                + run.summary().at("/oracles/write").asLong())
        .isGreaterThan(run.count("queries") * 9 / 10);
  }

  @Test
  void twoServersEachGetANamespaceAndLoseItAgain() {
    String url = Servers.url("postgres");
    ServerAdmin admin = new ServerAdmin(Servers.dialect("postgres").connector(), List.of());

    Eqgen run =
        Eqgen.run(
                Servers.options("postgres"),
                "--against " + url,
                "--seed 1 --rounds 2 --jobs 1 --builders view,index --corpus",
                Eqgen.write(work, "q.sql", "SELECT count(*), max(c_date) FROM t"),
                "--workdir",
                work)
            .exitsWith(0);

    assertThat(run.summary().at("/oracles/version").asInt()).isEqualTo(2);
    assertThat(admin.namespaces()).noneMatch(name -> RunNames.runOf(name).isPresent());
    assertThat(run.folder()).isDirectoryNotContaining("glob:**/left-on-*");
  }

  @Test
  void aShellAndADriverAgreeOnWhatBothCanTell() {
    Path corpus = Eqgen.write(work, "q.sql", "SELECT * FROM t");

    assertThat(
            Eqgen.run(
                    "--dialect duckdb --seed 1 --rounds 3 --jobs 1 --oracles version --builders"
                        + " view --against "
                        + Shells.require("duckdb"),
                    "--corpus",
                    corpus,
                    "--workdir",
                    work)
                .exitsWith(0)
                .count("non_empty"))
        .isEqualTo(3);
  }

  @Test
  void aReportPartsTheCasesOfAGroupThatDifferentBuildsFix() {
    Path run = work.resolve("run");
    Eqgen.write(run.resolve("findings"), "group.sql", REGRESSION);
    Eqgen.write(
        run.resolve("variants/group"), "same.sql", REGRESSION.replace("b.c = 0", "b.c = 7"));
    Eqgen.write(
        run.resolve("variants/group"),
        "open.sql",
        REGRESSION.replace("(1), (NULL); CREATE INDEX", "(2); CREATE INDEX"));
    Path newest = Eqgen.oldSqlite().resolveSibling("sqlite-jdbc-3.54.1.0.jar");
    Path out = work.resolve("out");

    Eqgen.run("report", run, "--build", SQLITE_3_46, "--build", newest, "--out", out).exitsWith(1);

    assertThat(TextFiles.sqlFiles(out.resolve("findings")))
        .map(file -> FindingFile.read(file).get("first fixed"))
        .containsExactlyInAnyOrder("3.54.1", "none");

    Path later = work.resolve("later");
    Path group = run.resolve("findings/group.sql");
    TextFiles.write(group, FindingFile.read(group).with("version", "3.46.0").print());
    Eqgen.run("report", run, "--build", newest, "--out", later).exitsWith(1);
    assertThat(TextFiles.sqlFiles(later.resolve("findings")))
        .map(file -> FindingFile.read(file).get("first fixed"))
        .containsExactlyInAnyOrder("3.54.1", "none");
  }

  @Test
  void bisectPassesOverABuildThatCannotRunTheFile() {
    Path file = Eqgen.write(work, "f.sql", REGRESSION);
    Path newest = Eqgen.oldSqlite().resolveSibling("sqlite-jdbc-3.54.1.0.jar");

    JsonNode result =
        JsonMapper.shared()
            .readTree(
                Eqgen.run("bisect --json", file, Eqgen.oldSqlite(), SQLITE_3_46, newest)
                    .exitsWith(0)
                    .out());

    assertThat(result.get("first_bad").asString()).isEqualTo(SQLITE_3_46.toString());
    assertThat(result.get("first_fixed").asString()).isEqualTo(newest.toString());
    assertThat(result.get("builds").findValuesAsString("status"))
        .containsExactly("cannot-run", "fails", "passes");
    assertThat(Eqgen.run("bisect", file, SQLITE_3_46).exitsWith(1).out())
        .contains("first fixed: none");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--shell /no/such | 2 | cannot run /no/such",
        "--shell true | 2 | neither sqlite3 nor duckdb",
        "--dialect sqlite --bridge /no/such | 3 | the engine will not start",
        "--dialect postgres --bridge cat | 2 | a server's dialect",
        "--dialect sqlite --bridge cat | 3 | the bridge must print",
        "--dialect sqlite --bridge cat --driver a.jar | 2 | choose one",
        "--dialect sqlite --against a.jar | 2 | no such file",
        "--dialect sqlite --oracles version | 2 | needs --against",
        "--dialect sqlite --focus top_n | 2 | automatic_index",
        "--dialect examples/turso --against jdbc:x:y | 2 | is embedded"
      })
  void aWrongCallGetsOneLine(String arguments, int exit, String message) {
    assertThat(Eqgen.run(arguments, "--workdir", work).exitsWith(exit).err())
        .hasLineCount(1)
        .contains(message);
  }
}
