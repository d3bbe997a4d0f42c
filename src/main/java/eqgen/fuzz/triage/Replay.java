package eqgen.fuzz.triage;

import static java.util.stream.Collectors.joining;

import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.Guard;
import eqgen.engine.Outcome;
import eqgen.experiment.BuildFailure;
import eqgen.experiment.Comparison;
import eqgen.experiment.Difference;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Runner;
import eqgen.experiment.SideName;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.WorkerClient;
import eqgen.sql.Lexer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Runs a finding file on empty databases. It only compares, and asks for no single answer. */
public record Replay(Status status, Outcome base, Outcome equivalent) {
  /** The header of a finding that shows only now and then, and so is run several times. */
  static final String INTERMITTENT = "intermittent";

  /** The header that names a feature which the build should have and refuses. */
  static final String REFUSED = "refused";

  /**
   * The header that stands for the other build's answer, so that a file can be replayed without
   * that build.
   */
  static final String BASE_DIGEST = "base digest";

  private static final int INTERMITTENT_RUNS = 30;

  /** A connection may drop for many reasons, but not each time at the same statement. */
  private static final int DROPS = 3;

  /** What the file shows on this engine. */
  public enum Status {
    FAILS,
    PASSES,
    /** The engine refuses the set-up, or the query on both sides, or lacks a feature for it. */
    CANNOT_RUN
  }

  public static Replay of(FindingFile file, Dialect dialect, WorkerClient worker) {
    // A crash may hang on the state of memory, however steady it seemed when it was found.
    boolean mayHide = !file.get(INTERMITTENT).isEmpty() || file.is(Difference.CRASH);
    Replay replay = once(file, dialect, worker);
    for (int run = 1;
        run < DROPS && (replay.base.is(ErrorClass.LOST) || replay.equivalent.is(ErrorClass.LOST));
        run++) {
      replay = once(file, dialect, worker);
    }
    for (int run = 1; mayHide && run < INTERMITTENT_RUNS && replay.status == Status.PASSES; run++) {
      replay = once(file, dialect, worker);
    }
    return replay;
  }

  /** Why the file must not be run, if it could reach the user's own tables or files. */
  public static Optional<String> refusal(
      FindingFile file, Dialect dialect, List<String> namespaces) {
    Guard guard = dialect.connector().guard();
    Confinement confinement = new Confinement(guard, namespaces);
    Set<String> own = dialect.ownStatements();
    return Sequences.concat(file.base().all(), file.equivalent().all()).stream()
        .filter(sql -> !own.contains(sql) && Directive.of(sql).isEmpty())
        .map(
            sql ->
                dialect.connector().server() == null
                    ? guard
                        .files()
                        .refusal(Lexer.code(sql))
                        .map("a file outside the scratch folder: "::concat)
                    : confinement.refusal(sql).map("outside our own namespace: "::concat))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static Replay once(FindingFile file, Dialect dialect, WorkerClient worker) {
    Duration timeout = dialect.limits().timeout().multipliedBy(Confirmer.HANG_FACTOR);
    Experiment experiment = file.experiment();
    if (!file.get(BASE_DIGEST).isEmpty() && !worker.hasTwoBuilds()) {
      return againstDigest(file, dialect, worker, timeout);
    }
    List<Outcome> outcomes = new ArrayList<>();
    boolean setUp = true;
    worker.forget();
    for (SideName side : SideName.values()) {
      Optional<BuildFailure> failure = worker.prepare(experiment, side);
      setUp &= failure.isEmpty() || failure.get().index() >= file.section(side).setup().size();
      outcomes.add(
          failure
              .<Outcome>map(BuildFailure::failure)
              .orElseGet(() -> worker.ask(experiment.last(), side, timeout)));
    }
    Outcome base = outcomes.get(0);
    Outcome equivalent = outcomes.get(1);
    List<Outcome.Failure> failures =
        outcomes.stream()
            .filter(Outcome.Failure.class::isInstance)
            .map(Outcome.Failure.class::cast)
            .toList();
    Status status;
    if (worker.hasTwoBuilds() && base.isFault() && equivalent.isFault()) {
      status = Status.PASSES;
    } else if (base.isFault()
        || equivalent.isFault()
        || ((failures.size() == 1 || (failures.size() == 2 && !file.get(REFUSED).isEmpty()))
            && isTheFinding(failures.get(0), file, setUp))) {
      status = Status.FAILS;
    } else if (file.holdsHistory()
        && setUp
        && failures.size() == 2
        && Sequences.all(
            failures, failure -> failure.isRefusalOfData(dialect.connector().errors()))) {
      // A write that one side alone refused is now refused by both.
      status = Status.PASSES;
    } else if (!setUp
        || (file.holdsHistory() && base.hasUnreadValue() != equivalent.hasUnreadValue())
        || failures.size() == 2
        || Sequences.any(
            failures,
            failure ->
                failure.equals(Outcome.Failure.TOO_LARGE)
                    || dialect.connector().errors().lacksRight(failure.message())
                    || dialect.connector().errors().lacksFeature(failure.message()))) {
      status = Status.CANNOT_RUN;
    } else {
      status =
          Comparison.of(file.question(), base, equivalent) instanceof Verdict.Pass
              ? Status.PASSES
              : Status.FAILS;
    }
    return new Replay(status, base, equivalent);
  }

  /** The file fails on a build that answers otherwise than the other build did. */
  private static Replay againstDigest(
      FindingFile file, Dialect dialect, WorkerClient worker, Duration timeout) {
    worker.forget();
    Outcome answer =
        new Runner(worker, worker.policy()).answer(file.experiment(), SideName.EQUIVALENT, timeout);
    boolean same =
        file.get(REFUSED).isEmpty()
            ? digest(answer, file.is(Difference.WRONG_ORDER)).equals(file.get(BASE_DIGEST))
            : answer instanceof Outcome.Rows;
    boolean lacking =
        answer instanceof Outcome.Failure failure
            && dialect.connector().errors().lacksFeature(failure.message())
            && !isTheFinding(failure, file, true);
    return new Replay(
        same ? Status.PASSES : lacking ? Status.CANNOT_RUN : Status.FAILS,
        new Outcome.Failure(
            ErrorClass.ERROR,
            "not run; " + file.get("against") + " gave " + file.get("base answer")),
        answer);
  }

  static String digest(Outcome outcome, boolean ordered) {
    if (outcome instanceof Outcome.Failure failure) {
      return Cause.digest(Cause.general(failure.firstLine()));
    }
    Stream<String> rows =
        ((Outcome.Rows) outcome)
            .rows().stream().map(row -> Sequences.map(row, Value::show).toString());
    return Cause.digest((ordered ? rows : rows.sorted()).collect(joining("\n")));
  }

  /** A file of the kind "error" that quotes no message means any error of its query. */
  private static boolean isTheFinding(Outcome.Failure failure, FindingFile file, boolean inQuery) {
    String quoted = file.get("error");
    return file.is(Difference.ERROR)
        && (quoted.isEmpty()
            ? inQuery
            : Cause.general(quoted).equals(Cause.general(failure.firstLine())));
  }
}
