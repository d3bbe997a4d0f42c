package eqgen.finding;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How much of a run's time triage may spend on differences that can wait. Safe for any thread. */
public final class TriageBudget {
  /** New causes are dealt with at once whatever the budget, so this leaves room for them. */
  private static final double SHARE = 0.15;

  /** The most, while a difference waits that may well be a new bug. */
  private static final double SHARE_IN_DOUBT = 0.25;

  /** What triage has from the start, so that a short run reduces all that it finds. */
  private static final Duration ALLOWANCE = Duration.ofSeconds(15);

  private final LongSupplier clock;
  private final long start;
  private final int jobs;
  private final long allowance;
  private final AtomicLong spent = new AtomicLong();
  private final AtomicLong spentOnCostly = new AtomicLong();

  /** {@code clock} gives nanoseconds, and the run began when it gave {@code start}. */
  public TriageBudget(LongSupplier clock, long start, int jobs, @Nullable Duration duration) {
    this.clock = clock;
    this.start = start;
    this.jobs = jobs;
    this.allowance =
        duration == null
            ? ALLOWANCE.toNanos()
            : Math.min(ALLOWANCE.toNanos(), (long) (SHARE / 3 * jobs * duration.toNanos()));
  }

  long now() {
    return clock.getAsLong();
  }

  /** Since the run began. */
  double elapsedSeconds() {
    return (now() - start) / 1e9;
  }

  private double limit() {
    return Math.max((double) allowance, SHARE * jobs * (now() - start));
  }

  boolean hasTime() {
    return spent.get() <= limit();
  }

  boolean hasTimeInDoubt() {
    return spent.get() <= limit() * SHARE_IN_DOUBT / SHARE;
  }

  /**
   * Crashes and hangs have a right to half of the budget, and get the rest if nothing else needs
   * it.
   */
  boolean owesCostly() {
    return spentOnCostly.get() <= limit() / 2;
  }

  /**
   * Does work on the suspect, and counts its time. If the suspect ends a server, no other worker
   * uses that meanwhile.
   */
  @CanIgnoreReturnValue
  <T> T charge(Suspect suspect, RunningBuild build, Supplier<T> work) {
    long began = now();
    try {
      return suspect.seen().killedTheServer() ? build.databases().alone(work) : work.get();
    } finally {
      spent.addAndGet(now() - began);
      spentOnCostly.addAndGet(suspect.isCostly() ? now() - began : 0);
    }
  }

  /** The time that all threads together have spent on triage. */
  public double seconds() {
    return spent.get() / 1e9;
  }
}
