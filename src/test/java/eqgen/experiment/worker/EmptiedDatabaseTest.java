package eqgen.experiment.worker;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Value;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialects;
import eqgen.engine.Outcome;
import eqgen.engine.jdbc.JdbcBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On DuckDB, whose engine is kept from one small database to the next. */
class EmptiedDatabaseTest {
  private static final Duration TIMEOUT = Duration.ofSeconds(20);

  private final Connector connector = Dialects.load("duckdb", null).connector();
  private final JdbcBackend engine = new JdbcBackend(connector, List.<Path>of());
  private final Database database =
      new Database(engine, file -> engine, "", new FolderLock(List.of()));

  @AfterEach
  void close() {
    database.close();
    engine.close();
  }

  @Test
  void nothingIsLeftOfItsObjectsOrOfAnOpenTransaction() {
    for (String sql :
        List.of(
            "CREATE TYPE e AS ENUM ('a')",
            "CREATE TABLE t (c e)",
            "BEGIN",
            "INSERT INTO t VALUES ('a')")) {
      assertThat(database.run(sql, TIMEOUT)).isInstanceOf(Outcome.Rows.class);
    }

    assertThat(database.empty()).isTrue();
    assertThat(database.run("SELECT current_database(), count(*) FROM duckdb_tables()", TIMEOUT))
        .isEqualTo(new Outcome.Rows(List.of(List.of(new Value.Text("memory"), Value.of(0)))));
    assertThat(database.run("CREATE TYPE e AS ENUM ('b')", TIMEOUT))
        .isInstanceOf(Outcome.Rows.class);
    assertThat(database.run("COMMIT", TIMEOUT)).isInstanceOf(Outcome.Failure.class);
  }

  @Test
  void itStillHasWhatTheOpeningStatementsStored(@TempDir Path work) throws IOException {
    Path config =
        Files.writeString(
            work.resolve("macro.yaml"), "connection: {init: ['CREATE MACRO seven() AS 7']}");
    try (JdbcBackend withMacro =
        new JdbcBackend(Dialects.load("duckdb", config).connector(), List.<Path>of())) {
      Database own = new Database(withMacro, file -> withMacro, "", new FolderLock(List.of()));

      assertThat(own.empty()).isTrue();
      assertThat(own.run("SELECT seven()", TIMEOUT))
          .isEqualTo(new Outcome.Rows(List.of(List.of(Value.of(7)))));
      own.close();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SET threads = 2",
        "CREATE OR REPLACE TEMP TABLE t (c INTEGER)",
        "ATTACH ':memory:' AS other",
        "PREPARE p AS SELECT 1",
        "-- [digest]"
      })
  void itIsNotKeptAfterWhatCouldOutlastIt(String line) {
    database.run(line, TIMEOUT);

    assertThat(database.empty()).isFalse();
  }
}
