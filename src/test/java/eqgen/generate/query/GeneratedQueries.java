package eqgen.generate.query;

import com.google.common.collect.Iterators;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.data.random.Catalog;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.experiment.Statement;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** A fixed thousand of a dialect's generated queries, for property tests. */
public final class GeneratedQueries {
  private static final int ROUNDS = 20;
  private static final int QUERIES = 50;

  private GeneratedQueries() {}

  public static void forEach(Dialect dialect, BiConsumer<List<Table>, Statement> check) {
    for (int round = 0; round < ROUNDS; round++) {
      Seed seed = new Seed(round);
      List<Table> tables =
          TableGenerator.tables(
              dialect, new TableGenerator.Shape(Catalog.RANDOM, null, null), seed);
      Iterators.limit(
              new TypedQueries(dialect)
                  .queries(new QuerySource.Setup(round, tables, Map.of()), seed, QUERIES),
              QUERIES)
          .forEachRemaining(query -> check.accept(tables, query));
    }
  }
}
