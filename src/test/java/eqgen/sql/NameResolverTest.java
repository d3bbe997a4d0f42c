package eqgen.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameResolverTest {
  private static final List<NameResolver.Relation> TABLES =
      List.of(
          new NameResolver.Relation("t", List.of("a", "b")),
          new NameResolver.Relation("u", List.of("a", "\"C\"")));

  private static Query resolved(String sql) {
    return NameResolver.resolve(Parser.query(sql), TABLES, "median"::equals);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "select B, c from T, u x; SELECT t.b, x.\"C\" FROM t, u AS x",
        "SELECT * FROM t ORDER BY b DESC; SELECT t.a, t.b FROM t ORDER BY 2 DESC",
        "FROM t; SELECT t.a, t.b FROM t",
        "SELECT a + 1 AS n, median(b) FROM t GROUP BY ALL HAVING n * 2 > 0; SELECT t.a + 1,"
            + " median(t.b) FROM t GROUP BY t.a + 1 HAVING (t.a + 1) * 2 > 0",
        "SELECT b AS a FROM t WHERE a > 0 ORDER BY a; SELECT t.b FROM t WHERE t.a > 0 ORDER BY 1",
        "SELECT (SELECT max(a) FROM t WHERE b = c) FROM u t; SELECT (SELECT max(a2.a) FROM t AS a2"
            + " WHERE a2.b = t.\"C\") FROM u AS t",
        "WITH t AS (SELECT b AS z FROM t) SELECT z FROM t; WITH w3 AS (SELECT t.b AS z FROM t)"
            + " SELECT a2.z FROM w3 AS a2",
        "SELECT a FROM t JOIN u USING (a); SELECT a FROM t JOIN u USING (a)",
        "SELECT sum(a) OVER w FROM t WINDOW w AS (ORDER BY b); SELECT sum(t.a) OVER (ORDER BY t.b)"
            + " FROM t",
        "SELECT b FROM t UNION SELECT c FROM u ORDER BY b; SELECT t.b FROM t UNION SELECT u.\"C\""
            + " FROM u ORDER BY 1"
      })
  void writesOutWhatNamesStandFor(String sql, String expected) {
    assertThat(Printer.print(resolved(sql))).isEqualTo(expected);
    assertThat(Printer.print(resolved(expected))).isEqualTo(expected);
    assertThat(Trees.opaqueParts(resolved(sql))).isEmpty();
  }

  @Test
  void aNameThatIsNoColumnIsOpaque() {
    assertThat(Trees.opaqueParts(resolved("SELECT a, current_date, t.rowid FROM t")))
        .containsExactly("current_date", "t.rowid");
  }
}
