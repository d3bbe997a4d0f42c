package eqgen.dialects.sqlite;

import eqgen.plugin.DialectAdapter;
import java.sql.Connection;
import java.sql.SQLException;

/** Sets SQLite's limit on attached databases, which VACUUM INTO obeys as well as ATTACH. */
public final class SqliteAdapter extends DialectAdapter {
  /** The most that any build allows; SQLite lowers it to the build's own. */
  private static final int MOST_ATTACHED = 125;

  @Override
  public String name() {
    return "sqlite";
  }

  /** The driver's classes may come from any jar, so they are reached by reflection. */
  @Override
  public void allowAttach(Connection connection, boolean allowed) throws SQLException {
    try {
      Class<?> limits =
          Class.forName("org.sqlite.SQLiteLimits", true, connection.getClass().getClassLoader());
      connection
          .getClass()
          .getMethod("setLimit", limits, int.class)
          .invoke(
              connection,
              limits.getField("SQLITE_LIMIT_ATTACHED").get(null),
              allowed ? MOST_ATTACHED : 0);
    } catch (ClassNotFoundException | NoSuchMethodException oldDriver) {
      // It runs only the first statement of a text, which the dialect's patterns have checked.
    } catch (ReflectiveOperationException e) {
      throw new SQLException("cannot limit the attached databases", e);
    }
  }
}
