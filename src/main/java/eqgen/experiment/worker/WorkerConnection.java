package eqgen.experiment.worker;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import com.google.common.util.concurrent.Uninterruptibles;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.Server;
import eqgen.engine.Outcome;
import eqgen.engine.WorkerProcess;
import eqgen.experiment.AbortedException;
import eqgen.experiment.SideName;
import java.io.Serializable;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The link to a worker process, and through it to a server. It starts a new worker after each
 * death, waits for a server that has died, and counts the deaths of both.
 */
final class WorkerConnection implements AutoCloseable {
  /** For work that is not under test, such as loading a driver on a busy machine. */
  static final Duration SETUP_TIMEOUT = Duration.ofSeconds(60);

  private static final Duration RETRY = Duration.ofMillis(500);

  private final WorkerConfig config;
  private final Runnable onLoss;
  private final Set<String> namespaces = new HashSet<>();
  private volatile @Nullable WorkerProcess worker;
  private volatile boolean aborted;
  private @Nullable List<Value> version;
  private List<Value> otherVersion = List.of();
  private int deaths;
  private int outagesWhenOpened;
  private int lastOutage;

  /** {@code onLoss} is run whenever the worker's databases are found to be gone. */
  WorkerConnection(WorkerConfig config, Runnable onLoss) {
    this.config = config;
    this.onLoss = onLoss;
  }

  void launch() {
    worker = new WorkerProcess(Worker.class);
  }

  List<Value> version(SideName side) {
    started();
    return side == SideName.BASE ? otherVersion : requireNonNull(version);
  }

  int deaths() {
    return deaths;
  }

  int lastOutage() {
    return lastOutage;
  }

  /** Reports a loss if any worker has seen the server die since our databases were opened. */
  void checkServer() {
    if (config.outages().deaths() != outagesWhenOpened) {
      onLoss.run();
    }
  }

  /**
   * Gives the side a new, empty database. It waits for a server that is known to have died; a death
   * that nobody has seen is reported.
   */
  Outcome open(SideName side, boolean reuse) {
    Server server = config.connector().server();
    long deadline = System.nanoTime() + (server == null ? 0 : server.restart().toNanos());
    while (true) {
      checkServer();
      int known = config.outages().deaths();
      if (!(openInAnyWorker(side, reuse) instanceof Outcome.Failure failure)) {
        outagesWhenOpened = known;
        return Outcome.Rows.NONE;
      } else if (failure.is(ErrorClass.CRASH) && known == outagesWhenOpened) {
        note(Outcome.Failure.SERVER_DIED);
        return Outcome.Failure.SERVER_DIED;
      } else if (System.nanoTime() - deadline >= 0) {
        throw new CannotTestException(
            (server == null
                    ? ""
                    : "gave up on the server after " + server.restart().toSeconds() + " s: ")
                + failure.firstLine());
      }
      Uninterruptibles.sleepUninterruptibly(RETRY);
    }
  }

  private Outcome openInAnyWorker(SideName side, boolean reuse) {
    try {
      return openOnce(side, reuse);
    } catch (WorkerProcess.Died first) {
      // Closing the last database may be what killed it, which is no fault of the next script.
      try {
        return openOnce(side, reuse);
      } catch (WorkerProcess.Died e) {
        throw new CannotTestException("cannot open a database: " + e.failure().firstLine());
      }
    }
  }

  /** The name is noted before it is used, so that it is not lost with the worker. */
  private Outcome openOnce(SideName side, boolean reuse) throws WorkerProcess.Died {
    WorkerProcess process = started();
    String name = isServer() ? config.names(side).next() : "";
    namespaces.add(name);
    WorkerRequest.Opened reply =
        exchange(process, new WorkerRequest.Open(side, name, reuse && !isServer()), SETUP_TIMEOUT);
    for (SideName each : SideName.values()) {
      config.names(each).dropped(Sets.difference(namespaces, reply.namespaces()));
    }
    namespaces.retainAll(reply.namespaces());
    return reply.outcome();
  }

  /**
   * Gives the end of each script. A statement is cancelled after {@code timeout}, and the worker is
   * killed if it has not answered after {@code limit}. Its death is the end of every script.
   */
  List<WorkerRequest.Ran> run(
      SideName side, List<List<String>> scripts, Duration timeout, Duration limit) {
    try {
      List<WorkerRequest.Ran> ends =
          call(new WorkerRequest.Run(side, Sequences.map(scripts, List::copyOf), timeout), limit);
      ends.forEach(end -> note(end.outcome()));
      return ends;
    } catch (WorkerProcess.Died e) {
      return Sequences.map(
          scripts, script -> new WorkerRequest.Ran(placeOf(e, script), failureOf(e)));
    }
  }

