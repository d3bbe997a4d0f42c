package eqgen.check;

import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import java.util.List;

/** What both queries gave on one trial. */
record Run(Trial trial, Outcome left, Outcome right, Agreement agreement) {
  List<Outcome> outcomes() {
    return List.of(left, right);
  }

  boolean timedOut() {
    return left.is(ErrorClass.TIMEOUT) || right.is(ErrorClass.TIMEOUT);
  }

  Run judged(Agreement other) {
    return new Run(trial, left, right, other);
  }
}
