package eqgen.experiment.answer;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.experiment.Statement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Queries from outside, each judged on one small table. */
class OutsideQueryProofTest {
  private static final Dialect SQLITE = Dialects.load("sqlite", null);
  private static final List<Table> TABLES =
      List.of(
          new Table(
              "t",
              List.of(
                  new Column("n", SQLITE.keyType()),
                  new Column("s", SQLITE.keyType()),
                  new Column("f", SQLITE.keyType())),
              List.of(List.of(Value.of(1), new Value.Text("a"), new Value.Real(0.1)))),
          new Table(
              "samples",
              Stream.of("current_balance", "user_uuid", "age")
                  .map(name -> new Column(name, SQLITE.keyType()))
                  .toList(),
              List.of()));

  private static Optional<String> objection(String sql, Dialect dialect) {
    return SingleAnswerProof.objection(Statement.outside(sql), new TableTypes(TABLES), dialect);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb", "postgres", "mysql"})
  void aColumnIsNotTakenForTheFunctionThatItIsNamedLike(String name) {
    Dialect dialect = Dialects.load(name, null);
    assertThat(
            objection(
                "SELECT current_balance, s.user_uuid, age AS now FROM samples s WHERE Age > 1",
                dialect))
        .isEmpty();
    assertThat(objection("SELECT x.age FROM (SELECT * FROM samples) x", dialect)).isEmpty();
    assertThat(objection("SELECT current_balance, current_date FROM samples", dialect))
        .get()
        .asString()
        .startsWith("current_date");
  }

  @Test
  void aFunctionIsNotTakenForTheColumnThatItIsNamedLike() {
    assertThat(objection("SELECT age(age) FROM samples", Dialects.load("postgres", null)))
        .get()
        .asString()
        .startsWith("age");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "SELECT n, s FROM t ORDER BY 2, n; true",
        "SELECT * FROM t ORDER BY n, s, f; true",
        "SELECT n, count(*) FROM t GROUP BY n ORDER BY 2, 1; true",
        "SELECT n, s FROM t ORDER BY n; false",
        "SELECT s FROM t ORDER BY s COLLATE NOCASE; false",
        "SELECT n FROM t; false"
      })
  void orderCountsOnlyIfNoTieCanShow(String sql, boolean ordered) {
    assertThat(
            SingleAnswerProof.withOrder(Statement.outside(sql), new TableTypes(TABLES), SQLITE)
                .ordered())
        .isEqualTo(ordered);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "SELECT RANDOM() FROM t; random",
        "SELECT list_grade_up([n, 1]) FROM t; list_grade_up",
        "SELECT date('now'); 'now'",
        "SELECT n FROM t WHERE t.rowid = 1; rowid",
        "SELECT n FROM t LIMIT 1; LIMIT",
        "SELECT n, s FROM t ORDER BY n LIMIT 1; LIMIT",
        "SELECT * FROM t ORDER BY 1 LIMIT 1; LIMIT",
        "SELECT name FROM sqlite_master; sqlite_master",
        "SELECT 1 FROM (SELECT 1 FROM sqlite_master) AS sqlite_master; sqlite_master",
        "SELECT json_serialize_plan('SELECT 1'); json_serialize_plan",
        "SELECT (SELECT n FROM t ORDER BY n LIMIT 10); scalar subquery",
        "SELECT DISTINCT s COLLATE NOCASE FROM t; tie",
        "SELECT sum(g) FROM (SELECT f AS g FROM t); floats",
        "SELECT TOP 1 n FROM t; cannot parse",
        "SELECT n FROM t WHERE n IN (SELECT n FROM t GROUP BY n LIMIT 1); LIMIT",
        "WITH w AS (SELECT n FROM t LIMIT 1) SELECT n FROM w; LIMIT",
        "SELECT group_concat(s) FROM t; group_concat",
        "SELECT group_concat(s ORDER BY n) FROM t; group_concat",
        "SELECT s, max(n) FROM t; neither grouped",
        "SELECT s, max((SELECT n)) FROM t; neither grouped",
        "SELECT t.*, count(*) FROM t; neither grouped",
        "SELECT n FROM t GROUP BY n + 1; neither grouped",
        "SELECT n FROM t GROUP BY n HAVING s > ''; neither grouped",
        "SELECT sum(f) FROM t; floats",
        "SELECT sum(n * 0.1) FROM t; floats",
        "SELECT s, row_number() OVER (ORDER BY n) FROM t; window",
        "SELECT s, count(*) OVER (ORDER BY n ROWS 1 PRECEDING) FROM t; window",
        "SELECT 1 + (SELECT n FROM t); scalar subquery",
        "SELECT DISTINCT ON (n) s FROM t; DISTINCT ON",
        "SELECT ARRAY(SELECT n FROM t); ARRAY",
        "SELECT n, generate_series(1, 3) FROM t ORDER BY n LIMIT 1; LIMIT"
      })
  void objectsTo(String sql, String reason) {
    assertThat(objection(sql, SQLITE)).get().asString().contains(reason);
  }

  @Test
  void objectsToMysqlsZeroDate() {
    assertThat(objection("SELECT '0000-00-00 00:00:00' IS NULL", Dialects.load("mysql", null)))
        .get()
        .asString()
        .contains("0000-00-00");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM t WHERE s = 'random' AND n IS NOT DISTINCT FROM 1",
        "SELECT n, s AS z FROM t ORDER BY N DESC NULLS LAST, z LIMIT 1",
        "SELECT n, s FROM t UNION SELECT n, s FROM t ORDER BY 2, 1 LIMIT 1",
        "SELECT a.n + 1, upper(s), sum(a.n) FILTER (WHERE f > 0) FROM t a GROUP BY a.n, upper(s)"
            + " HAVING count(*) > 1",
        "SELECT lower(s), count(*) FROM t GROUP BY 1",
        "SELECT max(n, 2), s FROM t",
        "SELECT sum(g) FROM (SELECT n * 2 AS g FROM t)",
        "SELECT n, s, count(*) FROM t GROUP BY ROLLUP (n, s)",
        "SELECT s, sum(n) OVER w FROM t WINDOW w AS (ORDER BY n)",
        "SELECT group_concat(s ORDER BY s) FROM t",
        "SELECT s, rank() OVER (ORDER BY n), max(f) OVER () FROM t",
        "SELECT s, row_number() OVER (PARTITION BY s ORDER BY n) FROM t",
        "SELECT (SELECT max(n) FROM t) FROM (SELECT n FROM t) a, (SELECT s FROM t) b WHERE EXISTS"
            + " (SELECT 1 FROM t)"
      })
  void letsThrough(String sql) {
    assertThat(objection(sql, SQLITE)).isEmpty();
  }
}
