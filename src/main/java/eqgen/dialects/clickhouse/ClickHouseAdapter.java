package eqgen.dialects.clickhouse;

import eqgen.plugin.DialectAdapter;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Gives each connection a session on the server. The driver sends each statement as an HTTP request
 * of its own, and without a session the server forgets every SET and temporary table.
 */
public final class ClickHouseAdapter extends DialectAdapter {
  /** The longest that a server lets a session idle, unless it is configured otherwise. */
  private static final String IDLE_SECONDS = "3600";

  /** SESSION_NOT_FOUND and SESSION_IS_LOCKED. */
  private static final Set<Integer> SESSION_ERRORS = Set.of(372, 373);

  @Override
  public String name() {
    return "clickhouse";
  }

  @Override
  public void prepare(Connection connection) throws SQLException {
    send(connection, "session_id", UUID.randomUUID().toString());
    send(connection, "session_timeout", IDLE_SECONDS);
    touch(connection);
    // From now on a session that is gone is an error, not a new one without our settings.
    send(connection, "session_check", "1");
  }

  @Override
  public void readOnly(Connection connection, boolean wanted) throws SQLException {
    send(connection, "readonly", wanted ? "1" : "0");
  }

  @Override
  public void finish(Connection connection) {
    try {
      send(connection, "close_session", "1");
      touch(connection);
    } catch (SQLException e) {
      // The session is gone already, or will expire by itself.
    }
  }

  @Override
  public Optional<String> classify(SQLException exception) {
    boolean unanswered = String.valueOf(exception.getSQLState()).startsWith("08");
    return unanswered || SESSION_ERRORS.contains(exception.getErrorCode())
        ? Optional.of("lost")
        : Optional.empty();
  }

  private static void touch(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute("SELECT 1");
    }
  }

  /**
   * Adds a parameter to each later request. JDBC has no call for it, and a driver that came by
   * --driver has classes of its own, hence the reflection.
   */
  private static void send(Connection connection, String name, String value) throws SQLException {
    Connection own = connection.unwrap(Connection.class);
    try {
      Object settings = own.getClass().getMethod("getDefaultQuerySettings").invoke(own);
      settings
          .getClass()
          .getMethod("serverSetting", String.class, String.class)
          .invoke(settings, name, value);
    } catch (ReflectiveOperationException e) {
      throw new SQLException("this build of the driver cannot keep a session: " + e, e);
    }
  }
}
