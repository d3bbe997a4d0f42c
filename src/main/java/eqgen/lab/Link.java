package eqgen.lab;

import static java.util.Objects.requireNonNull;

import eqgen.core.CannotTestException;
import eqgen.core.Value;
import eqgen.engine.Drivers;
import eqgen.engine.Engine;
import eqgen.engine.Outcome;
import eqgen.engine.WorkerProcess;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A lab's worker: started again after each death, and cleared up after on a server. */
final class Link implements AutoCloseable {
  /** For work that is not under test, such as loading a driver on a busy machine. */
  static final Duration PATIENCE = Duration.ofSeconds(60);

  private final Bench bench;
  private final Set<String> abandoned = new HashSet<>();
  private final Set<String> namespaces = new HashSet<>();
  private volatile @Nullable WorkerProcess worker;
  private volatile boolean aborted;
  private @Nullable List<Value> version;

  Link(Bench bench) {
    Drivers.requireFiles(bench.driverJars());
    this.bench = bench;
  }

  void launch() {
    worker = new WorkerProcess(Worker.class);
  }

  List<Value> version() {
    started();
    return requireNonNull(version);
  }

  /** The name is noted before it is used, so that it is not lost with the worker. */
  Request.Opened open(Side side) throws WorkerProcess.Died {
    WorkerProcess process = started();
    String name = Engine.newName();
    namespaces.add(name);
    Request.Opened reply =
        (Request.Opened) exchange(process, new Request.Open(side, name), PATIENCE);
    namespaces.retainAll(reply.namespaces());
    return reply;
  }

  Object call(Request request, Duration timeout) throws WorkerProcess.Died {
    return exchange(started(), request, timeout);
  }

  private Object exchange(WorkerProcess process, Request request, Duration timeout)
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
      abandoned.addAll(isServer() ? namespaces : Set.of());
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
        List<String> jars =
            bench.driverJars().stream().map(jar -> jar.toAbsolutePath().toString()).toList();
        exchange(process, new Request.Start(bench.connector(), jars, bench.readOnly()), PATIENCE);
        version = List.of();
        version = askVersion(process);
      }
    } catch (WorkerProcess.Died e) {
      throw cannotStart(e.failure());
    }
    return process;
  }

  private List<Value> askVersion(WorkerProcess process) throws WorkerProcess.Died {
    if (open(Side.BASE).outcome() instanceof Outcome.Failure failure) {
      throw new CannotTestException(failure.firstLine());
    }
    Object reply =
        exchange(
            process, new Request.Ask(Side.BASE, bench.connector().version(), PATIENCE), PATIENCE);
    if (reply instanceof Outcome.Failure failure) {
      throw cannotStart(failure);
    }
    return ((Outcome.Rows) reply).rows().stream().findFirst().orElse(List.of(Value.NULL));
  }

  private static CannotTestException cannotStart(Outcome.Failure failure) {
    return new CannotTestException("the engine will not start: " + failure.firstLine());
  }

  private boolean isServer() {
    return bench.connector().server() != null;
  }

  void checkNotAborted() {
    if (aborted) {
      throw new Lab.Aborted();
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
    abandoned.addAll(namespaces);
    if (isServer() && !abandoned.isEmpty()) {
      try (Engine engine = new Engine(bench.connector(), bench.driverJars())) {
        engine.inherit(abandoned);
      }
    }
  }
}
