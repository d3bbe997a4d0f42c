package eqgen.oracle;

import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.Experiment;
import eqgen.experiment.Runner;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.generate.rewrite.Rewrite;
import eqgen.generate.rewrite.RewrittenQuery;
import java.time.Duration;
import java.util.List;

/**
 * Another way to ask one side of an experiment for its answer. A correct engine gives the same
 * answer in every way.
 */
public sealed interface Intervention {
  /** For the evidence in a finding's header. */
  String name();

  Outcome answer(Runner runner, Experiment experiment, SideName side, Duration timeout);

  /** With one part of the optimiser off. */
  record SwitchOff(Dialect.Switch option) implements Intervention {
    @Override
    public String name() {
      return option.name() + " off";
    }

    @Override
    public Outcome answer(Runner runner, Experiment experiment, SideName side, Duration timeout) {
      return runner.answerWithout(option, experiment, side, timeout);
    }
  }

  /** After the statements that leave the least to the optimiser. */
  record OptimiserOff(List<String> statements) implements Intervention {
    @Override
    public String name() {
      return "every switch off";
    }

    @Override
    public Outcome answer(Runner runner, Experiment experiment, SideName side, Duration timeout) {
      // Without the optimisation that it adds, a side would just become the other side.
      Dialect.Switch own = experiment.side(side).switchedOff();
      Dialect.Switch kept = own != null && own.adds() ? own : null;
      return runner.answer(
          experiment.withSide(side, old -> old.thenRunning(statements).withSwitchedOff(kept)),
          side,
          timeout);
    }
  }

  /**
   * With other statements in the place of the last step.
   *
   * @param inParts whether they only evaluate the query's filter row by row, so that no join or
   *     index can use it
   */
  record Restated(String name, List<String> statements, boolean inParts) implements Intervention {
    @Override
    public Outcome answer(Runner runner, Experiment experiment, SideName side, Duration timeout) {
      return runner.answer(
          experiment.withSteps(
              Sequences.concat(
                  experiment.earlier(),
                  Sequences.map(statements, sql -> new Step.Read(Statement.outside(sql))))),
          side,
          timeout);
    }
  }

  /** The last query under each rewrite that applies to it, or the prediction of a write. */
  static List<Intervention> restatements(Experiment experiment, Dialect dialect) {
    Step last = experiment.last();
    if (!last.hasQuery()) {
      return last.prediction().isEmpty()
          ? List.of()
          : List.of(new Restated("a SELECT in the place of the write", last.prediction(), false));
    }
    return Sequences.map(
        RewrittenQuery.all(
            last.statement(SideName.EQUIVALENT),
            new Rewrite.Context(dialect.rewrites(), experiment.data().asTables())),
        step ->
            new Restated(
                step.rewrite().name().replaceFirst("^identity ", "the identity "),
                step.lines(SideName.BASE),
                step.takesApart()));
  }
}
