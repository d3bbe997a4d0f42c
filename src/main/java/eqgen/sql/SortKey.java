package eqgen.sql;

/**
 * One key of an ORDER BY.
 *
 * @param direction such as "DESC NULLS LAST", or empty
 * @param byPosition whether it is printed as a number if it is an output too
 */
public record SortKey(Expr expr, String direction, boolean byPosition) {
  public SortKey(Expr expr, String direction) {
    this(expr, direction, true);
  }

  public SortKey on(Expr other) {
    return new SortKey(other, direction, byPosition);
  }
}
