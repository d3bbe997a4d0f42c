package eqgen.edit;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.sql.From;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InliningTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT a.x FROM (SELECT 1, 2 AS b) AS a (x, y)          | SELECT a.x FROM (SELECT 1 AS x, 2 AS y) AS a
          SELECT a.x FROM (SELECT 1 UNION SELECT 2) AS a (x)      | SELECT a.x FROM (SELECT 1 AS x UNION SELECT 2) AS a
          SELECT 1 FROM t, LATERAL (SELECT t.c, 2 AS b) AS a (x)  | SELECT 1 FROM t, LATERAL (SELECT t.c AS x, 2 AS b) AS a
          SELECT a.x FROM ((SELECT 1) UNION SELECT 2) AS a (x)    | SELECT a.x FROM ((SELECT 1 AS x) UNION SELECT 2) AS a
          WITH w (x) AS (SELECT 1) SELECT w.x FROM w              | WITH w AS (SELECT 1 AS x) SELECT w.x FROM w
          """)
  void aColumnListMovesIntoItsQuery(String sql, String expected) {
    assertThat(QueryEdits.ofStructure(Parser.query(sql))).map(Printer::print).contains(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT a.x FROM (SELECT 1 AS x) AS a JOIN t AS b ON b.c = a.x",
        "SELECT a.x FROM t AS b, (SELECT 1 AS x) AS a, u AS c"
      })
  void noEditLeavesAJoinWithoutOneOfItsSides(String sql) {
    assertThat(QueryEdits.ofStructure(Parser.query(sql)))
        .flatMap(Trees::froms)
        .filteredOn(From.Join.class::isInstance)
        .isNotEmpty()
        .map(From.Join.class::cast)
        .noneMatch(join -> join.left().leaves().isEmpty() || join.right().leaves().isEmpty());
  }

  @Test
  void aCommonTableThatIsReadTwiceGetsAliasesOfItsOwnTheSecondTime() {
    Query with =
        Parser.query(
            "WITH w AS (SELECT a0.c AS v FROM t AS a0) SELECT a1.v FROM w AS a1 JOIN w AS a2 ON"
                + " a2.v = 1");

    assertThat(Printer.print(Inlining.ofCommonTable((Query.With) with)))
        .isEqualTo(
            "SELECT a1.v FROM (SELECT a0.c AS v FROM t AS a0) AS a1 JOIN (SELECT a3.c AS v FROM t"
                + " AS a3) AS a2 ON a2.v = 1");
  }
}
