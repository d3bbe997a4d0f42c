package eqgen.data.aim;

import eqgen.core.Dice;
import eqgen.core.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Finds values that the conditions treat in a new way, by changing those that we have. Each find is
 * changed in turn, so it gets past one condition after another, whatever functions they call.
 */
final class Exploration {
  private static final int ROUNDS = 4;
  private static final int TRIES = 250;
  private static final int KEPT_OF_A_KIND = 3;
  private static final int MAX_KINDS = 64;

  private Exploration() {}

  /** The tuples that are treated as none of {@code start} is; {@code treat} tells how each is. */
  static List<List<Value>> of(
      List<List<Value>> start,
      UnaryOperator<List<List<Value>>> treat,
      UnaryOperator<List<Value>> change,
      Dice dice) {
    Map<List<Value>, List<List<Value>>> kinds = new LinkedHashMap<>();
    List<List<Value>> treatments = treat.apply(start);
    for (int i = 0; i < start.size(); i++) {
      kinds.computeIfAbsent(treatments.get(i), kind -> new ArrayList<>()).add(start.get(i));
    }
    Set<List<Value>> old = Set.copyOf(kinds.keySet());
    Set<List<Value>> tried = new HashSet<>(start);
    List<List<Value>> finds = new ArrayList<>();
    // Each value that makes the engine fail costs several statements.
    for (int round = 0;
        round < ROUNDS
            && !kinds.isEmpty()
            && kinds.size() < MAX_KINDS
            && treatments.stream().noneMatch(treatment -> treatment.contains(Probe.FAILED));
        round++) {
      List<List<List<Value>>> parents = List.copyOf(kinds.values());
      List<List<Value>> tuples =
          Stream.generate(() -> change.apply(dice.pick(dice.pick(parents))))
              .limit(2 * TRIES)
              .filter(tried::add)
              .limit(TRIES)
              .toList();
      treatments = treat.apply(tuples);
      for (int i = 0; i < tuples.size(); i++) {
        List<Value> treatment = treatments.get(i);
        if (!old.contains(treatment) && !treatment.contains(Probe.FAILED)) {
          List<List<Value>> alike = kinds.computeIfAbsent(treatment, kind -> new ArrayList<>());
          if (alike.size() < KEPT_OF_A_KIND) {
            alike.add(tuples.get(i));
            finds.add(tuples.get(i));
          }
        }
      }
    }
    return finds;
  }
}
