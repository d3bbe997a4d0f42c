package eqgen.engine.jdbc;

import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.dialect.Connector;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.Guard;
import eqgen.engine.Outcome;
import eqgen.engine.RowCollector;
import eqgen.engine.Session;
import eqgen.plugin.DialectAdapter;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A session on one JDBC connection. */
public final class JdbcSession implements Session {
  private static final Duration SETTING = Duration.ofSeconds(10);
  private static final int MAX_PREPARED = 64;

  private final ConnectionLease lease;
  private final Connector connector;
  private final DialectAdapter adapter;
  private final Canceller canceller;

  /** A check runs the same few queries again and again, with other values. */
  private final Map<String, PreparedStatement> prepared = new HashMap<>();

  private boolean readOnly;
  private @Nullable Integer bucket;

  JdbcSession(
      ConnectionLease lease, Connector connector, DialectAdapter adapter, Canceller canceller) {
    this.lease = lease;
    this.connector = connector;
    this.adapter = adapter;
    this.canceller = canceller;
  }

  @Override
  public Outcome readOnly(boolean wanted) {
    if (wanted != readOnly) {
      Guard guard = connector.guard();
      Optional<Outcome.Failure> refusal =
          runAll(wanted ? guard.readOnly() : guard.writable(), SETTING);
      if (refusal.isPresent()) {
        return refusal.get();
      }
      try {
        adapter.readOnly(connection(), wanted);
      } catch (SQLException e) {
        return failure(e);
      }
      readOnly = wanted;
    }
    return Outcome.Rows.NONE;
  }

  @Override
  public boolean empty() {
    List<String> statements = connector.fresh().empty();
    if (statements.isEmpty() || !prepared.isEmpty()) {
      return false;
    }
    // It fails, harmlessly, unless a transaction is open.
    run("ROLLBACK", SETTING);
    // What the opening statements stored, such as a macro, goes with the rest.
    return readOnly(false) instanceof Outcome.Rows
        && runAll(Sequences.concat(statements, connector.init()), SETTING).isEmpty();
  }

  @Override
  public boolean digest(int wanted) {
    bucket = wanted;
    return true;
  }

  /** For what SQL text cannot do: metadata, transactions and prepared statements. */
  public Connection connection() {
    return lease.connection();
  }

  @Override
  public Outcome run(String sql, List<Value> values, Duration timeout) {
    try {
      PreparedStatement statement = prepared.remove(sql);
      if (statement == null) {
        statement = connection().prepareStatement(sql);
      }
      for (int i = 0; i < values.size(); i++) {
        statement.setObject(i + 1, bindable(values.get(i)));
      }
      Outcome outcome = watched(statement, statement::execute, timeout, false);
      // A driver may have closed a statement that failed.
      if (outcome instanceof Outcome.Rows && prepared.size() < MAX_PREPARED) {
        prepared.put(sql, statement);
      } else {
        statement.close();
      }
      return outcome;
    } catch (SQLException e) {
      return failure(e);
    }
  }

  private static @Nullable Object bindable(Value value) {
    if (value instanceof Value.Null) {
      return null;
    } else if (value instanceof Value.Int integer) {
      return integer.value().longValue();
    } else if (value instanceof Value.Decimal decimal) {
      return decimal.value().doubleValue();
    } else if (value instanceof Value.Bool truth) {
      return truth.value();
    } else if (value instanceof Value.Bytes bytes) {
      return HexFormat.of().parseHex(bytes.hex());
    }
    return Value.bare(value);
  }

  @Override
  public List<String> columns(String sql) {
    try (PreparedStatement statement = connection().prepareStatement(sql)) {
      ResultSetMetaData result = statement.getMetaData();
      List<String> names = new ArrayList<>();
      for (int i = 1; result != null && i <= result.getColumnCount(); i++) {
        names.add(result.getColumnLabel(i));
      }
      return names;
    } catch (SQLException e) {
      return List.of();
    }
  }

  @Override
  public Outcome run(String sql, Duration timeout) {
    return run(sql, timeout, false);
  }

  @Override
  public Outcome runWithText(String sql, Duration timeout) {
    return run(sql, timeout, true);
  }

  @Override
  public Outcome count(String sql, Duration timeout) {
    try (Statement statement = statement()) {
      Outcome outcome = watched(statement, () -> statement.execute(sql), timeout, false);
      return outcome instanceof Outcome.Failure
          ? outcome
          : new Outcome.Rows(List.of(List.of(Value.of(statement.getUpdateCount()))));
    } catch (SQLException e) {
      return failure(e);
    }
  }

