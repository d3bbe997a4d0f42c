package eqgen.finding;

/** What the build that {@code --baseline} names says about a difference. */
enum Novelty {
  /** The baseline has the bug too. */
  OLD,
  /** It showed so often here, and never on the baseline, that chance is ruled out. */
  NEW,
  /** The baseline has not shown it, but that may be chance. */
  UNDECIDED
}
