package eqgen.experiment;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** Runs experiments, and compares what their sides answer. */
public record Runner(Databases databases, Comparison.Policy policy) {
  /** A base side that has lost its server or its connection leaves nothing to ask the other. */
  private static final Predicate<Outcome> SERVER_GONE =
      base -> base.equals(Outcome.Failure.SERVER_DIED) || base.is(ErrorClass.LOST);

  public Observation run(Experiment experiment, Duration timeout) {
    return run(experiment, timeout, SERVER_GONE);
  }

  /**
   * As {@link #run}, but a crash of the base side is answer enough, since each costs a new process.
   */
  public Observation runUntilCrash(Experiment experiment, Duration timeout) {
    return run(
        experiment,
        timeout,
        SERVER_GONE.or(base -> base.is(ErrorClass.CRASH) && policy != Comparison.Policy.BUILDS));
  }

  /**
   * As {@link #run}, but the equivalent side goes first, so that a passing load does not hit the
   * same side again.
   */
  public Observation runSwapped(Experiment experiment, Duration timeout) {
    Outcome equivalent = answer(experiment, SideName.EQUIVALENT, timeout);
    Outcome base = answer(experiment, SideName.BASE, timeout);
    return new Observation(
        experiment,
        base,
        equivalent,
        Comparison.of(experiment.last().question(policy), base, equivalent));
  }

  private Observation run(Experiment experiment, Duration timeout, Predicate<Outcome> enough) {
    // The equivalent side is the one that most often will not build.
    Optional<BuildFailure> refusal =
        databases
            .prepare(experiment, SideName.EQUIVALENT)
            .or(() -> databases.prepare(experiment, SideName.BASE));
    if (refusal.isPresent()) {
      Outcome.Failure failure = refusal.get().failure();
      Observation seen = Observation.of(experiment, refusal.get().verdict());
      if (failure.isFault()
          && policy == Comparison.Policy.BUILDS
          && refusal.get().side() == SideName.EQUIVALENT
          && answer(experiment, SideName.BASE, timeout).isFault()) {
        return seen.judged(Verdict.Skip.ON_BOTH_BUILDS);
      }
      return failure.isFault() ? seen : seen.judged(Verdict.Skip.of(failure));
    }
    Step step = experiment.last();
    return inTurn(
        side -> databases.ask(step, side, timeout),
        enough,
        (base, other) ->
            new Observation(
                experiment, base, other, Comparison.of(step.question(policy), base, other)));
  }

  /** One side's answer, or the failure that kept it from being set up. */
  public Outcome answer(Experiment experiment, SideName side, Duration timeout) {
    return databases
        .prepare(experiment, side)
        .<Outcome>map(BuildFailure::failure)
        .orElseGet(() -> databases.ask(experiment.last(), side, timeout));
  }

  /** One side's answer with an optimiser switch off. */
  public Outcome answerWithout(
      Dialect.Switch option, Experiment experiment, SideName side, Duration timeout) {
    Side own = experiment.side(side);
    if (experiment.changes() || own.switchedOff() != null || !own.modes().isEmpty()) {
      // The switch must be off for the writes too, and turning it on again could undo the side's
      // own settings.
      return answer(
          experiment.withSide(side, old -> old.thenRunning(List.of(option.off()))), side, timeout);
    }
    Optional<BuildFailure> refusal = databases.prepare(experiment, side);
    if (refusal.isPresent()) {
      return refusal.get().failure();
    } else if (send(option.off(), side, timeout) instanceof Outcome.Failure failure) {
      return failure;
    }
    Outcome outcome = databases.ask(experiment.last(), side, timeout);
    if (!outcome.isFault()) {
      send(option.on(), side, timeout);
    }
    return outcome;
  }

  @CanIgnoreReturnValue
  private Outcome send(String sql, SideName side, Duration timeout) {
    return databases.ask(new Step.Read(Statement.outside(sql)), side, timeout);
  }

  /** Runs one step on sides that are ready for it, as a worker does for each of a batch. */
  public static Verdict step(Question question, Function<SideName, Outcome> ask) {
    return inTurn(ask, SERVER_GONE, (base, other) -> Comparison.of(question, base, other));
  }

  private static <T> T inTurn(
      Function<SideName, Outcome> ask,
      Predicate<Outcome> enough,
      BiFunction<Outcome, Outcome, T> judge) {
    Outcome base = ask.apply(SideName.BASE);
    return judge.apply(
        base, enough.test(base) ? Outcome.Failure.NOT_RUN : ask.apply(SideName.EQUIVALENT));
  }
}
