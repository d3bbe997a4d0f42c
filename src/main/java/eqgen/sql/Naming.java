package eqgen.sql;

/** How an output or a relation is given its name. */
public enum Naming {
  /** In a tree of ours: with AS, but only where something may refer to it. */
  WHERE_NEEDED,
  /** It has no alias. */
  NONE,
  /** {@code t AS a}. */
  AS,
  /** {@code t a}. */
  BARE
}
