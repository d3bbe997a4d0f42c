package eqgen.generate.query;

import eqgen.sql.Expr;
import java.util.List;

/**
 * What a query must return.
 *
 * @param like for each column, an expression whose kind it should have; empty to leave it free
 */
record Want(List<Expr> like, Use use) {
  /** Where the query stands. */
  enum Use {
    TOP,
    NESTED,
    /** Its reader leaves out the columns in which values may tie yet differ. */
    PARTLY_READ,
    /** Its reader only counts its rows, so a LIMIT needs no order. */
    COUNTED,
    ONE_ROW,
    /** An arm of a compound: exact columns, and no ORDER BY. */
    ARM,
    /** An arm that must also have the affinities and collations of the others. */
    TYPED_ARM
  }

  static Want any(Use use) {
    return new Want(List.of(), use);
  }

  boolean isArm() {
    return use == Use.ARM || use == Use.TYPED_ARM;
  }

  boolean hidesTies() {
    return use == Use.PARTLY_READ || use == Use.COUNTED;
  }
}
