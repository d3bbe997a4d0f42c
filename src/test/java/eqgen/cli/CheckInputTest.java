package eqgen.cli;

import static eqgen.cli.Checks.SHOP;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Inputs of `eqgen check` as users save them, and those that it must refuse. */
class CheckInputTest {
  private static final String QUERY = "SELECT id FROM orders";

  private Checks check;

  @BeforeEach
  void inAFolder(@TempDir Path folder) {
    check = new Checks(folder);
  }

  @Test
  void takesWhatTheShellPrintsAndEditorsSave() {
    String schema =
        """
        \uFEFF-- dumped; by the shell
        PRAGMA foreign_keys=OFF;
        BEGIN TRANSACTION;
        CREATE TABLE IF NOT EXISTS "my notes" (id INTEGER PRIMARY KEY AUTOINCREMENT, [the text] TEXT DEFAULT '$x; ${y z}');
        CREATE TABLE sqlite_sequence(name,seq);
        CREATE TABLE sqlite_stat1(tbl,idx,stat);
        CREATE VIRTUAL TABLE words USING fts5(word)
        /* words(word) */;
        CREATE TABLE IF NOT EXISTS 'words_data'(id INTEGER PRIMARY KEY, block BLOB);
        COMMIT;

        create view long as select * from "my notes" where length([the text]) > 3
        /* long(id,"the text") */\
        """
            .replace("\n", "\r\n");
    JsonNode result =
        check.gives(
            "different",
            schema,
            "\uFEFF-- old\r\nselect ID from LONG;\r\n\r\n",
            "SELECT id FROM `my notes` WHERE length(\"the text\") >= 3 -- new");
    assertThat(Checks.strings(result.get("witness")))
        .containsExactly("INSERT INTO \"my notes\" (id, \"the text\") VALUES (1, 'abc');");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          SELECT nope FROM orders | no such column: nope
          SELEC 1 | only reads
          SELECT 'open | never closed
          -- nothing | no query
          SELECT 1; SELECT 2 | one statement
          DELETE FROM orders RETURNING id | only reads
          WITH x AS (SELECT 1) UPDATE orders SET total = 1 | only reads
          PRAGMA foreign_keys = OFF | only reads
          SELECT load_extension('x') | refused
          """)
  void refusesAQueryAndSaysWhich(String query, String cause) {
    Eqgen call = check.run(SHOP, QUERY, query).exitsWith(2);
    assertThat(call.err())
        .startsWith("eqgen: the right query (")
        .contains("new.sql", cause)
        .hasLineCount(1);
    assertThat(call.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          CREATE TABLE bad (a INT,, b) | line 4: [SQLITE_ERROR]
          CREATE TABEL bad (a INT) | line 4: a schema holds definitions only
          DROP TABLE orders; CREATE TABLE orders AS SELECT 1 AS id | puts rows into orders
          ATTACH 'FOLDER/made.db' AS other | definitions only
          VACUUM INTO 'FOLDER/made.db' | definitions only
          backup to FOLDER/made.db | definitions only
          CREATE VIEW v AS SELECT load_extension('x') | refused
          """)
  void refusesASchemaAndSaysWhere(String statement, String cause) {
    Eqgen call =
        check
            .run(SHOP + statement.replace("FOLDER", check.folder().toString()), QUERY, QUERY)
            .exitsWith(2);
    assertThat(call.err()).startsWith("eqgen: the schema (").contains(cause).hasLineCount(1);
    assertThat(check.folder().resolve("made.db")).doesNotExist();
  }

  @Test
  void twoBrokenQueriesAreNeverEquivalent() {
    assertThat(
            check
                .gives("invalid", SHOP, "SELECT x FROM y", "SELECT x FROM y")
                .get("input")
                .asString())
        .isEqualTo("left");
  }

