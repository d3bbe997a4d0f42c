package eqgen.check.search;

import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.Verdict;
import eqgen.input.check.Input;
import java.util.EnumMap;
import java.util.Map;

/** How the two queries compare on one case, in the words that {@code check} reports. */
public enum Agreement {
  SAME,
  DIFFERENT,
  /** Two writes leave the same tables, but report different numbers of affected rows. */
  ROW_COUNT_ONLY,
  ORDER_ONLY,
  ROUNDING_ONLY,
  /** They differ, but a query also disagrees with itself. */
  NO_SINGLE_ANSWER,
  NEITHER_FINISHED;

  static final Verdict DOUBTED = new Verdict.Skip("no-single-answer", "");
  static final Verdict TOO_SLOW = new Verdict.Skip("timeout", "");

  public static Agreement of(Observation seen) {
    Verdict verdict = seen.verdict();
    if (verdict instanceof Verdict.Differ differ) {
      return differ.kind() == Difference.WRONG_ORDER
          ? ORDER_ONLY
          : Effects.differInCountAlone(seen) ? ROW_COUNT_ONLY : DIFFERENT;
    }
    return verdict instanceof Verdict.Pass
        ? SAME
        : verdict.equals(Verdict.Skip.ROUNDING)
            ? ROUNDING_ONLY
            : verdict.equals(DOUBTED) ? NO_SINGLE_ANSWER : NEITHER_FINISHED;
  }

  /** Whether we ended the query, since it ran too long or gave too many rows. */
  static boolean wasStopped(Outcome outcome) {
    return outcome.is(ErrorClass.TIMEOUT) || outcome.is(ErrorClass.TOO_MANY_ROWS);
  }

  /** Those of the queries that did not finish, the left one first. */
  static Map<Input, Outcome.Failure> failures(Observation seen) {
    Map<Input, Outcome.Failure> failures = new EnumMap<>(Input.class);
    for (SideName side : SideName.values()) {
      if (seen.outcome(side) instanceof Outcome.Failure failure) {
        failures.put(Input.of(side), failure);
      }
    }
    return failures;
  }
}
