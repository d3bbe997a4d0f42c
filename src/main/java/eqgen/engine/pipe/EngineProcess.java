package eqgen.engine.pipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import eqgen.core.CannotTestException;
import eqgen.core.TextFiles;
import eqgen.engine.BusyClock;
import eqgen.engine.CrashReport;
import eqgen.engine.Outcome;
import eqgen.engine.Ticker;
import eqgen.engine.WorkerProcess;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A program that holds one database, and is killed when a statement is overdue. */
final class EngineProcess {
  /** Most statements are over by then, and never pay for reading the processor's clock. */
  private static final Duration BRIEF = Duration.ofMillis(60);

  private static final Duration EXIT = Duration.ofSeconds(2);

  /**
   * So that every fault ends the process with a stack. The user's own options come later, and win.
   */
  private static final Map<String, String> SANITIZER_OPTIONS =
      Map.of(
          "ASAN_OPTIONS",
          "handle_abort=1:detect_leaks=0",
          "UBSAN_OPTIONS",
          "halt_on_error=1:print_stacktrace=1");

  private final Process process;
  private final ErrorOutput complaints;
  private final Future<?> watchdog;
  private @Nullable Duration limit;
  private @Nullable BusyClock clock;
  private long start;
  private volatile boolean stopped;

  EngineProcess(ProcessBuilder builder) {
    SANITIZER_OPTIONS.forEach(
        (name, ours) ->
            builder.environment().merge(name, ours, (users, same) -> ours + ":" + users));
    builder.environment().put("TZ", "UTC");
    builder.environment().keySet().removeAll(Set.of("EQGEN_URL", "EQGEN_PASSWORD"));
    // Otherwise DuckDB's shell changes its output when it thinks that a coding agent runs it.
    builder.environment().put("DUCKDB_AGENT_MODE", "0");
    try {
      process = builder.start();
    } catch (IOException e) {
      throw new CannotTestException("cannot start the engine: " + TextFiles.reason(e));
    }
    complaints = new ErrorOutput(process.getErrorStream());
    watchdog = Ticker.every(BRIEF, this::stopIfOverdue);
  }

  void send(String text) throws IOException {
    process.getOutputStream().write(text.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  InputStream output() {
    return process.getInputStream();
  }

  /** What it has written to standard error since this was last asked. */
  String complaints() {
    return complaints.take();
  }

  /** Null while no statement is running. */
  synchronized void watch(@Nullable Duration timeout) {
    limit = timeout;
    clock = null;
    start = System.nanoTime();
  }

  private synchronized void stopIfOverdue() {
    if (limit == null || System.nanoTime() - start < BRIEF.toNanos()) {
      return;
    } else if (clock == null) {
      clock = BusyClock.ofFamily(process.toHandle());
    } else if (clock.spent().plus(BRIEF).compareTo(limit) > 0 && !isReporting()) {
      stop();
    }
  }

  /** A sanitizer may take longer to look its symbols up than a query may run. */
  private boolean isReporting() {
    return !complaints.isEmpty() && System.nanoTime() - start < Duration.ofSeconds(20).toNanos();
  }

  /** Safe from any thread. */
  void stop() {
    stopped = true;
    WorkerProcess.killFamily(process.toHandle());
  }

  boolean exitedWithZero() {
    return !process.isAlive() && process.exitValue() == 0;
  }

  boolean wasStopped() {
    return stopped;
  }

  /** Why its output has ended. */
  Outcome.Failure lastWords(Duration timeout) {
    awaitExit();
    return stopped
        ? Outcome.Failure.timedOut(timeout)
        : CrashReport.of(process.exitValue(), complaints());
  }

  private void awaitExit() {
    process.onExit().completeOnTimeout(process, EXIT.toMillis(), TimeUnit.MILLISECONDS).join();
    if (process.isAlive()) {
      stop();
      process.onExit().join();
    }
  }

  /** It may end by itself first, since a build that measures coverage writes its counts then. */
  void close() {
    watchdog.cancel(false);
    try {
      process.getOutputStream().close();
    } catch (IOException gone) {
      stop();
    }
    awaitExit();
    complaints.close();
  }
}
