package eqgen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eqgen.core.Sequences;
import eqgen.engine.pipe.ShellProgram;
import eqgen.engine.pipe.Shells;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SQL from outside, and our own output, leave the user's files and passwords alone. */
class UsersFilesTest {
  /** Leaves only the engine's own controls. */
  private static final String NO_PATTERNS =
      "guard: {files: {statements: {attach: x^, vacuum: x^, copy: x^}, anywhere: {functions: x^}}}";

  @TempDir Path work;

  static List<String> engines() {
    return Sequences.concat(
        List.of("--dialect sqlite", "--dialect duckdb"),
        Sequences.map(Shells.all(), "--shell "::concat));
  }

  private static boolean isDuckdb(String engine) {
    if (engine.startsWith("--shell ")) {
      return ShellProgram.of(Shells.require(engine.substring("--shell ".length()))).isDuckdb();
    }
    return engine.endsWith("duckdb");
  }

  private Path finding(String setup, String query) {
    return Eqgen.write(
        work.resolve("known"),
        "finding.sql",
        "-- [base]\n" + setup + ";\n-- [equivalent]\n" + setup + ";\n-- [query]\n" + query + ";\n");
  }

  private Path writer(String engine) {
    Path outside = work.resolve("outside");
    return finding(
        isDuckdb(engine) ? "COPY (SELECT 1) TO '" + outside + "'" : "VACUUM INTO '" + outside + "'",
        "SELECT 1");
  }

  @ParameterizedTest
  @MethodSource("engines")
  void aFileThatNamesAPathOutsideIsNotRun(String engine) {
    assertThat(Eqgen.run("replay", engine, writer(engine)).exitsWith(2).err())
        .contains("outside the scratch folder");
    assertThat(work.resolve("outside")).doesNotExist();
  }

  @ParameterizedTest
  @MethodSource("engines")
  void theEngineItselfStopsWhatThePatternsMiss(String engine) {
    Path outside = work.resolve("outside");
    Path file =
        isDuckdb(engine)
            ? writer(engine)
            : finding("SELECT 1", "ATTACH ('" + outside + "') AS [r]");

    Eqgen.run("replay", engine, file, "--config", Eqgen.write(work, "open.yaml", NO_PATTERNS))
        .exitsWith(3);
    assertThat(outside).doesNotExist();
  }

