package eqgen.dialects.mysql;

import eqgen.plugin.DialectAdapter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Optional;

/** Reads the values that the driver's own objects would lose, or tell apart for no reason. */
public final class MysqlAdapter extends DialectAdapter {
  @Override
  public String name() {
    return "mysql";
  }

  @Override
  public Optional<Object> read(ResultSet row, int column) throws SQLException {
    return switch (row.getMetaData().getColumnType(column)) {
      // Java has no zero date, and no time of day like -30:00:00.
      case Types.DATE, Types.TIME, Types.TIMESTAMP -> Optional.ofNullable(row.getString(column));
      case Types.BIT ->
          Optional.ofNullable(row.getBytes(column)).map(bits -> new BigInteger(1, bits));
      case Types.DECIMAL ->
          Optional.ofNullable(row.getBigDecimal(column)).map(MysqlAdapter::number);
      default -> Optional.empty();
    };
  }

  /** Whether a mix of integers is called DECIMAL depends on their widths, which views change. */
  private static Object number(BigDecimal decimal) {
    return decimal.scale() == 0 ? decimal.toBigInteger() : decimal;
  }

  @Override
  public void stream(java.sql.Statement statement) throws SQLException {
    statement.setFetchSize(Integer.MIN_VALUE);
  }
}
