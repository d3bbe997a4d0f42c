package eqgen.fuzz.triage;

import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.Difference;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.WorkerClient;
import java.time.Duration;
import java.util.Optional;

/** Runs a finding file on empty databases. It only compares: no error is excused. */
public record Replay(Status status, Outcome base, Outcome equivalent, boolean ordered) {
  /** The header of a finding that shows only now and then, and so is run several times. */
  static final String INTERMITTENT = "intermittent";

  private static final int INTERMITTENT_RUNS = 30;

  /** What the file shows on this engine. */
  public enum Status {
    FAILS,
    PASSES,
    /** The engine refuses the set-up, or the query on both sides. */
    CANNOT_RUN
  }

  public static Replay of(FindingFile file, Dialect dialect, WorkerClient worker) {
    // A crash may hang on the state of memory, however steady it seemed when it was found.
    boolean mayHide =
        !file.get(INTERMITTENT).isEmpty()
            || file.get("kind").equalsIgnoreCase(Words.of(Difference.CRASH));
    Replay replay = once(file, dialect, worker);
    for (int run = 1; mayHide && run < INTERMITTENT_RUNS && replay.status == Status.PASSES; run++) {
      replay = once(file, dialect, worker);
    }
    return replay;
  }

  private static Replay once(FindingFile file, Dialect dialect, WorkerClient worker) {
    Duration timeout = dialect.limits().timeout().multipliedBy(Confirmer.HANG_FACTOR);
    Question question =
        new Question(
            file.query(),
            file.get("kind").equalsIgnoreCase(Words.of(Difference.WRONG_ORDER)),
            false);
    Optional<WorkerClient.BuildFailure> baseFailure = worker.build(SideName.BASE, file.base());
    Outcome base =
        baseFailure
            .<Outcome>map(WorkerClient.BuildFailure::failure)
            .orElseGet(() -> worker.ask(SideName.BASE, file.query(), timeout));
    Optional<WorkerClient.BuildFailure> equivalentFailure =
        worker.build(SideName.EQUIVALENT, file.equivalent());
    Outcome equivalent =
        equivalentFailure
            .<Outcome>map(WorkerClient.BuildFailure::failure)
            .orElseGet(() -> worker.ask(SideName.EQUIVALENT, file.query(), timeout));
    Status status;
    if (base.isFault() || equivalent.isFault()) {
      status = Status.FAILS;
    } else if (baseFailure.isPresent()
        || equivalentFailure.isPresent()
        || base.is(ErrorClass.LOST)
        || equivalent.is(ErrorClass.LOST)
        || (base instanceof Outcome.Failure && equivalent instanceof Outcome.Failure)) {
      status = Status.CANNOT_RUN;
    } else {
      status =
          Comparison.of(question, base, equivalent) instanceof Verdict.Pass
              ? Status.PASSES
              : Status.FAILS;
    }
    return new Replay(status, base, equivalent, question.ordered());
  }
}
