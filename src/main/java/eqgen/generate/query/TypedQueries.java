package eqgen.generate.query;

import com.google.common.collect.AbstractIterator;
import eqgen.core.BadInputException;
import eqgen.core.Dice;
import eqgen.core.Fact;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.Dialect;
import eqgen.dialect.Workload;
import eqgen.experiment.Statement;
import eqgen.experiment.answer.SingleAnswerProof;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import eqgen.sql.Trees;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Our own queries: typed trees, aimed at the round's rows and objects, with one right answer. */
public final class TypedQueries implements QuerySource {
  private final Dialect dialect;

  public TypedQueries(Dialect dialect) {
    this.dialect = dialect;
  }

  @Override
  public Iterator<Statement> queries(Setup setup, Seed seed, int limit) {
    TableTypes schema = new TableTypes(setup.tables());
    FeatureWeights features =
        new FeatureWeights(
            // A star would select the columns that our queries leave alone, too.
            (Sequences.any(
                        setup.tables(),
                        table ->
                            Sequences.any(
                                table.columns(), column -> column.type().kind() == Kind.OPAQUE))
                    ? dialect.without(Workload.Chance.STAR)
                    : dialect)
                .workload(),
            form -> true,
            seed.split("palette").dice());
    List<Relations.Source> sources =
        setup.tables().stream()
            .map(table -> source(table, setup, schema))
            .filter(source -> !source.columns().isEmpty())
            .toList();
    if (sources.isEmpty()) {
      throw new BadInputException(
          "no column has a type that our queries can use: give --corpus or --generator");
    }
    List<FeatureWeights> styles =
        Sequences.map(List.of(QueryStyle.values()), style -> new FeatureWeights(features, style));
    return new AbstractIterator<>() {
      private long attempt;

      @Override
      protected Statement computeNext() {
        Optional<Statement> proven = Optional.empty();
        while (proven.isEmpty()) {
          Dice dice = seed.split(attempt++).dice();
          Query query =
              new QueryGenerator(
                      dialect, new TypeInference(schema), sources, dice.pick(styles), dice)
                  .query();
          proven = statement(query, schema, dialect);
        }
        return proven.get();
      }
    };
  }

  static Relations.Source source(Table table, Setup setup, TableTypes schema) {
    TypeInference inference = new TypeInference(schema);
    List<Scope.Term> aims =
        setup.aims().getOrDefault(table.name(), List.of()).stream()
            .filter(SqlFragment::isOurs)
            .map(SqlFragment::tree)
            .map(aim -> new Scope.Term(aim, inference.of(aim).kind(), List.of()))
            .toList();
    return new Relations.Source(
        table.name(), Scope.columns(table, ""), aims, table.size(), keyOf(table));
  }

  /**
   * A big table is joined to another only on such a column, which keeps the rows from multiplying.
   */
  private static @Nullable String keyOf(Table table) {
    return IntStream.range(0, table.isComputed() ? table.columns().size() : 0)
        .filter(
            i ->
                table.columns().get(i).type().kind() == Kind.INT
                    && table.facts(i).contains(Fact.UNIQUE))
        .mapToObj(i -> table.columns().get(i).name())
        .findFirst()
        .orElse(null);
  }

  /** The query as a statement, if it has one right answer and the engine can run it. */
  public static Optional<Statement> statement(Query query, TableTypes schema, Dialect dialect) {
    return SingleAnswerProof.proven(
            UnsupportedShapes.respelled(query, dialect.workload().lacks()), schema, dialect)
        .filter(proven -> !Sequences.any(Trees.queries(query), TypedQueries::hasAmbiguousKey))
        .filter(proven -> !UnsupportedShapes.needsAny(query, dialect.workload().lacks()));
  }

  /**
   * A bare key may mean an output, and in {@code SELECT b.c, c FROM a JOIN b USING (c) ORDER BY c}
   * two outputs have its name.
   */
  private static boolean hasAmbiguousKey(Query query) {
    return query instanceof Query.Select select
        && Sequences.any(
            Sequences.concat(
                select.grouping().keys(),
                Sequences.map(
                    Sequences.filter(select.ordering().keys(), key -> !key.byPosition()),
                    SortKey::expr)),
            key ->
                key instanceof Expr.Ref bare
                    && bare.relation().isEmpty()
                    && Sequences.any(
                        select.outputExprs(),
                        output ->
                            output instanceof Expr.Ref other
                                && other.column().equals(bare.column())
                                && !other.equals(bare)));
  }
}
