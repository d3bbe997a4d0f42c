package eqgen.generate.query;

import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.dialect.Workload;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import eqgen.sql.Trees;
import eqgen.sql.WindowSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one SELECT, clause by clause. */
final class SelectGenerator {
  private static final Form GROUPING =
      new Form(
          "grouping", Form.Role.SCALAR, "GROUPING({0})", List.of(Kind.ANY), Kind.INT, Set.of(), 0);

  private final FeatureWeights features;
  private final TypeInference inference;
  private final ExprGenerator exprs;
  private final ExprGenerator keys;
  private final AggregateGenerator aggregates;
  private final OutputGenerator lists;
  private final Relations relations;
  private final FromGenerator froms;
  private final Dice dice;

  /** {@code keys} makes the keys, and the arguments of aggregates. */
  SelectGenerator(
      FeatureWeights features,
      TypeInference inference,
      ExprGenerator exprs,
      ExprGenerator keys,
      Relations relations,
      FromGenerator froms,
      Dice dice) {
    this.features = features;
    this.inference = inference;
    this.exprs = exprs;
    this.keys = keys;
    this.aggregates = new AggregateGenerator(features, inference, keys, dice);
    this.lists = new OutputGenerator(features, inference, exprs, aggregates, dice);
    this.relations = relations;
    this.froms = froms;
    this.dice = dice;
  }

  /** {@code sortedArm} asks for the ORDER BY that an arm can have only in parentheses. */
  Relations.Sized select(Scope outside, Want want, boolean sortedArm) {
    if (want.use() != Want.Use.TOP && roll(Workload.Chance.NO_FROM)) {
      return withoutFrom(outside, want);
    }
    boolean scalar = want.use() == Want.Use.ONE_ROW;
    FromGenerator.Built from = froms.from(outside, want.use() == Want.Use.TOP);
    Scope rows = from.scope();
    Query.Select select = Query.Select.of(List.of(), from.from(), where(from.from(), rows));
    Optional<String> oneRow =
        scalar && dice.chance(0.4)
            ? features.clause(Workload.Slot.ONE_ROW, dice)
            : Optional.empty();
    boolean oneGroup =
        scalar
            ? oneRow.isEmpty()
            : roll(Workload.Chance.WHOLE_AGGREGATE) || (rows.terms().isEmpty() && dice.chance(0.7));
    boolean grouped = oneGroup || (!rows.terms().isEmpty() && roll(Workload.Chance.GROUP_BY));
    Scope late = rows;
    if (grouped) {
      select = select.withGrouping(oneGroup ? Query.Grouping.NONE : grouping(rows));
      late = groups(select.grouping(), rows, want);
      if (roll(oneGroup ? Workload.Chance.UNGROUPED_HAVING : Workload.Chance.HAVING)
          && !late.terms().isEmpty()) {
        select = select.withHaving(exprs.predicate(late));
      }
    }
    boolean distinct = !scalar && isDistinct(want);
    boolean sorted =
        scalar
            ? !oneGroup
            : want.isArm() ? sortedArm : !want.hidesTies() && roll(Workload.Chance.ORDER_BY);
    boolean exact = (distinct && !want.hidesTies()) || sorted || want.isArm();
    List<Expr> starred =
        want.use() == Want.Use.TOP && !grouped && roll(Workload.Chance.STAR)
            ? relations.allColumns(from.from())
            : List.of();
    List<Expr> outputs = starred.isEmpty() ? lists.outputs(want, late, exact) : starred;
    if (oneGroup
        && want.like().isEmpty()
        && !late.terms().isEmpty()
        && !hasAggregate(outputs.get(0))) {
      // With no aggregate in its list, a select would not return one row.
      outputs = Sequences.with(outputs, 0, dice.pick(late.terms()).expr());
    }
    if (oneGroup && !Sequences.any(outputs, SelectGenerator::hasAggregate)) {
      select = select.withHaving(null);
    }
    if (roll(Workload.Chance.WINDOW)) {
      outputs = lists.withWindows(outputs, want, late, grouped, exact);
    } else if (!grouped && roll(Workload.Chance.QUALIFY)) {
      select =
          select.withQualify(
              aggregates.window(late, outputs).flatMap(window -> bound(window, rows)).orElse(null));
    }
    select = select.withDistinct(distinct).withOutputs(lists.named(outputs, rows));
    if (sorted) {
      select =
          sortedOtherwise(
              select.withOrdering(ordering(outputs, oneRow.orElseGet(this::limit))), late);
    } else if (want.use() == Want.Use.COUNTED) {
      select = select.withOrdering(new Query.Ordering(List.of(), limit()));
    }
    select =
        select.withExtras(select.extras().withStarred(starred).withWindows(namedWindows(outputs)));
    return new Relations.Sized(
        select,
        oneGroup ? 1 : rows.rows() / outside.rows(),
        Sequences.map(outputs, rows::valuesOf));
  }

