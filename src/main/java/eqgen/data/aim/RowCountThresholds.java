package eqgen.data.aim;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Ordering;
import com.google.common.primitives.Ints;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.aim.Condition.Variable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The numbers of rows at which the answer of a query may change, such as 7 for {@code HAVING
 * count(*) > 7} and 10 for {@code LIMIT 10}.
 */
final class RowCountThresholds {
  /** The most rows for a threshold that no query names, and that we only infer. */
  private static final int MAX_INFERRED = 200;

  private RowCountThresholds() {}

  /** In ascending order. */
  static List<Integer> of(ConditionFinder found, BoundarySolver solver) {
    List<Condition> conditions = found.conditions;
    Set<Integer> all = new TreeSet<>();
    for (List<String> written : found.rowCounts) {
      List<Integer> numbers = counts(Sequences.map(written, Value.Text::new));
      all.addAll(numbers);
      all.add(Ints.saturatedCast(numbers.stream().mapToLong(number -> number).sum()));
    }
    ListMultimap<Integer, Integer> bySource = ArrayListMultimap.create();
    for (Condition condition : conditions) {
      if (condition.rights().isEmpty()) {
        continue;
      }
      if (condition.slots().contains(Variable.COUNT)) {
        List<Integer> counts = ofCount(condition, conditions, solver);
        all.addAll(counts);
        counts.stream()
            .max(Integer::compare)
            .ifPresent(most -> bySource.put(condition.source(), most));
      } else if (found.recursive && condition.variables().isEmpty()) {
        // A bound on the depth of the recursion takes a chain of that many rows to reach.
        all.addAll(counts(condition.literals()));
      }
    }
    Multimaps.asMap(bySource).values().forEach(counts -> all.addAll(together(counts)));
    all.remove(0);
    return List.copyOf(all);
  }

  private static List<Integer> ofCount(
      Condition condition, List<Condition> all, BoundarySolver solver) {
    if (condition.variables().size() == 1) {
      return counts(
          condition.isPlain()
              ? condition.literals()
              : solver.solve(condition, 0, List.of(Value.NULL)));
    }
    Stream<Integer> numbers;
    if (condition.slots().stream().allMatch(Variable.COUNT::equals)) {
      numbers = denominators(condition.literals());
    } else {
      // In count(*) > n AND n > 20, the count must reach the literal that bounds n.
      numbers =
          all.stream()
              .filter(other -> condition.isPlain() && other.isPlain())
              .filter(other -> other.variables().size() == 1 && other.variables().get(0).isCell())
              .filter(other -> condition.slots().containsAll(other.slots()))
              .flatMap(other -> counts(other.literals()).stream());
    }
    return numbers.filter(number -> number <= MAX_INFERRED).toList();
  }

  /**
   * For a share such as 0.25, the fewest rows that can make it (4); a whole number stays as it is.
   */
  private static Stream<Integer> denominators(List<Value> literals) {
    boolean percent = literals.contains(Value.of(100));
    return literals.stream()
        .flatMap(literal -> ColumnDomain.number(literal).stream())
        .map(number -> (percent ? number.movePointLeft(2) : number).abs().stripTrailingZeros())
        .map(
            number -> {
              BigInteger unit = BigInteger.TEN.pow(Math.max(0, number.scale()));
              return number.scale() <= 0
                  ? number.toBigInteger()
                  : unit.divide(unit.gcd(number.unscaledValue()));
            })
        .map(rows -> rows.min(BigInteger.valueOf(MAX_INFERRED + 1)).intValue());
  }

  /** Two counts of one query may be of different rows, or one may count the groups of the other. */
  private static List<Integer> together(List<Integer> counts) {
    List<Integer> largest = Ordering.<Integer>natural().greatestOf(counts, 2);
    if (largest.size() < 2 || largest.get(0) > MAX_INFERRED || largest.get(1) < 2) {
      return List.of();
    }
    int first = largest.get(0);
    int second = largest.get(1);
    return Stream.of(first + second + 1, first * second + second, first * second + first)
        .filter(rows -> rows <= MAX_INFERRED)
        .toList();
  }

  private static List<Integer> counts(List<Value> values) {
    return values.stream()
        .flatMap(value -> ColumnDomain.number(value).stream())
        .filter(number -> number.signum() > 0)
        .map(number -> number.min(BigDecimal.valueOf(Integer.MAX_VALUE / 2)).intValue())
        .toList();
  }
}
