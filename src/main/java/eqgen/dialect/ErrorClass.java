package eqgen.dialect;

/** Why a statement gave no rows. */
public enum ErrorClass {
  /** The process died. */
  CRASH,
  /** The engine says that it is itself at fault. */
  INTERNAL,
  /** It depends on a value, which one plan may evaluate and another never see. */
  VALUE,
  LIMIT,
  UNSUPPORTED,
  /** The query looks at the object itself, as with rowid. Ours never do. */
  PHYSICAL,
  /** A refusal of something that a query from outside may hold, and that ours do not. */
  OUTSIDE_ONLY,
  TIMEOUT,
  TOO_MANY_ROWS,
  /** The connection was dropped, though the server is still up. It counts if it repeats. */
  LOST,
  /** The driver could not hand over a value. */
  DRIVER,
  /** Any other error. */
  ERROR;

  /** Whether it is a finding on either side or both. The database cannot be used after it. */
  public boolean isFault() {
    return this == CRASH || this == INTERNAL || this == LOST;
  }
}