  private boolean isDistinct(Want want) {
    return roll(Workload.Chance.DISTINCT)
        || (want.use() == Want.Use.PARTLY_READ && dice.chance(0.6));
  }

  private static boolean hasAggregate(Expr expr) {
    return expr.has(Expr.Aggregate.class::isInstance);
  }

  /** It computes from constants, and from the columns of the queries around it. */
  private Relations.Sized withoutFrom(Scope outside, Want want) {
    Scope scope = outside.withTerms(outside.outer());
    List<Expr> outputs = lists.outputs(want, scope, want.isArm());
    return new Relations.Sized(
        Query.Select.of(
            Relations.numbered(outputs),
            new From.None(),
            dice.chance(0.3) ? exprs.predicate(scope) : null),
        1,
        Sequences.map(outputs, scope::valuesOf));
  }

  /**
   * By an expression that it does not select, by its outputs spelled out, or with DISTINCT ON its
   * first key.
   */
  private Query.Select sortedOtherwise(Query.Select select, Scope scope) {
    List<SortKey> order = select.ordering().keys();
    if (order.isEmpty() || select.distinct()) {
      return select;
    }
    if (roll(Workload.Chance.SORT_EXPRESSION)) {
      order =
          Sequences.map(
              order,
              key -> new SortKey(key.expr(), key.direction(), !(key.expr() instanceof Expr.Ref)));
      Expr first =
          roll(Workload.Chance.TWIN)
              ? keys.twins().of(order.get(0).expr(), scope)
              : keys.expr(Kind.ANY, scope.uncorrelated(), keys.someDepth());
      order =
          Trees.refs(first).isEmpty()
              ? order
              : Sequences.concat(List.of(aggregates.sortKey(first)), order);
    }
    Query.Select sorted = select.withOrdering(select.ordering().withKeys(order));
    return roll(Workload.Chance.DISTINCT_ON)
        ? sorted
            .withDistinct(true)
            .withExtras(select.extras().withDistinctOn(List.of(order.get(0).expr())))
        : sorted;
  }

  private Map<String, WindowSpec> namedWindows(List<Expr> outputs) {
    return Sequences.last(outputs) instanceof Expr.Window window
            && roll(Workload.Chance.NAMED_WINDOW)
        ? Map.of("win", window.spec())
        : Map.of();
  }

  private @Nullable Expr where(From from, Scope scope) {
    List<Expr> conjuncts = new ArrayList<>();
    for (int i = 0; i < 2 && !scope.outer().isEmpty() && dice.chance(i == 0 ? 0.85 : 0.25); i++) {
      froms.links().link(scope.outer(), scope).ifPresent(conjuncts::add);
    }
    if (from instanceof From.Join join
        && (join.on() == null ? dice.chance(0.7) : dice.chance(0.1))) {
      String last = Sequences.last(from.leaves()).alias();
      Predicate<Scope.Term> ofLast = term -> ((Expr.Ref) term.expr()).relation().equals(last);
      froms
          .links()
          .link(
              Sequences.filter(scope.terms(), ofLast),
              scope.withTerms(Sequences.filter(scope.terms(), ofLast.negate())))
          .ifPresent(conjuncts::add);
    }
    if (!scope.aims().isEmpty() && roll(Workload.Chance.WHOLE_KEY)) {
      conjuncts.addAll(exprs.onWholeKey(scope));
    }
    if (roll(Workload.Chance.WHERE)
        && dice.chance(!conjuncts.isEmpty() ? 0.45 : from instanceof From.Join ? 0.75 : 1)) {
      conjuncts.add(exprs.condition(scope));
    }
    Expr all = null;
    for (Expr conjunct : dice.shuffled(conjuncts)) {
      all = all == null ? conjunct : Operators.and(all, conjunct);
    }
    return all;
  }

