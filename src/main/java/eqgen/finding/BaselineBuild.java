package eqgen.finding;

import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import java.util.stream.Stream;

/**
 * The build that {@code --baseline} names. A case is an old bug if it goes wrong there in the same
 * way, or if that build does not always give it the same answer.
 */
record BaselineBuild(RunningBuild build) {
  private static final int PROCESSES = 3;

  /** The quick test, for every difference and every step of a reduction. */
  boolean shows(Observation seen) {
    Observation there = run(seen);
    if (failsAlike(seen, there)) {
      return true;
    } else if (!there.shows(seen.kind())) {
      return false;
    }
    build.forget();
    return contradict(there, run(seen));
  }

  /**
   * The thorough test. A fault that reads stray memory may find the same bytes there all through
   * one process, and others in the next.
   */
  boolean showsInSomeProcess(Observation seen) {
    Observation first = run(seen);
    boolean old = failsAlike(seen, first);
    for (int process = 1; process < PROCESSES && !old; process++) {
      build.databases().restart();
      Observation next = run(seen);
      old = failsAlike(seen, next) || contradict(first, next);
    }
    return old;
  }

  /** For a finding that is about to be filed. */
  boolean fails(FindingFile file, Observation seen) {
    if (file.has(Headers.REFUSED) || file.has(Headers.LOST)) {
      return build.fails(file);
    }
    return (file.has(Headers.INTERMITTENT) && build.fails(file)) || showsInSomeProcess(seen);
  }

  private Observation run(Observation seen) {
    return build.databases().runner().runUntilCrash(seen.experiment(), build.timeout());
  }

  private static boolean failsAlike(Observation seen, Observation there) {
    if (!there.shows(seen.kind())) {
      return false;
    } else if (seen.differ().failure().isPresent()) {
      // Two builds have their functions at other addresses, and may have them under other names.
      return seen.kind() == Difference.CRASH || Answers.haveSameError(there, seen);
    }
    return Stream.of(SideName.values()).allMatch(side -> agree(seen, there, side));
  }

  /** Whether a side gave other rows in two runs of one case, which has only one right answer. */
  private static boolean contradict(Observation one, Observation other) {
    return Stream.of(SideName.values())
        .anyMatch(
            side ->
                one.outcome(side) instanceof Outcome.Rows
                    && other.outcome(side) instanceof Outcome.Rows
                    && !agree(one, other, side));
  }

  private static boolean agree(Observation one, Observation other, SideName side) {
    return one.outcome(side).equals(other.outcome(side))
        || Answers.agree(one.experiment(), one.outcome(side), other.outcome(side));
  }
}
