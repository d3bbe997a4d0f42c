package eqgen.experiment;

/** Whose answer is wrong. */
public enum WrongSide {
  BASE,
  EQUIVALENT,
  BOTH,
  UNKNOWN;

  public static WrongSide of(SideName side) {
    return side == SideName.BASE ? BASE : EQUIVALENT;
  }
}
