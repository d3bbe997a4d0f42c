package eqgen.check;

import eqgen.dialect.Dialect;
import eqgen.engine.Engine;
import eqgen.engine.Queries;
import eqgen.engine.Session;
import java.nio.file.Path;
import java.util.List;

/** Checks pairs on one engine, each in a new database. */
public final class Checker implements AutoCloseable {
  private final Dialect dialect;
  private final Engine engine;
  private volatile boolean stopped;

  public Checker(Dialect dialect, List<Path> drivers) {
    this.dialect = dialect;
    this.engine = new Engine(dialect.connector(), drivers);
  }

  public String dialect() {
    return dialect.name();
  }

  /** One at a time, since the engine watches one statement for its time-out. */
  public synchronized Result check(Pair pair, Settings settings) {
    Session session = engine.session();
    try (Queries queries = new Queries(session)) {
      return new Check(session, queries, dialect, settings, () -> stopped)
          .run(pair, engine.namespaces());
    } catch (Input.Rejected e) {
      return Result.invalid(e.input, String.valueOf(e.getMessage()), settings.seed());
    }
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
