package eqgen.edit;

import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Step;
import java.util.ArrayList;
import java.util.List;

/** Experiments with fewer settings or fewer steps. */
public final class SetupEdits {
  private SetupEdits() {}

  /** Without the optimiser switch, the parameters, or some of the settings. */
  public static List<Experiment> lessSetup(Experiment experiment) {
    List<Experiment> edits = new ArrayList<>();
    edits.add(experiment.withSide(SideName.EQUIVALENT, side -> side.withSwitchedOff(null)));
    Edits.removals(experiment.equivalent().modes())
        .forEach(
            fewer ->
                edits.add(experiment.withSide(SideName.EQUIVALENT, side -> side.withModes(fewer))));
    if (!experiment.steps().isEmpty() && experiment.last() instanceof Step.Transformed step) {
      edits.add(experiment.withLast(new Step.Read(experiment.query())));
      step.simpler().forEach(simpler -> edits.add(experiment.withLast(simpler)));
    }
    // The base side's set-up is a part of the other's, and may have a statement several times.
    List<String> base = experiment.base().setup();
    for (List<String> fewer : Edits.removals(experiment.equivalent().setup())) {
      edits.add(
          experiment
              .withSide(
                  SideName.BASE, side -> side.withSetup(Sequences.filter(fewer, base::contains)))
              .withSide(SideName.EQUIVALENT, side -> side.withSetup(fewer)));
    }
    return edits;
  }

  public static List<Experiment> fewerSteps(Experiment experiment) {
    return Lists.transform(
        Edits.removals(experiment.earlier()),
        fewer -> experiment.withSteps(Sequences.concat(fewer, List.of(experiment.last()))));
  }
}
