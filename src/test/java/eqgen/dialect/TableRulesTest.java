package eqgen.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableRulesTest {
  private static final TableRules RULES = new TableRules("SMALL", "FLUSH {t}", false, "", "");

  @ParameterizedTest
  @ValueSource(
      strings = {"CREATE TABLE t (c NUMERIC(9,2))", "CREATE TABLE t (c TEXT, CHECK (c <> ')'))"})
  void theSuffixFollowsAListOfColumns(String create) {
    assertThat(RULES.complete(create)).containsExactly(create + " SMALL");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "INSERT INTO t VALUES (1)",
        "INSERT INTO t(c) SELECT c FROM u",
        "UPDATE t SET c = 1",
        "DELETE FROM t"
      })
  void aWriteIsMadeVisible(String write) {
    assertThat(RULES.complete(write)).containsExactly(write, "FLUSH t");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE TABLE t (c INT) PARTITIONED BY (c)",
        "CREATE TABLE t AS SELECT abs(1)",
        "CREATE VIEW t AS SELECT 'DELETE FROM u'"
      })
  void otherStatementsStayAsTheyAre(String sql) {
    assertThat(RULES.complete(sql)).containsExactly(sql);
  }

  @Test
  void noRulesChangeNothing() {
    TableRules none = new TableRules("", "", false, "", "");
    assertThat(none.complete("CREATE TABLE t (c INT)")).containsExactly("CREATE TABLE t (c INT)");
    assertThat(none.complete("DELETE FROM t")).containsExactly("DELETE FROM t");
  }

  @Test
  void rowsGoInOneByOneWhereTheyMust() {
    TableRules single = new TableRules("", "", true, "", "");

    assertThat(single.complete("INSERT INTO t (a, b) VALUES (1, '), ('), (f(2, 3), NULL)"))
        .containsExactly(
            "INSERT INTO t (a, b) VALUES (1, '), (')",
            "INSERT INTO t (a, b) VALUES (f(2, 3), NULL)");
    assertThat(single.complete("INSERT INTO t SELECT a, b FROM u"))
        .containsExactly("INSERT INTO t SELECT a, b FROM u");
  }
}
