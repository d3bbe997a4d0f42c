package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The whole effect of two writes, on each engine. */
class CheckWritesTest {
  private static final String JOBS =
      "CREATE TABLE jobs (id INTEGER PRIMARY KEY, state INTEGER NOT NULL);";
  private static final String TAKE = "UPDATE jobs SET state = 1 WHERE id = ?";
  private static final String TAKE_IF_FREE = TAKE + " AND state <> 1";

  @TempDir Path folder;

  private JsonNode gives(
      String engine, String verdict, String schema, String left, String right, Object... options) {
    return new Checks(folder)
        .gives(
            verdict,
            schema,
            left,
            right,
            Stream.concat(
                    Stream.of("--writes --cases 150", Servers.options(engine)), Stream.of(options))
                .toArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb", "postgres", "mysql"})
  void theNumberOfAffectedRowsCounts(String engine) {
    assertThat(gives(engine, "different", JOBS, TAKE_IF_FREE, TAKE).path("message").asString())
        .contains("--ignore-row-counts");
    gives(engine, "no-difference", JOBS, TAKE_IF_FREE, TAKE, "--ignore-row-counts");
  }

  @Test
  void aDifferenceInTheCountCanBeReplayed() {
    Path finding = folder.resolve("finding.sql");
    gives("sqlite", "different", JOBS, TAKE_IF_FREE, TAKE, "--finding", finding);
    assertThat(Eqgen.run("replay", finding).exitsWith(1).out()).contains("FAILS");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sqlite   | CREATE TRIGGER t AFTER UPDATE ON jobs BEGIN INSERT INTO history VALUES (NEW.id); END;
          postgres | CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN INSERT INTO history VALUES (NEW.id); RETURN NEW; END $$; CREATE TRIGGER t AFTER UPDATE ON jobs FOR EACH ROW EXECUTE FUNCTION f();
          """)
  void whatATriggerWritesCounts(String engine, String trigger) {
    JsonNode result =
        gives(
            engine,
            "different",
            JOBS + "CREATE TABLE history (job INTEGER);" + trigger,
            TAKE_IF_FREE,
            TAKE,
            "--ignore-row-counts");
    assertThat(result.path("right").toString()).contains("history");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          sqlite   | id INTEGER PRIMARY KEY, made TEXT DEFAULT (strftime('%H:%M:%f', 'now'))
          duckdb   | id UUID PRIMARY KEY DEFAULT uuid(), made TIMESTAMPTZ DEFAULT now()
          postgres | id uuid PRIMARY KEY DEFAULT gen_random_uuid(), n serial, made timestamptz DEFAULT clock_timestamp()
          mysql    | id int AUTO_INCREMENT PRIMARY KEY, code char(36) DEFAULT (uuid()), made datetime(6) DEFAULT CURRENT_TIMESTAMP(6)
          """)
  void generatedIdsAndTheClockAreHeldEqual(String engine, String columns) {
    String schema = JOBS + "CREATE TABLE outbox (job INTEGER, " + columns + ");";
    String insert = "INSERT INTO outbox (job) SELECT id FROM jobs WHERE id = ? AND state ";
    gives(engine, "no-difference", schema, insert + "> 1", insert + ">= 2");
    gives(engine, "different", schema, insert + "> 1", insert + ">= 1");
  }

  @Test
  void aColumnThatCannotBeHeldEqualIsNamedAndCanBeIgnored() {
    String schema = "CREATE TABLE tokens (owner INTEGER, secret BLOB DEFAULT (randomblob(8)));";
    String insert = "INSERT INTO tokens (owner) VALUES (1)";
    assertThat(gives("sqlite", "inconclusive", schema, insert, insert).path("notes").toString())
        .contains("--ignore-column tokens.secret");
    gives(
        "sqlite",
        "no-difference",
        schema,
        insert + " RETURNING *",
        insert + " RETURNING *",
        "--ignore-column Tokens.SECRET");
    assertThat(
            gives("sqlite", "invalid", schema, insert, insert, "--ignore-column tokens.nope")
                .path("message")
                .asString())
        .contains("tokens.nope");
  }

  @Test
  void twoQueriesKeepTheirOrderEvenIfWritesAreAllowed() {
    gives(
        "sqlite",
        "order-only",
        JOBS,
        "SELECT id FROM jobs ORDER BY id",
        "SELECT id FROM jobs ORDER BY id DESC");
  }

  @Test
  void aCascadeShowsInAChildThatNeitherScriptNames() {
    gives(
        "sqlite",
        "different",
        JOBS + "CREATE TABLE steps (job INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE);",
        "INSERT OR REPLACE INTO jobs VALUES (?, 1)",
        "INSERT INTO jobs VALUES (?, 1) ON CONFLICT (id) DO UPDATE SET state = 1");
  }
}
