package eqgen.dialects.postgres;

import eqgen.core.Value;
import eqgen.plugin.DialectAdapter;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Optional;
import java.util.Set;

/**
 * Reads all but the simplest types as the server prints them. The driver's own objects drop the
 * fraction of a time, shift old dates, and round money.
 */
public final class PostgresAdapter extends DialectAdapter {
  private static final Set<Integer> READ_AS_TEXT =
      Set.of(
          Types.DATE,
          Types.TIME,
          Types.TIMESTAMP,
          Types.ARRAY,
          Types.STRUCT,
          Types.SQLXML,
          Types.OTHER);

  @Override
  public String name() {
    return "postgres";
  }

  @Override
  public Optional<Object> read(ResultSet row, int column) throws SQLException {
    ResultSetMetaData columns = row.getMetaData();
    if (!READ_AS_TEXT.contains(columns.getColumnType(column)) && !columns.isCurrency(column)) {
      return Optional.empty();
    }
    String text = row.getString(column);
    return Optional.of(text == null ? Value.NULL : new Value.Other(text));
  }
}
