package eqgen.engine.jdbc;

import eqgen.core.Value;
import eqgen.engine.Outcome;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the same few queries on a session again and again, with values bound to their ?s. */
final class PreparedQueries {
  private static final int MAX_PREPARED = 64;

  private final JdbcSession session;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();

  PreparedQueries(JdbcSession session) {
    this.session = session;
  }

  Outcome run(String sql, List<Value> values, Duration timeout) {
    try {
      PreparedStatement statement = prepared.remove(sql);
      if (statement == null) {
        statement = session.connection().prepareStatement(sql);
      }
      for (int i = 0; i < values.size(); i++) {
        statement.setObject(i + 1, bindable(values.get(i)));
      }
      Outcome outcome = session.run(statement, timeout);
      // A driver may have closed a statement that failed.
      if (outcome instanceof Outcome.Rows && prepared.size() < MAX_PREPARED) {
        prepared.put(sql, statement);
      } else {
        statement.close();
      }
      return outcome;
    } catch (SQLException e) {
      return session.failure(e);
    }
  }

  /** The names of a query's columns, without running it; none if the driver cannot tell. */
  List<String> columns(String sql) {
    try (PreparedStatement statement = session.connection().prepareStatement(sql)) {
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

  void close() throws SQLException {
    for (PreparedStatement statement : prepared.values()) {
      statement.close();
    }
  }
}
