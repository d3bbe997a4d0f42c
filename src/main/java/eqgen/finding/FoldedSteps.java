package eqgen.finding;

import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.edit.Reducer;
import eqgen.engine.Outcome;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Step;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Experiments without their first steps, whose tables start with the rows that those steps leave on
 * the base side. A write that only supplies rows is then no part of the finding.
 */
record FoldedSteps(RunningBuild build) implements Reducer.Pass {
  /** Each candidate costs a run for each table, so other passes shorten a long history first. */
  private static final int MOST_STEPS = 5;

  @Override
  public List<Experiment> candidates(Experiment experiment) {
    int steps = experiment.steps().size();
    return steps > MOST_STEPS || experiment.data().isBig() || experiment.isScripted()
        ? List.of()
        : Lists.transform(
            Lists.reverse(IntStream.range(1, steps).boxed().toList()),
            count -> folded(experiment, count));
  }

  private Experiment folded(Experiment experiment, int count) {
    List<Step> steps = experiment.steps();
    List<Table> tables =
        Sequences.map(
            experiment.data().asTables(),
            table -> after(steps.subList(0, count), table, experiment));
    return experiment
        .withData(Dataset.ofTables(tables))
        .withSteps(steps.subList(count, steps.size()));
  }

  /** The table as it was, if it now holds a value that has no literal. */
  private Table after(List<Step> steps, Table table, Experiment experiment) {
    Experiment reading =
        experiment.withSteps(Sequences.concat(steps, List.of(Step.CompareTable.of(table))));
    return build.answer(reading, SideName.BASE) instanceof Outcome.Rows read
            && !Sequences.any(read.rows(), row -> Sequences.any(row, Value.Other.class::isInstance))
        ? table.withRows(read.rows())
        : table;
  }
}
