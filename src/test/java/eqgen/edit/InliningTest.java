package eqgen.edit;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import org.junit.jupiter.api.Test;

class InliningTest {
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
