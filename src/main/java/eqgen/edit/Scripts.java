package eqgen.edit;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import eqgen.core.Sequences;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Both sides of an experiment that was read from a file's text. */
record Scripts(Experiment experiment, List<Placed> lines) {
  /**
   * A statement and where it stands. The last of a side gives its answer, and cannot be removed.
   */
  record Placed(SideName side, boolean inQuery, boolean last, ScriptLine line) {}

  static Scripts of(Experiment experiment) {
    List<Placed> lines = new ArrayList<>();
    for (SideName side : SideName.values()) {
      ScriptLine.parse(experiment.side(side).setup())
          .forEach(line -> lines.add(new Placed(side, false, false, line)));
      List<ScriptLine> queries = ScriptLine.parse(experiment.last().lines(side));
      for (int i = 0; i < queries.size(); i++) {
        lines.add(new Placed(side, true, i == queries.size() - 1, queries.get(i)));
      }
    }
    return new Scripts(experiment, lines);
  }

  List<Placed> on(SideName side) {
    return Sequences.filter(lines, placed -> placed.side() == side);
  }

  /** The experiment as it is, if the test picks a side's last statement. */
  Experiment without(Predicate<Placed> test) {
    return edited(placed -> test.test(placed) ? Optional.empty() : Optional.of(placed.line()));
  }

  /**
   * The experiment with each statement replaced or removed. The edit is called for each in order.
   */
  Experiment edited(Function<Placed, Optional<ScriptLine>> edit) {
    ListMultimap<SideName, String> setup = ArrayListMultimap.create();
    ListMultimap<SideName, String> queries = ArrayListMultimap.create();
    for (Placed placed : lines) {
      Optional<ScriptLine> line = edit.apply(placed);
      if (placed.last() && line.isEmpty()) {
        return experiment;
      }
      line.ifPresent(
          kept -> (placed.inQuery() ? queries : setup).putAll(placed.side(), kept.print()));
    }
    return experiment
        .withSide(SideName.BASE, side -> side.withSetup(List.copyOf(setup.get(SideName.BASE))))
        .withSide(
            SideName.EQUIVALENT,
            side -> side.withSetup(List.copyOf(setup.get(SideName.EQUIVALENT))))
        .withLast(
            new Step.AsWritten(
                List.copyOf(queries.get(SideName.BASE)),
                List.copyOf(queries.get(SideName.EQUIVALENT))));
  }
}
