package eqgen.data.random;

/** Where a table's columns come from. */
public enum Catalog {
  RANDOM,
  SIMPLE,
  RICH
}
