package eqgen.dialect;

/** What an object takes beyond reads. Each level includes those before it. */
public enum Writability {
  NONE,
  /** INSERT, UPDATE and DELETE through triggers or rules, so with no counts and no RETURNING. */
  UNCOUNTED,
  /** The same with counts, as through an updatable view. Its columns have no constraints. */
  ROWS,
  /** The same, and it is a table, if of several parts: it takes MERGE, TRUNCATE and upkeep. */
  TABLE,
  /** It also keeps the constraints of the columns, and so takes upserts. */
  KEYS,
  /** It is a table of one part, which also takes row triggers and any DDL. */
  ALL;

  public boolean includes(Writability other) {
    return compareTo(other) >= 0;
  }
}
