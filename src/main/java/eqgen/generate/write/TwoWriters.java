package eqgen.generate.write;

import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.experiment.Directive;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Two serializable transactions whose statements interleave in a fixed order. Each serial order is
 * tried first and rolled back; the transactions that commit must then leave what one of those left.
 * Each notes itself in a table, so an order counts only for the very transactions that were in it.
 */
final class TwoWriters {
  private static final List<List<Integer>> ORDERS =
      List.of(List.of(), List.of(1), List.of(2), List.of(1, 2), List.of(2, 1));
  private static final String READ =
      "SELECT marks, {C} FROM (SELECT sum(writer) AS marks FROM {m}) a LEFT JOIN {t} ON 1 = 1";

  /** The placeholders of all their writes. */
  static final List<String> WRITES = List.of("w1", "w2", "w3", "w4");

  private TwoWriters() {}

  /** {@code begin} begins one transaction. */
  static List<String> script(List<String> begin, Dice dice) {
    List<String> lines = new ArrayList<>(List.of("CREATE TABLE {m} (writer INTEGER)"));
    for (List<Integer> order : ORDERS) {
      lines.addAll(List.of(Directive.MAY_ABORT.line(), "BEGIN"));
      order.forEach(writer -> lines.addAll(work(writer)));
      lines.addAll(List.of(Directive.SERIAL.line(), READ, "ROLLBACK"));
    }
    List<Deque<String>> left = new ArrayList<>();
    for (int writer = 1; writer <= 2; writer++) {
      lines.addAll(List.of(Directive.SESSION.line(writer), Directive.MAY_ABORT.line()));
      lines.addAll(begin);
      left.add(new ArrayDeque<>(Sequences.concat(work(writer), List.of("COMMIT"))));
    }
    int current = 2;
    while (Sequences.any(left, steps -> !steps.isEmpty())) {
      int writer = dice.between(1, 2);
      if (!left.get(writer - 1).isEmpty()) {
        lines.addAll(writer == current ? List.of() : List.of(Directive.SESSION.line(writer)));
        lines.add(left.get(writer - 1).remove());
        current = writer;
      }
    }
    lines.addAll(List.of(Directive.SERIALIZABLE.line(), READ));
    return lines;
  }

  private static List<String> work(int writer) {
    return List.of(
        "{w" + (2 * writer - 1) + "}",
        "{w" + 2 * writer + "}",
        "INSERT INTO {m} VALUES (" + writer + ")");
  }
}
