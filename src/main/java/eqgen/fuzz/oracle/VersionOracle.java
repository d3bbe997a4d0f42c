package eqgen.fuzz.oracle;

import eqgen.core.Seed;
import eqgen.experiment.Experiment;
import eqgen.experiment.file.FindingFile;

/**
 * Gives both sides the same statements, objects included, for two builds to run. So a regression
 * shows even if it is wrong in every plan.
 */
record VersionOracle() implements Oracle {
  @Override
  public String name() {
    return FindingFile.VERSION;
  }

  @Override
  public double chance() {
    return 1;
  }

  @Override
  public Experiment apply(Experiment experiment, Seed seed) {
    return experiment.withSameObjects();
  }

  @Override
  public boolean isNeededBy(Experiment experiment) {
    return true;
  }
}
