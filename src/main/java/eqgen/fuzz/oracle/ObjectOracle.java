package eqgen.fuzz.oracle;

import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.experiment.Experiment;
import eqgen.fuzz.object.ObjectGenerator;
import eqgen.fuzz.object.ObjectLayout;

/**
 * Puts each table's rows behind another object: a view, a union of parts, an indexed copy, or
 * several of those stacked. The object check reads both sides first, so a query must then agree on
 * them.
 */
record ObjectOracle(ObjectGenerator objects) implements Oracle {
  static final String NAME = "object";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public double chance() {
    return 1;
  }

  @Override
  public Experiment apply(Experiment experiment, Seed seed) {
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
