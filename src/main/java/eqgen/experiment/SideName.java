package eqgen.experiment;

/** The two databases of a comparison. */
public enum SideName {
  BASE,
  EQUIVALENT;

  public SideName other() {
    return this == BASE ? EQUIVALENT : BASE;
  }
}
