package eqgen.fuzz.oracle;

import eqgen.core.CannotTestException;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.dialect.Workload;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs the equivalent side with one part of the optimiser switched off, as after {@code SET
 * enable_hashjoin = off}. A switch may change a plan, but never an answer.
 *
 * @param focus the one switch that every round is to use, on sides that have the same objects
 */
record ExecutionOracle(Dialect dialect, Dialect.@Nullable Switch focus) implements Oracle {
  static final String NAME = "execution";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public double chance() {
    return focus != null
        ? 1
        : switches().isEmpty() ? 0 : dialect.workload().chance(Workload.Chance.SWITCH_OFF);
  }

  private List<Dialect.Switch> switches() {
    return Sequences.filter(dialect.switches(), Dialect.Switch::fuzz);
  }

  @Override
  public Experiment apply(Experiment experiment, Seed seed) {
    if (focus != null) {
      // A rule that only an index or a view brings about must run on the side where it is on.
      return experiment
          .withSameObjects()
          .withSide(SideName.EQUIVALENT, side -> side.withSwitchedOff(focus));
    } else if (switches().isEmpty()) {
      throw new CannotTestException(
          "the oracle "
              + NAME
              + " needs an optimiser switch, and "
              + dialect.name()
              + " has none here");
    }
    return experiment.withSide(
        SideName.EQUIVALENT, side -> side.withSwitchedOff(seed.dice().pick(switches())));
  }

  @Override
  public boolean isNeededBy(Experiment experiment) {
    return experiment.equivalent().switchedOff() != null;
  }
}