  @ParameterizedTest
  @MethodSource("engines")
  void filesInTheScratchFolderStillWork(String engine) {
    String setup =
        isDuckdb(engine)
            ? "SET temp_directory = 'spill'; ATTACH ':memory:' AS m; COPY (SELECT 7 AS n) TO"
                + " 'm.parquet'; CREATE TABLE t AS FROM read_parquet('m.parquet')"
            : "-- [file] first.db\n"
                + "CREATE TABLE t AS SELECT 7 AS n; VACUUM INTO 'copy.db';\n"
                + "-- [reopen]\n"
                + "ATTACH 'copy.db' AS m";
    Path file =
        Eqgen.write(
            work,
            "own.sql",
            "-- [base]\nCREATE TABLE t AS SELECT 7 AS n;\n-- [equivalent]\n"
                + setup
                + ";\n-- [query]\nSELECT n FROM t;\n");

    assertThat(Eqgen.run("replay", engine, file, file).exitsWith(0).out()).contains("| 7 |");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--dialect sqlite", "--dialect duckdb"})
  void aKnownFileIsConfinedToo(String engine) {
    Eqgen run =
        Eqgen.run(
            engine,
            "--rounds 1 --queries 1 --oracles object --builders view --workdir",
            work,
            "--known",
            writer(engine).getParent());

    assertThat(run.out()).contains("1 cannot run here");
    assertThat(work.resolve("outside")).doesNotExist();
  }

  @Test
  void aBridgeRunsInTheUsersFolderSoItGetsNoFileAtAll() {
    assertThat(
            Eqgen.run(
                    "replay --dialect sqlite --bridge cat",
                    finding("ATTACH 'real.db' AS r", "SELECT 1"))
                .exitsWith(2)
                .err())
        .contains("ATTACH 'real.db'");
  }

  @Test
  void anOutputGoesThroughALinkOrAPipe() throws Exception {
    Path target = Eqgen.write(work, "target.xml", "old");
    Path link = Files.createSymbolicLink(work.resolve("link.xml"), target);
    Path pipe = work.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    Process reader = new ProcessBuilder("cat", pipe.toString()).start();

    new Checks(work)
        .run(
            "CREATE TABLE t (a INT)",
            "SELECT a FROM t",
            "SELECT a + 1 FROM t",
            "--junit",
            link,
            "--finding",
            pipe)
        .exitsWith(1);

    assertThat(link).isSymbolicLink();
    assertThat(target).content().contains("<testsuite");
    assertThat(reader.inputReader(UTF_8).lines()).contains("-- [equivalent]");
  }

  @ParameterizedTest
  @CsvSource({"--finding, old.sql", "--html, schema.sql", "--junit, link.sql"})
  void anOutputThatIsAnInputIsRefused(String option, String name) throws IOException {
    Files.createSymbolicLink(work.resolve("link.sql"), work.resolve("new.sql"));

    Eqgen run =
        new Checks(work)
            .run(
                "CREATE TABLE t (a INT)",
                "SELECT a FROM t",
                "SELECT a + 1 FROM t",
                option,
                work.resolve(name));

    assertThat(run.exitsWith(2).err()).contains("would overwrite an input");
    assertThat(work.resolve(name))
        .content()
        .endsWith(name.equals("schema.sql") ? "INT)" : "FROM t");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb"})
  void initDoesNotWriteToADatabaseThatHasTables(String engine) throws Exception {
    Path file = work.resolve("real.db");
    try (Connection real = DriverManager.getConnection("jdbc:" + engine + ":" + file);
        java.sql.Statement statement = real.createStatement()) {
      statement.execute("CREATE TABLE orders (id INTEGER)");
    }
    byte[] before = Files.readAllBytes(file);

    assertThat(
            Eqgen.run("init --url jdbc:" + engine + ":" + file, "--out", work.resolve("out"))
                .exitsWith(2)
                .err())
        .contains("must hold no table");
    assertThat(file).hasBinaryContent(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--dialect sqlite --against postgresql://app:hunter@127.0.0.1/d",
        "bisect dialects/sqlite/known/repeated-glob-term-misses-blob.sql"
            + " postgresql://app:hunter@127.0.0.1/d",
        "clean jdbc:postgresql://127.0.0.1/d?password=Head;hunter",
        "check --schema jdbc:postgresql://127.0.0.1/d?password=hunter --left a --right b",
        "--rounds=jdbc:mysql://app:hunter@127.0.0.1/d"
      })
  void aMistakenCallDoesNotPrintItsPassword(String call) {
    Eqgen run = Eqgen.run(call).exitsWith(2);

    assertThat(run.out() + run.err()).contains("127.0.0.1").doesNotContain("hunter");
  }

  @Test
  void aPasswordInACommandReachesNoFileOfTheRun() throws IOException {
    String generator =
        "f() { read -r request; echo \"no login with $2\" >&2; exit 1; }; f --password Xy7-secret";

    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --rounds 6 --jobs 1 --workdir",
                work,
                "--generator",
                Path.of(generator))
            .exitsWith(3);

    assertThat(run.out() + run.err()).contains("no login with ***").doesNotContain("Xy7");
    try (Stream<Path> files = Files.walk(work)) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(file).content().doesNotContain("Xy7"));
    }
  }

  @Test
  void aFullDiskMeansThatNothingCouldBeTested() {
    assumeTrue(Files.exists(Path.of("/dev/full")));

    assertThat(
            new Checks(work)
                .run(
                    "CREATE TABLE t (a INT)",
                    "SELECT a FROM t",
                    "SELECT a FROM t",
                    "--cases 9 --junit /dev/full")
                .exitsWith(3)
                .err())
        .contains("No space left");
  }
}
