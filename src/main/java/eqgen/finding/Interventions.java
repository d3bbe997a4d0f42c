package eqgen.finding;

import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.Verdict;
import eqgen.oracle.Intervention;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs the sides of one finding under interventions. Each answer is kept, since blame and the wrong
 * side need the same ones.
 */
final class Interventions {
  private final Dialect dialect;
  private final DatabasePair databases;
  private final Observation finding;
  private final Map<Map.Entry<Intervention, SideName>, Outcome> answers = new HashMap<>();

  Interventions(Dialect dialect, DatabasePair databases, Observation finding) {
    this.dialect = dialect;
    this.databases = databases;
    this.finding = finding;
  }

  Dialect dialect() {
    return dialect;
  }

  DatabasePair databases() {
    return databases;
  }

  Observation finding() {
    return finding;
  }

  Outcome answer(Intervention intervention, SideName side) {
    return answers.computeIfAbsent(
        Map.entry(intervention, side), key -> runAgain(intervention, side));
  }

  Outcome runAgain(Intervention intervention, SideName side) {
    return intervention.answer(
        databases.runner(), finding.experiment(), side, dialect.limits().timeout());
  }

  boolean agree(Outcome one, Outcome other) {
    return Comparison.of(finding.experiment().last().question(Comparison.Policy.EXACT), one, other)
        instanceof Verdict.Pass;
  }

  /** Whether this is the answer that the side gives in the finding. */
  boolean isAnswerOf(SideName side, Outcome answer) {
    return agree(answer, finding.outcome(side));
  }
}
