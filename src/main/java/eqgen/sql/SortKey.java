package eqgen.sql;

/** One key of an ORDER BY; {@code direction} is such as "DESC NULLS LAST", or empty. */
public record SortKey(Expr expr, String direction) {
  public SortKey on(Expr other) {
    return new SortKey(other, direction);
  }
}
