package eqgen.experiment.answer;

import eqgen.core.ColumnType;
import eqgen.core.Kind;

/**
 * What is certain about the values of an expression.
 *
 * @param exact whether values of it that compare equal are identical
 * @param collated whether a collation that merges different strings may apply
 * @param declared the name of its column type; empty for anything computed
 * @param addsExactly whether a sum of it is the same in any order, by what the tables hold
 */
public record ExprType(
    Kind kind, boolean exact, boolean collated, String declared, boolean addsExactly) {
  static final ExprType UNKNOWN = of(Kind.ANY, true, "");

  /** The type that hold whatever the values are. */
  static ExprType of(Kind kind, boolean collated, String declared) {
    // 1 ties with 1.0, a month with thirty days, and a computed -0.0 with 0.0.
    boolean ties =
        kind == Kind.ANY
            || kind == Kind.INTERVAL
            || (kind == Kind.FLOAT && declared.isEmpty())
            || ((kind == Kind.TEXT || kind == Kind.DECIMAL) && collated);
    return new ExprType(kind, !ties, collated, declared, false);
  }

  static ExprType of(ColumnType type) {
    return of(type.kind(), type.collated(), type.name());
  }

  /**
   * Whether a column that is given such values keeps to what its type promises, such as that it
   * holds no -0.0.
   */
  public boolean mayBeStoredIn(ColumnType column) {
    return column.kind() == Kind.ANY || (kind == column.kind() && (exact || kind != Kind.FLOAT));
  }

  /** The type of a column that holds values of both. */
  public ExprType merge(ExprType other) {
    return of(
        kind == other.kind ? kind : Kind.ANY,
        collated || other.collated,
        declared.equals(other.declared) ? declared : "");
  }
}
