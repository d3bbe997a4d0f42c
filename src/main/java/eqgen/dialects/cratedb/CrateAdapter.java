package eqgen.dialects.cratedb;

import eqgen.core.Value;
import eqgen.dialects.postgres.PostgresAdapter;
import eqgen.plugin.DialectAdapter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Optional;

/** Reads a BYTE as a number. The server sends it as PostgreSQL's "char", which reads as text. */
public final class CrateAdapter extends DialectAdapter {
  private static final Integer CHAR_OID = 18;

  private final DialectAdapter postgres = new PostgresAdapter();

  @Override
  public String name() {
    return "cratedb";
  }

  @Override
  public Optional<Object> read(ResultSet row, int column) throws SQLException {
    if (row.getMetaData().getColumnType(column) != Types.CHAR
        || !CHAR_OID.equals(oid(row, column))) {
      return postgres.read(row, column);
    }
    long number = row.getLong(column);
    return Optional.of(row.wasNull() ? Value.NULL : Value.of(number));
  }

  /**
   * To JDBC, CHAR(n) has the same type, and asking for the type's name costs a query of the
   * catalog. A driver that came by --driver has classes of its own, hence the reflection.
   */
  private static Object oid(ResultSet row, int column) throws SQLException {
    ResultSet own = row.unwrap(ResultSet.class);
    try {
      return own.getClass().getMethod("getColumnOID", int.class).invoke(own, column);
    } catch (ReflectiveOperationException e) {
      throw new SQLException("this build of the driver does not tell a column's type: " + e, e);
    }
  }
}
