package eqgen.experiment;

import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import java.util.Optional;

/** What the sides of an experiment answered, and how those answers compare. */
public record Observation(
    Experiment experiment, Outcome base, Outcome equivalent, Verdict verdict) {
  public static Observation of(Experiment experiment, Verdict.Differ differ) {
    return new Observation(experiment, differ.base(), differ.equivalent(), differ);
  }

  public Outcome outcome(SideName side) {
    return side == SideName.BASE ? base : equivalent;
  }

  /** The verdict of an observation in which the sides are known to differ. */
  public Verdict.Differ differ() {
    return (Verdict.Differ) verdict;
  }

  /** Likewise, the kind of finding that it would be. */
  public Difference kind() {
    return differ().kind() == Difference.WRONG_ROWS
            && experiment.last() instanceof Step.CompareTable
        ? Difference.OBJECT
        : differ().kind();
  }

  public boolean shows(Difference kind) {
    return verdict instanceof Verdict.Differ && kind() == kind;
  }

  public boolean timedOut() {
    return base.is(ErrorClass.TIMEOUT) || equivalent.is(ErrorClass.TIMEOUT);
  }

  public Observation judged(Verdict other) {
    return new Observation(experiment, base, equivalent, other);
  }

  public boolean killedTheServer() {
    return differ().failure().equals(Optional.of(Outcome.Failure.SERVER_DIED));
  }
}
