package eqgen.check.search;

import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.Rounding;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How two results compare. Values compare as with SQL's =, but NULL matches NULL. */
public enum Agreement {
  SAME,
  DIFFERENT,
  ORDER_ONLY,
  ROUNDING_ONLY,
  /** They differ, but a query also disagrees with itself. */
  NO_SINGLE_ANSWER,
  NEITHER_FINISHED;

  private static final double DOUBLE_TOLERANCE = 1e-12;
  private static final double SINGLE_TOLERANCE = 1e-6;

  /** A number that needs this many digits has been rounded; 0.25 and 0.26 have not. */
  private static final int ROUNDED_DIGITS = 11;

  static Agreement of(Outcome left, Outcome right, boolean ordered) {
    if (left instanceof Outcome.Rows first && right instanceof Outcome.Rows second) {
      return of(first.rows(), second.rows(), ordered);
    }
    boolean oneFinished = left instanceof Outcome.Rows || right instanceof Outcome.Rows;
    return oneFinished && !left.is(ErrorClass.DRIVER) && !right.is(ErrorClass.DRIVER)
        ? DIFFERENT
        : NEITHER_FINISHED;
  }

  private static Agreement of(List<List<Value>> left, List<List<Value>> right, boolean ordered) {
    if (left.size() != right.size()) {
      return DIFFERENT;
    } else if (left.equals(right)) {
      return SAME;
    }
    List<List<Value>> first = normal(left);
    List<List<Value>> second = normal(right);
    if (!Comparison.unmatched(first, second).contains(true)) {
      return !ordered || first.equals(second) ? SAME : ORDER_ONLY;
    }
    return Rounding.explains(first, second, Agreement::close) ? ROUNDING_ONLY : DIFFERENT;
  }

  /** For each row, whether it is part of the difference. */
  List<Boolean> marks(List<List<Value>> rows, List<List<Value>> others) {
    List<List<Value>> mine = normal(rows);
    List<List<Value>> theirs = normal(others);
    return this == ORDER_ONLY
        ? IntStream.range(0, mine.size()).mapToObj(i -> !mine.get(i).equals(theirs.get(i))).toList()
        : Comparison.unmatched(mine, theirs);
  }

  private static List<List<Value>> normal(List<List<Value>> rows) {
    List<List<Value>> normal = new ArrayList<>(rows.size());
    for (List<Value> row : rows) {
      List<Value> copy = new ArrayList<>(row);
      copy.replaceAll(Agreement::normal);
      normal.add(copy);
    }
    return normal;
  }

  /** Numbers that are equal come out identical, whatever their types. */
  private static Value normal(Value value) {
    if (value instanceof Value.Real real && Double.isFinite(real.value())) {
      // Past 2^53 the shortest digits of a float are not its value.
      boolean whole = real.value() == Math.rint(real.value());
      return ColumnDomain.of(
          whole ? new BigDecimal(real.value()) : BigDecimal.valueOf(real.value()));
    }
    return value instanceof Value.Decimal || value instanceof Value.Bool
        ? ColumnDomain.of(ColumnDomain.number(value).orElseThrow())
        : value;
  }

  private static boolean close(Value left, Value right) {
    if (left.equals(right)
        || !Stream.of(left, right)
            .allMatch(value -> value instanceof Value.Int || value instanceof Value.Decimal)) {
      return left.equals(right);
    }
    double first = ColumnDomain.number(left).orElseThrow().doubleValue();
    double second = ColumnDomain.number(right).orElseThrow().doubleValue();
    // The floor of 1 lets in what is left of 0.1 + 0.2 - 0.3.
    return Math.abs(first - second)
        <= Math.max(tolerance(left), tolerance(right)) * Math.max(1, Math.abs(first));
  }

  /** Negative for a number that shows no sign of rounding. */
  private static double tolerance(Value value) {
    if (!(value instanceof Value.Decimal decimal) || decimal.value().precision() < ROUNDED_DIGITS) {
      return -1;
    }
    double number = decimal.value().doubleValue();
    return (float) number == number ? SINGLE_TOLERANCE : DOUBLE_TOLERANCE;
  }
}
