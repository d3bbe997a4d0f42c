package eqgen.data.aim;

import static eqgen.data.aim.ExpressionEvaluator.FAILED;
import static java.util.stream.Collectors.toSet;

import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.RowHints;
import eqgen.data.aim.Condition.Test;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Groups one column's candidate values by how the conditions on that column treat them. For {@code
 * total > 100} the groups are the values below 100, 100 itself, and those above.
 */
final class ValueClassifier {
  static final int MAX_CONDITIONS = 96;

  /** The share of draws that plain values get where no condition tells values apart. */
  private static final int PLAIN_WEIGHT = 3;

  private final RowHints.Slot slot;
  private final BoundarySolver solver;
  private final ColumnDomain domain;
  private final List<Condition> own;
  private final List<String> checks;
  private final ColumnCandidates candidates;
  private final List<Judged> judged;

  /** A value, the conditions that it passes, and all that the engine answered about it. */
  private record Judged(Value value, BitSet passes, List<Value> answers) {}

  /**
   * {@code mentions} are all the conditions that use the column, and {@code checks} the whole
   * CHECKs on it alone.
   */
  ValueClassifier(
      RowHints.Slot slot,
      BoundarySolver solver,
      List<Condition> mentions,
      List<String> checks,
      List<Value> otherLiterals) {
    this.slot = slot;
    this.solver = solver;
    this.checks = checks;
    domain = solver.domain(slot);
    List<Condition> alone =
        Sequences.filter(mentions, use -> use.variables().size() == 1 && use.test() != Test.NONE);
    own = alone.stream().filter(use -> !use.isOfSchema()).limit(MAX_CONDITIONS).toList();
    candidates = new ColumnCandidates(slot, solver, mentions, alone, own, otherLiterals);
    judged = judge(candidates.values());
    if (Sequences.any(own, use -> !use.isPlain() || use.test() == Test.PATTERN)) {
      addMutations();
    }
  }

  ValueMutator mutator() {
    return candidates.mutator();
  }

  private void addMutations() {
    Dice dice = new Seed(0).dice();
    List<Value> finds =
        MutationSearch.of(
                tuples(judged.stream().map(Judged::value).filter(candidates::isUsual).toList()),
                tuples -> solver.evaluate(questions(), List.of(slot), tuples),
                tuple -> List.of(mutator().of(tuple.get(0), dice)),
                dice)
            .stream()
            .map(tuple -> tuple.get(0))
            .filter(value -> !candidates.has(value))
            .toList();

    judged.addAll(judge(finds));
  }

  private List<String> questions() {
    List<String> questions = new ArrayList<>(own.stream().map(Condition::passing).toList());
    own.stream()
        .filter(condition -> condition.test() == Test.ORDER || condition.test() == Test.BETWEEN)
        .forEach(condition -> questions.addAll(condition.signs()));
    return questions;
  }

  /** Evaluates the conditions, and drops the values that the type or a CHECK refuses. */
  private List<Judged> judge(List<Value> values) {
    List<Value> valid = values;
    if (!solver.flexible() && domain.kind() != Kind.TEXT) {
      valid = kept(valid, "v0", true);
    }
    for (String check : checks) {
      valid = kept(valid, "CASE WHEN NOT " + check + " THEN NULL ELSE 1 END", false);
    }
    List<String> questions = questions();
    List<List<Value>> answers =
        questions.isEmpty()
            ? Collections.nCopies(valid.size(), List.of())
            : solver.evaluate(questions, List.of(slot), tuples(valid));
    List<Judged> result = new ArrayList<>();
    for (int i = 0; i < valid.size(); i++) {
      Value value = valid.get(i);
      BitSet passes = new BitSet();
      for (int j = 0; j < own.size(); j++) {
        Value answer = answers.get(i).get(j);
        passes.set(
            j, answer.equals(FAILED) ? resembles(value, own.get(j)) : answer.equals(Value.of(1)));
      }
      // The row generator adds NULLs itself, so one is kept only if a condition asks for it.
      if (!(value instanceof Value.Null) || !passes.isEmpty()) {
        result.add(new Judged(value, passes, answers.get(i)));
      }
    }
    return result;
  }

