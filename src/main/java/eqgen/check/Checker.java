package eqgen.check;

import eqgen.check.search.CheckResult;
import eqgen.core.CannotTestException;
import eqgen.dialect.Dialect;
import eqgen.engine.Backend;
import eqgen.engine.RunNames;
import eqgen.engine.Session;
import eqgen.experiment.AbortedException;
import eqgen.experiment.worker.WorkerBackend;
import eqgen.experiment.worker.WorkerConfig;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Input;
import eqgen.input.check.Pair;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks pairs on one engine, each in a new database. */
public final class Checker implements AutoCloseable {
  private final Dialect dialect;
  private final Backend engine;
  private final RunNames names;
  private final List<String> namespaces;
  private volatile boolean stopped;
  private volatile boolean interrupted;
  private volatile int progress;
  private @Nullable Checker other;

  /** A new database, on an engine that has these namespaces. */
  record Opened(Session session, Dialect dialect, List<String> namespaces)
      implements AutoCloseable {
    @Override
    public void close() {
      session.close();
    }
  }

  /** {@code namespaces} are those that the server has. */
  public Checker(
      Dialect dialect, WorkerConfig config, boolean bundledDriver, List<String> namespaces) {
    this.dialect = dialect;
    this.names = config.names();
    this.namespaces = namespaces;
    // A worker costs half a second, but an engine that crashes would take our process with it.
    boolean inProcess =
        dialect.connector().server() != null
            || (bundledDriver && dialect.schema().query().inProcess());
    this.engine = inProcess ? config.backend().start() : new WorkerBackend(config);
  }

  public String dialect() {
    return dialect.name();
  }

  /** One at a time, since the engine watches one statement for its time-out. */
  public synchronized CheckResult check(Pair pair, CheckSettings settings) {
    interrupted = false;
    progress = 0;
    try (Opened first = open();
        Opened second = other == null ? null : other.open()) {
      return new Check(
              first,
              second,
              pair,
              settings,
              () -> stopped || interrupted,
              cases -> progress = cases)
          .run();
    } catch (Input.Rejected e) {
      return CheckResult.invalid(e.input, String.valueOf(e.getMessage()), settings.seed());
    } catch (AbortedException e) {
      throw new CannotTestException("stopped before the end");
    }
  }

  private Opened open() {
    return new Opened(
        engine.session(dialect.connector().server() == null ? "" : names.next()),
        dialect,
        namespaces);
  }

  /** From now on, the right query runs on the other's engine. */
  public synchronized void portTo(Checker right) {
    other = right;
  }

  /** How many cases the running check has done. Safe from any thread. */
  public int progress() {
    return progress;
  }

  /**
   * Makes the running check end after its current statement; later ones run as usual. Safe from any
   * thread.
   */
  public void interrupt() {
    interrupted = true;
  }

  /** Makes the running check, and any later one, end soon. Safe from any thread. */
  public void stop() {
    stopped = true;
    engine.cancel();
  }

  public boolean isStopped() {
    return stopped;
  }

  @Override
  public synchronized void close() {
    engine.close();
  }
}
