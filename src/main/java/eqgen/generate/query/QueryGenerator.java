package eqgen.generate.query;

import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.dialect.Workload;
import eqgen.experiment.answer.ExprType;
import eqgen.experiment.answer.SingleAnswerProof;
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

/** Makes one query. It aims at one right answer; {@link SingleAnswerProof} has the last word. */
final class QueryGenerator {
  private static final List<Integer> NESTED_SELECTS = List.of(1, 1, 1, 1, 2, 2, 2, 3, 4);

  private static final Form GROUPING =
      new Form(
          "grouping", Form.Role.SCALAR, "GROUPING({0})", List.of(Kind.ANY), Kind.INT, Set.of(), 0);

  private final FeatureWeights features;
  private final TypeInference inference;
  private final Dice dice;
  private final ExprGenerator exprs;
  private final ExprGenerator flatExprs;
  private final AggregateGenerator aggregates;
  private final Relations relations;
  private final FromGenerator froms;
  private int nestedSelectsLeft;

  /**
   * What a select must return.
   *
   * @param like for each column, an expression whose kind it should have; empty to leave it free
   */
  private record Want(List<Expr> like, Use use) {
    static Want any(Use use) {
      return new Want(List.of(), use);
    }
  }

  private enum Use {
    TOP,
    NESTED,
    ONE_ROW,
    /** An arm of a compound: exact columns, and no ORDER BY. */
    ARM,
    /** An arm that must also have the declared types of the other. */
    TYPED_ARM
  }

  QueryGenerator(
      Dialect dialect,
      TypeInference inference,
      List<Relations.Source> tables,
      FeatureWeights features,
      Dice dice) {
    this.features = features;
    this.dice = dice;
    nestedSelectsLeft = dice.pick(NESTED_SELECTS);
    this.inference = inference;
    exprs = new ExprGenerator(dialect, features, inference, this::subquery, dice);
    flatExprs =
        new ExprGenerator(dialect, features, inference, ExprGenerator.Subqueries.NONE, dice);
    aggregates = new AggregateGenerator(features, inference, flatExprs, dice);
    relations = new Relations(tables, inference, exprs, dice);
    froms =
        new FromGenerator(
            relations,
            features,
            inference,
            exprs,
            scope -> nested(scope, Want.any(Use.NESTED)),
            dice);
  }

  Query query() {
    boolean recursive = roll(Workload.Chance.RECURSIVE_CTE) && relations.areSmall();
    Optional<Relations.Sized> common =
        recursive
            ? Optional.of(relations.recursion("w"))
            : roll(Workload.Chance.CTE)
                ? nested(Scope.TOP, Want.any(Use.NESTED))
                : Optional.empty();
    common.ifPresent(definition -> relations.define("w", definition));
    Query body = query(Scope.TOP, Want.any(Use.TOP)).query();
    if (common.isEmpty()) {
      return body;
    }
    String hint = dice.chance(0.4) ? features.clause(Workload.Slot.CTE_HINT, dice).orElse("") : "";
    return new Query.With("w", hint, common.get().query(), body, List.of(), recursive);
  }

  /** Its expressions, with subqueries, for a statement that is no query. */
  ExprGenerator exprs() {
    return exprs;
  }

  /** A query whose columns have the kinds of these expressions. */
  Query like(List<Expr> model) {
    return query(Scope.TOP, new Want(model, Use.NESTED)).query();
  }

  private Optional<Relations.Sized> nested(Scope scope, Want want) {
    return nestedSelectsLeft-- > 0 && relations.hasRoom(scope)
        ? Optional.of(query(scope, want))
        : Optional.empty();
  }

  private Relations.Sized query(Scope scope, Want want) {
    Optional<String> operator =
        want.use() != Use.ONE_ROW && roll(Workload.Chance.COMPOUND)
            ? features.clause(Workload.Slot.SET_OPERATION, dice)
            : Optional.empty();
    if (operator.isEmpty()) {
      return select(scope, want);
    }
    Use arm = want.use() != Use.TOP && features.lenient() ? Use.TYPED_ARM : Use.ARM;
    Relations.Sized left = select(scope, new Want(want.like(), arm));
    List<Expr> outputs = left.query().outputExprs();
    Relations.Sized right = select(scope, new Want(outputs, arm));
    Query.Ordering ordering =
        roll(Workload.Chance.ORDER_BY) ? ordering(outputs, limit()) : Query.Ordering.NONE;
    return new Relations.Sized(
        new Query.Compound(left.query(), operator.get(), (Query.Select) right.query(), ordering),
        left.rows() + right.rows(),
        left.values());
  }

