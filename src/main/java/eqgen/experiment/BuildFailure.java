package eqgen.experiment;

import eqgen.engine.Outcome;

/**
 * A statement that failed while a side was being set up; {@code index} is its place in the script.
 */
public record BuildFailure(SideName side, int index, String sql, Outcome.Failure failure) {
  /** For a crash or an internal error: the difference that it is. */
  public Verdict.Differ verdict() {
    return Verdict.Differ.alone(side == SideName.BASE, failure);
  }
}
