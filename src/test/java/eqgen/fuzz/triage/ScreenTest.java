package eqgen.fuzz.triage;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScreenTest {
  private static final Dialect SQLITE = Dialects.load("sqlite", null);
  private static final List<Table> TABLES =
      List.of(
          new Table(
              "t",
              List.of(
                  new Column("n", SQLITE.keyType()),
                  new Column("s", SQLITE.keyType()),
                  new Column("f", SQLITE.keyType())),
              List.of(List.of(Value.of(1), new Value.Text("a"), new Value.Real(0.1)))));

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "SELECT RANDOM() FROM t; random",
        "SELECT date('now'); 'now'",
        "SELECT n FROM t WHERE t.rowid = 1; rowid",
        "SELECT n FROM t LIMIT 1; LIMIT",
        "SELECT n, s FROM t ORDER BY n LIMIT 1; LIMIT",
        "SELECT * FROM t ORDER BY 1 LIMIT 1; LIMIT",
        "SELECT n FROM t WHERE n IN (SELECT n FROM t GROUP BY n LIMIT 1); LIMIT",
        "WITH w AS (SELECT n FROM t LIMIT 1) SELECT n FROM w; LIMIT",
        "SELECT group_concat(s) FROM t; group_concat",
        "SELECT group_concat(s ORDER BY n) FROM t; group_concat",
        "SELECT s, max(n) FROM t; neither grouped",
        "SELECT t.*, count(*) FROM t; neither grouped",
        "SELECT n FROM t GROUP BY n + 1; neither grouped",
        "SELECT n FROM t GROUP BY n HAVING s > ''; neither grouped",
        "SELECT sum(f) FROM t; floats",
        "SELECT sum(n * 0.1) FROM t; floats",
        "SELECT s, row_number() OVER (ORDER BY n) FROM t; window",
        "SELECT s, count(*) OVER (ORDER BY n ROWS 1 PRECEDING) FROM t; window",
        "SELECT 1 + (SELECT n FROM t); scalar subquery",
        "SELECT DISTINCT ON (n) s FROM t; DISTINCT ON"
      })
  void objectsTo(String sql, String reason) {
    assertThat(Screen.objection(sql, SQLITE.unstable(), TABLES)).get().asString().contains(reason);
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
        "SELECT group_concat(s ORDER BY s) FROM t",
        "SELECT s, rank() OVER (ORDER BY n), max(f) OVER () FROM t",
        "SELECT s, row_number() OVER (PARTITION BY s ORDER BY n) FROM t",
        "SELECT (SELECT max(n) FROM t) FROM (SELECT n FROM t) a, (SELECT s FROM t) b WHERE EXISTS"
            + " (SELECT 1 FROM t)"
      })
  void letsThrough(String sql) {
    assertThat(Screen.objection(sql, SQLITE.unstable(), TABLES)).isEmpty();
  }
}
