package eqgen.compare;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Doubles;
import eqgen.core.Value;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The allowance for floats in queries from outside, which may add them up in any order. */
final class Rounding {
  private static final double RELATIVE = 1e-9;

  private Rounding() {}

  /** Whether the rows pair off with nothing but the last digits of floats between them. */
  static boolean explains(List<List<Value>> left, List<List<Value>> right) {
    if (left.size() != right.size()) {
      return false;
    }
    List<List<Value>> first = sorted(left);
    List<List<Value>> second = sorted(right);
    return IntStream.range(0, first.size()).allMatch(i -> close(first.get(i), second.get(i)));
  }

  private static List<List<Value>> sorted(List<List<Value>> rows) {
    return rows.stream()
        .sorted(
            Comparator.comparing(Rounding::allButFloats)
                .thenComparing(Rounding::floats, Doubles.lexicographicalComparator()))
        .toList();
  }

  private static String allButFloats(List<Value> row) {
    return row.stream().map(v -> v instanceof Value.Real ? "?" : v.show()).collect(joining("\n"));
  }

  private static double[] floats(List<Value> row) {
    return row.stream().mapToDouble(v -> v instanceof Value.Real real ? real.value() : 0).toArray();
  }

  private static boolean close(List<Value> left, List<Value> right) {
    return left.size() == right.size()
        && IntStream.range(0, left.size()).allMatch(i -> close(left.get(i), right.get(i)));
  }

  private static boolean close(Value left, Value right) {
    return left.equals(right)
        || (left instanceof Value.Real a
            && right instanceof Value.Real b
            && Math.abs(a.value() - b.value())
                <= RELATIVE * Math.min(Math.abs(a.value()), Math.abs(b.value())));
  }
}
