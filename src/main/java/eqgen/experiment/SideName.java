package eqgen.experiment;

/** The two databases of a comparison. */
public enum SideName {
  BASE,
  EQUIVALENT
}
