package eqgen.data.aim;

import static java.util.Objects.requireNonNull;

import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.RowHints.Pool;
import eqgen.data.RowHints.Slot;
import eqgen.data.RowHints.WantedRows;
import eqgen.data.aim.Condition.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds values for several columns that reach a condition's boundary together, such as 4 and 25 for
 * {@code quantity * price > 100}.
 */
record GoalFinder(
    BoundarySolver solver,
    Map<Slot, ValueClassifier> classifiers,
    Map<Slot, Pool> pools,
    List<Integer> thresholds,
    Dice dice) {
  private static final int MAX_VARIABLES = 5;
  private static final int MAX_CONDITIONS = 40;
  private static final int MAX_EXPLORED = 6;
  private static final int STARTS = 60;
  private static final int SAMPLES = 3;
  private static final int MAX_MATCHED = 12;
  private static final List<Integer> SUMMANDS = List.of(1, 2, 3, 4, 5, 8, 10, 20, 25, 50, 100);
  private static final int WAYS_TO_SUM = 3;

  /** For the conditions of queries and views that compute something from several values. */
  List<WantedRows> all(List<Condition> conditions) {
    List<WantedRows> goals = new ArrayList<>();
    Set<List<Object>> seen = new HashSet<>();
    Map<List<Slot>, List<Condition>> bySlots = new LinkedHashMap<>();
    for (Condition condition : conditions) {
      if (!condition.isOfSchema() && isJoint(condition) && seen.size() < MAX_CONDITIONS) {
        if (seen.add(List.of(condition.signs(), condition.slots()))) {
          goals.addAll(atBoundary(condition));
          goals.addAll(matching(condition));
        }
        if (classifiers.keySet().containsAll(condition.slots())) {
          bySlots.computeIfAbsent(condition.slots(), slots -> new ArrayList<>()).add(condition);
        }
      }
    }
    bySlots.values().stream().limit(MAX_EXPLORED).forEach(alike -> goals.addAll(explored(alike)));
    return goals;
  }

  /**
   * For {@code year(day) = :year}, each of the first values of the one column with what it gives
   * the other.
   */
  private List<WantedRows> matching(Condition condition) {
    List<WantedRows> goals = new ArrayList<>();
    List<Slot> slots = condition.slots();
    if (slots.size() != 2
        || condition.test() != Condition.Test.EQUAL
        || !classifiers.keySet().containsAll(slots)) {
      return goals;
    }
    for (int bare : List.of(0, 1)) {
      for (Condition.Term term : BoundarySolver.opposite(condition, bare)) {
        List<List<Value>> tuples =
            requireNonNull(pools.get(slots.get(1 - bare))).groups().stream()
                .flatMap(List::stream)
                .distinct()
                .limit(MAX_MATCHED)
                .map(value -> Sequences.with(List.of(value, value), bare, Value.NULL))
                .toList();
        List<Value> answers = solver.evaluate(term.sql(), slots, tuples);
        ColumnDomain domain = solver.domain(slots.get(bare));
        for (int i = 0; i < tuples.size(); i++) {
          Value value = domain.fit(BoundarySolver.asWritten(answers.get(i))).orElse(Value.NULL);
          if (!(value instanceof Value.Null)) {
            goals.add(goal(condition, Sequences.with(tuples.get(i), bare, value)));
          }
        }
      }
    }
    return goals;
  }

  private static boolean isJoint(Condition condition) {
    int size = condition.variables().size();
    return size > 1
        && size <= MAX_VARIABLES
        && condition.test() != Condition.Test.NONE
        && !condition.isPlain();
  }

  /** Values for each way in which conditions on the same columns can come out together. */
  private List<WantedRows> explored(List<Condition> alike) {
    List<Slot> slots = alike.get(0).slots();
    List<String> questions =
        alike.stream()
            .flatMap(
                condition ->
                    Stream.concat(Stream.of(condition.passing()), condition.signs().stream()))
            .distinct()
            .toList();

    List<List<Value>> start =
        Stream.generate(() -> sample(slots, false)).limit(STARTS).distinct().toList();
    List<List<Value>> finds =
        MutationSearch.of(
            start,
            tuples -> solver.evaluate(questions, slots, tuples),
            tuple -> mutated(slots, tuple),
            dice);
    return Sequences.map(finds, tuple -> new WantedRows(slots, tuple, 0));
  }

  private List<Value> mutated(List<Slot> slots, List<Value> tuple) {
    List<Value> changed = new ArrayList<>(tuple);
    int sure = dice.below(tuple.size());
    for (int i = 0; i < tuple.size(); i++) {
      if (i == sure || dice.chance(0.7)) {
        ValueMutator mutator = requireNonNull(classifiers.get(slots.get(i))).mutator();
        changed.set(i, mutator.of(tuple.get(i), dice));
      }
    }
    return changed;
  }

  List<WantedRows> atBoundary(Condition condition) {
    List<WantedRows> goals = new ArrayList<>();
    int copies = condition.slots().indexOf(Variable.COPIES);
    for (int variable = 0;
        isJoint(condition) && variable < condition.variables().size();
        variable++) {
      ValueClassifier classifier = classifiers.get(condition.slots().get(variable));
      if (classifier == null) {
        continue;
      }
      int ways = 0;
      for (int rows : copies < 0 ? Collections.nCopies(SAMPLES, 0) : summands()) {
        if (ways >= WAYS_TO_SUM && !isNearThreshold(rows)) {
          continue;
        }
        List<Value> given = sample(condition.slots(), ways == 0 || copies >= 0);
        if (copies >= 0) {
          given.set(copies, Value.of(rows));
        }
        List<Value> found = solver.solve(condition, variable, given);
        // A sum is reached only by rows that get past the filters.
        Set<Value> usable = copies < 0 ? classifier.valid(found) : classifier.passing(found);
        for (Value value : found) {
          if (usable.contains(value)) {
            goals.add(goal(condition, Sequences.with(given, variable, value)));
          }
        }
        ways += copies < 0 || found.isEmpty() || !usable.isEmpty() ? 1 : 0;
      }
    }
    return goals;
  }

  /** The numbers of rows to make a sum from: some round ones, and those that a count asks for. */
  private List<Integer> summands() {
    return IntStream.rangeClosed(1, Sequences.last(SUMMANDS))
        .filter(rows -> SUMMANDS.contains(rows) || isNearThreshold(rows))
        .boxed()
        .toList();
  }

  private boolean isNearThreshold(int rows) {
    return thresholds.stream()
        .limit(3)
        .anyMatch(threshold -> rows >= threshold && rows <= threshold + 2);
  }

  private static WantedRows goal(Condition condition, List<Value> tuple) {
    List<Slot> slots = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    int rows = 0;
    for (int i = 0; i < tuple.size(); i++) {
      if (condition.variables().get(i).isCell()) {
        slots.add(condition.slots().get(i));
        values.add(tuple.get(i));
      } else {
        rows = ColumnDomain.number(tuple.get(i)).orElseThrow().intValue();
      }
    }
    return new WantedRows(slots, values, rows);
  }

  List<Value> sample(List<Slot> slots, boolean aimed) {
    List<Value> tuple = new ArrayList<>();
    for (Slot slot : slots) {
      Pool pool = pools.get(slot);
      List<List<Value>> groups =
          !solver.slots().contains(slot)
              ? List.of(List.of(Value.of(1), Value.of(2), Value.of(3)))
              : pool == null || pool.groups().isEmpty()
                  ? List.of(solver.domain(slot).plain())
                  : pool.aimed().isEmpty() || !(aimed || dice.chance(0.5))
                      ? pool.groups()
                      : pool.aimed();
      tuple.add(dice.pick(dice.pick(groups)));
    }
    return tuple;
  }
}
