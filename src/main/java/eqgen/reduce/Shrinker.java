package eqgen.reduce;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Keeps a smaller candidate for as long as one still fails. */
public final class Shrinker<T> {
  private final Predicate<T> stillFails;
  private final long deadline;
  private T best;

  public Shrinker(T start, Predicate<T> stillFails, Duration budget) {
    this.best = start;
    this.stillFails = stillFails;
    this.deadline = System.nanoTime() + budget.toNanos();
  }

  /**
   * Runs the passes in turn until none makes progress or the budget is spent. A pass lists
   * candidates that are strictly smaller, the boldest first.
   */
  public T run(List<Function<T, List<T>>> passes) {
    int idle = 0;
    for (int i = 0; idle < passes.size() && hasTime(); i++) {
      idle = sweep(passes.get(i % passes.size())) ? 0 : idle + 1;
    }
    return best;
  }

  /** Goes on from the place of each success: what failed before it would mostly fail again. */
  private boolean sweep(Function<T, List<T>> pass) {
    boolean progress = false;
    List<T> candidates = pass.apply(best);
    int next = 0;
    while (next < candidates.size() && hasTime()) {
      T candidate = candidates.get(next);
      if (!candidate.equals(best) && stillFails.test(candidate)) {
        best = candidate;
        candidates = pass.apply(best);
        progress = true;
      } else {
        next++;
      }
    }
    return progress;
  }

  private boolean hasTime() {
    return System.nanoTime() - deadline < 0;
  }
}
