package eqgen.generate.query;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import eqgen.core.Column;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.data.random.Catalog;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Backend;
import eqgen.engine.Session;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.experiment.Statement;
import eqgen.generate.object.Ddl;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QueryVariationsTest {
  @Test
  void variationsAreNewAndTheEngineTakesThem() {
    Dialect dialect = Dialects.load("duckdb", null);
    Duration time = Duration.ofSeconds(30);
    List<Table> tables =
        TableGenerator.tables(
            dialect, new TableGenerator.Shape(Catalog.RANDOM, 3, null), new Seed(1));
    List<Statement> models =
        ImmutableList.copyOf(
            Iterators.limit(
                new TypedQueries(dialect)
                    .queries(new QuerySource.Setup(0, tables, Map.of()), new Seed(2), 30),
                30));
    QueryVariations variations = new QueryVariations(dialect, tables, new Seed(3));

    List<String> texts =
        IntStream.range(0, 200).mapToObj(i -> variations.of(models).orElseThrow().text()).toList();

    assertThat(texts)
        .doesNotHaveDuplicates()
        .doesNotContainAnyElementsOf(Sequences.map(models, Statement::text));
    try (Backend engine = new JdbcBackend(dialect.connector(), List.of());
        Session session = engine.session()) {
      tables.forEach(
          table -> Ddl.table(table, dialect.literals()).forEach(sql -> session.run(sql, time)));
      assertThat(texts)
          .filteredOn(sql -> session.run(sql, time).is(ErrorClass.ERROR))
          .hasSizeLessThan(6);
    }
  }

  @Test
  void someVariationsHaveWhatOughtToStopAnOptimisation() {
    Dialect dialect = Dialects.load("sqlite", null);
    Table table =
        new Table("t", List.of(new Column("c", dialect.keyType())), List.of(List.of(Value.of(1))));
    Expr left = new Expr.Ref("a0", "c");
    From join =
        new From.Join(
            new From.Named("t", "a0"),
            "JOIN",
            new From.Named("t", "a1"),
            Operators.compare(left, "=", new Expr.Ref("a1", "c")),
            List.of());
    Query inner = Query.Select.of(List.of(new Query.Output(left, "v0")), join, null);
    Query model =
        Query.Select.of(
            List.of(new Query.Output(new Expr.Ref("a2", "v0"), "v0")),
            new From.Derived(inner, "a2", false),
            null);
    QueryVariations variations = new QueryVariations(dialect, List.of(table), new Seed(3));

    List<String> texts =
        IntStream.range(0, 300)
            .mapToObj(i -> variations.of(List.of(Statement.generated(model, false))))
            .flatMap(Optional::stream)
            .map(Statement::text)
            .toList();

    assertThat(texts)
        .anyMatch(sql -> sql.contains("(SELECT DISTINCT "))
        .anyMatch(sql -> sql.matches(".* LIMIT .*\\) AS a2.*"))
        .anyMatch(sql -> sql.contains(" LEFT JOIN "));
  }
}
