package eqgen.schema.aim;

import eqgen.core.Dice;
import eqgen.core.Value;
import eqgen.schema.Domain;
import eqgen.schema.Hints;
import eqgen.schema.aim.Condition.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Values for several columns that reach a condition's boundary together. */
final class Goals {
  private static final int MAX_VARIABLES = 5;
  private static final int SAMPLES = 3;
  private static final List<Integer> SUMMANDS = List.of(1, 2, 3, 4, 5, 8, 10, 20, 25, 50, 100);
  private static final int WAYS_TO_SUM = 3;

  private final Solver solver;
  private final Map<Hints.Slot, Sorting> sortings;
  private final Map<Hints.Slot, Hints.Pool> pools;
  private final Dice dice;

  Goals(
      Solver solver,
      Map<Hints.Slot, Sorting> sortings,
      Map<Hints.Slot, Hints.Pool> pools,
      Dice dice) {
    this.solver = solver;
    this.sortings = sortings;
    this.pools = pools;
    this.dice = dice;
  }

  List<Hints.Goal> atBoundary(Condition condition) {
    int size = condition.variables().size();
    if (size < 2
        || size > MAX_VARIABLES
        || condition.test() == Site.Test.NONE
        || condition.isPlain()) {
      return List.of();
    }
    int copies = condition.slots().indexOf(Variable.COPIES);
    List<Hints.Goal> goals = new ArrayList<>();
    for (int variable = 0; variable < size; variable++) {
      Sorting sorting = sortings.get(condition.slots().get(variable));
      int ways = 0;
      for (int i = 0;
          sorting != null && (copies < 0 ? i < SAMPLES : i < SUMMANDS.size() && ways < WAYS_TO_SUM);
          i++) {
        List<Value> given = sample(condition.slots(), i == 0);
        if (copies >= 0) {
          given.set(copies, Value.of(SUMMANDS.get(i)));
        }
        List<Value> found = solver.solve(condition, variable, given);
        // A sum is reached only by rows that get past the filters.
        Set<Value> usable = copies < 0 ? sorting.valid(found) : sorting.passing(found);
        for (Value value : found) {
          if (usable.contains(value)) {
            goals.add(goal(condition, Solver.with(given, variable, value)));
          }
        }
        ways += found.isEmpty() || !usable.isEmpty() ? 1 : 0;
      }
    }
    return goals;
  }

  private static Hints.Goal goal(Condition condition, List<Value> tuple) {
    List<Hints.Slot> slots = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    int rows = 0;
    for (int i = 0; i < tuple.size(); i++) {
      if (condition.variables().get(i).isCell()) {
        slots.add(condition.slots().get(i));
        values.add(tuple.get(i));
      } else {
        rows = Domain.number(tuple.get(i)).orElseThrow().intValue();
      }
    }
    return new Hints.Goal(slots, values, rows);
  }

  List<Value> sample(List<Hints.Slot> slots, boolean aimed) {
    List<Value> tuple = new ArrayList<>();
    for (Hints.Slot slot : slots) {
      Hints.Pool pool = pools.get(slot);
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
