package eqgen.oracle;

import eqgen.core.Seed;
import eqgen.experiment.Experiment;
import eqgen.experiment.file.FindingFile;

/**
 * Gives two builds the same statements, objects included. So a regression shows even if it is wrong
 * in every plan.
 */
record VersionOracle() implements Oracle {
  @Override
  public String name() {
    return FindingFile.VERSION;
  }

  @Override
  public double chance(Context context) {
    return 1;
  }

  @Override
  public Experiment sides(Experiment experiment, Context context, Seed seed) {
    return experiment.withSameObjects();
  }

  @Override
  public boolean isNeededBy(Experiment experiment) {
    return true;
  }
}
