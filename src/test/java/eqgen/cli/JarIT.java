package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import eqgen.core.TextFiles;
import eqgen.finding.FindingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The packed jar, started as a user starts it, from another folder. */
class JarIT {
  @TempDir Path work;

  private Process start(String arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Djava.io.tmpdir=" + Files.createDirectories(work.resolve("tmp")));
    command.addAll(List.of("-jar", Path.of("target/eqgen.jar").toAbsolutePath().toString()));
    command.addAll(Splitter.on(' ').splitToList(arguments));
    return new ProcessBuilder(command)
        .directory(work.toFile())
        .redirectOutput(work.resolve("out").toFile())
        .redirectError(work.resolve("err").toFile())
        .start();
  }

  private String out() {
    return TextFiles.read(work.resolve("out"));
  }

  private long roundsSoFar() {
    return out().lines().filter(line -> line.startsWith("round ")).count();
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    for (int i = 0; !condition.getAsBoolean(); i++) {
      assertThat(i).as("gave up waiting").isLessThan(2400);
      Thread.sleep(50);
    }
  }

  private JsonNode summary() {
    return Eqgen.summaryIn(work.resolve(new Eqgen(0, out(), "").folder()));
  }

  @Test
  void fuzzesDuckDbWithNothingButTheJar() throws Exception {
    assertThat(start("--dialect duckdb --rounds 3 --seed 7").waitFor()).as(out()).isZero();

    assertThat(summary().get("queries").asInt()).isEqualTo(300);
    assertThat(work.resolve("err")).isEmptyFile();
    assertThat(work.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void survivesAKilledWorkerAndEndsInGoodOrderOnSigterm() throws Exception {
    Process run = start("--dialect sqlite --jobs 1 --seed 7");
    try {
      await(() -> roundsSoFar() > 0);
      run.children().forEach(ProcessHandle::destroyForcibly);
      long before = roundsSoFar();
      await(() -> roundsSoFar() > before + 3);
      List<ProcessHandle> workers = run.children().toList();
      run.destroy();

      assertThat(run.waitFor()).as(out()).isZero();
      assertThat(workers).isNotEmpty().noneMatch(ProcessHandle::isAlive);
      assertThat(summary().get("rounds").asLong()).isEqualTo(roundsSoFar());
      assertThat(summary().get("findings")).isEmpty();
      assertThat(work.resolve("tmp")).isEmptyDirectory();
    } finally {
      run.destroyForcibly();
    }
  }

  @Test
  void aWorkerThatCannotBeCancelledCostsOneRound() throws Exception {
    Process run = start("--dialect sqlite --jobs 1 --seed 7");
    try {
      await(() -> roundsSoFar() > 0);
      ProcessHandle frozen = run.children().findFirst().orElseThrow();
      new ProcessBuilder("sh", "-c", "kill -STOP " + frozen.pid()).start().waitFor();
      await(() -> !frozen.isAlive());
      long before = roundsSoFar();
      await(() -> roundsSoFar() > before + 3);
      run.destroy();

      assertThat(run.waitFor()).as(out()).isZero();
    } finally {
      run.descendants().forEach(ProcessHandle::destroyForcibly);
      run.destroyForcibly();
    }
  }

  @Test
  void killNineLosesNoReportedFindingAndLeavesNoWorker() throws Exception {
    Process run =
        start(
            "--dialect sqlite --builders partial-index --seed 1 --driver "
                + Eqgen.oldSqlite().toAbsolutePath());
    try {
      await(() -> out().contains("\nNEW "));
    } finally {
      run.destroyForcibly().waitFor();
    }
    String reported =
        out()
            .lines()
            .filter(line -> line.startsWith("NEW "))
            .findFirst()
            .orElseThrow()
            .replaceAll("NEW +(\\S+): .*", "$1");

    assertThat(FindingFile.read(work.resolve(reported)).query()).contains("SELECT");
    assertThat(summary().get("findings"))
        .anyMatch(entry -> reported.endsWith(entry.get("file").asString()));
    await(() -> work.resolve("tmp").toFile().list().length == 0);
  }
}
