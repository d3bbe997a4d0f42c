package eqgen.api;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.cli.Servers;
import org.junit.jupiter.api.Test;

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
}
