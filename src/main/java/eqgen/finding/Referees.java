package eqgen.finding;

import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.WrongSide;
import eqgen.generate.object.ObjectLayout;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Names the wrong side of a finding by what other builds and engines answer. They never decide
 * whether there is a finding. Each is set up only when it is first asked.
 */
public record Referees(
    List<Supplier<RunningBuild>> sameEngine, List<Supplier<RunningBuild>> otherEngines) {
  public static final Referees NONE = new Referees(List.of(), List.of());

  /** With a build that is asked before all others. */
  Referees after(RunningBuild first) {
    return new Referees(
        Sequences.concat(List.<Supplier<RunningBuild>>of(() -> first), sameEngine), otherEngines);
  }

  /** A build on which the sides agree does not have the bug, so its answer is the right one. */
  Optional<Ruling> byOtherBuilds(Observation finding) {
    for (Supplier<RunningBuild> referee :
        finding.experiment().data().isBig() ? List.<Supplier<RunningBuild>>of() : sameEngine) {
      Optional<Observation> passed = passing(referee.get(), finding.experiment());
      if (passed.isPresent()) {
        Question question = finding.experiment().last().question(Comparison.Policy.EXACT);
        List<SideName> right = sidesThatGive(passed.get().base(), finding, question);
        String agreement = "On " + name(referee.get()) + " the two sides agree, and give ";
        // A third answer may come from an intended change between the builds.
        return Optional.of(
            right.size() == 1
                ? new Ruling(
                    WrongSide.of(right.get(0).other()),
                    agreement + "what the " + Words.of(right.get(0)) + " side gives here.")
                : new Ruling(WrongSide.UNKNOWN, agreement + "a third answer."));
      }
    }
    return Optional.empty();
  }

  /** Whether some build of the engine finds the sides of this experiment to agree. */
  boolean confirms(Experiment experiment) {
    return Sequences.any(sameEngine, referee -> passing(referee.get(), experiment).isPresent());
  }

  /**
   * Engines rightly differ in many things, so all of them must give the answer of the same side.
   * SQL from outside is sent to none.
   */
  Optional<Ruling> byOtherEngines(Observation finding) {
    Experiment experiment = finding.experiment();
    if (otherEngines.isEmpty()
        || experiment.isScripted()
        || experiment.data().isBig()
        || !experiment.last().hasQuery()
        || !(finding.base() instanceof Outcome.Rows
            && finding.equivalent() instanceof Outcome.Rows)) {
      return Optional.empty();
    }
    Question question = experiment.last().question(Comparison.Policy.BY_VALUE);
    Set<List<SideName>> votes = new HashSet<>();
    for (Supplier<RunningBuild> referee : otherEngines) {
      votes.add(sidesThatGive(plainAnswer(referee.get(), experiment), finding, question));
    }
    List<SideName> right = votes.iterator().next();
    return votes.size() != 1 || right.size() != 1
        ? Optional.empty()
        : Optional.of(
            new Ruling(
                WrongSide.of(right.get(0).other()),
                "On "
                    + Words.listed(Sequences.map(otherEngines, referee -> name(referee.get())))
                    + ", the query gives the "
                    + Words.of(right.get(0))
                    + " side's answer."));
  }

  /** Two builds may word a refusal differently, so any failure counts as the same answer. */
  private static List<SideName> sidesThatGive(
      Outcome answer, Observation finding, Question question) {
    return Sequences.filter(
        List.of(SideName.values()),
        side ->
            answer instanceof Outcome.Failure
                ? finding.outcome(side) instanceof Outcome.Failure
                : Answers.agree(question, answer, finding.outcome(side)));
  }

  /** What the experiment gives on the referee, if its sides agree there. */
  private static Optional<Observation> passing(RunningBuild referee, Experiment experiment) {
    Predicate<Outcome> isRefusal =
        outcome ->
            outcome instanceof Outcome.Failure failure
                && failure.isRefusalOfData(referee.dialect().connector().errors());
    return asked(referee, () -> referee.run(experiment))
        .filter(
            seen ->
                seen.verdict() instanceof Verdict.Pass
                    || (seen.verdict() instanceof Verdict.Skip
                        && !experiment.last().hasQuery()
                        && isRefusal.test(seen.base())
                        && isRefusal.test(seen.equivalent())));
  }

  /**
   * The answer of the experiment's query on plain tables, with no setting or object of the engine
   * under test.
   */
  private static Outcome plainAnswer(RunningBuild referee, Experiment experiment) {
    Step query = new Step.Read(experiment.last().statement(SideName.EQUIVALENT));
    Experiment plain =
        ObjectLayout.plain(referee.dialect(), experiment.data().asTables(), List.of())
            .withSteps(experiment.alone().steps())
            .withLast(query);
    return asked(referee, () -> referee.answer(plain, SideName.BASE))
        .orElse(Outcome.Failure.NOT_RUN);
  }

  /**
   * One referee serves all threads of a run. If it cannot start on this machine, the result is
   * empty.
   */
  private static <T> Optional<T> asked(RunningBuild referee, Supplier<T> question) {
    synchronized (referee.databases()) {
      try {
        return Optional.of(question.get());
      } catch (CannotTestException e) {
        return Optional.empty();
      }
    }
  }

  private static String name(RunningBuild referee) {
    synchronized (referee.databases()) {
      return referee.dialect().name() + " " + referee.version();
    }
  }
}
