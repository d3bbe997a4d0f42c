package eqgen.fuzz;

import eqgen.finding.Writeup;
import eqgen.lab.Lab;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Hands a run's rounds out in order, each prepared while the engine is busy with an earlier one.
 * Safe for any thread.
 */
final class Agenda {
  private final Rounds rounds;
  private final Options options;
  private final Writeup writeup;
  private final Executor threads;
  private final Queue<Turn> begun = new ArrayDeque<>();
  private long taken;

  /** A round with all that can be made without the engine. */
  record Prepared(Rounds.Plan plan, String logHeading, Batches batches) {}

  /** {@code prepared} throws if the round cannot be made. */
  record Turn(long number, Supplier<Prepared> prepared) {}

  Agenda(Rounds rounds, Options options, Writeup writeup, Executor threads) {
    this.rounds = rounds;
    this.options = options;
    this.writeup = writeup;
    this.threads = threads;
  }

  /** Empty once the run has had all its rounds. */
  synchronized Optional<Turn> take(Lab lab) {
    return Optional.ofNullable(begun.poll()).or(() -> fresh(lab));
  }

  /** Starts on a round for whichever lab is free next. */
  synchronized void prepareAnother(Lab lab) {
    // A user's schema needs the lab for its rows, and a user's generator should run only in turn.
    if (!options.generation().outside().any()) {
      fresh(lab)
          .ifPresent(
              turn -> begun.add(new Turn(turn.number(), Ahead.begin(turn.prepared(), threads))));
    }
  }

  private Optional<Turn> fresh(Lab lab) {
    return options
        .extent()
        .round(taken++)
        .map(number -> new Turn(number, () -> prepare(number, lab)));
  }

  private Prepared prepare(long number, Lab lab) {
    Rounds.Plan plan = rounds.plan(number, lab);
    Batches batches = new Batches(plan.queries(), plan.limit(), threads);
    return new Prepared(plan, RoundLog.heading(plan, writeup), batches);
  }
}
