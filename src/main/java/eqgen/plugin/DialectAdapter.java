package eqgen.plugin;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;

/**
 * What a dialect's YAML cannot say. The dialect names it under {@code connection.adapter}. It runs
 * in the worker processes.
 */
public abstract class DialectAdapter {
  public abstract String name();

  /** Called on each new, empty database, before any of its statements. */
  public void prepare(Connection connection) throws SQLException {}

  /** Called before a user's queries and after them, beside the statements under {@code guard}. */
  public void readOnly(Connection connection, boolean wanted) throws SQLException {}

  /**
   * Called with false on an embedded database that will get SQL from outside, and with true for the
   * length of one ATTACH or VACUUM that is known to stay in the scratch folder.
   */
  public void allowAttach(Connection connection, boolean allowed) throws SQLException {}

  /** Called when a database has had its last statement. Its server may be gone by then. */
  public void finish(Connection connection) {}

  /**
   * A value of the current row, as {@link ResultSet#getObject(int)} would give it; empty to have it
   * read in the usual way. An object of an unknown class is compared by its text.
   */
  public Optional<Object> read(ResultSet row, int column) throws SQLException {
    return Optional.empty();
  }

  /**
   * The error's class, by its key under {@code errors}; empty to leave it to the patterns there.
   */
  public Optional<String> classify(SQLException exception) {
    return Optional.empty();
  }

  /** Asks the driver to hand a big answer over as it comes, if it would else hold all of it. */
  public void stream(java.sql.Statement statement) throws SQLException {}
}
