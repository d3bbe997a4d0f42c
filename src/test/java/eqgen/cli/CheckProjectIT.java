package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/**
 * What only a server has: extensions, namespaces, arrays, typed parameters, a live schema, a port.
 */
class CheckProjectIT {
  private static final String POSTS =
      "CREATE TABLE posts (id int PRIMARY KEY, tags text[] NOT NULL, span int4range, doc jsonb,"
          + " code text CHECK (code ~ '^[A-F]{3}-[0-9]{2}$'));";
  @TempDir Path folder;

  private JsonNode onPostgres(String verdict, String schema, String left, String right) {
    return new Checks(folder).gives(verdict, schema, left, right, Servers.options("postgres"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          tags && ARRAY['x1', 'y2'] | tags @> ARRAY['x1', 'y2']
          span @> 17 | span @> 18
          doc -> 'a' ->> 'b' = 'true' | doc @> '{"a": {"b": true}}'
          id = ANY($1) | id = ($1::int[])[1]
          code IS NOT NULL | FALSE
          """)
  void rowsHoldWhatTheConditionsAskFor(String left, String right) {
    onPostgres(
        "different",
        POSTS,
        "SELECT id FROM posts WHERE " + left,
        "SELECT id FROM posts WHERE " + right);
  }

  @Test
  void trueIsNotOne() {
    onPostgres("different", POSTS, "SELECT TRUE FROM posts", "SELECT 1 FROM posts");
  }

  @Test
  void anExtensionThatATableNeedsIsKept() {
    onPostgres(
        "different",
        "CREATE EXTENSION IF NOT EXISTS citext WITH SCHEMA public; CREATE TABLE logins (email"
            + " public.citext);",
        "SELECT 1 FROM logins WHERE email = 'ab'",
        "SELECT 1 FROM logins WHERE email::text = 'ab'");
  }

  @Test
  void theRowsThatABlockOfCodeAddsAreInNoCase() {
    onPostgres(
        "different",
        "CREATE TABLE t (a int); DO $$ BEGIN INSERT INTO t VALUES (NULL); END $$; ALTER TABLE t"
            + " ALTER a SET NOT NULL;",
        "SELECT count(*) > 0 FROM t",
        "SELECT TRUE");
  }

  @Test
  void tablesOfOneNameInTwoNamespacesAreTwo() {
    onPostgres(
        "different",
        "CREATE SCHEMA a; CREATE SCHEMA b; CREATE TABLE a.t (n int); CREATE TABLE b.t (n int);",
        "SELECT n FROM a.t",
        "SELECT n FROM b.t");
  }

  @Test
  void aVerdictThatDependsOnTheTimeZoneSaysSo() {
    JsonNode result =
        onPostgres(
            "no-difference",
            "CREATE TABLE t (seen timestamptz);",
            "SELECT seen::date FROM t",
            "SELECT (seen AT TIME ZONE 'UTC')::date FROM t");
    assertThat(result.path("notes").toString()).contains("depends on the time zone");
  }

  @Test
  void aPortFromMysqlToPostgresMeetsTheirCollations() {
    String query = "SELECT id FROM t WHERE name = 'ab'";
    new Checks(folder)
        .gives(
            "different",
            "CREATE TABLE t (id int PRIMARY KEY, name varchar(9));",
            query,
            query,
            Servers.options("mysql"),
            "--right-url",
            Servers.url("postgres"));
  }

  @Test
  void aLiveSchemaIsReadWithItsConstraintsAndLeftAsItWas() throws SQLException {
    String url = "jdbc:sqlite:" + folder.resolve("live.db");
    try (Connection live = DriverManager.getConnection(url);
        java.sql.Statement statement = live.createStatement()) {
      statement.execute("CREATE TABLE t (a INTEGER NOT NULL CHECK (a <> 3))");
      statement.execute("INSERT INTO t VALUES (42)");
      Path left = Eqgen.write(folder, "a.sql", "SELECT a FROM t WHERE a > 3");
      Eqgen.run(
              "check --cases 200 --schema-url",
              url,
              left,
              Eqgen.write(folder, "b.sql", "SELECT a FROM t WHERE a >= 3"))
          .exitsWith(0);
      Eqgen.run(
              "check --schema-url",
              url,
              left,
              Eqgen.write(folder, "b.sql", "SELECT a FROM t WHERE a > 4"))
          .exitsWith(1);
      assertThat(statement.executeQuery("SELECT sum(a) FROM t").getInt(1)).isEqualTo(42);
    }
  }

  @Test
  void aMigrationMayBuildAnIndexConcurrentlyAndReadTheCatalog() {
    String schema =
        """
        CREATE TABLE pets (id int PRIMARY KEY);
        DO $$ BEGIN IF NOT EXISTS (SELECT 1 FROM information_schema.columns WHERE table_schema = 'public' AND table_name = 'pets' AND column_name = 'id')
          THEN RAISE 'not found'; END IF; ALTER TABLE pets ADD age int; END $$;
        """;
    new Checks(folder)
        .gives(
            "no-difference",
            schema,
            "SELECT age FROM pets",
            "SELECT years FROM pets",
            Servers.options("postgres"),
            "--cases 100 --migration",
            Eqgen.write(
                folder,
                "m.sql",
                "ALTER TABLE pets RENAME age TO years; CREATE INDEX CONCURRENTLY ON pets"
                    + " (years);"));
  }

  @Test
  void aColumnWhoseTextIsParsedGetsRows() {
    onPostgres(
        "different",
        "CREATE TABLE r (label text NOT NULL, part int GENERATED ALWAYS AS (split_part(label, ':',"
            + " 2)::int) STORED);",
        "SELECT count(*) FROM r",
        "SELECT 0");
  }

  @Test
  void aListParameterHoldsValuesOfItsColumn() {
    onPostgres(
        "different",
        "CREATE TABLE b (d bytea NOT NULL);",
        "SELECT d FROM b WHERE d = ANY(@ds::bytea[])",
        "SELECT DISTINCT d FROM b WHERE d = ANY(@ds::bytea[])");
  }

  @ParameterizedTest
  @CsvSource({"no-difference, id", "different, id + 1"})
  void aPortComparesJsonByValue(String verdict, String value) {
    new Checks(folder)
        .gives(
            verdict,
            "CREATE TABLE t (id smallint PRIMARY KEY);",
            "SELECT JSON_OBJECT('long', id, 'b', 1.50) FROM t",
            "SELECT json_build_object('long', " + value + ", 'b', 1.5) FROM t",
            Servers.options("mysql"),
            "--cases 50 --right-url",
            Servers.url("postgres"));
  }
}
