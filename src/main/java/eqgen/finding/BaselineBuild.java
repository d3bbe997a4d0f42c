package eqgen.finding;

import eqgen.dialect.Dialect;
import eqgen.experiment.Comparison;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Difference;
import eqgen.experiment.ErrorKey;
import eqgen.experiment.Observation;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.experiment.file.Replay;
import java.util.stream.Stream;

/** The build that {@code --baseline} names. What goes wrong on it in the same way is an old bug. */
public record BaselineBuild(Dialect dialect, DatabasePair own, DatabasePair baseline) {
  private static final int RUNS = 3;

  /** Whether the baseline shows this difference, with the same answers or the same error. */
  boolean shows(Observation seen) {
    Observation there = run(baseline, seen);
    if (!there.shows(seen.kind())) {
      return false;
    } else if (seen.differ().failure().isPresent()) {
      // Two builds have their functions at other addresses, and may have them under other names.
      return seen.kind() == Difference.CRASH
          || ErrorKey.of(there.differ()).equals(ErrorKey.of(seen.differ()));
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
      return Replay.of(file, dialect, baseline).status() == Replay.Status.FAILS;
    }
    for (int run = 0; run < RUNS; run++) {
      baseline.forget();
      if (shows(seen)) {
        return true;
      }
    }
    return false;
  }

  String version() {
    return baseline.version().get(0);
  }

  private Observation run(DatabasePair build, Observation seen) {
    return build.runner().runUntilCrash(seen.experiment(), dialect.limits().timeout());
  }

  private static boolean haveSameAnswers(Observation one, Observation other) {
    Question question = one.experiment().last().question(Comparison.Policy.EXACT);
    return Stream.of(SideName.values())
        .allMatch(
            side ->
                one.outcome(side).equals(other.outcome(side))
                    || Comparison.of(question, one.outcome(side), other.outcome(side))
                        instanceof Verdict.Pass);
  }
}
