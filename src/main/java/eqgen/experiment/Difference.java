package eqgen.experiment;

/** The kinds of finding. */
public enum Difference {
  WRONG_ROWS,
  WRONG_ORDER,
  ERROR,
  CRASH,
  HANG,
  /** The object's own rows are wrong, before any query. */
  OBJECT
}
