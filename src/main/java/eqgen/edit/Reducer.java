package eqgen.edit;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Keeps a smaller experiment for as long as one still shows the same thing. */
public final class Reducer {
  private final Function<Experiment, Optional<Observation>> stillShows;
  private final long deadline;
  private Observation best;
  private boolean smallEnough;

  /**
   * Lists experiments that are strictly smaller or plainer than the given one, the boldest first.
   */
  public interface Pass {
    List<Experiment> candidates(Experiment experiment);
  }

  /** {@code stillShows} runs a candidate, and gives what it saw if that is worth keeping. */
  public Reducer(
      Observation start, Function<Experiment, Optional<Observation>> stillShows, Duration budget) {
    this.best = start;
    this.stillShows = stillShows;
    this.deadline = System.nanoTime() + budget.toNanos();
  }

  /** Runs the passes in turn until none makes progress or the budget is spent. */
  @CanIgnoreReturnValue
  public Observation run(List<Pass> passes) {
    return runUntil(passes, seen -> false);
  }

  /** As {@link #run}, but it also ends at the first smaller case that is small enough. */
  public Observation runUntil(List<Pass> passes, Predicate<Observation> isSmallEnough) {
    smallEnough = false;
    int idle = 0;
    for (int i = 0; idle < passes.size() && goesOn(); i++) {
      idle = sweep(passes.get(i % passes.size()), isSmallEnough) ? 0 : idle + 1;
    }
    return best;
  }

  /** Goes on from the place of each success: what failed before it would mostly fail again. */
  private boolean sweep(Pass pass, Predicate<Observation> isSmallEnough) {
    boolean progress = false;
    List<Experiment> candidates = pass.candidates(best.experiment());
    int next = 0;
    while (next < candidates.size() && goesOn()) {
      Experiment candidate = candidates.get(next);
      Optional<Observation> seen =
          candidate.equals(best.experiment()) ? Optional.empty() : stillShows.apply(candidate);
      if (seen.isPresent()) {
        best = seen.get();
        smallEnough = isSmallEnough.test(best);
        candidates = pass.candidates(best.experiment());
        progress = true;
      } else {
        next++;
      }
    }
    return progress;
  }

  private boolean goesOn() {
    return !smallEnough && hasTime();
  }

  public boolean hasTime() {
    return System.nanoTime() - deadline < 0;
  }
}