  @Test
  void refusesWhatIsPastALimit() {
    assertThat(
            check
                .run(SHOP, QUERY, "SELECT " + "(".repeat(5000) + 1 + ")".repeat(5000))
                .exitsWith(2)
                .err())
        .contains("limit of 200");
    assertThat(check.run(SHOP, QUERY, QUERY + " ".repeat(2 << 20)).exitsWith(2).err())
        .contains("limit of 1 MB");
    assertThat(check.run(SHOP, QUERY, QUERY, "--cases 0").exitsWith(2).err()).contains("--cases");
    assertThat(Eqgen.run("check --schema missing.sql --left a").exitsWith(2).err())
        .contains("two queries");
  }

  @ParameterizedTest
  @ValueSource(strings = {"check --left 1 --right 1", "--rounds 1"})
  void aDialectThatCannotReadASchemaBackSaysSo(String command) {
    Path schema = Eqgen.write(check.folder(), "schema.sql", SHOP);
    assertThat(Eqgen.run(command, "--dialect cratedb --schema", schema).exitsWith(2).err())
        .contains("do not work on cratedb", "schema.yaml")
        .hasLineCount(1);
  }

  @Test
  void duckDbReadsNoFile() {
    Path file = Eqgen.write(check.folder(), "secret.csv", "id\n1\n");
    assertThat(
            check
                .run(SHOP, QUERY, "SELECT id FROM '" + file + "'", "--dialect duckdb")
                .exitsWith(2)
                .err())
        .contains("the right query");
  }

  @Test
  void onAServerADumpsOwnSchemaIsLeftAlone() throws SQLException {
    String own = "check_test_" + System.nanoTime();
    String dump =
        """
        SET statement_timeout = 0;
        SELECT pg_catalog.set_config('search_path', '', false);
        CREATE SCHEMA app;
        CREATE FUNCTION app.touch() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN DELETE FROM app.kept; RETURN NEW; END $$;
        DROP TABLE IF EXISTS app.kept;
        CREATE TABLE app.kept (id integer NOT NULL, tag character varying(3), doc jsonb);
        ALTER TABLE app.kept OWNER TO someone;
        CREATE SEQUENCE app.kept_id_seq AS integer;
        ALTER TABLE ONLY app.kept ALTER COLUMN id SET DEFAULT nextval('app.kept_id_seq'::regclass);
        ALTER TABLE ONLY app.kept ADD CONSTRAINT kept_pkey PRIMARY KEY (id);
        CREATE TRIGGER touch BEFORE INSERT ON app.kept FOR EACH ROW EXECUTE FUNCTION app.touch();
        """
            .replace("app", own);
    String options = "--cases 30 " + Servers.options("postgres");
    try (Connection server = DriverManager.getConnection(Servers.url("postgres"));
        Statement statement = server.createStatement()) {
      statement.execute(
          "CREATE SCHEMA " + own + "; CREATE TABLE " + own + ".kept AS SELECT 42 AS id");
      try {
        JsonNode result =
            check.gives(
                "no-difference",
                dump,
                "SELECT count(DISTINCT id) FROM " + own + ".kept WHERE doc ? 'a'",
                "SELECT count(*) FROM kept WHERE doc ? 'a'",
                options);
        assertThat(result.get("notes").toString()).contains("Left out of the schema, line 11");
        check.gives("invalid", dump, "SELECT 1", "SELECT count(*) FROM pg_class", options);
        check.gives(
            "no-difference", "DROP SCHEMA " + own + " CASCADE", "SELECT 1", "SELECT 1", options);
        try (ResultSet rows = statement.executeQuery("SELECT sum(id) FROM " + own + ".kept")) {
          assertThat(rows.next() ? rows.getInt(1) : 0).isEqualTo(42);
        }
      } finally {
        statement.execute("DROP SCHEMA " + own + " CASCADE");
      }
    }
  }

  @Test
  void aDeeplyNestedQueryIsCheckedOrRefusedAsItself() {
    String cases =
        "SELECT "
            + "CASE WHEN total > 0 THEN ".repeat(400)
            + "1"
            + " END".repeat(400)
            + " FROM orders";
    String ands = "SELECT id FROM orders WHERE id > 0" + " AND total > 0".repeat(5000);

    check.run(SHOP, cases, cases, "--cases 5").exitsWith(0);
    check.run(SHOP, ands, ands, "--cases 3 --timeout 30s --dialect duckdb").exitsWith(0);
  }
}
