package eqgen.engine.jdbc;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.dialect.Connector;
import eqgen.dialect.Server;
import eqgen.engine.RunNames;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the user's own login does on a server, beside the sessions in which tests run. */
public final class ServerAdmin {
  private static final int TIMEOUT_SECONDS = 30;

  private final Server server;
  private final Connections source;

  public ServerAdmin(Connector connector, List<Path> driverJars) {
    this.server = requireNonNull(connector.server());
    this.source = new Connections(connector, driverJars);
  }

  Server server() {
    return server;
  }

  boolean answers() {
    try (Connection connection = source.open()) {
      return connection.isValid(TIMEOUT_SECONDS);
    } catch (SQLException down) {
      return false;
    }
  }

  /** The names of all namespaces on the server. */
  public List<String> namespaces() {
    return ask(server.list());
  }

  /**
   * The last column of each row; none if it is no query. A failure is a {@link
   * CannotTestException}.
   */
  List<String> ask(String sql) {
    try (Connection connection = source.open()) {
      return ask(connection, sql);
    } catch (SQLException e) {
      throw new CannotTestException(source.explain(e));
    }
  }

  static List<String> ask(Connection connection, String sql) throws SQLException {
    if (Metadata.answers(sql)) {
      return Metadata.ask(connection, sql);
    }
    List<String> values = new ArrayList<>();
    try (java.sql.Statement statement = connection.createStatement()) {
      statement.setQueryTimeout(TIMEOUT_SECONDS);
      ResultSet result = statement.execute(sql) ? statement.getResultSet() : null;
      while (result != null && result.next()) {
        values.add(String.valueOf(result.getString(result.getMetaData().getColumnCount())));
      }
    }
    return values;
  }

  /** The namespaces and sandboxes that runs have made, by run. A run's sandbox comes last. */
  ListMultimap<String, String> madeByRuns() {
    Server.Sandbox sandbox = server.sandbox();
    ListMultimap<String, String> made = LinkedListMultimap.create();
    Stream.concat(
            namespaces().stream(), sandbox == null ? Stream.empty() : ask(sandbox.list()).stream())
        .map(name -> name.toLowerCase(Locale.ROOT))
        .distinct()
        .sorted(Comparator.reverseOrder())
        .forEach(name -> RunNames.runOf(name).ifPresent(run -> made.put(run, name)));
    return made;
  }

  void drop(String name) {
    Server.Sandbox sandbox = server.sandbox();
    List<String> steps =
        sandbox != null && RunNames.isSandbox(name) ? sandbox.drop() : server.drop();
    for (String template : steps) {
      try (Connection connection = source.open()) {
        ask(connection, template.replace("{ns}", name).replace("{name}", name));
      } catch (SQLException e) {
        // A login that may not drop users has not made one, but may have made the database.
        if (template.equals(Sequences.last(steps)) || !source.lacksRight(e)) {
          throw new CannotTestException(source.explain(e));
        }
      }
    }
  }

  /** Shows that the run is alive, until the thread that it returns is interrupted. */
  Thread showPresence(String run) {
    Server.Presence presence = server.presence();
    Thread thread =
        new Thread(
            () -> {
              try {
                while (presence != null) {
                  repeat(presence.show().replace("{run}", run));
                  Thread.sleep(500);
                }
              } catch (InterruptedException over) {
                Thread.currentThread().interrupt();
              }
            },
            "presence");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private void repeat(String sql) throws InterruptedException {
    try (Connection connection = source.open()) {
      while (true) {
        ask(connection, sql);
        Thread.sleep(1000);
      }
    } catch (SQLException lost) {
      // The server has dropped the connection or is restarting, and the caller connects again.
    }
  }
}
