package eqgen.finding;

import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.ErrorKey;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Question;
import eqgen.experiment.Verdict;

/** Compares what different runs of one finding gave. */
final class Answers {
  private Answers() {}

  static boolean agree(Question question, Outcome one, Outcome other) {
    return Comparison.of(question, one, other) instanceof Verdict.Pass;
  }

  /** As answers to the experiment's last step. */
  static boolean agree(Experiment experiment, Outcome one, Outcome other) {
    return agree(experiment.last().question(Comparison.Policy.EXACT), one, other);
  }

  static boolean haveSameRows(Outcome one, Outcome other) {
    return agree(Question.unordered(""), one, other);
  }

  /** Also true if neither has an error. */
  static boolean haveSameError(Observation one, Observation other) {
    return ErrorKey.of(one.differ()).equals(ErrorKey.of(other.differ()));
  }
}
