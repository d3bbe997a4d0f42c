package eqgen.finding;

import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.experiment.Side;
import eqgen.experiment.SideName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds out which of the settings of our sessions a finding needs. */
final class OpeningStatements {
  private OpeningStatements() {}

  /** Those without which, back at the engine's defaults, either side answers otherwise. */
  static List<String> needed(Reproducer reproducer, Observation finding) {
    Dialect dialect = reproducer.build().dialect();
    List<String> needed = new ArrayList<>(dialect.connector().init());
    Map<String, String> undoing = new LinkedHashMap<>();
    needed.forEach(
        sql ->
            dialect.filing().defaults().entrySet().stream()
                .filter(entry -> sql.startsWith(entry.getKey()))
                .forEach(entry -> undoing.put(sql, entry.getValue())));
    List<List<String>> groups = new ArrayList<>(List.of(List.copyOf(undoing.keySet())));
    // Each try of a crash waits for the server to come back.
    if (finding.kind() != Difference.CRASH && undoing.size() > 1) {
      undoing.keySet().forEach(sql -> groups.add(List.of(sql)));
    }
    for (List<String> group : Sequences.filter(groups, some -> !some.isEmpty())) {
      List<String> undo =
          undoing.entrySet().stream()
              .filter(entry -> group.contains(entry.getKey()) || !needed.contains(entry.getKey()))
              .map(Map.Entry::getValue)
              .toList();
      UnaryOperator<Side> atDefaults = side -> side.withSetup(Sequences.concat(undo, side.setup()));
      if (needed.containsAll(group)
          && reproducer
              .fresh(finding.experiment().withBothSides(atDefaults))
              .filter(seen -> isSame(seen, finding))
              .isPresent()) {
        needed.removeAll(group);
      }
    }
    return needed;
  }

  private static boolean isSame(Observation seen, Observation finding) {
    return finding.differ().failure().isPresent()
        ? Answers.haveSameError(seen, finding)
        : Stream.of(SideName.values())
            .allMatch(side -> Answers.haveSameRows(seen.outcome(side), finding.outcome(side)));
  }
}
