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
record BaselineBuild(RunningBuild build, TriageBudget budget) {
  /**
   * However often a fault of both builds shows, it has at most 1 chance in 256 of showing in 4
   * turns out of 4 on one build alone, and the same chance of showing 8 times there first.
   */
  private static final int SHOWN_EVERY_TIME = 4;

  private static final int SHOWN_NOW_AND_THEN = 8;

  /** After so many turns in a row without it, it is too rare to be judged. */
  private static final int MOST_MISSES = 12;

  /** Each turn starts two processes, which would take most of a run that has many rare cases. */
  private static final int MOST_MISSES_OVER_BUDGET = 3;

  /** The quick test, for every difference and every step of a reduction. */
  boolean shows(Observation seen) {
    Observation there = run(build, seen);
    if (failsAlike(seen, there)) {
      return true;
    } else if (!there.shows(seen.kind())) {
      return false;
    }
    build.forget();
    return contradict(there, run(build, seen));
  }

  /**
   * The thorough test. A fault that reads stray memory shows in some processes and not in others,
   * so the two builds take turns, each time in a new process.
   */
  Novelty judge(Observation seen, RunningBuild tested) {
    Observation first = run(build, seen);
    if (failsAlike(seen, first)) {
      return Novelty.OLD;
    }
    int shown = 0;
    int needed = SHOWN_EVERY_TIME;
    int missed = 0;
    while (shown < needed && missed < (budget.hasTime() ? MOST_MISSES : MOST_MISSES_OVER_BUDGET)) {
      build.databases().restart();
      Observation next = run(build, seen);
      if (failsAlike(seen, next) || contradict(first, next)) {
        return Novelty.OLD;
      }
      Observation again = inNewProcess(tested, seen);
      if (again.shows(seen.kind())) {
        // Both builds are wrong. If this build's wrong answer varies between processes, it means
        // nothing that the baseline's is another.
        if (next.shows(seen.kind()) && contradict(seen, again)) {
          return Novelty.OLD;
        }
        shown++;
        missed = 0;
      } else {
        needed = SHOWN_NOW_AND_THEN;
        missed++;
      }
    }
    return shown < needed ? Novelty.UNDECIDED : Novelty.NEW;
  }

  /** For a finding that is about to be filed. */
  Novelty judge(FindingFile file, Observation seen, RunningBuild tested) {
    if (file.has(Headers.REFUSED) || file.has(Headers.LOST)) {
      return build.fails(file) ? Novelty.OLD : Novelty.NEW;
    }
    return judge(seen, tested);
  }

  /** A hang is too slow to ask again. */
  private static Observation inNewProcess(RunningBuild tested, Observation seen) {
    if (seen.kind() == Difference.HANG) {
      return seen;
    }
    tested.databases().restart();
    return run(tested, seen);
  }

  private static Observation run(RunningBuild on, Observation seen) {
    return on.databases().runner().runUntilCrash(seen.experiment(), on.timeout());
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
