package eqgen.oracle;

import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.experiment.Experiment;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.file.FindingFile;
import eqgen.generate.rewrite.Rewrite;
import eqgen.generate.rewrite.RewrittenQuery;
import java.util.function.Function;

/**
 * Has the base side run each query with one part replaced by an equal part. That shows a fault
 * which the plain tables have too, in every plan.
 */
record RewriteOracle() implements Oracle {
  @Override
  public String name() {
    return FindingFile.REWRITE;
  }

  @Override
  public double chance(Context context) {
    return context.dialect().rewrites().share();
  }

  @Override
  public Function<Statement, Step> steps(Experiment experiment, Context context, Seed seed) {
    Rewrite.Context tables =
        new Rewrite.Context(context.dialect().rewrites(), experiment.data().asTables());
    return query -> RewrittenQuery.any(query, tables, seed.split(query.text()).dice());
  }

  @Override
  public boolean isNeededBy(Experiment experiment) {
    return Sequences.any(experiment.steps(), step -> step.contrast().isRewritten());
  }

  @Override
  public Suspects suspects() {
    return Suspects.EQUIVALENT_QUERY;
  }
}
