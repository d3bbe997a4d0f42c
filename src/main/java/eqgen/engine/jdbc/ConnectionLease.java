package eqgen.engine.jdbc;

import eqgen.core.TextFiles;
import eqgen.engine.Outcome;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A connection to an empty database, which closing gives back. */
interface ConnectionLease extends AutoCloseable {
  Connection connection();

  /** Hears of each error, since one may explain why the connection is gone. */
  default void failed(SQLException failure) {}

  /** What to report in the place of an error, if it means that the connection is gone. */
  default Optional<Outcome.Failure> loss() {
    return Optional.empty();
  }

  /** What to report when the connection is known to be gone. */
  default Outcome.Failure lost() {
    return Outcome.Failure.LOST;
  }

  /** The message without the namespace's name, which differs from run to run. */
  default String anonymous(String message) {
    return message;
  }

  @Override
  void close() throws SQLException;

  /**
   * On an embedded engine the connection is the database, or else it is in a {@code file} that is
   * ours.
   */
  record Embedded(Connection connection, @Nullable Path file) implements ConnectionLease {
    @Override
    public void close() throws SQLException {
      try {
        connection.close();
      } finally {
        Optional.ofNullable(file).ifPresent(TextFiles::delete);
      }
    }
  }
}
