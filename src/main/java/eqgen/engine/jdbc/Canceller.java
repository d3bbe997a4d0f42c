package eqgen.engine.jdbc;

import eqgen.engine.Ticker;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Cancels the running statement once it is overdue. Not every driver honours setQueryTimeout. */
final class Canceller {
  private static final Duration AGAIN = Duration.ofMillis(500);

  private final Future<?> ticking = Ticker.every(Duration.ofMillis(20), this::cancelIfOverdue);
  private @Nullable Statement running;
  private long deadline;
  private boolean fired;

  synchronized void cancelNow() {
    deadline = System.nanoTime() - 1;
    cancelIfOverdue();
  }

  void close() {
    ticking.cancel(false);
  }

  synchronized void watch(Statement statement, Duration timeout) {
    running = statement;
    deadline = System.nanoTime() + timeout.toNanos();
    fired = false;
  }

  synchronized void release() {
    running = null;
  }

  synchronized boolean fired() {
    return fired;
  }

  private synchronized void cancelIfOverdue() {
    if (running != null && System.nanoTime() - deadline > 0) {
      fired = true;
      try {
        running.cancel();
        // Each cancel costs a server a connection, and one that came too early must be repeated.
        deadline = System.nanoTime() + AGAIN.toNanos();
      } catch (SQLException e) {
        // The parent kills a worker whose statement will not stop.
        running = null;
      }
    }
  }
}