  private Relations.Sized select(Scope outside, Want want) {
    FromGenerator.Built from = froms.from(outside, want.use() == Use.TOP);
    Scope rows = from.scope();
    Query.Select select = Query.Select.of(List.of(), from.from(), where(from.from(), rows));
    Optional<String> oneRow =
        want.use() == Use.ONE_ROW && dice.chance(0.4)
            ? features.clause(Workload.Slot.ONE_ROW, dice)
            : Optional.empty();
    boolean oneGroup =
        want.use() == Use.ONE_ROW ? oneRow.isEmpty() : roll(Workload.Chance.WHOLE_AGGREGATE);
    boolean grouped = want.use() != Use.TYPED_ARM && (oneGroup || roll(Workload.Chance.GROUP_BY));
    Scope late = rows;
    if (grouped) {
      select = select.withGrouping(oneGroup ? Query.Grouping.NONE : grouping(rows));
      late = groups(select.grouping(), rows, want);
      if ((oneGroup
              ? want.like().isEmpty() && roll(Workload.Chance.UNGROUPED_HAVING)
              : roll(Workload.Chance.HAVING))
          && !late.terms().isEmpty()) {
        select = select.withHaving(exprs.predicate(late));
      }
    }
    boolean distinct = want.use() != Use.ONE_ROW && roll(Workload.Chance.DISTINCT);
    boolean arm = want.use() == Use.ARM || want.use() == Use.TYPED_ARM;
    boolean sorted = want.use() == Use.ONE_ROW ? !oneGroup : !arm && roll(Workload.Chance.ORDER_BY);
    List<Expr> outputs = outputs(want, late, distinct || sorted || arm);
    List<Expr> starred =
        want.use() == Use.TOP && !grouped && roll(Workload.Chance.STAR)
            ? relations.allColumns(from.from())
            : List.of();
    outputs = starred.isEmpty() ? outputs : new ArrayList<>(starred);
    if (grouped && oneGroup && want.like().isEmpty() && !late.terms().isEmpty()) {
      // With no aggregate in its list, a select would not return one row.
      outputs.set(0, dice.pick(late.terms()).expr());
    }
    if (want.like().isEmpty() && !arm && roll(Workload.Chance.WINDOW)) {
      addWindows(outputs, late, grouped, distinct || sorted);
    } else if (!grouped && roll(Workload.Chance.QUALIFY)) {
      select =
          select.withQualify(
              aggregates.window(late, outputs).flatMap(window -> bound(window, rows)).orElse(null));
    }
    select = select.withDistinct(distinct).withOutputs(named(outputs));
    if (sorted) {
      select =
          sortedOtherwise(
              select.withOrdering(ordering(outputs, oneRow.orElseGet(this::limit))), late);
    }
    select =
        select.withExtras(select.extras().withStarred(starred).withWindows(namedWindows(outputs)));
    return new Relations.Sized(
        select,
        oneGroup ? 1 : rows.rows() / outside.rows(),
        Sequences.map(outputs, rows::valuesOf));
  }

  /**
   * By an expression that it does not select, by its outputs spelled out, or with DISTINCT ON its
   * first key.
   */
  private Query.Select sortedOtherwise(Query.Select select, Scope scope) {
    List<SortKey> keys = select.ordering().keys();
    if (keys.isEmpty() || select.distinct()) {
      return select;
    }
    if (roll(Workload.Chance.SORT_EXPRESSION)) {
      keys =
          Sequences.map(
              keys,
              key -> new SortKey(key.expr(), key.direction(), !(key.expr() instanceof Expr.Ref)));
      Expr first = flatExprs.exact(Kind.ANY, scope.uncorrelated());
      keys =
          Trees.refs(first).isEmpty()
              ? keys
              : Sequences.concat(List.of(aggregates.sortKey(first)), keys);
    }
    Query.Select sorted = select.withOrdering(select.ordering().withKeys(keys));
    return roll(Workload.Chance.DISTINCT_ON)
        ? sorted
            .withDistinct(true)
            .withExtras(select.extras().withDistinctOn(List.of(keys.get(0).expr())))
        : sorted;
  }

  private Map<String, WindowSpec> namedWindows(List<Expr> outputs) {
    return Sequences.last(outputs) instanceof Expr.Window window
            && roll(Workload.Chance.NAMED_WINDOW)
        ? Map.of("win", window.spec())
        : Map.of();
  }

  private static List<Query.Output> named(List<Expr> exprs) {
    List<Query.Output> outputs = new ArrayList<>();
    for (Expr expr : exprs) {
      outputs.add(new Query.Output(expr, "v" + outputs.size()));
    }
    return outputs;
  }

