package eqgen.api;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.cli.Eqgen;
import eqgen.cli.Servers;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QueryCheckTest {
  private final QueryCheck check = QueryCheck.onSqlite("CREATE TABLE t (a INTEGER)");

  @Test
  void theMessageOfAFailureHoldsTheWitness() {
    check.assertEquivalent("SELECT a FROM t WHERE a > 3", "SELECT a FROM t WHERE 3 < a");
    assertThatThrownBy(
            () ->
                check.assertEquivalent(
                    "SELECT a FROM t WHERE a > 3", "SELECT a FROM t WHERE a >= 3"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("INSERT INTO t (a) VALUES (3);");
  }

  @Test
  void aQueryThatTheEngineRefusesIsTheCallersMistake() {
    assertThatThrownBy(() -> check.assertEquivalent("SELECT b FROM t", "SELECT a FROM t"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("no such column: b");
  }

  @Test
  void onAServerItsOwnRulesHold() {
    QueryCheck server =
        QueryCheck.onServer("postgres", Servers.url("postgres"), "CREATE TABLE t (a INTEGER)");

    server.assertEquivalent("SELECT a FROM t ORDER BY a", "SELECT a FROM t ORDER BY a NULLS LAST");
    assertThatThrownBy(
            () ->
                server.assertEquivalent(
                    "SELECT greatest(a, 1) FROM t",
                    "SELECT CASE WHEN a < 1 THEN 1 ELSE a END FROM t"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("NULL");
  }

  @Test
  void itTakesAFolderAMigrationAssumptionsAndCoverage(@TempDir Path migrations) {
    Eqgen.write(migrations, "1_t.up.sql", "CREATE TABLE t (a INTEGER)");
    Eqgen.write(migrations, "1_t.down.sql", "DROP TABLE t");
    QueryCheck saved = QueryCheck.onSqlite(migrations).withCases(200);
    saved
        .withMigration("ALTER TABLE t RENAME a TO b")
        .withAssumption("t: a > 0")
        .assertEquivalent("SELECT a FROM t", "SELECT abs(b) FROM t");
    assertThatThrownBy(() -> saved.assertEquivalent("SELECT a FROM t", "SELECT abs(a) FROM t"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("note: The column names differ", "1_t.down.sql");
    String hard = "SELECT a FROM t WHERE a > 3 OR a * a * a = 98765431";
    assertThatThrownBy(() -> saved.withRequiredCoverage(100).assertEquivalent(hard, hard))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("goals were reached");
    assertThatThrownBy(() -> QueryCheck.onSqlite(migrations.resolve("none")))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
