package eqgen.experiment;

import com.google.common.collect.Comparators;
import eqgen.core.Value;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Tells when two results differ in nothing but the last digits of floats. */
final class Rounding {
  private static final double RELATIVE = 1e-9;

  /** In this order a row's partner is at or near the front of those that are left. */
  private static final Comparator<Iterable<Value>> ROWS =
      Comparators.lexicographical(
          Comparator.comparingDouble(Rounding::roughly).thenComparing(Rounding::text));

  private Rounding() {}

  /** With the allowance for queries from outside, which may add floats up in any order. */
  static boolean explains(List<List<Value>> left, List<List<Value>> right) {
    return explains(left, right, Rounding::close);
  }

  /** Whether the rows that are not the same on both sides pair off, each cell close to its own. */
  static boolean explains(
      List<List<Value>> left, List<List<Value>> right, BiPredicate<Value, Value> close) {
    if (left.size() != right.size()) {
      return false;
    }
    Deque<List<Value>> free = unmatched(right, left);
    for (List<Value> row : unmatched(left, right)) {
      Optional<List<Value>> partner =
          free.stream()
              .filter(
                  other ->
                      row.size() == other.size()
                          && IntStream.range(0, row.size())
                              .allMatch(i -> close.test(row.get(i), other.get(i))))
              .findFirst();
      if (partner.isEmpty()) {
        return false;
      }
      free.remove(partner.get());
    }
    return true;
  }

  private static Deque<List<Value>> unmatched(List<List<Value>> rows, List<List<Value>> others) {
    List<Boolean> marks = Comparison.unmatched(rows, others);
    return new ArrayDeque<>(
        IntStream.range(0, rows.size())
            .filter(marks::get)
            .mapToObj(rows::get)
            .sorted(ROWS)
            .toList());
  }

  /** Cells that are close must tie, so that the next column can order them. */
  private static float roughly(Value value) {
    return value instanceof Value.Real real
        ? (float) real.value()
        : value instanceof Value.Decimal decimal
            ? decimal.value().floatValue()
            : value instanceof Value.Int whole ? whole.value().floatValue() : 0;
  }

  private static String text(Value value) {
    return value instanceof Value.Real || value instanceof Value.Decimal ? "" : value.show();
  }

  private static boolean close(Value left, Value right) {
    return left.equals(right)
        || (left instanceof Value.Real a
            && right instanceof Value.Real b
            && Math.abs(a.value() - b.value())
                <= RELATIVE * Math.min(Math.abs(a.value()), Math.abs(b.value())));
  }
}
