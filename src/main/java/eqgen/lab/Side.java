package eqgen.lab;

/** The two databases of a comparison. */
public enum Side {
  BASE,
  EQUIVALENT
}
