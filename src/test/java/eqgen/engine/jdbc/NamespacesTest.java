package eqgen.engine.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.TextFiles;
import eqgen.core.Value;
import eqgen.dialect.Address;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialects;
import eqgen.engine.Backend;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** SQLite stands in for a server, with a table for each namespace. */
class NamespacesTest {
  @Test
  void aConnectionThatCanBeResetIsUsedAgainAndTheLastNamespaceIsDropped(@TempDir Path folder) {
    Path config = folder.resolve("server.yaml");
    TextFiles.write(
        config,
        """
        server:
          create: CREATE TABLE {ns} (c)
          use: SELECT 1
          drop: DROP TABLE IF EXISTS {ns}
          reset: DROP TABLE IF EXISTS temp.forgotten
          list: SELECT name FROM sqlite_master
        """);
    Connector connector =
        Dialects.load("sqlite", config)
            .connector()
            .at(new Address("jdbc:sqlite::memory:", Map.of()));
    Duration time = Duration.ofSeconds(30);

    try (Backend backend = new JdbcBackend(connector, List.of())) {
      try (Session first = backend.session("one")) {
        List<String> script = List.of("CREATE TABLE kept (c)", "CREATE TEMP TABLE forgotten (c)");
        assertThat(first.runAll(script, time)).isEmpty();
      }
      try (Session second = backend.session("two")) {
        String tables = "SELECT name FROM sqlite_master UNION SELECT name FROM sqlite_temp_master";
        assertThat(second.run(tables + " ORDER BY 1", time))
            .isEqualTo(
                new Outcome.Rows(
                    List.of(List.of(new Value.Text("kept")), List.of(new Value.Text("two")))));
      }
    }
  }
}
