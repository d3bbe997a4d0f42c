package eqgen.engine;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Runs small periodic jobs on background threads that never keep the process alive. */
public final class Ticker {
  private static final ScheduledExecutorService CLOCK =
      Executors.newScheduledThreadPool(
          2,
          job -> {
            Thread thread = new Thread(job, "ticker");
            thread.setDaemon(true);
            return thread;
          });

  private Ticker() {}

  @CanIgnoreReturnValue
  public static Future<?> every(Duration period, Runnable job) {
    return CLOCK.scheduleWithFixedDelay(
        job, period.toNanos(), period.toNanos(), TimeUnit.NANOSECONDS);
  }
}
