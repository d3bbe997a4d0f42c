package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.experiment.file.FindingFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packed jar on the embedded engines. */
class JarIT {
  @TempDir Path work;

  @Test
  void fuzzesDuckDbWithNothingButTheJar() throws Exception {
    try (Jar run = new Jar(work, "--dialect duckdb --rounds 3 --seed 7")) {
      assertThat(run.process().waitFor()).as(run.out()).isZero();

      // How many queries a round has depends on its oracle, and a history may end early.
      assertThat(run.summary().get("rounds").asInt()).isEqualTo(3);
      assertThat(run.summary().get("pass").asInt()).isGreaterThan(100);
      assertThat(run.err()).isEmpty();
      assertThat(work.resolve("tmp")).isEmptyDirectory();
    }
  }

  @Test
  void survivesAKilledWorkerAndEndsInGoodOrderOnSigterm() throws Exception {
    try (Jar run =
        new Jar(work, "--dialect sqlite --jobs 1 --seed 7 --builders view,copy" + Jar.ENDLESS)) {
      run.awaitRounds(1);
      run.process().children().forEach(ProcessHandle::destroyForcibly);
      run.awaitRounds(4);
      List<ProcessHandle> workers = run.process().children().toList();

      assertThat(run.stop()).as(run.out()).isZero();
      assertThat(workers).isNotEmpty().noneMatch(ProcessHandle::isAlive);
      assertThat(run.summary().get("rounds").asLong()).isEqualTo(run.rounds());
      assertThat(run.summary().get("findings")).isEmpty();
      assertThat(work.resolve("tmp")).isEmptyDirectory();
    }
  }

  /**
   * The worker removes its own folder. No process is left to do that while a crashed worker is
   * being replaced, so this uses a build that does not crash.
   */
  @Test
  void killNineLeavesNoWorkerAndNoTemporaryFile() throws Exception {
    try (Jar run =
        new Jar(
            work,
            "--dialect sqlite --jobs 1 --seed 7 --builders view,copy --oracles object"
                + Jar.ENDLESS)) {
      run.awaitRounds(20);
      List<ProcessHandle> workers = run.process().children().toList();
      assertThat(workers).isNotEmpty();
      run.process().destroyForcibly().waitFor();

      // An orphan that has ended can stay in the process table, but without a command.
      Jar.await(() -> workers.stream().allMatch(worker -> worker.info().command().isEmpty()));
      assertThat(work.resolve("tmp")).isEmptyDirectory();
    }
  }

  @Test
  void killNineLosesNoReportedFinding() throws Exception {
    try (Jar run =
        new Jar(
            work,
            "--dialect sqlite --builders partial-index --seed 1 --driver "
                + Eqgen.oldSqlite().toAbsolutePath())) {
      Jar.await(() -> run.out().contains("\nNEW "));
      run.process().destroyForcibly().waitFor();

      String reported =
          run.out()
              .lines()
              .filter(line -> line.startsWith("NEW "))
              .findFirst()
              .orElseThrow()
              .replaceAll("NEW +(\\S+): .*", "$1");
      assertThat(FindingFile.read(work.resolve(reported)).query()).contains("SELECT");
      assertThat(run.summary().get("findings"))
          .anyMatch(entry -> reported.endsWith(entry.get("file").asString()));
    }
  }

  @Test
  void theNightlyJobFuzzesMergesAndWritesASummary() throws Exception {
    ProcessBuilder nightly =
        new ProcessBuilder(
                "scripts/nightly",
                "--duration",
                "10m",
                "--seed",
                "7",
                "--out",
                work.toString(),
                "sqlite",
                "duckdb",
                "--",
                "--rounds",
                "2",
                "--queries",
                "10")
            .redirectErrorStream(true)
            .redirectOutput(work.resolve("out").toFile());
    nightly.environment().put("EQGEN_JAR", Jar.path().toString());

    assertThat(nightly.start().waitFor()).as(TextFiles.read(work.resolve("out"))).isZero();
    assertThat(work.resolve("report/summary.md"))
        .content()
        .contains("2 run(s), exit code 0", "rounds 4, queries 40");
    assertThat(work.resolve("report/report.html")).isNotEmptyFile();
  }

  private String night(int exit, String... options) throws Exception {
    ProcessBuilder nightly =
        new ProcessBuilder(
                Sequences.concat(
                    List.of(
                        "scripts/nightly",
                        "--seed",
                        "1",
                        "--out",
                        work.toString(),
                        "--carry",
                        work.resolve("known").toString(),
                        "sqlite",
                        "--",
                        "--rounds",
                        "40",
                        "--jobs",
                        "1",
                        "--builders",
                        "partial-index",
                        "--oracles",
                        "object",
                        "--config",
                        "src/test/resources/no-windows.yaml"),
                    List.of(options)))
            .redirectErrorStream(true)
            .redirectOutput(work.resolve("out").toFile());
    nightly.environment().put("EQGEN_JAR", Jar.path().toString());
    assertThat(nightly.start().waitFor()).as(TextFiles.read(work.resolve("out"))).isEqualTo(exit);
    return TextFiles.read(work.resolve("report/summary.md"));
  }

  @Test
  void aBugIsNewOnOneNightThenStillThereAndForgottenOnceItIsFixed() throws Exception {
    assertThat(night(1, "--driver", Eqgen.OLD_SQLITE)).doesNotContain("### New: 0");
    String carried = TextFiles.sqlFiles(work.resolve("known")).get(0).toString();

    assertThat(night(0, "--driver", Eqgen.OLD_SQLITE))
        .contains("### New: 0")
        .containsSubsequence("### Still there", carried, "### Fixed");
    assertThat(night(0, "--queries", "1")).containsSubsequence("### Fixed", carried, "### Totals");
    assertThat(TextFiles.sqlFiles(work.resolve("known"))).isEmpty();
  }
}
