package eqgen.generate.query;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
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
import java.time.Duration;
import java.util.List;
import java.util.Map;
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
}
