package eqgen.check;

import eqgen.check.input.Input;
import eqgen.check.input.Pair;
import eqgen.check.search.CheckSettings;
import eqgen.dialect.Dialect;
import eqgen.engine.Backend;
import eqgen.engine.Session;
import eqgen.engine.jdbc.JdbcBackend;
import java.nio.file.Path;
import java.util.List;

/** Checks pairs on one engine, each in a new database. */
public final class Checker implements AutoCloseable {
  private final Dialect dialect;
  private final Backend engine;
  private volatile boolean stopped;

  public Checker(Dialect dialect, List<Path> drivers) {
    this.dialect = dialect;
    this.engine = new JdbcBackend(dialect.connector(), drivers);
  }

  public String dialect() {
    return dialect.name();
  }

  /** One at a time, since the engine watches one statement for its time-out. */
  public synchronized CheckResult check(Pair pair, CheckSettings settings) {
    try (Session session = engine.session()) {
      return new Check(session, dialect, settings, () -> stopped).run(pair, engine.namespaces());
    } catch (Input.Rejected e) {
      return CheckResult.invalid(e.input, String.valueOf(e.getMessage()), settings.seed());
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
