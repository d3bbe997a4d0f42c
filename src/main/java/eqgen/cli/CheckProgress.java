package eqgen.cli;

import com.google.common.base.Stopwatch;
import eqgen.engine.Ticker;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** One line on a terminal that says how far a slow check is. Closing it wipes the line. */
final class CheckProgress implements AutoCloseable {
  private static final Duration QUIET = Duration.ofSeconds(2);
  private static final String WIPE = "\r\u001B[K";

  private final PrintWriter terminal;
  private final Stopwatch clock = Stopwatch.createStarted();
  private final @Nullable Future<?> ticking;
  private boolean shown;
  private boolean closed;

  CheckProgress(PrintWriter terminal, boolean enabled, IntSupplier done, int cases) {
    this.terminal = terminal;
    ticking =
        enabled ? Ticker.every(Duration.ofMillis(250), () -> show(done.getAsInt(), cases)) : null;
  }

  private synchronized void show(int done, int cases) {
    if (!closed && clock.elapsed().compareTo(QUIET) > 0) {
      shown = true;
      terminal
          .append(
              WIPE
                  + (done == 0
                      ? "reading the schema and the queries"
                      : "case " + done + " of " + cases)
                  + ", "
                  + clock.elapsed().toSeconds()
                  + " s")
          .flush();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    Optional.ofNullable(ticking).ifPresent(job -> job.cancel(false));
    if (shown) {
      terminal.append(WIPE).flush();
    }
  }
}
