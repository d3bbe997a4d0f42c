package eqgen.data.aim;

import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.RowHints.Slot;
import eqgen.data.RowHints.WantedRows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table's CHECKs on overlapping sets of columns, such as {@code CHECK (since < till)}, with
 * values that pass them all. Without such values the engine would refuse most rows.
 */
final class MultiColumnChecks {
  private static final int SAMPLES = 500;
  private static final int BORROWED = 20;

  private final List<Condition> checks;
  private final List<Slot> slots;
  private final List<Condition> parts;
  private final BoundarySolver solver;
  private final Dice dice;
  private final List<List<Value>> passing;

  private MultiColumnChecks(List<Condition> checks, List<Condition> conditions, GoalFinder goals) {
    this.checks = checks;
    solver = goals.solver();
    dice = goals.dice();
    slots = slots(checks);
    parts =
        Sequences.filter(
            conditions,
            part ->
                part.isOfSchema()
                    && part.variables().size() > 1
                    && slots.containsAll(part.slots()));
    List<WantedRows> boundaries =
        parts.stream().flatMap(part -> goals.atBoundary(part).stream()).toList();
    Stream<List<Value>> samples =
        Stream.generate(() -> varied(goals.sample(slots, false), boundaries));
    passing = passed(samples.limit(SAMPLES).distinct().toList());
  }

  /** {@code checks} are whole CHECKs; their parts are among the {@code conditions}. */
  static List<MultiColumnChecks> of(
      List<Condition> checks, List<Condition> conditions, GoalFinder goals) {
    List<List<Condition>> clusters = new ArrayList<>();
    for (Condition check : checks) {
      if (check.variables().size() > 1) {
        List<Condition> cluster = new ArrayList<>(List.of(check));
        clusters.removeIf(
            other -> !Collections.disjoint(slots(other), check.slots()) && cluster.addAll(other));
        clusters.add(cluster);
      }
    }
    return Sequences.map(clusters, cluster -> new MultiColumnChecks(cluster, conditions, goals));
  }

  private static List<Slot> slots(List<Condition> checks) {
    return checks.stream().flatMap(check -> check.slots().stream()).distinct().toList();
  }

  List<WantedRows> passing() {
    return passing.stream().map(tuple -> new WantedRows(slots, tuple, 0)).toList();
  }

  /** A goal that sets some of these columns, with values for the others that let it pass. */
  WantedRows completed(WantedRows goal) {
    if (Collections.disjoint(goal.slots(), slots) || goal.slots().containsAll(slots)) {
      return goal;
    }
    List<List<Value>> borrowed =
        Stream.generate(() -> with(dice.pick(passing), goal)).limit(BORROWED).toList();
    List<List<Value>> found = passed(borrowed);
    if (found.isEmpty()) {
      found = passed(solved(borrowed.get(0), goal));
    }
    List<Slot> allSlots = new ArrayList<>(goal.slots());
    List<Value> values = new ArrayList<>(goal.values());
    for (int i = 0; i < slots.size() && !found.isEmpty(); i++) {
      if (!goal.slots().contains(slots.get(i))) {
        allSlots.add(slots.get(i));
        values.add(found.get(0).get(i));
      }
    }
    return new WantedRows(allSlots, values, goal.rows());
  }

  /** Copies of the tuple, each with one column that the goal does not set moved to a boundary. */
  private List<List<Value>> solved(List<Value> tuple, WantedRows goal) {
    List<List<Value>> tuples = new ArrayList<>();
    for (Condition part : parts) {
      for (int i = 0; i < part.slots().size(); i++) {
        int place = slots.indexOf(part.slots().get(i));
        if (!goal.slots().contains(slots.get(place))) {
          solver
              .solve(part, i, valuesFor(part, tuple))
              .forEach(value -> tuples.add(Sequences.with(tuple, place, value)));
        }
      }
    }
    return tuples;
  }

  private List<Value> valuesFor(Condition condition, List<Value> tuple) {
    return condition.slots().stream().map(slot -> tuple.get(slots.indexOf(slot))).toList();
  }

  private List<Value> with(List<Value> tuple, WantedRows goal) {
    List<Value> changed = new ArrayList<>(tuple);
    for (int i = 0; i < slots.size(); i++) {
      int place = goal.slots().indexOf(slots.get(i));
      if (place >= 0) {
        changed.set(i, goal.values().get(place));
      }
    }
    return changed;
  }

  private List<List<Value>> passed(List<List<Value>> candidates) {
    List<List<Value>> tuples = candidates;
    for (Condition check : checks) {
      List<List<Value>> all = tuples;
      List<Value> answers =
          solver.evaluate(
              "CASE WHEN NOT " + check.left().sql() + " THEN 0 ELSE 1 END",
              check.slots(),
              all.stream().map(tuple -> valuesFor(check, tuple)).toList());
      tuples =
          IntStream.range(0, all.size())
              .filter(i -> answers.get(i).equals(Value.of(1)))
              .mapToObj(all::get)
              .toList();
    }
    return tuples;
  }

  private List<Value> varied(List<Value> tuple, List<WantedRows> boundaries) {
    for (int i = 0; i < slots.size(); i++) {
      ColumnDomain domain = solver.domain(slots.get(i));
      boolean notNull = solver.column(slots.get(i)).notNull();
      int other = dice.below(slots.size());
      if (dice.chance(0.3) && solver.domain(slots.get(other)).kind() == domain.kind()) {
        tuple.set(i, domain.near(tuple.get(other), dice.between(-1, 1)));
      }
      if (dice.chance(0.25) && !notNull) {
        tuple.set(i, Value.NULL);
      } else if (tuple.get(i) instanceof Value.Null && notNull) {
        tuple.set(i, dice.pick(domain.plain()));
      }
    }
    return !boundaries.isEmpty() && dice.chance(0.5) ? with(tuple, dice.pick(boundaries)) : tuple;
  }
}
