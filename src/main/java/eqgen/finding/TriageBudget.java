package eqgen.finding;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How much of a run's time triage may spend on work that can wait. Checks of likely repeats and
 * reductions of crashes each have a share of their own, so that one slow case cannot keep a new bug
 * from being looked at. Safe for any thread.
 */
public final class TriageBudget {
  /** For the checks that find nothing new. */
  private static final double REPEATS_SHARE = 0.08;

  private static final double COSTLY_SHARE = 0.075;

  /** Any work may go on while all of triage has had less than this. */
  private static final double TOTAL_SHARE = 0.15;

  /** A run counts as this old from its start, so that a short one reduces all that it finds. */
  private static final Duration HEAD_START = Duration.ofSeconds(100);

  private final LongSupplier clock;
  private final long start;
  private final int jobs;
  private final long headStart;
  private final AtomicLong spent = new AtomicLong();
  private final AtomicLong spentOnRepeats = new AtomicLong();
  private final AtomicLong spentOnCostly = new AtomicLong();

  /** {@code clock} gives nanoseconds, and the run began when it gave {@code start}. */
  public TriageBudget(LongSupplier clock, long start, int jobs, @Nullable Duration duration) {
    this.clock = clock;
    this.start = start;
    this.jobs = jobs;
    this.headStart =
        duration == null
            ? HEAD_START.toNanos()
            : Math.min(HEAD_START.toNanos(), duration.toNanos() / 3 * jobs);
  }

  long now() {
    return clock.getAsLong();
  }

  /** Since the run began. */
  double elapsedSeconds() {
    return (now() - start) / 1e9;
  }

  private boolean isWithin(double share, AtomicLong used) {
    return used.get() <= share * Math.max(headStart, jobs * (now() - start));
  }

  boolean hasTime() {
    return isWithin(TOTAL_SHARE, spent);
  }

  boolean owesRepeats() {
    return isWithin(REPEATS_SHARE, spentOnRepeats);
  }

  boolean owesCostly() {
    return isWithin(COSTLY_SHARE, spentOnCostly);
  }

  /** A check that {@code began} at this time has ended, and has found nothing new. */
  void chargeRepeat(long began) {
    spentOnRepeats.addAndGet(now() - began);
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
