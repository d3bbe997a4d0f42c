package eqgen.engine.jdbc;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Plugins;
import eqgen.dialect.Connector;
import eqgen.dialect.Server;
import eqgen.engine.Backend;
import eqgen.engine.RunNames;
import eqgen.engine.Session;
import eqgen.engine.TempFolder;
import eqgen.plugin.DialectAdapter;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An engine behind a JDBC driver. */
public final class JdbcBackend implements Backend {
  private final Connector connector;
  private final Connections source;
  private final DialectAdapter adapter;
  private final Canceller canceller;
  private final @Nullable Namespaces namespaces;

  public JdbcBackend(Connector connector, List<Path> driverJars) {
    this.connector = connector;
    this.canceller = new Canceller(connector.server() == null);
    this.source = new Connections(connector, driverJars);
    this.adapter =
        connector.adapter().isEmpty()
            ? new NoAdapter()
            : new Plugins(connector.plugins().stream().map(Path::of).toList())
                .named(DialectAdapter.class, DialectAdapter::name, connector.adapter())
                .orElseThrow(
                    () ->
                        new BadInputException(
                            "the dialect's adapter '"
                                + connector.adapter()
                                + "' is in no jar: add its jar with --plugin"));
    Server server = connector.server();
    this.namespaces = server == null ? null : new Namespaces(server, source);
  }

  private static final class NoAdapter extends DialectAdapter {
    @Override
    public String name() {
      return "";
    }
  }

  /** {@code driverJars} hold the user's build of the driver; with none, the bundled one is used. */
  public static Backend.Factory factory(Connector connector, List<Path> driverJars) {
    Drivers.requireOne(connector.driver(), driverJars);
    List<String> jars = driverJars.stream().map(jar -> jar.toAbsolutePath().toString()).toList();
    return () -> new JdbcBackend(connector, jars.stream().map(Path::of).toList());
  }

  @Override
  public JdbcSession session() {
    return session(new RunNames().next());
  }

  @Override
  public JdbcSession session(String name) {
    return open(() -> namespaces == null ? source.embedded() : namespaces.lease(name));
  }

  @Override
  public Optional<Session> onFile(Path file) {
    return connector.fresh().fileUrl().isEmpty()
        ? Optional.empty()
        : Optional.of(open(() -> source.onFile(file)));
  }

  @Override
  public Optional<Session> join(String name) {
    return Optional.ofNullable(namespaces).map(server -> open(() -> server.join(name)));
  }

  private interface Lender {
    ConnectionLease lease() throws SQLException;
  }

  private JdbcSession open(Lender lender) {
    try {
      return prepared(lender.lease());
    } catch (SQLException e) {
      throw new CannotTestException(
          source.explain(e) + (namespaces == null ? TempFolder.problem() : ""));
    } catch (LinkageError e) {
      throw Drivers.cannotLoad(e);
    }
  }

  private JdbcSession prepared(ConnectionLease lease) throws SQLException {
    try {
      adapter.prepare(lease.connection());
      // These come from the dialect, which is trusted, and may attach a database.
      Connections.execute(lease.connection(), connector.init());
      if (connector.guard().files().isOn()) {
        adapter.allowAttach(lease.connection(), false);
      }
    } catch (SQLException e) {
      lease.close();
      throw e;
    }
    return new JdbcSession(lease, connector, adapter, canceller);
  }

  @Override
  public boolean hasDied() {
    return namespaces != null && namespaces.hasDied();
  }

  @Override
  public Set<String> made() {
    return namespaces == null ? Set.of() : namespaces.made();
  }

  @Override
  public void cancel() {
    canceller.cancelNow();
  }

  @Override
  public void close() {
    canceller.close();
    if (namespaces != null) {
      namespaces.close();
    }
  }
}
