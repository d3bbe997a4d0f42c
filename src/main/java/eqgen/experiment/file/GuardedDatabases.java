package eqgen.experiment.file;

import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.BuildFailure;
import eqgen.experiment.Comparison;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Experiment;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Refuses each statement that {@link ScriptGuard} would refuse in a file. It is for statements that
 * are derived from a file, since an edit may bring text to the surface that the file's own script
 * did not show.
 */
public record GuardedDatabases(DatabasePair inner, ScriptGuard guard) implements DatabasePair {
  private Optional<Outcome.Failure> refusal(List<String> statements) {
    return guard
        .refusal(statements)
        .map(
            reason ->
                new Outcome.Failure(ErrorClass.LIMIT, "not run, since this could reach " + reason));
  }

  @Override
  public Optional<BuildFailure> prepare(Experiment experiment, SideName side) {
    return refusal(experiment.script(side))
        .map(failure -> new BuildFailure(side, 0, "", failure))
        .or(() -> inner.prepare(experiment, side));
  }

  @Override
  public Outcome ask(Step step, SideName side, Duration timeout) {
    return refusal(step.asked(side))
        .map(Outcome.class::cast)
        .orElseGet(() -> inner.ask(step, side, timeout));
  }

  @Override
  public Outcome ask(SideName side, String sql, Duration timeout) {
    return refusal(List.of(sql))
        .map(Outcome.class::cast)
        .orElseGet(() -> inner.ask(side, sql, timeout));
  }

  @Override
  public List<Verdict> compare(List<Question> questions, Duration timeout, Duration budget) {
    return refusal(
            questions.stream()
                .flatMap(
                    question ->
                        Stream.of(SideName.values()).flatMap(side -> question.lines(side).stream()))
                .toList())
        .map(failure -> List.<Verdict>of(Verdict.Skip.of(failure)))
        .orElseGet(() -> inner.compare(questions, timeout, budget));
  }

  @Override
  public void forget() {
    inner.forget();
  }

  @Override
  public void restart() {
    inner.restart();
  }

  @Override
  public Comparison.Policy policy() {
    return inner.policy();
  }

  @Override
  public List<String> version() {
    return inner.version();
  }

  @Override
  public int lastOutage() {
    return inner.lastOutage();
  }

  @Override
  public <T> T alone(Supplier<T> work) {
    return inner.alone(work);
  }

  @Override
  public void checkNotAborted() {
    inner.checkNotAborted();
  }
}
