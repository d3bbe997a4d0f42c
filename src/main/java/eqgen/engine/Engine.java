package eqgen.engine;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Plugins;
import eqgen.dialect.Connector;
import eqgen.dialect.Server;
import eqgen.plugin.DialectAdapter;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hands out sessions, each on an empty database: its own on an embedded engine, a new namespace on
 * a server. Closing it drops every namespace that is left.
 */
public final class Engine implements AutoCloseable {
  private static final SecureRandom NAMES = new SecureRandom();

  private final Connector connector;
  private final Source source;
  private final DialectAdapter adapter;
  private final Canceller canceller = new Canceller();
  private final @Nullable Namespaces namespaces;

  public Engine(Connector connector, List<Path> driverJars) {
    this.connector = connector;
    this.source = new Source(Drivers.load(connector.driver(), driverJars), connector);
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

  /** A name that no other worker or run has, on any machine. */
  public static String newName() {
    return "eqgen_" + HexFormat.of().toHexDigits(NAMES.nextLong());
  }

  /** As {@link #session(String)}, with a failure as one clear message. */
  public Session session() {
    try {
      return session(newName());
    } catch (SQLException e) {
      throw cannotOpen(e);
    }
  }

  /** On a server, {@code name} is that of the new namespace. */
  public Session session(String name) throws SQLException {
    Lease lease =
        namespaces == null ? new Lease.Embedded(source.getConnection()) : namespaces.lease(name);
    try {
      adapter.prepare(lease.connection());
      Source.execute(lease.connection(), connector.init());
    } catch (SQLException e) {
      lease.close();
      throw e;
    }
    return new Session(lease, connector, adapter, canceller);
  }

  public CannotTestException cannotOpen(SQLException failure) {
    return new CannotTestException(source.explain(failure));
  }

  /** Whether it is a server that has gone away, or been started anew, since it last answered. */
  public boolean hasDied() {
    return namespaces != null && namespaces.hasDied();
  }

  /** The names of all namespaces on the server; none on an embedded engine. */
  public List<String> namespaces() {
    try {
      return namespaces == null ? List.of() : namespaces.all();
    } catch (SQLException e) {
      throw cannotOpen(e);
    }
  }

  /** The namespaces that it has made and not yet dropped. */
  public Set<String> made() {
    return namespaces == null ? Set.of() : namespaces.made();
  }

  /** Takes over the namespaces of a worker that is gone, to drop them on closing. */
  public void inherit(Set<String> names) {
    if (namespaces != null) {
      namespaces.inherit(names);
    }
  }

  /** Stops the running statement. Safe from any thread. */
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
