package eqgen.sql;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.generate.query.GeneratedQueries;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TreeWalkTest {
  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb", "postgres"})
  void itVisitsWhatARewriteDoesInTheSameOrder(String name) {
    Dialect dialect = Dialects.load(name, null);
    GeneratedQueries.forEach(
        dialect,
        (tables, query) ->
            List.of(query.tree(), Parser.query(query.text())).forEach(TreeWalkTest::agrees));
  }

  @Test
  void andSoForWhatOnlyTheParserMakes() {
    agrees(
        Parser.query(
            "(SELECT 1 FROM (a JOIN b ON x), f(y) ORDER BY z) UNION VALUES (1), ((SELECT 2)) ORDER"
                + " BY 1"));
  }

  private static void agrees(Query query) {
    assertThat(Trees.exprs(query))
        .isEqualTo(TreeWalkTest.<Expr>seenBy(rule -> Trees.rewrite(query, rule)));
    assertThat(Trees.froms(query))
        .isEqualTo(TreeWalkTest.<From>seenBy(rule -> Trees.rewriteFroms(query, rule)));
    assertThat(Trees.queries(query))
        .isEqualTo(TreeWalkTest.<Query>seenBy(rule -> Trees.rewriteQueries(query, rule)));
  }

  private static <T> List<T> seenBy(Consumer<UnaryOperator<T>> rewrite) {
    List<T> seen = new ArrayList<>();
    rewrite.accept(
        node -> {
          seen.add(node);
          return node;
        });
    return seen;
  }
}
