package eqgen.experiment.answer;

import eqgen.core.ColumnType;
import eqgen.core.Kind;

/**
 * What is certain about the values of an expression.
 *
 * @param exact whether values of it that compare equal are identical
 * @param collated whether a collation that merges different strings may apply
 * @param declared the name of its column type; empty for anything computed
 */
public record ExprType(Kind kind, boolean exact, boolean collated, String declared) {
  static final ExprType UNKNOWN = of(Kind.ANY, true, "");

  /** The traits that hold whatever the values are. */
  static ExprType of(Kind kind, boolean collated, String declared) {
    // 1 ties with 1.0, a month with thirty days, and a computed -0.0 with 0.0.
    boolean ties =
        kind == Kind.ANY
            || kind == Kind.INTERVAL
            || (kind == Kind.FLOAT && declared.isEmpty())
            || (kind == Kind.TEXT && collated);
    return new ExprType(kind, !ties, collated, declared);
  }

  static ExprType of(ColumnType type) {
    return of(type.kind(), type.collated(), type.name());
  }

  /** The traits of a column that holds values of both. */
  public ExprType merge(ExprType other) {
    return of(
        kind == other.kind ? kind : Kind.ANY,
        collated || other.collated,
        declared.equals(other.declared) ? declared : "");
  }
}
