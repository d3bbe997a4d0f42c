package eqgen.finding;

import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.oracle.Intervention;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs the sides of one finding under interventions. Each answer is kept, since blame and the wrong
 * side need the same ones.
 */
record Interventions(
    RunningBuild build,
    Observation finding,
    Map<Map.Entry<Intervention, SideName>, Outcome> answers) {
  Interventions(RunningBuild build, Observation finding) {
    this(build, finding, new HashMap<>());
  }

  Dialect dialect() {
    return build.dialect();
  }

  Outcome answer(Intervention intervention, SideName side) {
    return answers.computeIfAbsent(
        Map.entry(intervention, side), key -> runAgain(intervention, side));
  }

  Outcome runAgain(Intervention intervention, SideName side) {
    return intervention.answer(
        build.databases().runner(), finding.experiment(), side, build.timeout());
  }

  boolean agree(Outcome one, Outcome other) {
    return Answers.agree(finding.experiment(), one, other);
  }

  /** Whether this is the answer that the side gives in the finding. */
  boolean isAnswerOf(SideName side, Outcome answer) {
    return agree(answer, finding.outcome(side));
  }
}
