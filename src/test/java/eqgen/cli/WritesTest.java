package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Sequences;
import eqgen.dialect.Dialects;
import eqgen.dialect.Writability;
import eqgen.experiment.file.FindingFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class WritesTest {
  @TempDir Path work;

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb", "postgres", "mysql", "mariadb"})
  void mostWritesSucceedAndChangeARow(String name) {
    Eqgen run =
        Eqgen.run(
            Servers.options(name),
            "--oracles write --builders copy,index --seed 1 --rounds 5 --queries 60 --workdir",
            work);
    // Any seed may meet a true bug of the engine.
    assertThat(run.exit()).as(run.out() + run.err()).isIn(0, 1);
    assertThat(run.findings()).hasSizeLessThanOrEqualTo(2);
    JsonNode writes = run.summary().get("writes");
    long changed = writes.path("changed").asLong(0);
    long taken = changed + writes.path("no_change").asLong(0);
    assertThat(taken)
        .isGreaterThan(60)
        .isGreaterThanOrEqualTo((taken + writes.path("refused").asLong(0)) * 80 / 100);
    assertThat(changed).isGreaterThanOrEqualTo(taken * 60 / 100);
    assertThat(run.summary().get("oracles").propertyNames()).containsExactly("write");
    assertThat(run.summary().get("discarded")).isEmpty();
  }

  @Test
  void anOldBuildGivesAFindingThatItsShellRunsAndTheBundledBuildPasses()
      throws IOException, InterruptedException {
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --oracles write --seed 1 --rounds 40 --jobs 1 --fail-fast"
                    + " --driver",
                Eqgen.oldSqlite(),
                "--workdir",
                work)
            .exitsWith(1);
    List<Path> files =
        Sequences.filter(run.findings(), file -> FindingFile.read(file).oracle().equals("write"));
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      Eqgen.run("replay --driver", Eqgen.oldSqlite(), file).exitsWith(1);
      Eqgen.run("replay", file).exitsWith(0);
    }
    Process shell =
        new ProcessBuilder("sqlite3", "-bail")
            .directory(work.toFile())
            .redirectInput(files.get(0).toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(shell.waitFor()).as(output).isZero();
  }

  @Test
  void aRoundRunsAgainFromItsLogWhoseOwnStatementsAreNeverRun() {
    Eqgen first =
        Eqgen.run(
                "--dialect sqlite --oracles write --rows 5 --queries 30 --seed 3 --round 2"
                    + " --workdir",
                work)
            .exitsWith(0);
    String typed = "\uFEFF" + first.log(2).replace("\n", "\r\n") + "DELETE FROM nowhere;";
    Eqgen again =
        Eqgen.run(
                "--dialect sqlite --workdir",
                work,
                "--corpus",
                Eqgen.write(work, "saved.log", typed))
            .exitsWith(0);
    assertThat(first.log(2)).containsPattern("(?m)^(UPDATE|DELETE)");
    assertThat(again.log(2)).isEqualTo(first.log(2));
  }

  @Test
  void aUsersSqlStaysReadOnly() {
    Path corpus = Eqgen.write(work, "queries.sql", "SELECT 1;");
    assertThat(Eqgen.run("--dialect sqlite --oracles write --corpus", corpus).exitsWith(2).err())
        .contains("stays read-only");
    assertThat(
            Eqgen.run("--dialect sqlite --rounds 9 --workdir", work, "--corpus", corpus)
                .exitsWith(0)
                .summary()
                .get("oracles")
                .propertyNames())
        .containsExactlyInAnyOrder("object", "execution");
  }

  @Test
  void aBuilderThatAConfigSpellsAnewTakesNoWritesUnlessItSaysSo() {
    Path config =
        Eqgen.write(
            work, "config.yaml", "builders: {index: {sql: 'SELECT {C} FROM {s}'}, copy: 3}");
    assertThat(Dialects.load("sqlite", config).builder("index").writes())
        .isEqualTo(Writability.NONE);
    assertThat(Dialects.load("sqlite", config).builder("copy").writes()).isEqualTo(Writability.ALL);
  }

  @Test
  void theSweepCatchesABuilderWhoseConstraintAWriteCanBreak() {
    Path config = Eqgen.write(work, "config.yaml", "builders: {not-null: {writes: table}}");
    assertThat(
            Eqgen.run("--dialect sqlite --seed 1 --sweep not-null --config", config)
                .exitsWith(1)
                .out())
        .contains("not_equivalent", "WRITES DIFFER", "NOT NULL");
  }

  @Test
  void aShellRunsHistoriesInFilesToo() {
    Eqgen run =
        Eqgen.run(
            "--shell sqlite3 --oracles write --builders copy --seed 1 --rounds 6 --workdir", work);
    // An old shell may have real bugs. Each must then fail there again, and the run says so by its
    // exit code.
    run.exitsWith(
        run.summary()
                .get("findings")
                .valueStream()
                .allMatch(entry -> entry.get("known").asBoolean())
            ? 0
            : 1);
    run.findings().forEach(file -> Eqgen.run("replay --shell sqlite3", file).exitsWith(1));
    assertThat(run.logs(6)).contains("-- [reopen]\n-- => PASS");
    assertThat(run.summary().get("unconfirmed")).isEmpty();
  }

  @Test
  void aFileThatIsTypedByHandMayNameNoFileOutsideTheWorkersFolder() {
    Path outside = work.resolve("outside.db");
    Path file =
        Eqgen.write(
            work,
            "finding.sql",
            "-- engine: sqlite\n-- [base]\n-- [equivalent]\n-- [ FILE ] "
                + outside
                + "\nCREATE TABLE t (a);\n-- [query]\nSELECT 1;");
    Eqgen replay = Eqgen.run("replay", file).exitsWith(3);
    assertThat(replay.out() + replay.err()).contains("a plain file name");
    assertThat(outside).doesNotExist();
  }
}
