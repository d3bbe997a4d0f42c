package eqgen.generate.query;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.experiment.answer.TableTypes;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedQueriesTest {
  @ParameterizedTest
  @CsvSource({"true, true", "false, false"})
  void aKeyThatTwoOutputsAreNamedAfterGoesByItsPosition(boolean byPosition, boolean allowed) {
    Dialect dialect = Dialects.load("mysql", null);
    Table table =
        TableGenerator.of(dialect, List.of(dialect.types().get(0)), 2, new Seed(1).dice());
    String column = table.columns().get(0).name();
    Expr bare = new Expr.Ref("", column);
    Query query =
        Query.Select.of(
                List.of(
                    new Query.Output(new Expr.Ref("b", column), "v0"),
                    new Query.Output(bare, "v1")),
                new From.Join(
                    new From.Named("t", "a"),
                    "JOIN",
                    new From.Named("t", "b"),
                    null,
                    List.of(column)),
                null)
            .withOrdering(new Query.Ordering(List.of(new SortKey(bare, "", byPosition)), ""));

    assertThat(TypedQueries.statement(query, new TableTypes(List.of(table)), dialect).isPresent())
        .isEqualTo(allowed);
  }
}
