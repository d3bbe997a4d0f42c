package eqgen.finding;

import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.ErrorKey;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.Blame;
import eqgen.oracle.Intervention;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the optimiser switches that make a difference disappear. */
record BlameFinder(Interventions trials) {
  private static final Duration BUDGET = Duration.ofSeconds(30);

  /** Tries each switch on both sides, in the dialect's order. */
  List<Blame> find() {
    Experiment experiment = trials.finding().experiment();
    Dialect.Switch alreadyOff = experiment.equivalent().switchedOff();
    if (alreadyOff != null) {
      // Reduction could not remove it, so it is the only difference between the sides.
      return trials.dialect().tellingSwitches().contains(alreadyOff)
          ? List.of(new Blame(alreadyOff.name(), WrongSide.BASE))
          : List.of();
    } else if (failsWithoutOptimiser()
        || !Stream.of(SideName.values())
            .allMatch(side -> trials.build().prepares(experiment, side))) {
      return List.of();
    }
    long deadline = System.nanoTime() + BUDGET.toNanos();
    List<Blame> blamed =
        trials.dialect().tellingSwitches().stream()
            .takeWhile(option -> System.nanoTime() - deadline < 0)
            .flatMap(option -> cure(option).stream())
            .toList();
    trials.build().forget();
    return blamed;
  }

  /**
   * Whether a crash or an internal error is the same with every switch off. A switch that seems to
   * cure it then only makes the plan avoid the fault, and would split one bug into several groups.
   */
  private boolean failsWithoutOptimiser() {
    SideName side = trials.finding().base().isFault() ? SideName.BASE : SideName.EQUIVALENT;
    List<String> off = trials.dialect().optimiserOff();
    return trials.finding().outcome(side) instanceof Outcome.Failure fault
        && fault.isFault()
        && !off.isEmpty()
        && trials.answer(new Intervention.OptimiserOff(off), side) instanceof Outcome.Failure again
        && ErrorKey.of(again.firstLine()).equals(ErrorKey.of(fault.firstLine()));
  }

  /** Whether the sides agree with this switch off, or differ in nothing but that switch. */
  boolean isCuredBy(String name) {
    Dialect.Switch alreadyOff = trials.finding().experiment().equivalent().switchedOff();
    return (alreadyOff != null && alreadyOff.name().equals(name))
        || Sequences.any(
            trials.dialect().switches(),
            option -> option.name().equals(name) && cure(option).isPresent());
  }

  private Optional<Blame> cure(Dialect.Switch option) {
    Intervention off = new Intervention.SwitchOff(option);
    // Each crash or internal error costs a new engine, so the other side is not asked in vain.
    if (Sequences.any(
        List.of(SideName.values()),
        side -> trials.finding().outcome(side).isFault() && trials.answer(off, side).isFault())) {
      return Optional.empty();
    }
    Outcome base = trials.answer(off, SideName.BASE);
    Outcome equivalent = trials.answer(off, SideName.EQUIVALENT);
    // A fault that reads stray memory may miss a run by chance, so a cure must work twice.
    if (!trials.agree(base, equivalent)
        || !trials.agree(
            trials.runAgain(off, SideName.BASE), trials.runAgain(off, SideName.EQUIVALENT))) {
      return Optional.empty();
    }
    return Optional.of(
        new Blame(
            option.name(),
            trials.isAnswerOf(SideName.BASE, base)
                ? WrongSide.EQUIVALENT
                : trials.isAnswerOf(SideName.EQUIVALENT, equivalent)
                    ? WrongSide.BASE
                    : WrongSide.BOTH));
  }
}
