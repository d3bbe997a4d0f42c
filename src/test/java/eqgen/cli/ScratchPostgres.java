package eqgen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** A PostgreSQL server that a test has to itself, and so may kill, or log in to as a superuser. */
final class ScratchPostgres {
  private final Path data;
  private final String url;

  ScratchPostgres(Path data) throws Exception {
    // The server runs as another user when we are root.
    assertThat(data.toFile().setExecutable(true, false)).isTrue();
    this.data = data;
    url = engine("start");
    assumeTrue(System.getenv("CI") != null || url.startsWith("jdbc:"), url);
  }

  String url(String user) {
    return url.replace("user=eqgen", "user=" + user);
  }

  String engine(String action) throws IOException, InterruptedException {
    ProcessBuilder command =
        new ProcessBuilder("scripts/engine", action, "postgres").redirectErrorStream(true);
    command.environment().put("EQGEN_ENGINES_DATA", data.toString());
    Process process = command.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    process.waitFor();
    return output;
  }

  /** The first value of the last statement, if it has one. */
  String admin(String... statements) throws SQLException {
    String value = "";
    try (Connection connection = DriverManager.getConnection(url("postgres"));
        java.sql.Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        value =
            statement.execute(sql) && statement.getResultSet().next()
                ? statement.getResultSet().getString(1)
                : "";
      }
    }
    return value;
  }

  /** The schemas, databases and roles that are named like ours, with commas between them. */
  String leftovers() throws SQLException {
    return admin(
        "SELECT coalesce(string_agg(n, ',' ORDER BY n), '') FROM (SELECT nspname FROM pg_namespace"
            + " UNION SELECT datname FROM pg_database UNION SELECT rolname FROM pg_roles) AS a (n)"
            + " WHERE n LIKE 'eqgen\\_%'");
  }
}
