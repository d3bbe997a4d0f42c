package eqgen.generate.query;

import static java.util.Objects.requireNonNull;

import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.Dialect;
import eqgen.dialect.Workload;
import eqgen.experiment.Statement;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import eqgen.sql.Trees;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * New queries that are one or two small changes away from given ones. Most get the same kind of
 * plan. The others are near misses: they have one thing that ought to stop an optimisation.
 */
public final class QueryVariations {
  private static final int TRIES = 20;
  private static final double NEAR_MISSES = 0.3;

  private final Dialect dialect;
  private final Map<String, Table> tables = new HashMap<>();
  private final TableTypes schema;
  private final Set<String> seen = new HashSet<>();
  private final Dice dice;

  public QueryVariations(Dialect dialect, List<Table> tables, Seed seed) {
    this.dialect = dialect;
    this.schema = new TableTypes(tables);
    this.dice = seed.dice();
    tables.forEach(table -> this.tables.put(table.name(), table));
  }

  /** One that has a single answer and has not been given before; empty if none turns up. */
  public Optional<Statement> of(List<Statement> models) {
    models.forEach(model -> seen.add(model.text()));
    return IntStream.range(0, TRIES)
        .mapToObj(i -> changed(dice.pick(models).tree()))
        .map(query -> dice.chance(0.5) ? changed(query) : query)
        .flatMap(query -> TypedQueries.statement(query, schema, dialect).stream())
        .filter(statement -> seen.add(statement.text()))
        .findFirst();
  }

  private Query changed(Query query) {
    Query part = dice.pick(Sequences.filter(Trees.queries(query), Query.Select.class::isInstance));
    Query.Select select = (Query.Select) part;
    FeatureWeights features = new FeatureWeights(dialect.workload(), form -> true, dice);
    if (dice.chance(NEAR_MISSES)) {
      Query.Select other = nearMiss(select, features);
      return Trees.rewriteQueries(query, each -> each.equals(select) ? other : each);
    }
    List<Scope.Term> columns =
        select.from().leaves().stream()
            .flatMap(
                leaf ->
                    leaf instanceof From.Named named && tables.containsKey(named.name())
                        ? Scope.columns(requireNonNull(tables.get(named.name())), named.alias())
                            .stream()
                        : Stream.empty())
            .toList();
    if (columns.isEmpty()) {
      return query;
    }
    TypeInference inference = new TypeInference(schema);
    select.from().leaves().stream().filter(From.Named.class::isInstance).forEach(inference::bind);
    ExprGenerator exprs =
        new ExprGenerator(dialect, features, inference, ExprGenerator.Subqueries.NONE, dice);
    Scope scope = Scope.TOP.plus(columns, List.of(), 1);
    return switch (dice.below(5)) {
      case 0 -> withOtherColumn(query, columns);
      case 1 -> withOtherTest(query, exprs, scope);
      case 2 -> withOtherOutput(query, select, exprs, scope);
      case 3 -> withTwin(query, select, exprs, scope);
      default -> withOtherFilter(query, select, exprs.predicate(scope));
    };
  }

  /** With or without DISTINCT, with or without a LIMIT, or with another kind of join. */
  private Query.Select nearMiss(Query.Select select, FeatureWeights features) {
    if (select.from() instanceof From.Join join && join.on() != null && dice.chance(0.4)) {
      String operator =
          features
              .clause(Workload.Slot.JOIN, dice)
              .filter(From.Join::isInnerOrOuter)
              .orElse("JOIN");
      return From.Join.isInnerOrOuter(join.operator())
          ? select.withFrom(
              new From.Join(join.left(), operator, join.right(), join.on(), join.using()))
          : select;
    } else if (select.extras().distinctOn().isEmpty()
        && select.ordering().keys().isEmpty()
        && dice.chance(0.5)) {
      return select.withDistinct(!select.distinct());
    } else if (!select.ordering().limit().isEmpty()) {
      return select.withOrdering(new Query.Ordering(select.ordering().keys(), ""));
    }
    List<SortKey> keys =
        select.ordering().keys().isEmpty()
            ? select.outputExprs().stream()
                .distinct()
                .map(output -> new SortKey(output, ""))
                .toList()
            : select.ordering().keys();
    return select.withOrdering(
        new Query.Ordering(keys, features.clause(Workload.Slot.LIMIT, dice).orElse("")));
  }

  /** One operand of its filter gets another collation, type or constant. */
  private static Query withTwin(
      Query query, Query.Select select, ExprGenerator exprs, Scope scope) {
    Expr where = select.where();
    if (where == null || !Sequences.all(Trees.refs(where), scope::holds)) {
      return query;
    }
    Query.Select other = select.withWhere(exprs.twins().of(where, scope));
    return Trees.rewriteQueries(query, part -> part.equals(select) ? other : part);
  }

  /** Everywhere, so that a key of GROUP BY or of a join still matches its other mentions. */
  private Query withOtherColumn(Query query, List<Scope.Term> columns) {
    Scope.Term old = dice.pick(columns);
    Expr.Ref ref = (Expr.Ref) old.expr();
    Expr other =
        dice.pick(
                Sequences.filter(
                    columns,
                    column ->
                        column.kind() == old.kind()
                            && ((Expr.Ref) column.expr()).relation().equals(ref.relation())))
            .expr();
    return Trees.rewrite(query, expr -> expr.equals(ref) ? other : expr);
  }

  /** Another comparison of a column with constants, in the place of one that the query has. */
  private Query withOtherTest(Query query, ExprGenerator exprs, Scope scope) {
    List<Expr> tests =
        Sequences.filter(
            Trees.exprs(query),
            expr ->
                expr instanceof Expr.Call call
                    && call.form().is(Form.Flag.COMPARES)
                    && scope.holds(call.args().get(0)));
    if (tests.isEmpty()) {
      return query;
    }
    Expr old = dice.pick(tests);
    Expr subject = old.children().get(0);
    Expr other =
        exprs
            .comparison(
                subject,
                scope.withTerms(
                    Sequences.filter(scope.terms(), term -> term.expr().equals(subject))))
            .orElse(old);
    return Trees.rewrite(query, expr -> expr.equals(old) ? other : expr);
  }

  /** Only of the outermost select, since nothing reads its outputs by name. */
  private Query withOtherOutput(
      Query query, Query.Select select, ExprGenerator exprs, Scope scope) {
    if (!select.equals(query) || select.aggregates() || !select.ordering().keys().isEmpty()) {
      return query;
    }
    int index = dice.below(select.outputs().size());
    return select.withOutputs(
        Sequences.with(
            select.outputs(), index, select.outputs().get(index).on(exprs.exact(Kind.ANY, scope))));
  }

  /**
   * Filters that only grew would soon let no row through, so the last one that was added often
   * goes.
   */
  private Query withOtherFilter(Query query, Query.Select select, Expr test) {
    Expr where = select.where();
    Expr kept =
        where instanceof Expr.Call call
                && Set.of("and", "or").contains(call.form().name())
                && dice.chance(0.7)
            ? call.args().get(0)
            : where;
    Query.Select other =
        select.withWhere(
            kept == null
                ? test
                : dice.chance(0.3)
                    ? kept
                    : dice.chance(0.7) ? Operators.and(kept, test) : Operators.or(kept, test));
    return Trees.rewriteQueries(query, part -> part.equals(select) ? other : part);
  }
}
