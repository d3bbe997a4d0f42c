package eqgen.input.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.dialect.Dialects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which statements of a schema file are run, and how its views reach a query. */
class SchemaFileTest {
  @TempDir Path folder;

  private SchemaFile after(String statement) throws IOException {
    Path file =
        Files.writeString(folder.resolve("schema.sql"), "CREATE TABLE t (a INT);\n" + statement);
    return new SchemaFile(file, Dialects.load("sqlite", null), List.of());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE OR REPLACE GLOBAL TEMPORARY TABLE IF NOT EXISTS u (a INT)",
        "CREATE TABLE 2020_orders (a INT)",
        "CREATE TABLE (a INT)",
        "CREATE DOMAIN d AS INT",
        "CREATE SEQUENCE s",
        "CREATE UNIQUE INDEX CONCURRENTLY ON t (a)",
        "CREATE UNIQUE INDEX i USING BTREE ON t (a)",
        "CREATE UNIQUE INDEX CONCURRENTLY i ON ONLY t USING btree (a)",
        "ALTER TABLE IF EXISTS ONLY \"T\" ADD b INT",
        "INSERT OR IGNORE INTO t VALUES (1)",
        "DROP TABLE t"
      })
  void whatMakesOrFillsOurTablesIsRunAsWritten(String statement) throws IOException {
    assertThat(after(statement).steps()).last().isEqualTo(new SchemaFile.Line(2, statement));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DROP TABLE u",
        "DROP TABLE other.t",
        "DROP TABLE t, other.t",
        "DELETE FROM t",
        "CREATE TABLE",
        "RENAME TABLE",
        "CREATE FOREIGN TABLE u (a INT) SERVER s",
        "CREATE PUBLICATION p FOR TABLE t",
        "CREATE EVENT e ON SCHEDULE EVERY 1 DAY DO CREATE TABLE u (a INT)",
        "CREATE INDEX i ON t (a)",
        "CREATE UNIQUE CLUSTERED INDEX i ON t (a)",
        "CREATE UNIQUE INDEX i ON u (a)",
        "ALTER TABLE u ADD b INT",
        "ALTER TABLE other.t ADD b INT",
        "INSERT INTO other.t VALUES (1)",
        "INSERT u SELECT 1 INTO t",
        "USE shop"
      })
  void allElseIsSkipped(String statement) throws IOException {
    SchemaFile schema = after(statement);
    assertThat(schema.steps()).hasSize(1);
    assertThat(schema.skipped()).isOne();
  }

  @Test
  void aNamespaceThatTheFileNamesIsTakenOff() throws IOException {
    assertThat(after("CREATE TABLE db.shop.u (a INT); INSERT INTO shop.u VALUES (1)").steps())
        .extracting(SchemaFile.Line::sql)
        .endsWith("CREATE TABLE u (a INT)", "INSERT INTO u VALUES (1)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CREATE VIEW v (x) AS SELECT a FROM t WITH CHECK OPTION | WITH v (x) AS (SELECT a FROM t) select * from v
          CREATE VIEW v WITH (security_barrier) AS TABLE t       | WITH v AS (TABLE t) select * from v
          CREATE VIEW w AS VALUES (1); CREATE VIEW v AS FROM w   | WITH w AS (VALUES (1)), v AS (FROM w) select * from v
          """)
  void viewsBecomeCommonTableExpressions(String views, String expected) throws IOException {
    assertThat(after(views).outside().query("select * from v").orElseThrow().text())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CREATE VIEW v                                                   | line 2: this view has no AS
          CREATE VIEW v AS WITH w AS (DELETE FROM t RETURNING a) SELECT 1 | line 2: this view is not a query that only reads
          """)
  void aViewThatIsNoQueryIsRefused(String view, String message) {
    assertThatThrownBy(() -> after(view)).hasMessageEndingWith(message);
  }
}
