package eqgen.api;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
}