  /** A guess, for a test such as MATCH that works only on a real table. */
  private static boolean resembles(Value value, Condition condition) {
    return condition.test() == Test.PATTERN
        && value instanceof Value.Text text
        && text.value().length() > 1
        && LiteralNeighbours.strings(condition.literals())
            .anyMatch(pattern -> pattern.contains(text.value()));
  }

  /**
   * The values for which the expression neither fails nor is NULL; all, if it fails for every one.
   */
  private List<Value> kept(List<Value> values, String expression, boolean keepsNull) {
    List<Value> answers = solver.evaluate(expression, slot, values);
    if (answers.stream().allMatch(FAILED::equals)) {
      return values;
    }
    return IntStream.range(0, values.size())
        .filter(i -> !answers.get(i).equals(FAILED))
        .filter(i -> keepsNull || !(answers.get(i) instanceof Value.Null))
        .mapToObj(values::get)
        .toList();
  }

  private static List<List<Value>> tuples(List<Value> values) {
    return values.stream().map(List::of).toList();
  }

  /** Those of the values that the column can hold. */
  Set<Value> valid(List<Value> values) {
    return judge(values).stream().map(Judged::value).collect(toSet());
  }

  /** The values that pass as many conditions as the best candidates do. */
  Set<Value> passing(List<Value> values) {
    Set<BitSet> best = best(judged);
    return judge(values).stream()
        .filter(value -> best.isEmpty() || best.contains(value.passes()))
        .map(Judged::value)
        .collect(toSet());
  }

  /** With {@code usual}, a column that is meant for dates or documents holds nothing else. */
  RowHints.Pool pool(boolean usual) {
    boolean any = !usual && !candidates.holdsOnlyDates();
    List<Judged> allowed =
        Sequences.filter(judged, value -> any || candidates.isUsual(value.value()));
    List<Judged> values = allowed.isEmpty() ? judged : allowed;
    Set<BitSet> best = best(values);
    List<List<Value>> groups = groups(values);
    if (own.isEmpty() && groups.size() > 1) {
      List<Value> plain =
          Sequences.filter(
              Sequences.map(values, Judged::value),
              value -> candidates.origin(value) == ColumnCandidates.Reason.PLAIN);
      groups.addAll(Collections.nCopies(PLAIN_WEIGHT - 1, plain));
      groups.removeIf(List::isEmpty);
    }
    return new RowHints.Pool(
        groups, groups(values.stream().filter(value -> best.contains(value.passes())).toList()));
  }

  private List<List<Value>> groups(List<Judged> values) {
    Map<List<Object>, List<Value>> groups = new LinkedHashMap<>();
    for (Judged value : values) {
      List<Object> key =
          List.of(
              value.answers(),
              value.passes(),
              candidates.origin(value.value()),
              value.value() instanceof Value.Null);
      groups.computeIfAbsent(key, unseen -> new ArrayList<>()).add(value.value());
    }
    return new ArrayList<>(groups.values());
  }

  /** The sets of passed conditions to which no other value adds a condition of the same query. */
  private Set<BitSet> best(List<Judged> values) {
    Set<BitSet> seen = values.stream().map(Judged::passes).collect(toSet());
    Map<Integer, BitSet> masks = new HashMap<>();
    for (int i = 0; i < own.size(); i++) {
      masks.computeIfAbsent(own.get(i).source(), source -> new BitSet()).set(i);
    }
    Set<BitSet> best = new HashSet<>();
    for (BitSet mask : masks.values()) {
      for (BitSet passes : seen) {
        BitSet mine = masked(passes, mask);
        if (!mine.isEmpty()
            && seen.stream()
                .map(other -> masked(other, mask))
                .noneMatch(other -> !other.equals(mine) && masked(other, mine).equals(mine))) {
          best.add(passes);
        }
      }
    }
    return best;
  }

  private static BitSet masked(BitSet bits, BitSet mask) {
    BitSet result = (BitSet) bits.clone();
    result.and(mask);
    return result;
  }
}