  private Query.Grouping grouping(Scope rows) {
    Scope local = rows.uncorrelated();
    List<Expr> chosen =
        Stream.generate(() -> keys.expr(Kind.ANY, local, keys.someDepth()))
            .limit(dice.pick(List.of(1, 1, 1, 2, 2, 3)))
            .map(
                key ->
                    Trees.refs(key).isEmpty() || key.has(Expr.Subquery.class::isInstance)
                        ? dice.pick(local.terms()).expr()
                        : key)
            .distinct()
            .toList();
    return new Query.Grouping(
        chosen, features.clause(Workload.Slot.GROUPING, dice).orElse(Query.Grouping.PLAIN));
  }

  /** What can be said of a group: its exact keys, and some aggregates. */
  private Scope groups(Query.Grouping grouping, Scope rows, Want want) {
    List<Expr> known = new ArrayList<>(grouping.keys());
    known.removeIf(key -> !inference.of(key).exact());
    if (!grouping.style().equals(Query.Grouping.PLAIN)
        && !known.isEmpty()
        && roll(Workload.Chance.GROUPING)) {
      known.add(new Expr.Call(GROUPING, List.of(dice.pick(known))));
    }
    List<Kind> kinds =
        want.like().isEmpty()
            ? Collections.nCopies(exprs.isPlain() ? 1 : dice.between(1, 2), Kind.ANY)
            : Sequences.map(want.like(), exprs::kindOf);
    for (Kind kind : kinds) {
      Optional<Expr.Aggregate> aggregate =
          aggregates.aggregate(kind, dice.chance(0.85) ? rows.uncorrelated() : rows);
      aggregate.ifPresent(known::add);
      aggregate
          .filter(any -> roll(Workload.Chance.TWIN))
          .ifPresent(first -> known.add(keys.twins().of(first, rows.uncorrelated())));
    }
    return rows.withTerms(
        Sequences.map(
            known, expr -> new Scope.Term(expr, exprs.kindOf(expr), rows.valuesOf(expr))));
  }

  /** A test on a window function, mostly the bound that makes a top-n of it. */
  private Optional<Expr> bound(Expr.Window window, Scope scope) {
    return exprs.kindOf(window) == Kind.INT && dice.chance(0.8)
        ? Optional.of(
            Operators.compare(
                window,
                dice.pick(List.of("=", "<=", "<=", "<", ">")),
                Operators.number(dice.pick(List.of(1, 1, 2, 3, 5)))))
        : keys.comparison(window, scope);
  }

  Query.Ordering orderingOfCompound(List<Expr> outputs, Want want) {
    if (want.use() == Want.Use.COUNTED) {
      return new Query.Ordering(List.of(), limit());
    } else if (want.use() == Want.Use.ONE_ROW) {
      return ordering(outputs, features.clause(Workload.Slot.ONE_ROW, dice).orElse(""));
    }
    // An engine has more ways to sort a compound than to sort a select.
    return want.use() != Want.Use.PARTLY_READ && features.rollTwice(Workload.Chance.ORDER_BY, dice)
        ? ordering(outputs, limit())
        : Query.Ordering.NONE;
  }

  Query.Ordering ordering(List<Expr> outputs, String limit) {
    boolean constant = Sequences.all(outputs, Expr.Literal.class::isInstance);
    return new Query.Ordering(
        constant
            ? List.of()
            : dice.shuffled(outputs).stream().distinct().map(aggregates::sortKey).toList(),
        limit);
  }

  private String limit() {
    return roll(Workload.Chance.LIMIT) ? features.clause(Workload.Slot.LIMIT, dice).orElse("") : "";
  }

  private boolean roll(Workload.Chance chance) {
    return features.roll(chance, dice);
  }
}
