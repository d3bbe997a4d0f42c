package eqgen.engine;

import eqgen.core.Value;
import eqgen.dialect.Connector;
import eqgen.dialect.ErrorClass;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;

/** One connection to one empty database of its own. */
public final class Session implements AutoCloseable {
  private final Connector connector;
  private final Connection connection;
  private final Canceller canceller;

  public Session(Driver driver, Connector connector, Canceller canceller) throws SQLException {
    Properties properties = new Properties();
    properties.putAll(connector.properties());
    Connection opened = driver.connect(connector.url(), properties);
    if (opened == null) {
      throw new SQLException("the driver does not take the URL " + connector.url());
    }
    this.connector = connector;
    this.connection = opened;
    this.canceller = canceller;
    for (String sql : connector.init()) {
      try (Statement statement = connection.createStatement()) {
        statement.execute(sql);
      }
    }
  }

  /** For what SQL text cannot do: metadata, transactions and prepared statements. */
  public Connection connection() {
    return connection;
  }

  public Outcome run(String sql, Duration timeout) {
    // One Statement each time: DuckDB closes it after a failure.
    try (Statement statement = connection.createStatement()) {
      return watched(statement, () -> statement.execute(sql), timeout);
    } catch (SQLException e) {
      return failure(e);
    }
  }

  /** Runs a statement that was prepared on {@link #connection()}, and leaves it open. */
  public Outcome run(PreparedStatement statement, Duration timeout) {
    return watched(statement, statement::execute, timeout);
  }

  private interface Execution {
    boolean hasRows() throws SQLException;
  }

  private Outcome watched(Statement statement, Execution execution, Duration timeout) {
    canceller.watch(statement, timeout);
    try {
      return execution.hasRows() ? read(statement) : new Outcome.Rows(List.of());
    } catch (SQLException e) {
      return canceller.fired() ? timedOut(timeout) : failure(e);
    } catch (RuntimeException e) {
      return new Outcome.Failure(ErrorClass.DRIVER, e.toString());
    } finally {
      canceller.release();
    }
  }

  /** The engine's own message, and its class. */
  public Outcome.Failure failure(SQLException e) {
    String message = connector.withoutNoise(String.valueOf(e.getMessage()));
    return new Outcome.Failure(connector.classify(message), message);
  }

  public static Outcome.Failure timedOut(Duration timeout) {
    return new Outcome.Failure(ErrorClass.TIMEOUT, "no answer in " + timeout.toMillis() + " ms");
  }

  private Outcome read(Statement statement) throws SQLException {
    try (ResultSet result = statement.getResultSet()) {
      int width = result.getMetaData().getColumnCount();
      List<List<Value>> rows = new ArrayList<>();
      while (result.next()) {
        if (rows.size() == connector.maxRows()) {
          return new Outcome.Failure(ErrorClass.TOO_MANY_ROWS, "over " + rows.size() + " rows");
        }
        Value[] row = new Value[width];
        for (int i = 0; i < width; i++) {
          row[i] = Cells.read(result, i + 1);
        }
        rows.add(Arrays.asList(row));
      }
      return new Outcome.Rows(rows);
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
