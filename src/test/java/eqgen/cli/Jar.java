package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import eqgen.core.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;

/** The packed jar, started as a user starts it, in another folder. */
final class Jar implements AutoCloseable {
  private final Path work;
  private final Process process;

  /**
   * Makes a run that goes on until it is stopped, and prints the lines that {@link #rounds} counts.
   */
  static final String ENDLESS = " --rounds 1000000000";

  Jar(Path work, String arguments) throws IOException {
    this(work, arguments, Map.of());
  }

  Jar(Path work, String arguments, Map<String, String> environment) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:TieredStopAtLevel=1");
    command.add("-Djava.io.tmpdir=" + Files.createDirectories(work.resolve("tmp")));
    command.addAll(List.of("-jar", path().toString()));
    command.addAll(Splitter.on(' ').splitToList(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(work.toFile())
            .redirectOutput(work.resolve("out").toFile())
            .redirectError(work.resolve("err").toFile());
    builder.environment().putAll(environment);
    this.work = work;
    this.process = builder.start();
  }

  static Path path() {
    return Path.of("target/eqgen.jar").toAbsolutePath();
  }

  static void await(BooleanSupplier condition) throws InterruptedException {
    for (int i = 0; !condition.getAsBoolean(); i++) {
      assertThat(i).as("gave up waiting").isLessThan(2400);
      Thread.sleep(50);
    }
  }

  Process process() {
    return process;
  }

  String out() {
    return TextFiles.read(work.resolve("out"));
  }

  String err() {
    return TextFiles.read(work.resolve("err"));
  }

  long rounds() {
    return out().lines().filter(line -> line.startsWith("round ")).count();
  }

  void awaitRounds(int more) throws InterruptedException {
    long wanted = rounds() + more;
    await(() -> rounds() >= wanted || !process.isAlive());
    assertThat(process.isAlive()).as(out() + err()).isTrue();
  }

  /** Sends SIGTERM, and returns the exit code. */
  int stop() throws InterruptedException {
    process.destroy();
    return process.waitFor();
  }

  JsonNode summary() {
    return Eqgen.summaryIn(work.resolve(new Eqgen(0, out(), "").folder()));
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }
}
