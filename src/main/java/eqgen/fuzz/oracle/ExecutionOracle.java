package eqgen.fuzz.oracle;

import eqgen.core.CannotTestException;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.dialect.Workload;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import java.util.List;

/**
 * Runs the equivalent side with one part of the optimiser switched off, as after {@code SET
 * enable_hashjoin = off}. A switch may change a plan, but never an answer.
 */
record ExecutionOracle(Dialect dialect) implements Oracle {
  static final String NAME = "execution";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public double chance() {
    return switches().isEmpty() ? 0 : dialect.workload().chance(Workload.Chance.SWITCH_OFF);
  }

  private List<Dialect.Switch> switches() {
    return Sequences.filter(dialect.switches(), Dialect.Switch::fuzz);
  }

  @Override
  public Experiment apply(Experiment experiment, Seed seed) {
    if (switches().isEmpty()) {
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
