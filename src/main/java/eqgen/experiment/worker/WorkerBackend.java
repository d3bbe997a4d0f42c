package eqgen.experiment.worker;

import com.google.common.collect.ImmutableList;
import eqgen.core.Value;
import eqgen.dialect.Connector;
import eqgen.engine.Backend;
import eqgen.engine.Outcome;
import eqgen.engine.RunNames;
import eqgen.engine.Session;
import eqgen.experiment.Directive;
import eqgen.experiment.SideName;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * An embedded engine in a worker process, for a caller that wants a plain session and must outlive
 * a crash.
 */
public final class WorkerBackend implements Backend {
  private final WorkerClient worker;
  private final boolean reportsCrashes;

  /** If the engine dies, there is no going on. */
  public WorkerBackend(WorkerConfig config) {
    this(config, false);
  }

  private WorkerBackend(WorkerConfig config, boolean reportsCrashes) {
    this.reportsCrashes = reportsCrashes;
    worker = new WorkerClient(config);
    worker.launch();
  }

  /**
   * For a second build of an embedded engine. Two native libraries in one process could share
   * symbols, and a crash would have no side.
   */
  public static Backend.Factory apart(Connector connector, Backend.Factory build) {
    return () -> new WorkerBackend(new WorkerConfig(connector, build, false, new RunNames()), true);
  }

  /** Like {@link #apart}, with every session on the database in the file. */
  static Backend onFile(Connector connector, Backend.Factory build, Path file) {
    String name = file.toString();
    return apart(connector, () -> new InFile(build.start(), Path.of(name))).start();
  }

  private record InFile(Backend engine, Path file) implements Backend {
    @Override
    public Session session(String name) {
      return engine.onFile(file).orElseThrow();
    }

    @Override
    public void cancel() {
      engine.cancel();
    }

    @Override
    public void close() {
      engine.close();
    }
  }

  /** Only the latest session can be used. */
  @Override
  public Session session(String name) {
    worker.build(SideName.BASE, List.of());
    return new RemoteSession(worker, reportsCrashes);
  }

  @Override
  public void cancel() {
    worker.abort();
  }

  @Override
  public void close() {
    worker.close();
  }

  private record RemoteSession(WorkerClient worker, boolean reportsCrashes) implements Session {
    @Override
    public Outcome run(String sql, Duration timeout) {
      return reportsCrashes
          ? worker.ask(SideName.BASE, sql, timeout)
          : worker.onBase(session -> session.run(sql, timeout), timeout);
    }

    @Override
    public Outcome run(String sql, List<Value> values, Duration timeout) {
      List<Value> sent = List.copyOf(values);
      return worker.onBase(session -> session.run(sql, sent, timeout), timeout);
    }

    @Override
    public Outcome count(String sql, Duration timeout) {
      if (!reportsCrashes) {
        return worker.onBase(session -> session.count(sql, timeout), timeout);
      }
      run(Directive.COUNT.line(), timeout);
      return run(sql, timeout);
    }

    @Override
    public Outcome runWithText(String sql, Duration timeout) {
      return worker.onBase(session -> session.runWithText(sql, timeout), timeout);
    }

    @Override
    public List<String> columns(String sql) {
      return worker.onBase(
          session -> ImmutableList.copyOf(session.columns(sql)), WorkerConnection.SETUP_TIMEOUT);
    }

    @Override
    public Outcome readOnly(boolean wanted) {
      return worker.onBase(session -> session.readOnly(wanted), WorkerConnection.SETUP_TIMEOUT);
    }

    /** The worker closes the database when it opens the next. */
    @Override
    public void close() {}
  }
}
