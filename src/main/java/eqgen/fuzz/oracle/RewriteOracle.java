package eqgen.fuzz.oracle;

import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.experiment.Experiment;
import eqgen.experiment.file.FindingFile;
import eqgen.fuzz.rewrite.RewrittenQuery;

/**
 * Has the base side run each query with one part replaced by an equal part. That shows a fault
 * which the plain tables have too, in every plan. The sides stay as they are; each step is a {@link
 * RewrittenQuery}.
 */
record RewriteOracle(Dialect dialect) implements Oracle {
  @Override
  public String name() {
    return FindingFile.REWRITE;
  }

  @Override
  public double chance() {
    return dialect.rewrites().share();
  }

  @Override
  public Experiment apply(Experiment experiment, Seed seed) {
    return experiment;
  }

  @Override
  public boolean isNeededBy(Experiment experiment) {
    return Sequences.any(experiment.steps(), RewrittenQuery.class::isInstance);
  }
}
