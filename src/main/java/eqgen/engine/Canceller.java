package eqgen.engine;

import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Cancels the running statement once it is overdue. Not every driver honours setQueryTimeout. */
public final class Canceller {
  private @Nullable Statement running;
  private long deadline;
  private boolean fired;

  public Canceller() {
    Ticker.every(Duration.ofMillis(20), this::cancelIfOverdue);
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
      } catch (SQLException e) {
        // The parent kills a worker whose statement will not stop.
        running = null;
      }
    }
  }
}
