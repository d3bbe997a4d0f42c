package eqgen.experiment;

/** Who wrote a piece of SQL, which decides how far it is trusted. */
public enum Origin {
  /** We did, and proved that it has one right answer. */
  GENERATED,
  /** A user, a file or another program did. It may depend on chance, or on the order of rows. */
  OUTSIDE
}
