package eqgen.experiment.file;

import static java.util.stream.Collectors.joining;

import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.BuildFailure;
import eqgen.experiment.Comparison;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Difference;
import eqgen.experiment.ErrorKey;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs a finding file on empty databases. It only compares, and asks for no single answer. */
public record Replay(Status status, Outcome base, Outcome equivalent) {

  /** A hang must last this many times the time limit. */
  public static final int HANG_FACTOR = 10;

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

  /** The two outcomes as a difference, from which its failure can be read. */
  public Verdict.Differ difference() {
    return new Verdict.Differ(Difference.ERROR, base, equivalent);
  }

  public static Replay of(FindingFile file, Dialect dialect, DatabasePair databases) {
    // A crash may depend on the state of memory, however steady it seemed when it was found.
    boolean mayHide = file.has(Headers.INTERMITTENT) || file.is(Difference.CRASH);
    Replay replay = once(file, dialect, databases);
    for (int run = 1;
        run < DROPS && (replay.base.is(ErrorClass.LOST) || replay.equivalent.is(ErrorClass.LOST));
        run++) {
      replay = once(file, dialect, databases);
    }
    for (int run = 1; mayHide && run < INTERMITTENT_RUNS && replay.status == Status.PASSES; run++) {
      replay = once(file, dialect, databases);
    }
    return replay;
  }

  /** Why the file must not be run, if it could reach the user's own tables or files. */
  public static Optional<String> refusal(
      FindingFile file, Dialect dialect, List<String> namespaces) {
    return new ScriptGuard(dialect, namespaces)
        .refusal(Sequences.concat(file.base().all(), file.equivalent().all()));
  }

  /** Runs the file a single time, although a fault may not show on every run. */
  public static Replay once(FindingFile file, Dialect dialect, DatabasePair databases) {
    Duration timeout = dialect.limits().timeout().multipliedBy(HANG_FACTOR);
    Experiment experiment = file.experiment();
    if (file.has(Headers.BASE_DIGEST) && !databases.hasTwoBuilds()) {
      return againstDigest(file, dialect, databases, timeout);
    }
    List<Outcome> outcomes = new ArrayList<>();
    boolean setUp = true;
    databases.forget();
    for (SideName side : SideName.values()) {
      Optional<BuildFailure> failure = databases.prepare(experiment, side);
      setUp &= failure.isEmpty() || failure.get().index() >= file.section(side).setup().size();
      outcomes.add(
          failure
              .<Outcome>map(BuildFailure::failure)
              .orElseGet(() -> databases.ask(experiment.last(), side, timeout)));
    }
    Outcome base = outcomes.get(0);
    Outcome equivalent = outcomes.get(1);
    List<Outcome.Failure> failures =
        outcomes.stream()
            .filter(Outcome.Failure.class::isInstance)
            .map(Outcome.Failure.class::cast)
            .toList();
    boolean writes = file.oracle().equals(FindingFile.WRITE);
    Status status;
    if (databases.hasTwoBuilds() && base.isFault() && equivalent.isFault()) {
      status = Status.PASSES;
    } else if (base.isFault()
        || equivalent.isFault()
        || ((failures.size() == 1 || (failures.size() == 2 && file.has(Headers.REFUSED)))
            && isTheFinding(failures.get(0), file, setUp))) {
      status = Status.FAILS;
    } else if (writes
        && setUp
        && failures.size() == 2
        && Sequences.all(
            failures, failure -> failure.isRefusalOfData(dialect.connector().errors()))) {
      // A write that one side alone refused is now refused by both.
      status = Status.PASSES;
    } else if (!setUp
        || (writes && base.hasUnreadValue() != equivalent.hasUnreadValue())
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
      FindingFile file, Dialect dialect, DatabasePair databases, Duration timeout) {
    databases.forget();
    Outcome answer = databases.runner().answer(file.experiment(), SideName.EQUIVALENT, timeout);
    boolean same =
        file.get(Headers.REFUSED).isEmpty()
            ? digest(answer, file.is(Difference.WRONG_ORDER)).equals(file.get(Headers.BASE_DIGEST))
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

  public static String digest(Outcome outcome, boolean ordered) {
    if (outcome instanceof Outcome.Failure failure) {
      return Words.digest(ErrorKey.withBlanks(failure.firstLine()));
    }
    Stream<String> rows =
        ((Outcome.Rows) outcome)
            .rows().stream().map(row -> Sequences.map(row, Value::show).toString());
    return Words.digest((ordered ? rows : rows.sorted()).collect(joining("\n")));
  }

  /** A file of the kind "error" that quotes no message means any error of its query. */
  private static boolean isTheFinding(Outcome.Failure failure, FindingFile file, boolean inQuery) {
    String quoted = file.get("error");
    return file.is(Difference.ERROR)
        && (quoted.isEmpty()
            ? inQuery
            : ErrorKey.withBlanks(quoted).equals(ErrorKey.withBlanks(failure.firstLine())));
  }
}
