package eqgen.engine.jdbc;

import com.google.common.util.concurrent.Uninterruptibles;
import eqgen.core.CannotTestException;
import eqgen.core.Printable;
import eqgen.dialect.AllowList;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialect;
import eqgen.dialect.Server;
import eqgen.engine.Backend;
import eqgen.engine.RunNames;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * One run's stay on a server. It shows that the run is alive, and at the end drops all that it
 * made.
 */
public final class ServerClaim implements AutoCloseable {
  private static final int RESTART_LOOKS = 10;

  private final Connector connector;
  private final List<Path> driverJars;
  private final ServerAdmin admin;
  private final RunNames names;
  private final List<String> namespaces;
  private final Thread presence;

  /** Throws a {@link CannotTestException} if the server cannot be used. */
  public ServerClaim(Connector connector, List<Path> driverJars, RunNames names) {
    this.connector = connector;
    this.driverJars = driverJars;
    this.names = names;
    admin = new ServerAdmin(connector, driverJars);
    namespaces = admin.namespaces();
    presence = admin.showPresence(names.run());
  }

  /** Those that the server had when the run began. */
  public List<String> namespaces() {
    return namespaces;
  }

  /**
   * The way in for a user's SQL: a sandbox, or where none can be made, our own login behind an
   * allow-list.
   */
  public Connector forUsersSql(Dialect dialect) {
    Server server = admin.server();
    Server.Sandbox sandbox = server.sandbox();
    String why = "the dialect has no server.sandbox";
    if (sandbox != null) {
      try {
        return enter(sandbox);
      } catch (CannotTestException e) {
        why = "a sandbox needs " + sandbox.rights() + "; " + e.getMessage();
      }
    }
    String query = server.unsafeFunctions();
    AllowList list =
        AllowList.of(
            dialect,
            query == null ? List.of() : admin.ask(query),
            "only plain statements are run here, since " + why);
    return connector.with(connector.guard().limitedTo(list), server);
  }

  private Connector enter(Server.Sandbox sandbox) {
    String name = names.sandbox();
    // A server's policy may ask for a capital, a digit and a sign.
    String password = "Eq1-" + RunNames.secret();
    Connector inside =
        connector.at(connector.address().asLogin(name, password, sandbox.properties()));
    try {
      for (String template : sandbox.create()) {
        admin
            .ask(
                template
                    .replace("{name}", name)
                    .replace("{run}", names.run().replace("_", "\\_"))
                    .replace("{password}", password))
            .forEach(admin::ask);
      }
      // The URL may name its login in a way that we did not recognise.
      if (!new ServerAdmin(inside, driverJars).ask(sandbox.login()).equals(List.of(name))) {
        throw new CannotTestException("the URL does not let us choose another login and database");
      }
      try (Backend backend = new JdbcBackend(inside, driverJars)) {
        backend.session(names.next()).close();
      }
      return inside;
    } catch (CannotTestException e) {
      throw new CannotTestException(
          String.valueOf(e.getMessage())
              .replace(password, "***")
              .replaceFirst("^cannot use \\S+: ", ""));
    }
  }

  /** The run's last statement may have ended the server. */
  private void awaitRestart() {
    for (int look = 0; look < RESTART_LOOKS && !admin.answers(); look++) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(500));
    }
  }

  @Override
  public void close() {
    try {
      if (!names.inUse().isEmpty()) {
        awaitRestart();
        admin.madeByRuns().get(names.run()).forEach(admin::drop);
        names.dropped(names.inUse());
      }
    } catch (CannotTestException e) {
      System.err.println(
          Printable.line(
              "eqgen: could not drop our namespaces "
                  + String.join(", ", names.inUse())
                  + ", which `eqgen clean` can do later: "
                  + e.getMessage()));
    } finally {
      presence.interrupt();
    }
  }
}
