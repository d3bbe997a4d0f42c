package eqgen.engine.jdbc;

import com.google.common.base.Throwables;
import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import com.zaxxer.hikari.pool.HikariPool;
import eqgen.core.BadInputException;
import eqgen.core.Printable;
import eqgen.dialect.Server;
import eqgen.engine.Outcome;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Our namespaces on a server, each lent with a pooled connection. It drops no others. */
final class Namespaces implements AutoCloseable {
  private static final int CONNECTIONS = 4;
  private static final Duration CONNECT = Duration.ofSeconds(10);
  private static final int VALID_SECONDS = 2;

  private final Server server;
  private final Connections source;
  private final Set<String> made = ConcurrentHashMap.newKeySet();
  private final Multiset<String> lent = ConcurrentHashMultiset.create();
  private @Nullable HikariDataSource pool;
  private final ServerHealth health;

  Namespaces(Server server, Connections source) {
    this.server = server;
    this.source = source;
    this.health = new ServerHealth(server, source);
  }

  private synchronized HikariDataSource pool() throws SQLException {
    if (pool == null) {
      HikariConfig config = new HikariConfig();
      // The pool takes only a DataSource, and its own class has all the rest of that interface.
      config.setDataSource(
          new HikariDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
              return source.open();
            }
          });
      config.setMaximumPoolSize(CONNECTIONS);
      config.setMinimumIdle(0);
      config.setExceptionOverride(new KeepConnection());
      config.setConnectionTimeout(CONNECT.toMillis());
      try {
        pool = new HikariDataSource(config);
      } catch (HikariPool.PoolInitializationException e) {
        Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
        Throwables.throwIfInstanceOf(cause, BadInputException.class);
        throw new SQLException(cause.getMessage(), cause);
      }
    }
    return pool;
  }

  /**
   * The pool takes some ordinary errors, such as an unsupported feature, for a broken connection. A
   * session asks the connection itself.
   */
  private static final class KeepConnection implements SQLExceptionOverride {
    @java.lang.Override
    public SQLExceptionOverride.Override adjudicate(SQLException failure) {
      return SQLExceptionOverride.Override.DO_NOT_EVICT;
    }
  }

  /** Its idle connections may be dead too, and it would hide why a new one is refused. */
  private synchronized void discardPool() {
    if (pool != null) {
      pool.close();
      pool = null;
    }
  }

  ConnectionLease lease(String name) throws SQLException {
    return lease(name, true);
  }

  /** A further connection to a namespace that is lent. */
  ConnectionLease join(String name) throws SQLException {
    return lease(name, false);
  }

  private ConnectionLease lease(String name, boolean isNew) throws SQLException {
    // A pool that only ever makes new connections pauses for 30 ms after each.
    HikariDataSource lender = server.reset().isEmpty() ? null : pool();
    Connection connection = lender == null ? source.open() : lender.getConnection();
    try {
      // A driver may log in only with its first statement, and a refusal then has made nothing.
      if (!health.everAnswered()) {
        source.greet(connection);
      }
      for (String old : Sets.difference(made, lent.elementSet())) {
        drop(connection, old);
      }
      if (isNew) {
        made.add(name);
        create(connection, name);
      }
      Connections.execute(connection, naming(server.use(), name));
      if (server.use().isEmpty()) {
        connection.setSchema(name);
      }
    } catch (SQLException e) {
      health.failed(e);
      discard(connection, lender);
      throw e;
    }
    lent.add(name);
    health.answered(connection);
    return new Namespace(name, connection, lender);
  }

  private static void discard(Connection connection, @Nullable HikariDataSource lender) {
    if (lender != null) {
      lender.evictConnection(connection);
      return;
    }
    try {
      connection.close();
    } catch (SQLException alreadyGone) {
      // A connection that will not close is one that the server has dropped.
    }
  }

  private void create(Connection connection, String name) throws SQLException {
    try {
      Connections.execute(connection, naming(server.create(), name));
    } catch (SQLException e) {
      if (!connection.isValid(VALID_SECONDS)) {
        throw e;
      } else if (server.create().size() == 1) {
        made.remove(name);
      }
      throw new SQLException("no namespace can be made there: " + source.reason(e), e);
    }
  }

  private void drop(Connection connection, String name) throws SQLException {
    Connections.execute(connection, naming(server.drop(), name), CONNECT);
    made.remove(name);
  }

  private static List<String> naming(List<String> templates, String name) {
    return templates.stream().map(sql -> sql.replace("{ns}", name)).toList();
  }

  boolean hasDied() {
    if (!health.everAnswered()) {
      return false;
    }
    discardPool();
    return health.hasCrashed();
  }

  Set<String> made() {
    return Set.copyOf(made);
  }

  @Override
  public void close() {
    discardPool();
    if (made.isEmpty()) {
      return;
    }
    try (Connection connection = source.open()) {
      for (String name : made) {
        drop(connection, name);
      }
    } catch (SQLException e) {
      System.err.println(
          Printable.line(
              "eqgen: could not drop our namespaces "
                  + String.join(", ", new TreeSet<>(made))
                  + ": "
                  + source.explain(e)));
    }
  }

  private final class Namespace implements ConnectionLease {
    private final String name;
    private final Connection connection;
    private final @Nullable HikariDataSource lender;

    Namespace(String name, Connection connection, @Nullable HikariDataSource lender) {
      this.name = name;
      this.connection = connection;
      this.lender = lender;
    }

    @Override
    public Connection connection() {
      return connection;
    }

    @Override
    public void failed(SQLException failure) {
      health.failed(failure);
    }

    @Override
    public Optional<Outcome.Failure> loss() {
      return isAlive() ? Optional.empty() : Optional.of(lost());
    }

    @Override
    public Outcome.Failure lost() {
      return hasDied() ? Outcome.Failure.SERVER_DIED : Outcome.Failure.LOST;
    }

    private boolean isAlive() {
      try {
        return connection.isValid(VALID_SECONDS);
      } catch (SQLException e) {
        return false;
      }
    }

    @Override
    public String anonymous(String message) {
      return message.replace(name, "eqgen").replace(name.toUpperCase(Locale.ROOT), "eqgen");
    }

    /** The namespace goes with the next lease, or when all are closed: no caller waits for it. */
    @Override
    public void close() {
      lent.remove(name);
      if (!reset()) {
        discard(connection, lender);
      }
    }

    private boolean reset() {
      if (server.reset().isEmpty()) {
        return false;
      }
      try {
        Connections.execute(connection, server.reset());
        connection.close();
        return true;
      } catch (SQLException e) {
        health.failed(e);
        return false;
      }
    }
  }
}
