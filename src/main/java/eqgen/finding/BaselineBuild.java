package eqgen.finding;

import com.google.common.collect.Streams;
import eqgen.core.Value;
import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import java.util.List;
import java.util.Optional;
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
    } else if (haveSameAnswers(seen, there) || differInTheSameCells(seen, there)) {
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

  /** Stray memory may hold the same bytes all through one process, and others in the next. */
  private static boolean differInTheSameCells(Observation one, Observation other) {
    Optional<List<List<Value>>> agreed = agreedCells(one);
    return agreed.isPresent() && agreed.equals(agreedCells(other));
  }

  /** The rows without the values in which the sides differ, if both have equally many. */
  private static Optional<List<List<Value>>> agreedCells(Observation seen) {
    if (!(seen.base() instanceof Outcome.Rows base
        && seen.equivalent() instanceof Outcome.Rows other
        && base.digest() == null
        && base.count() == other.count())) {
      return Optional.empty();
    }
    return Optional.of(
        Streams.zip(
                base.rows().stream(),
                other.rows().stream(),
                (left, right) ->
                    Streams.zip(
                            left.stream(), right.stream(), (a, b) -> a.equals(b) ? a : Value.UNREAD)
                        .toList())
            .toList());
  }

  private static boolean haveSameAnswers(Observation one, Observation other) {
    return Stream.of(SideName.values())
        .allMatch(
            side ->
                one.outcome(side).equals(other.outcome(side))
                    || Answers.agree(one.experiment(), one.outcome(side), other.outcome(side)));
  }
}