  /** A new one each time: DuckDB closes it after a failure. */
  private Statement statement() throws SQLException {
    Statement statement = connection().createStatement();
    // JDBC's {escapes} would change what the engine is sent.
    if (connector.server() != null) {
      statement.setEscapeProcessing(false);
    }
    if (bucket != null) {
      adapter.stream(statement);
    }
    return statement;
  }

  private Outcome run(String sql, Duration timeout, boolean withText) {
    if (Metadata.answers(sql)) {
      try {
        return new Outcome.Rows(
            Sequences.map(
                Metadata.ask(connection(), sql), value -> List.of(new Value.Text(value))));
      } catch (SQLException e) {
        return failure(e);
      }
    }
    try (Statement statement = statement()) {
      if (!connector.guard().files().attachesAllowedFile(sql)) {
        return watched(statement, () -> statement.execute(sql), timeout, withText);
      }
      adapter.allowAttach(connection(), true);
      Outcome outcome = watched(statement, () -> statement.execute(sql), timeout, withText);
      adapter.allowAttach(connection(), false);
      return outcome;
    } catch (SQLException e) {
      return failure(e);
    }
  }

  private interface Execution {
    boolean hasRows() throws SQLException;
  }

  private Outcome watched(
      Statement statement, Execution execution, Duration timeout, boolean withText) {
    canceller.watch(statement, timeout);
    try {
      return execution.hasRows() ? read(statement, withText) : Outcome.Rows.NONE;
    } catch (SQLException e) {
      canceller.release();
      // Some servers drop the connection to cancel its statement.
      return canceller.fired()
          ? lease
              .loss()
              .filter(Outcome.Failure.SERVER_DIED::equals)
              .orElse(Outcome.Failure.timedOut(timeout))
          : failure(e);
    } catch (RuntimeException e) {
      return lease.loss().orElse(new Outcome.Failure(ErrorClass.DRIVER, e.toString()));
    } catch (OutOfMemoryError e) {
      return Outcome.Failure.TOO_LARGE;
    } finally {
      canceller.release();
    }
  }

  /** The engine's own message, and its class. */
  private Outcome.Failure failure(SQLException e) {
    lease.failed(e);
    String message =
        connector
            .errors()
            .text(
                e.getSQLState(), e.getErrorCode(), lease.anonymous(String.valueOf(e.getMessage())));
    ErrorClass errorClass =
        adapter
            .classify(e)
            .flatMap(key -> Words.parse(ErrorClass.class, key))
            .orElseGet(() -> connector.errors().classify(message));
    // A driver that reconnects by itself calls its connection valid even after a restart.
    if (errorClass == ErrorClass.LOST) {
      return lease.lost();
    }
    // TiDB reports a panic, and then closes the connection.
    return lease
        .loss()
        .filter(
            loss -> errorClass != ErrorClass.INTERNAL || loss.equals(Outcome.Failure.SERVER_DIED))
        .orElse(new Outcome.Failure(errorClass, message));
  }

  private Outcome read(Statement statement, boolean withText) throws SQLException {
    try (ResultSet result = statement.getResultSet()) {
      int width = result.getMetaData().getColumnCount();
      RowCollector rows = new RowCollector(connector.maxRows(), bucket);
      boolean more = true;
      while (more && result.next()) {
        Value[] row = new Value[withText ? 2 * width : width];
        for (int i = 0; i < width; i++) {
          row[i] = read(result, i + 1);
          if (withText) {
            row[width + i] = CellReader.text(result, i + 1);
          }
        }
        more = rows.add(Arrays.asList(row));
      }
      return rows.outcome();
    }
  }

  /** A value of the current row, read as the dialect's adapter wants it. */
  private Value read(ResultSet row, int column) throws SQLException {
    Optional<Object> adapted = adapter.read(row, column);
    return adapted.isPresent() ? CellReader.of(adapted.get()) : CellReader.read(row, column);
  }

  @Override
  public void close() {
    try (lease) {
      for (PreparedStatement statement : prepared.values()) {
        statement.close();
      }
      adapter.finish(connection());
    } catch (SQLException e) {
      String message = connector.errors().bare(String.valueOf(e.getMessage()));
      throw new CannotTestException(
          "cannot close the database: " + message.lines().findFirst().orElse(""));
    }
  }
}
