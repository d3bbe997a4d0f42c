package eqgen.experiment;

import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Compares numbers as SQL's = does, whatever their types: 1, 1.0 and TRUE are one value. */
final class NumbersByValue {
  private static final double DOUBLE_TOLERANCE = 1e-12;
  private static final double SINGLE_TOLERANCE = 1e-6;

  /** A number that needs this many digits has been rounded; 0.25 and 0.26 have not. */
  private static final int ROUNDED_DIGITS = 11;

  private NumbersByValue() {}

  static List<List<Value>> normal(List<List<Value>> rows, boolean booleansToo) {
    List<List<Value>> normal = new ArrayList<>(rows.size());
    for (List<Value> row : rows) {
      List<Value> copy = new ArrayList<>(row);
      copy.replaceAll(value -> value instanceof Value.Bool && !booleansToo ? value : normal(value));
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

  /** Whether two normal values differ by no more than rounding explains. */
  static boolean close(Value left, Value right) {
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
