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
 * Mutates values at random, and keeps those for which the conditions give a new combination of
 * answers. Each one kept is mutated again, so the search passes one condition after another.
 */
final class MutationSearch {
  private static final int ROUNDS = 4;
  private static final int TRIES = 250;
  private static final int KEPT_OF_A_KIND = 3;
  private static final int MAX_KINDS = 64;

  private MutationSearch() {}

  /**
   * The tuples whose answers from {@code evaluate} differ from those of every tuple in {@code
   * start}.
   */
  static List<List<Value>> of(
      List<List<Value>> start,
      UnaryOperator<List<List<Value>>> evaluate,
      UnaryOperator<List<Value>> change,
      Dice dice) {
    Map<List<Value>, List<List<Value>>> kinds = new LinkedHashMap<>();
    List<List<Value>> answers = evaluate.apply(start);
    for (int i = 0; i < start.size(); i++) {
      kinds.computeIfAbsent(answers.get(i), kind -> new ArrayList<>()).add(start.get(i));
    }
    Set<List<Value>> old = Set.copyOf(kinds.keySet());
    Set<List<Value>> tried = new HashSet<>(start);
    List<List<Value>> finds = new ArrayList<>();
    // The search stops at a failure, since isolating each failing value costs several statements.
    for (int round = 0;
        round < ROUNDS
            && !kinds.isEmpty()
            && kinds.size() < MAX_KINDS
            && answers.stream().noneMatch(answer -> answer.contains(ExpressionEvaluator.FAILED));
        round++) {
      List<List<List<Value>>> parents = List.copyOf(kinds.values());
      List<List<Value>> tuples =
          Stream.generate(() -> change.apply(dice.pick(dice.pick(parents))))
              .limit(2 * TRIES)
              .filter(tried::add)
              .limit(TRIES)
              .toList();
      answers = evaluate.apply(tuples);
      for (int i = 0; i < tuples.size(); i++) {
        List<Value> answer = answers.get(i);
        if (!old.contains(answer) && !answer.contains(ExpressionEvaluator.FAILED)) {
          List<List<Value>> alike = kinds.computeIfAbsent(answer, kind -> new ArrayList<>());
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
