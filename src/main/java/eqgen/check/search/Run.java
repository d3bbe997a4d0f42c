package eqgen.check.search;

import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import java.util.List;

/** What both queries gave on one trial. */
public record Run(Trial trial, Outcome left, Outcome right, Agreement agreement) {
  public List<Outcome> outcomes() {
    return List.of(left, right);
  }

  boolean timedOut() {
    return left.is(ErrorClass.TIMEOUT) || right.is(ErrorClass.TIMEOUT);
  }

  Run judged(Agreement other) {
    return new Run(trial, left, right, other);
  }
}
