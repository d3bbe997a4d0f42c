package eqgen.engine;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.BadInputException;
import eqgen.core.Printable;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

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

  /**
   * A job that throws goes on being run, since it may be a watchdog. Its first failure is reported.
   */
  @CanIgnoreReturnValue
  public static Future<?> every(Duration period, Runnable job) {
    AtomicBoolean reported = new AtomicBoolean();
    Runnable guarded =
        () -> {
          try {
            job.run();
          } catch (RuntimeException | Error e) {
            if (!reported.getAndSet(true)) {
              System.err.println(
                  Printable.line(
                      "eqgen: "
                          + (e instanceof BadInputException
                              ? e.getMessage()
                              : "a background job failed: " + e)));
            }
          }
        };
    return CLOCK.scheduleWithFixedDelay(
        guarded, period.toNanos(), period.toNanos(), TimeUnit.NANOSECONDS);
  }
}
