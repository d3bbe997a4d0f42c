package eqgen.engine.jdbc;

import eqgen.engine.BusyClock;
import eqgen.engine.Ticker;
import java.lang.management.ManagementFactory;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Cancels the running statement once it is overdue. Not every driver honours setQueryTimeout. */
final class Canceller {
  private static final Duration AGAIN = Duration.ofMillis(500);

  /** Most statements are over by then, and never pay for reading the processor's clock. */
  private static final Duration BRIEF = Duration.ofMillis(30);

  private final boolean embedded;
  private final Future<?> ticking = Ticker.every(Duration.ofMillis(20), this::cancelIfOverdue);
  private @Nullable Statement running;
  private @Nullable BusyClock clock;
  private long thread;
  private long start;
  private Duration timeout = Duration.ZERO;
  private long nextCancel;
  private boolean fired;

  /** An {@code embedded} engine works in the caller's thread, so its processor time can be had. */
  Canceller(boolean embedded) {
    this.embedded = embedded;
  }

  synchronized void cancelNow() {
    fired = running != null;
    nextCancel = System.nanoTime() - 1;
    cancelIfOverdue();
  }

  void close() {
    ticking.cancel(false);
  }

  synchronized void watch(Statement statement, Duration limit) {
    running = statement;
    clock = null;
    thread = Thread.currentThread().getId();
    start = System.nanoTime();
    nextCancel = start;
    timeout = limit;
    fired = false;
  }

  synchronized void release() {
    running = null;
  }

  synchronized boolean fired() {
    return fired;
  }

  private boolean isOverdue() {
    Duration wall = Duration.ofNanos(System.nanoTime() - start);
    if (!embedded || wall.compareTo(BRIEF) < 0) {
      return wall.compareTo(timeout) > 0;
    } else if (clock == null) {
      clock =
          new BusyClock(
              () -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread),
              Duration.ofMillis(500));
    }
    return clock.spent().plus(BRIEF).compareTo(timeout) > 0;
  }

  private synchronized void cancelIfOverdue() {
    if (running != null && (fired || isOverdue()) && System.nanoTime() - nextCancel > 0) {
      fired = true;
      try {
        running.cancel();
        // Each cancel costs a server a connection, and one that came too early must be repeated.
        nextCancel = System.nanoTime() + AGAIN.toNanos();
      } catch (SQLException e) {
        // The parent kills a worker whose statement will not stop.
        running = null;
      }
    }
  }
}
