package eqgen.experiment;

import eqgen.engine.Outcome;

/**
 * How the statements of a step's two sides relate, which decides what a difference between them
 * shows.
 */
public enum Contrast {
  /** If one side fails and the other does not, the one that fails is wrong. */
  SAME_STATEMENTS,
  /** Both sides make one write. If only one refuses it, either may be wrong. */
  SAME_WRITE,
  /**
   * The base side only reads what the equivalent side must do, so the equivalent side is the wrong
   * one.
   */
  PREDICTION,
  /** The base side runs the query in another form. */
  REWRITTEN_QUERY,
  /** The base side runs the query with one expression replaced by an equal one. */
  REPLACED_EXPRESSION;

  public boolean isRewritten() {
    return this == REWRITTEN_QUERY || this == REPLACED_EXPRESSION;
  }

  /**
   * A rewrite may evaluate more rows or need more of the engine, so an ordinary error or a time-out
   * says nothing.
   */
  public boolean isInconclusive(Verdict verdict) {
    return isRewritten()
        && (verdict instanceof Verdict.Skip
            || (verdict instanceof Verdict.Differ differ
                && !differ.isFault()
                && (differ.base() instanceof Outcome.Failure
                    || differ.equivalent() instanceof Outcome.Failure)));
  }
}
