package eqgen.data.aim;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Ordering;
import com.google.common.primitives.Ints;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.aim.Condition.Variable;
import eqgen.sql.Token;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The numbers of rows at which the answer of a query may turn. */
final class Thresholds {
  /** The most rows for a threshold that no query names, and that we only infer. */
  private static final int MAX_INFERRED = 200;

  private Thresholds() {}

  /** In ascending order. */
  static List<Integer> of(
      List<List<Token>> queries, Outline outline, List<Condition> conditions, Solver solver) {
    Set<Integer> all = new TreeSet<>();
    for (List<Token> tokens : outline.counts) {
      List<Integer> numbers =
          counts(tokens.stream().<Value>map(token -> new Value.Text(token.text())).toList());
      all.addAll(numbers);
      all.add(Ints.saturatedCast(numbers.stream().mapToLong(number -> number).sum()));
    }
    boolean recursive =
        queries.stream().flatMap(List::stream).anyMatch(token -> token.is("recursive"));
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
      } else if (recursive && condition.variables().isEmpty()) {
        // A limit on the depth, which a chain of as many rows reaches.
        all.addAll(counts(condition.literals()));
      }
    }
    Multimaps.asMap(bySource).values().forEach(counts -> all.addAll(together(counts)));
    all.remove(0);
    return List.copyOf(all);
  }

  private static List<Integer> ofCount(Condition condition, List<Condition> all, Solver solver) {
    if (condition.variables().size() == 1) {
      return counts(
          condition.isPlain()
              ? condition.literals()
              : solver.solve(condition, 0, List.of(Value.NULL)));
    }
    Stream<Integer> numbers;
    if (condition.slots().stream().allMatch(Variable.COUNT::equals)) {
      numbers = wholes(condition.literals());
    } else {
      // A count is set against a column or a parameter, which other conditions may hold high.
      numbers =
          all.stream()
              .filter(
                  other ->
                      other.isPlain()
                          && other.variables().size() == 1
                          && other.variables().get(0).isCell()
                          && condition.isPlain()
                          && condition.slots().containsAll(other.slots()))
              .flatMap(other -> counts(other.literals()).stream());
    }
    return numbers.filter(number -> number <= MAX_INFERRED).toList();
  }

  /** For each share, the fewest rows of which it is a whole number; other numbers as they are. */
  private static Stream<Integer> wholes(List<Value> literals) {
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
