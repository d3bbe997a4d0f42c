package eqgen.lab;

import static java.util.Objects.requireNonNull;

import eqgen.compare.Comparison;
import eqgen.compare.Difference;
import eqgen.compare.Question;
import eqgen.compare.Verdict;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Connector;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.engine.WorkerProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Two databases in a worker process. A death comes back as an outcome, and the next call gets a new
 * worker with the databases built again. One thread uses a lab; any may {@link #abort} it.
 */
public final class Lab implements AutoCloseable {
  /** For work that is not under test, such as loading a driver on a busy machine. */
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private static final Outcome NOT_RUN = new Outcome.Failure(ErrorClass.ERROR, "not run");

  private final Request.Start start;
  private final Map<Side, List<String>> scripts = new EnumMap<>(Side.class);
  private final Set<Side> usable = EnumSet.noneOf(Side.class);
  private volatile @Nullable WorkerProcess worker;
  private volatile boolean aborted;
  private @Nullable List<Value> version;
  private int deaths;

  /** Thrown by any call once the lab has been aborted. */
  public static final class Aborted extends RuntimeException {}

  /** The statement of a script that failed. */
  public record BuildFailure(Side side, String sql, Outcome.Failure failure) {
    /** For a fault: the difference that it is. */
    public Verdict.Differ verdict() {
      return notRun(side, failure);
    }
  }

  /** The worker starts at once, and is waited for only when it is needed. */
  public Lab(Connector connector, List<Path> driverJars) {
    for (Path jar : driverJars) {
      if (!Files.isRegularFile(jar)) {
        throw new BadInputException("cannot read the driver " + jar + ": no such file");
      }
    }
    start =
        new Request.Start(
            connector, driverJars.stream().map(jar -> jar.toAbsolutePath().toString()).toList());
    worker = new WorkerProcess(Worker.class);
  }

  /** The engine's version, then its source id if it has one. */
  public List<String> version() {
    started();
    return requireNonNull(version).stream()
        .map(cell -> cell instanceof Value.Text text ? Printable.line(text.value()) : cell.show())
        .toList();
  }

  /** How many workers have been lost so far. */
  public int deaths() {
    return deaths;
  }

  /** Runs the script in a new, empty database. */
  public Optional<BuildFailure> build(Side side, List<String> script) {
    scripts.put(side, script);
    try {
      call(new Request.Open(side), PATIENCE);
    } catch (WorkerProcess.Died e) {
      // Closing the last database may be what killed it, which is no fault of this script.
      openOnNewWorker(side);
    }
    usable.add(side);
    for (String sql : script) {
      if (ask(side, sql, PATIENCE.dividedBy(3)) instanceof Outcome.Failure failure) {
        usable.remove(side);
        return Optional.of(new BuildFailure(side, sql, failure));
      }
    }
    return Optional.empty();
  }

  private void openOnNewWorker(Side side) {
    try {
      call(new Request.Open(side), PATIENCE);
    } catch (WorkerProcess.Died e) {
      throw new CannotTestException("cannot open a database: " + e.failure().firstLine());
    }
  }

  /** Like {@link #build}, but keeps the database if it was made by this very script. */
  public Optional<BuildFailure> ensure(Side side, List<String> script) {
    boolean built = usable.contains(side) && script.equals(scripts.get(side));
    return built ? Optional.empty() : build(side, script);
  }

  /** Makes the next use of either side start from a new database. */
  public void forget() {
    usable.clear();
  }

  public Outcome ask(Side side, String sql, Duration timeout) {
    Optional<BuildFailure> broken = restore(side);
    if (broken.isPresent()) {
      return broken.get().failure();
    }
    try {
      Outcome outcome = (Outcome) call(new Request.Ask(side, sql, timeout), timeout);
      if (outcome.isFault()) {
        usable.remove(side);
      }
      return outcome;
    } catch (WorkerProcess.Died e) {
      return e.failure();
    }
  }

  /** Runs the question on each side in turn, so that a death on one leaves the other's answer. */
  public Verdict compare(Question question, Duration timeout) {
    Outcome base = ask(Side.BASE, question.sql(), timeout);
    return Comparison.of(question, base, ask(Side.EQUIVALENT, question.sql(), timeout));
  }

  /**
   * Verdicts for the first questions, at least one: they stop after a fault, a time-out or a death,
   * or once the budget is spent.
   */
  public List<Verdict> compare(List<Question> questions, Duration timeout, Duration budget) {
    if (restore(Side.BASE).isPresent()
        || restore(Side.EQUIVALENT).isPresent()
        || usable.size() < 2) {
      return List.of(compare(questions.get(0), timeout));
    }
    try {
      List<?> reply =
          (List<?>) call(new Request.Compare(List.copyOf(questions), timeout, budget), timeout);
      List<Verdict> verdicts = reply.stream().map(Verdict.class::cast).toList();
      if (Sequences.last(verdicts) instanceof Verdict.Differ differ && differ.isFault()) {
        usable.clear();
      }
      return verdicts;
    } catch (WorkerProcess.Died e) {
      return afterDeath(e, questions, timeout, budget);
    }
  }

  /** The earlier verdicts died with the worker, so their questions are asked again. */
  private List<Verdict> afterDeath(
      WorkerProcess.Died death, List<Question> questions, Duration timeout, Duration budget) {
    // A worker that was killed while idle still shows its place in an earlier request.
    int fatal = Math.min(death.position() / 2, questions.size() - 1);
    List<Verdict> verdicts = new ArrayList<>();
    while (verdicts.size() < fatal) {
      verdicts.addAll(compare(questions.subList(verdicts.size(), fatal), timeout, budget));
    }
    verdicts.add(notRun(death.position() % 2 == 0 ? Side.BASE : Side.EQUIVALENT, death.failure()));
    return verdicts;
  }

  /** The verdict when one side failed so badly that the other gave no answer. */
  private static Verdict.Differ notRun(Side failed, Outcome.Failure failure) {
    Difference kind =
        failure.is(ErrorClass.CRASH)
            ? Difference.CRASH
            : failure.isFault() ? Difference.ERROR : Difference.HANG;
    return failed == Side.BASE
        ? new Verdict.Differ(kind, failure, NOT_RUN)
        : new Verdict.Differ(kind, NOT_RUN, failure);
  }

  private Optional<BuildFailure> restore(Side side) {
    return ensure(side, scripts.getOrDefault(side, List.of()));
  }

  private Object call(Request request, Duration timeout) throws WorkerProcess.Died {
    return exchange(started(), request, timeout);
  }

  private Object exchange(WorkerProcess process, Request request, Duration timeout)
      throws WorkerProcess.Died {
    try {
      Object reply = process.call(request, timeout);
      if (reply instanceof RuntimeException refusal) {
        throw refusal;
      }
      return reply;
    } catch (WorkerProcess.Died e) {
      worker = null;
      version = null;
      usable.clear();
      deaths++;
      checkNotAborted();
      throw e;
    }
  }

  private WorkerProcess started() {
    checkNotAborted();
    WorkerProcess process = worker;
    if (process == null) {
      process = new WorkerProcess(Worker.class);
      worker = process;
    }
    if (version == null) {
      Object reply;
      try {
        reply = exchange(process, start, PATIENCE);
      } catch (WorkerProcess.Died e) {
        reply = e.failure();
      }
      if (reply instanceof Outcome.Failure failure) {
        throw new CannotTestException("the engine will not start: " + failure.firstLine());
      }
      version = ((Outcome.Rows) reply).rows().stream().findFirst().orElse(List.of(Value.NULL));
    }
    return process;
  }

  private void checkNotAborted() {
    if (aborted) {
      throw new Aborted();
    }
  }

  /** Ends the worker now; the call in progress and every later one throw {@link Aborted}. */
  public void abort() {
    aborted = true;
    WorkerProcess process = worker;
    if (process != null) {
      process.kill();
    }
  }

  @Override
  public void close() {
    WorkerProcess process = worker;
    if (process != null) {
      process.close();
    }
  }
}