  private @Nullable Expr where(From from, Scope scope) {
    List<Expr> conjuncts = new ArrayList<>();
    for (int i = 0; i < 2 && !scope.outer().isEmpty() && dice.chance(i == 0 ? 0.9 : 0.25); i++) {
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
    List<Expr> keys =
        Stream.generate(() -> flatExprs.expr(Kind.ANY, local, flatExprs.someDepth()))
            .limit(dice.pick(List.of(1, 1, 1, 2, 2, 3)))
            .map(key -> Trees.refs(key).isEmpty() ? dice.pick(local.terms()).expr() : key)
            .distinct()
            .toList();
    return new Query.Grouping(
        keys, features.clause(Workload.Slot.GROUPING, dice).orElse(Query.Grouping.PLAIN));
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
            ? Collections.nCopies(dice.between(1, 2), Kind.ANY)
            : Sequences.map(want.like(), exprs::kindOf);
    for (Kind kind : kinds) {
      aggregates
          .aggregate(kind, dice.chance(0.85) ? rows.uncorrelated() : rows)
          .ifPresent(known::add);
    }
    return rows.withTerms(
        Sequences.map(
            known, expr -> new Scope.Term(expr, exprs.kindOf(expr), rows.valuesOf(expr))));
  }

  private List<Expr> outputs(Want want, Scope scope, boolean exact) {
    int count =
        want.like().isEmpty()
            ? dice.pick(
                want.use() == Use.TOP ? List.of(1, 1, 2, 2, 2, 3, 4) : List.of(1, 1, 2, 2, 3))
            : want.like().size();
    List<Expr> outputs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Expr output =
          want.like().isEmpty()
              ? output(want.use(), scope, exact)
              : outputLike(want.like().get(i), want.use(), scope, exact);
      if (!want.like().isEmpty() || !outputs.contains(output)) {
        outputs.add(output);
      }
    }
    return outputs;
  }

  private Expr output(Use use, Scope scope, boolean exact) {
    if (use == Use.TYPED_ARM && !scope.terms().isEmpty()) {
      return dice.pick(scope.terms()).expr();
    } else if (dice.chance(0.12)) {
      return exprs.predicate(scope);
    } else if (use == Use.ARM) {
      return exprs.satisfying(Kind.ANY, scope, traits -> traits.merge(traits).exact());
    }
    return exact ? exprs.exact(Kind.ANY, scope) : exprs.expr(Kind.ANY, scope, exprs.someDepth());
  }

  private Expr outputLike(Expr model, Use use, Scope scope, boolean exact) {
    ExprType wanted = inference.of(model);
    List<Expr> twins =
        scope.terms().stream()
            .map(Scope.Term::expr)
            .filter(
                expr ->
                    !wanted.declared().isEmpty()
                        && inference.of(expr).declared().equals(wanted.declared()))
            .toList();
    if (!twins.isEmpty() && (use == Use.TYPED_ARM || dice.chance(0.5))) {
      return dice.pick(twins);
    } else if (use == Use.TYPED_ARM) {
      return output(use, scope, exact);
    } else if (exact) {
      return exprs.exact(wanted.kind(), scope);
    }
    boolean mixes =
        features.lenient() && (!scope.has(wanted.kind()) || roll(Workload.Chance.OTHER_TYPE));
    return exprs.expr(mixes ? Kind.ANY : wanted.kind(), scope, exprs.someDepth());
  }

  private void addWindows(List<Expr> outputs, Scope scope, boolean grouped, boolean exact) {
    Scope local = scope.uncorrelated();
    Predicate<Expr> fits = window -> !exact || inference.of(window).exact();
    if (dice.chance(0.25)) {
      aggregates.window(local, null).filter(fits).ifPresent(outputs::add);
    }
    aggregates.window(local, grouped ? null : outputs).filter(fits).ifPresent(outputs::add);
  }

  /** A test on a window function, mostly the bound that makes a top-n of it. */
  private Optional<Expr> bound(Expr.Window window, Scope scope) {
    return exprs.kindOf(window) == Kind.INT && dice.chance(0.8)
        ? Optional.of(
            Operators.compare(
                window,
                dice.pick(List.of("=", "<=", "<=", "<", ">")),
                Operators.number(dice.pick(List.of(1, 1, 2, 3, 5)))))
        : flatExprs.comparison(window, scope);
  }

  private Query.Ordering ordering(List<Expr> outputs, String limit) {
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

  private Optional<Expr> subquery(Kind kind, Scope scope) {
    Form.Role role =
        kind == Kind.BOOL && dice.chance(0.9) ? Form.Role.SUBQUERY : Form.Role.SINGLE_ROW;
    return features
        .form(role, form -> FeatureWeights.returns(form, kind), dice)
        .flatMap(
            form -> {
              List<Expr> args =
                  Sequences.map(
                      form.args(),
                      arg ->
                          flatExprs.expr(
                              arg == Kind.SAME ? Kind.ANY : arg, scope, dice.chance(0.8) ? 0 : 1));
              List<Expr> like =
                  args.isEmpty() && role == Form.Role.SINGLE_ROW
                      ? List.of(flatExprs.expr(kind, scope, 0))
                      : args;
              boolean correlated =
                  roll(Workload.Chance.CORRELATION) || (like.isEmpty() && dice.chance(0.7));
              Scope inner = correlated ? scope.nested() : scope.nested().uncorrelated();
              return nested(
                      inner,
                      new Want(like, role == Form.Role.SINGLE_ROW ? Use.ONE_ROW : Use.NESTED))
                  .map(sized -> new Expr.Subquery(form, args, sized.query()));
            });
  }

  private boolean roll(Workload.Chance chance) {
    return features.roll(chance, dice);
  }
}
