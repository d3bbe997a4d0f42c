package eqgen.engine.jdbc;

import com.google.common.base.Strings;
import com.google.common.base.Throwables;
import eqgen.core.BadInputException;
import eqgen.core.TextFiles;
import eqgen.dialect.Address;
import eqgen.dialect.Connector;
import java.io.IOException;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Properties;

/** New connections from one driver, which DriverManager could not see if it came by --driver. */
final class Connections {
  private final Driver driver;
  private final Connector connector;

  Connections(Connector connector, List<Path> driverJars) {
    this.driver = Drivers.load(connector.driver(), driverJars);
    this.connector = connector;
  }

  static void execute(Connection connection, List<String> statements) throws SQLException {
    execute(connection, statements, Duration.ZERO);
  }

  /** With a {@code timeout} of zero, the driver is not asked for one. */
  static void execute(Connection connection, List<String> statements, Duration timeout)
      throws SQLException {
    for (String sql : statements) {
      if (Metadata.answers(sql)) {
        Metadata.ask(connection, sql);
        continue;
      }
      try (Statement statement = connection.createStatement()) {
        if (!timeout.isZero()) {
          statement.setQueryTimeout((int) timeout.toSeconds());
        }
        statement.execute(sql);
      }
    }
  }

  Connection open() throws SQLException {
    return connect(connector.url());
  }

  /** To an empty database of an embedded engine. */
  ConnectionLease embedded() throws SQLException {
    return connector.fresh().template().isEmpty()
        ? new ConnectionLease.Embedded(open(), null)
        : onCopy();
  }

  ConnectionLease onFile(Path file) throws SQLException {
    return new ConnectionLease.Embedded(
        connect(connector.fresh().fileUrl().replace("{file}", file.toString())), null);
  }

  /** To a copy of the dialect's template. */
  private ConnectionLease onCopy() throws SQLException {
    Path template = Path.of(connector.fresh().template());
    try {
      Path copy = Files.createTempFile("eqgen-", "-" + template.getFileName());
      Files.copy(template, copy, StandardCopyOption.REPLACE_EXISTING);
      return new ConnectionLease.Embedded(
          connect(connector.url().replace("{copy}", copy.toString())), copy);
    } catch (IOException e) {
      throw new SQLException("cannot copy " + template + ": " + TextFiles.reason(e));
    }
  }

  private Connection connect(String url) throws SQLException {
    Properties properties = new Properties();
    properties.putAll(connector.properties());
    Connection connection;
    try {
      connection = driver.connect(url, properties);
    } catch (RuntimeException e) {
      throw new SQLException(e.getMessage(), e);
    }
    if (connection == null) {
      throw new BadInputException(
          "the driver " + connector.driver() + " does not take the URL " + connector.address());
    }
    return connection;
  }

  void greet(Connection connection) throws SQLException {
    execute(connection, List.of(connector.version()));
  }

  /** The engine's words, or those of whatever failed beneath the driver. */
  String reason(SQLException failure) {
    Throwable root = Throwables.getRootCause(failure);
    if (root instanceof UnknownHostException) {
      return "unknown host " + root.getMessage();
    }
    Throwable telling = root instanceof IOException ? root : failure;
    String message = connector.errors().bare(String.valueOf(telling.getMessage()));
    String detail = connector.errors().bare(Strings.nullToEmpty(root.getMessage()));
    return message.contains(detail) ? message : message + ": " + detail;
  }

  boolean lacksRight(SQLException failure) {
    return connector.errors().lacksRight(text(failure));
  }

  /** The failure as the dialect's patterns see it. */
  String text(SQLException failure) {
    return connector
        .errors()
        .text(failure.getSQLState(), failure.getErrorCode(), String.valueOf(failure.getMessage()));
  }

  /** One line, with no password in it. */
  String explain(SQLException failure) {
    Address address = connector.address();
    return (connector.server() == null
            ? "cannot open a database: "
            : "cannot use " + address + ": ")
        + address.censor(reason(failure).lines().findFirst().orElse(""));
  }
}
