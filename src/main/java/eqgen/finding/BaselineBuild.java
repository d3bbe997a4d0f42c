package eqgen.finding;

import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import java.util.stream.Stream;

/** The build that {@code --baseline} names. What goes wrong on it in the same way is an old bug. */
record BaselineBuild(RunningBuild own, RunningBuild baseline) {
  private static final int RUNS = 3;

  /** Whether the baseline shows this difference, with the same answers or the same error. */
  boolean shows(Observation seen) {
    Observation there = run(baseline, seen);
    if (!there.shows(seen.kind())) {
      return false;
    } else if (seen.differ().failure().isPresent()) {
      // Two builds have their functions at other addresses, and may have them under other names.
      return seen.kind() == Difference.CRASH || Answers.haveSameError(there, seen);
    } else if (haveSameAnswers(seen, there)) {
      return true;
    }
    // A fault that reads stray memory gives another answer each time, on either build.
    own.forget();
    return !haveSameAnswers(seen, run(own, seen));
  }

  /**
   * As {@link #shows}, for a finding that is about to be filed, and so with every chance for a
   * fault that comes and goes.
   */
  boolean fails(FindingFile file, Observation seen) {
    if (Stream.of(Headers.INTERMITTENT, Headers.REFUSED, Headers.LOST).anyMatch(file::has)) {
      return baseline.fails(file);
    }
    for (int run = 0; run < RUNS; run++) {
      baseline.forget();
      if (shows(seen)) {
        return true;
      }
    }
    return false;
  }

  private static Observation run(RunningBuild build, Observation seen) {
    return build.databases().runner().runUntilCrash(seen.experiment(), build.timeout());
  }

  private static boolean haveSameAnswers(Observation one, Observation other) {
    return Stream.of(SideName.values())
        .allMatch(
            side ->
                one.outcome(side).equals(other.outcome(side))
                    || Answers.agree(one.experiment(), one.outcome(side), other.outcome(side)));
  }
}
