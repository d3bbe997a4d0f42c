package eqgen.engine.jdbc;

import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;

/**
 * Statements that the driver's metadata answers, for a dialect that does not know its engine's
 * catalog. docs/dialects.md lists them.
 */
public final class Metadata {
  public static final String VERSION = "jdbc:version";
  public static final String SCHEMAS = "jdbc:schemas";
  public static final String CATALOGS = "jdbc:catalogs";
  public static final String TABLES = "jdbc:tables";
  public static final String TYPES = "jdbc:types";
  public static final String DROP_SCHEMA = "jdbc:drop-schema";

  private Metadata() {}

  static boolean answers(String sql) {
    return sql.startsWith("jdbc:");
  }

  /** One value for each row. */
  static List<String> ask(Connection connection, String sql) throws SQLException {
    DatabaseMetaData engine = connection.getMetaData();
    int space = sql.indexOf(' ');
    String argument = space < 0 ? "" : sql.substring(space + 1);
    return switch (space < 0 ? sql : sql.substring(0, space)) {
      case VERSION -> List.of(engine.getDatabaseProductVersion());
      case SCHEMAS -> column(engine.getSchemas(), "TABLE_SCHEM");
      case CATALOGS -> column(engine.getCatalogs(), "TABLE_CAT");
      case TABLES ->
          column(
              engine.getTables(null, null, "%", new String[] {"TABLE", "BASE TABLE"}),
              "TABLE_NAME");
      case TYPES -> types(connection, argument);
      case DROP_SCHEMA -> dropSchema(connection, argument);
      default -> throw new SQLException("unknown: " + sql);
    };
  }

  private static List<String> column(ResultSet rows, String name) throws SQLException {
    List<String> values = new ArrayList<>();
    try (rows) {
      while (rows.next()) {
        values.add(rows.getString(name));
      }
    }
    return values;
  }

  private static List<String> types(Connection connection, String query) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(query)) {
      ResultSetMetaData columns = rows.getMetaData();
      List<String> types = new ArrayList<>();
      for (int i = 1; i <= columns.getColumnCount(); i++) {
        boolean scaled =
            columns.getColumnType(i) == Types.DECIMAL || columns.getColumnType(i) == Types.NUMERIC;
        types.add(
            i + " " + columns.getColumnTypeName(i) + (scaled ? " " + columns.getScale(i) : ""));
      }
      return types;
    }
  }

  /**
   * For an engine without CASCADE. What still has something built on it is refused, and goes on a
   * later lap.
   */
  private static List<String> dropSchema(Connection connection, String name) throws SQLException {
    DatabaseMetaData engine = connection.getMetaData();
    for (String schema :
        Sequences.filter(column(engine.getSchemas(), "TABLE_SCHEM"), name::equalsIgnoreCase)) {
      String quote = engine.getIdentifierQuoteString().strip();
      String pattern = schema.replace("_", engine.getSearchStringEscape() + "_");
      List<String> drops = new ArrayList<>();
      for (String type : List.of("VIEW", "TABLE")) {
        Lists.reverse(
                column(engine.getTables(null, pattern, "%", new String[] {type}), "TABLE_NAME"))
            .forEach(
                relation ->
                    drops.add("DROP " + type + " " + schema + "." + quote + relation + quote));
      }
      boolean progress = true;
      while (progress) {
        progress = drops.removeIf(drop -> works(connection, drop));
      }
      Connections.execute(connection, List.of("DROP SCHEMA " + schema + " RESTRICT"));
    }
    return List.of();
  }

  private static boolean works(Connection connection, String sql) {
    try {
      Connections.execute(connection, List.of(sql));
      return true;
    } catch (SQLException stillNeeded) {
      return false;
    }
  }
}
