package eqgen.oracle;

import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.experiment.Experiment;
import eqgen.experiment.file.FindingFile;
import eqgen.generate.object.ObjectGenerator;
import eqgen.generate.object.ObjectLayout;

/**
 * Puts each table's rows behind another object: a view, a union of parts, an indexed copy, or
 * several of those stacked. The object check reads both sides first, so a query must then agree on
 * them.
 */
record ObjectOracle() implements Oracle {
  @Override
  public String name() {
    return FindingFile.OBJECT;
  }

  @Override
  public double chance(Context context) {
    return 1;
  }

  @Override
  public Experiment sides(Experiment experiment, Context context, Seed seed) {
    ObjectGenerator objects = new ObjectGenerator(context.dialect(), context.predicates());
    return ObjectLayout.withObjects(
        experiment,
        Sequences.map(
            experiment.data().asTables(), table -> objects.grow(table, seed.split(table.name()))));
  }

  @Override
  public boolean isNeededBy(Experiment experiment) {
    return !ObjectLayout.builders(experiment).isEmpty();
  }
}
