package eqgen.fuzz.oracle;

import eqgen.core.Seed;
import eqgen.experiment.Experiment;

/** One way to make the equivalent side differ from the base side while no answer may change. */
public interface Oracle {
  /** For {@code --oracles}, the summary and a finding's header. */
  String name();

  /**
   * How often it joins a round that an earlier oracle has begun; 0 if the engine gives it nothing.
   */
  double chance();

  Experiment apply(Experiment experiment, Seed seed);

  /** Whether anything of what it did is left in a reduced experiment. */
  boolean isNeededBy(Experiment experiment);
}