  /** If the worker dies, the exception's message starts with {@code complaint}. */
  <T extends Serializable> T perform(SessionJob<T> job, Duration timeout, String complaint) {
    try {
      return call(new WorkerRequest.Perform<>(job), timeout);
    } catch (WorkerProcess.Died e) {
      throw new CannotTestException(complaint + ": " + e.failure().firstLine());
    }
  }

  /** Acts on an outcome that tells of the server's death, or of a dropped connection. */
  void note(Outcome outcome) {
    if (outcome.equals(Outcome.Failure.SERVER_DIED)) {
      config.outages().died(outagesWhenOpened);
      lastOutage = outagesWhenOpened + 1;
      deaths++;
      onLoss.run();
    } else if (outcome.is(ErrorClass.LOST)) {
      onLoss.run();
    }
  }

  /** A worker that was killed while idle still shows its place in an earlier request. */
  static int placeOf(WorkerProcess.Died death, List<?> statements) {
    return Math.min(death.position() / 2, statements.size() - 1);
  }

  /** With a server, the worker holds only the client: its death says nothing of the engine. */
  Outcome.Failure failureOf(WorkerProcess.Died death) {
    Outcome.Failure failure = death.failure();
    return isServer() && failure.is(ErrorClass.CRASH)
        ? new Outcome.Failure(ErrorClass.LIMIT, "eqgen's worker ended: " + failure.message())
        : failure;
  }

  <R> R call(WorkerRequest<R> request, Duration timeout) throws WorkerProcess.Died {
    return exchange(started(), request, timeout);
  }

  @SuppressWarnings("unchecked") // Each request states the type of its reply.
  private <R> R exchange(WorkerProcess process, WorkerRequest<R> request, Duration timeout)
      throws WorkerProcess.Died {
    try {
      Object reply = process.call(request, timeout);
      // A statement that was cancelled by the abort has not failed.
      checkNotAborted();
      if (reply instanceof RuntimeException refusal) {
        throw refusal;
      }
      return (R) reply;
    } catch (WorkerProcess.Died e) {
      worker = null;
      version = null;
      deaths++;
      onLoss.run();
      // They stay on the run's record, and are dropped at its end.
      namespaces.clear();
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
    try {
      if (version == null) {
        WorkerConfig.OtherBuild other = config.other();
        exchange(
            process,
            new WorkerRequest.Start(
                config.connector(),
                config.backend(),
                other == null ? null : other.backend(),
                config.readOnly(),
                other == null || other.sameRoute()),
            SETUP_TIMEOUT);
        version = List.of();
        otherVersion = askVersion(process, SideName.BASE);
        version = other == null ? otherVersion : askVersion(process, SideName.EQUIVALENT);
      }
    } catch (WorkerProcess.Died e) {
      throw cannotStart(e.failure());
    }
    return process;
  }

  private List<Value> askVersion(WorkerProcess process, SideName side) throws WorkerProcess.Died {
    if (openOnce(side, false) instanceof Outcome.Failure failure) {
      throw new CannotTestException(failure.firstLine());
    }
    List<List<String>> query = List.of(List.of(config.connector().version()));
    Outcome reply =
        exchange(process, new WorkerRequest.Run(side, query, SETUP_TIMEOUT), SETUP_TIMEOUT)
            .get(0)
            .outcome();
    if (reply instanceof Outcome.Failure failure) {
      throw cannotStart(failure);
    }
    return ((Outcome.Rows) reply).rows().stream().findFirst().orElse(List.of(Value.NULL));
  }

  private static CannotTestException cannotStart(Outcome.Failure failure) {
    return new CannotTestException("the engine will not start: " + failure.firstLine());
  }

  /** Ends a worker that holds the engine itself. The next call starts another. */
  void restart() {
    WorkerProcess process = worker;
    if (process != null && !isServer()) {
      worker = null;
      version = null;
      process.close();
    }
  }

  boolean isServer() {
    return config.connector().server() != null;
  }

  void checkNotAborted() {
    if (aborted) {
      throw new AbortedException();
    }
  }

  /** A server goes on with the statement of a client that was killed, so that one may cancel. */
  void abort() {
    aborted = true;
    WorkerProcess process = worker;
    if (process != null && isServer()) {
      process.askToEnd();
    } else if (process != null) {
      process.kill();
    }
  }

  @Override
  public void close() {
    abort();
    WorkerProcess process = worker;
    if (process != null) {
      process.awaitExit();
      process.close();
    }
  }
}
