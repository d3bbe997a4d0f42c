package eqgen.experiment.worker;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import eqgen.core.CannotTestException;
import eqgen.core.Value;
import eqgen.engine.Outcome;
import eqgen.engine.WorkerProcess;
import eqgen.experiment.AbortedException;
import eqgen.experiment.SideName;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The link to a worker process. It starts a new one after each death. */
final class WorkerConnection implements AutoCloseable {
  /** For work that is not under test, such as loading a driver on a busy machine. */
  static final Duration SETUP_TIMEOUT = Duration.ofSeconds(60);

  private final WorkerConfig config;

  private final Set<String> namespaces = new HashSet<>();
  private volatile @Nullable WorkerProcess worker;
  private volatile boolean aborted;
  private @Nullable List<Value> version;
  private List<Value> otherVersion = List.of();

  WorkerConnection(WorkerConfig config) {

    this.config = config;
  }

  void launch() {
    worker = new WorkerProcess(Worker.class);
  }

  List<Value> version(SideName side) {
    started();
    return side == SideName.BASE ? otherVersion : requireNonNull(version);
  }

  /** The name is noted before it is used, so that it is not lost with the worker. */
  WorkerRequest.Opened open(SideName side) throws WorkerProcess.Died {
    WorkerProcess process = started();
    String name = isServer() ? config.names(side).next() : "";
    namespaces.add(name);
    WorkerRequest.Opened reply =
        (WorkerRequest.Opened) exchange(process, new WorkerRequest.Open(side, name), SETUP_TIMEOUT);
    for (SideName each : SideName.values()) {
      config.names(each).dropped(Sets.difference(namespaces, reply.namespaces()));
    }
    namespaces.retainAll(reply.namespaces());
    return reply;
  }

  Object call(WorkerRequest request, Duration timeout) throws WorkerProcess.Died {
    return exchange(started(), request, timeout);
  }

  private Object exchange(WorkerProcess process, WorkerRequest request, Duration timeout)
      throws WorkerProcess.Died {
    try {
      Object reply = process.call(request, timeout);
      // A statement that was cancelled by the abort has not failed.
      checkNotAborted();
      if (reply instanceof RuntimeException refusal) {
        throw refusal;
      }
      return reply;
    } catch (WorkerProcess.Died e) {
      worker = null;
      version = null;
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
    if (open(side).outcome() instanceof Outcome.Failure failure) {
      throw new CannotTestException(failure.firstLine());
    }
    Object reply =
        exchange(
            process,
            new WorkerRequest.Ask(side, config.connector().version(), SETUP_TIMEOUT),
            SETUP_TIMEOUT);
    if (reply instanceof Outcome.Failure failure) {
      throw cannotStart(failure);
    }
    return ((Outcome.Rows) reply).rows().stream().findFirst().orElse(List.of(Value.NULL));
  }

  private static CannotTestException cannotStart(Outcome.Failure failure) {
    return new CannotTestException("the engine will not start: " + failure.firstLine());
  }

  private boolean isServer() {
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
