package eqgen.generator;

/** Where a table's columns come from. */
public enum Catalog {
  RANDOM,
  SIMPLE,
  RICH
}
