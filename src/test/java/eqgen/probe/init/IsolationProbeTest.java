package eqgen.probe.init;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Address;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialect;
import eqgen.engine.Backend;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.engine.jdbc.Metadata;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each way to an empty database, on an engine that has no better one. */
class IsolationProbeTest {
  private static final Duration TIME = Duration.ofSeconds(30);

  @TempDir Path work;

  private static void isolates(Connector connector, List<Path> jars) {
    try (Backend backend = new JdbcBackend(connector, jars)) {
      for (int lap = 0; lap < 2; lap++) {
        try (Session first = backend.session();
            Session second = backend.session()) {
          for (String sql :
              List.of(
                  "CREATE TABLE t (c INTEGER)",
                  "CREATE VIEW a AS SELECT c FROM t",
                  "CREATE VIEW z AS SELECT c FROM a")) {
            assertThat(List.of(first, second))
                .allMatch(session -> session.run(sql, TIME).equals(Outcome.Rows.NONE));
          }
        }
      }
    }
  }

  private Dialect reach(String url, List<Path> jars) {
    return new DialectInit(work.resolve("dialect"), note -> {})
        .reach(new Address(url, Map.of()), jars);
  }

  @Test
  void aDatabaseForEachConnection() {
    Connector connector = reach("jdbc:sqlite::memory:", List.of()).connector();

    assertThat(connector.server()).isNull();
    isolates(connector, List.of());
  }

  @Test
  void aCopyOfAnEmptyFile() {
    Connector connector = reach("jdbc:sqlite:" + work.resolve("user.db"), List.of()).connector();

    assertThat(connector.url()).isEqualTo("jdbc:sqlite:{copy}");
    isolates(connector, List.of());
  }

  /**
   * DuckDB has schemas, but only one process can open its file, and workers run in other folders.
   */
  @Test
  void aFileByARelativePathIsCopiedToo() {
    Path file = Path.of("").toAbsolutePath().relativize(work.resolve("duck.db"));
    Connector connector = reach("jdbc:duckdb:" + file, List.of()).connector();

    assertThat(connector.url()).isEqualTo("jdbc:duckdb:{copy}");
    isolates(connector, List.of());
  }

  @Test
  void aFileWithTablesIsRefusedAndKept() {
    Address address = new Address("jdbc:sqlite:" + work.resolve("user.db"), Map.of());
    try (Backend backend = new JdbcBackend(Connector.bare("org.sqlite.JDBC", address), List.of());
        Session real = backend.session()) {
      real.run("CREATE TABLE orders (c INTEGER)", TIME);

      assertThatThrownBy(() -> reach(address.url(), List.of()))
          .hasMessageContaining("must hold no table");
      assertThat(real.run(Metadata.TABLES, TIME))
          .isEqualTo(new Outcome.Rows(List.of(List.of(new Value.Text("orders")))));
    }
  }

  @Test
  void schemasWithoutCascade() {
    System.setProperty("derby.stream.error.file", work.resolve("derby.log").toString());
    List<Path> jars =
        Sequences.map(
            List.of("derby", "derbyshared"),
            name -> Path.of(System.getProperty("old.drivers"), name + "-10.16.1.1.jar"));
    Address address = new Address("jdbc:derby:memory:probe;create=true", Map.of());
    Connector connector = reach(address.url(), jars).connector().at(address);

    assertThat(connector.server().drop()).containsExactly(Metadata.DROP_SCHEMA + " {ns}");
    isolates(connector, jars);
  }
}
