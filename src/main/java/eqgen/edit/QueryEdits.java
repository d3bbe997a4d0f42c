package eqgen.edit;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Naming;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Smaller queries, each one step from the given tree. Many are invalid or have no single answer;
 * the caller must check both.
 */
public final class QueryEdits {
  private static final List<String> JOINS = List.of("JOIN", "LEFT JOIN", "RIGHT JOIN");

  private QueryEdits() {}

  /** Changes to clauses and relations, and nested queries on their own. */
  public static List<Query> ofStructure(Query query) {
    List<Query> edits = new ArrayList<>();
    for (Expr expr : Trees.exprs(query)) {
      if (expr instanceof Expr.Subquery subquery) {
        edits.add(subquery.query());
      }
    }
    edits.addAll(structure(query));
    return edits;
  }

  /**
   * {@code SELECT 1} with the columns that its conditions test, so that the answer shows which rows
   * are at fault.
   */
  public static List<Query> showingValues(Query query) {
    if (!(query instanceof Query.Select select)
        || !Sequences.all(select.outputExprs(), Expr.Literal.class::isInstance)) {
      return List.of();
    }
    Set<String> aliases = aliases(select.from());
    List<Expr.Ref> tested =
        Trees.refs(select).stream()
            .filter(ref -> aliases.contains(ref.relation()))
            .distinct()
            .limit(2)
            .toList();
    List<Query.Output> outputs =
        Sequences.map(tested, ref -> new Query.Output(ref, ref.column(), Naming.NONE));
    return IntStream.iterate(outputs.size(), count -> count > 0, count -> count - 1)
        .<Query>mapToObj(count -> select.withOutputs(outputs.subList(0, count)))
        .toList();
  }

  /**
   * Each output alone. On a big table, reading the others is most of the cost of every later step.
   */
  public static List<Query> singleOutputs(Query query) {
    List<Query> edits = new ArrayList<>();
    if (query instanceof Query.Select select && select.outputs().size() > 1) {
      for (int kept = 0; kept < select.outputs().size(); kept++) {
        Query.Select narrow = select;
        for (int i = select.outputs().size() - 1; i >= 0; i--) {
          narrow = i == kept ? narrow : withoutOutput(narrow, i);
        }
        edits.add(narrow);
      }
    }
    return edits;
  }

  /** A table that is read once goes by its own name. */
  public static List<Query> ofAliases(Query query) {
    List<From.Named> tables =
        ImmutableList.copyOf(Iterables.filter(Trees.froms(query), From.Named.class));
    List<String> names = Sequences.map(tables, From.Named::name);
    List<Query> edits = new ArrayList<>();
    for (From.Named named : tables) {
      if (Collections.frequency(names, named.name()) == 1) {
        From bare = new From.Named(named.name(), named.name());
        Query renamed = Trees.rewriteFroms(query, other -> other.equals(named) ? bare : other);
        edits.add(
            Trees.rewrite(
                renamed,
                inRefs(Set.of(named.alias()), column -> new Expr.Ref(named.name(), column))));
      }
    }
    return edits;
  }

  /** A rule that replaces each column of these relations, given the column's name. */
  private static UnaryOperator<Expr> inRefs(Set<String> aliases, Function<String, Expr> other) {
    return node ->
        node instanceof Expr.Ref ref && aliases.contains(ref.relation())
            ? other.apply(ref.column())
            : node;
  }

  static List<Query> structure(Query query) {
    List<Query> edits = new ArrayList<>();
    if (query instanceof Query.With with) {
      Query definition = with.definition();
      Query named = Inlining.ofColumnList(definition, with.columns());
      edits.addAll(List.of(with.body(), definition));
      if (with.recursive() && definition instanceof Query.Compound recursion) {
        edits.add(
            new Query.With(
                with.name(), with.hint(), recursion.left(), with.body(), with.columns(), false));
      }
      edits.add(
          new Query.With(
              with.name(), "", definition, with.body(), with.columns(), with.recursive()));
      edits.add(
          new Query.With(
              with.name(), with.hint(), named, with.body(), List.of(), with.recursive()));
      edits.add(Inlining.ofCommonTable(with));
      structure(with.body()).forEach(body -> edits.add(with.with(with.definition(), body)));
      structure(with.definition()).forEach(inner -> edits.add(with.with(inner, with.body())));
    } else if (query instanceof Query.Nested nested) {
      edits.add(nested.inner());
      structure(nested.inner())
          .forEach(inner -> edits.add(new Query.Nested(inner, nested.ordering())));
    } else if (query instanceof Query.Rows rows) {
      orderings(rows.ordering()).forEach(ordering -> edits.add(rows.withOrdering(ordering)));
    } else if (query instanceof Query.Compound compound) {
      edits.addAll(compounds(compound));
    } else if (query instanceof Query.Select select) {
      Iterables.filter(select.from().leaves(), From.Derived.class)
          .forEach(derived -> edits.add(derived.query()));
      edits.addAll(selects(select));
    }
    edits.removeIf(query::equals);
    return edits;
  }

  private static List<Query> compounds(Query.Compound compound) {
    Query left = compound.left();
    Query right = compound.right();
    String operator = compound.operator();
    List<Query> edits =
        new ArrayList<>(
            List.of(
                left,
                right,
                new Query.Compound(left, Query.Compound.UNION_ALL, right, compound.ordering())));
    orderings(compound.ordering())
        .forEach(ordering -> edits.add(new Query.Compound(left, operator, right, ordering)));
    if (left instanceof Query.Select first
        && right instanceof Query.Select second
        && first.outputs().size() > 1
        && first.outputs().size() == right.outputs().size()) {
      for (int i = 0; i < first.outputs().size(); i++) {
        Query.Ordering ordering = withoutKey(compound.ordering(), first.outputs().get(i).expr());
        edits.add(
            new Query.Compound(
                withoutOutput(first, i), operator, withoutOutput(second, i), ordering));
      }
    }
    structure(left)
        .forEach(
            other -> edits.add(new Query.Compound(other, operator, right, compound.ordering())));
    (right instanceof Query.Select last ? selects(last) : structure(right))
        .forEach(
            other -> edits.add(new Query.Compound(left, operator, other, compound.ordering())));
    return edits;
  }

  private static List<Query.Select> selects(Query.Select select) {
    List<Query.Select> edits = new ArrayList<>();
    edits.addAll(
        List.of(
            select.withWhere(null),
            select.withHaving(null),
            select.withQualify(null),
            select.withDistinct(false),
            select.withExtras(Query.Extras.NONE)));
    orderings(select.ordering()).forEach(ordering -> edits.add(select.withOrdering(ordering)));
    Query.Grouping grouping = select.grouping();
    Edits.removals(grouping.keys())
        .forEach(
            keys -> edits.add(select.withGrouping(new Query.Grouping(keys, grouping.style()))));
    edits.add(select.withGrouping(new Query.Grouping(grouping.keys(), Query.Grouping.PLAIN)));
    for (int i = 0; i < select.outputs().size(); i++) {
      Query.Output output = select.outputs().get(i);
      if (select.outputs().size() > 1) {
        edits.add(withoutOutput(select, i));
      }
      Query.Select constant =
          select.withOutputs(Sequences.with(select.outputs(), i, output.on(Operators.number(1))));
      edits.add(constant.withOrdering(withoutKey(select.ordering(), output.expr())));
    }
    edits.addAll(withoutRelation(select));
    froms(select.from()).forEach(from -> edits.add(select.withFrom(from)));
    edits.addAll(withConditionMoved(select));
    edits.removeIf(select::equals);
    return edits;
  }

  /**
   * One fault often shows in several clauses; moving it to the select list shows it most plainly.
   */
  private static List<Query.Select> withConditionMoved(Query.Select select) {
    List<Query.Select> edits = new ArrayList<>();
    String name = select.outputs().isEmpty() ? "" : select.outputs().get(0).name();
    Query.Select plain = Query.Select.of(select.outputs(), select.from(), select.where());
    if (!select.equals(plain) || select.aggregates()) {
      Stream.concat(
              select.grouping().keys().stream(), select.lateExprs().stream().flatMap(Expr::walk))
          .filter(
              expr ->
                  !(expr instanceof Expr.Literal)
                      && expr.walk().noneMatch(Expr.Aggregate.class::isInstance))
          .distinct()
          .forEach(expr -> edits.add(plain.withOutputs(List.of(new Query.Output(expr, name)))));
    }
    if (select.having() != null && !select.having().has(Expr.Aggregate.class::isInstance)) {
      edits.add(Inlining.filtered(select.withHaving(null), select.having()));
    }
    if (select.from() instanceof From.Join join
        && join.on() != null
        && !join.operator().equals(JOINS.get(0))) {
      for (String operator : JOINS.subList(0, join.operator().equals(JOINS.get(1)) ? 1 : 2)) {
        From swapped =
            new From.Join(
                /* left= */ join.right(), operator, /* right= */ join.left(), join.on(), List.of());
        edits.add(select.withFrom(swapped));
      }
    }
    return edits;
  }

  /** Without one side of the last join; what named it names the other side, or a constant. */
  private static List<Query.Select> withoutRelation(Query.Select select) {
    List<Query.Select> edits = new ArrayList<>();
    if (select.from() instanceof From.Join join) {
      for (From kept : List.of(join.left(), join.right())) {
        Set<String> gone = Sets.difference(aliases(join), aliases(kept));
        Query.Select rest = select.withFrom(kept);
        for (Query.Select candidate : List.of(rest, Inlining.filtered(rest, join.on()))) {
          String other = kept.leaves().get(0).alias();
          edits.add(Trees.rewrite(candidate, inRefs(gone, column -> new Expr.Ref(other, column))));
          edits.add(Trees.rewrite(candidate, inRefs(gone, column -> Operators.number(1))));
        }
      }
    }
    for (From leaf : select.from().leaves()) {
      if (leaf instanceof From.Derived derived) {
        Inlining.ofDerivedTable(select, derived).ifPresent(edits::add);
      }
    }
    return edits;
  }

  private static Set<String> aliases(From from) {
    return from.leaves().stream().map(From::alias).collect(toSet());
  }

  private static List<From> froms(From from) {
    List<From> edits = new ArrayList<>();
    if (from instanceof From.Derived derived) {
      Query named = Inlining.ofColumnList(derived.query(), derived.label().columns());
      edits.add(new From.Derived(named, derived.alias(), false));
      if (derived.lateral() && !derived.label().columns().isEmpty()) {
        edits.add(new From.Derived(named, derived.alias(), true));
      }
      structure(derived.query()).forEach(inner -> edits.add(derived.with(inner)));
    } else if (from instanceof From.Nested nested) {
      edits.add(nested.inner());
    } else if (from instanceof From.Named named && !named.label().suffix().isEmpty()) {
      edits.add(new From.Named(named.name(), named.alias()));
    } else if (from instanceof From.Join join) {
      edits.addAll(List.of(join.left(), join.right()));
      Expr on = join.on() != null || !join.using().isEmpty() ? join.on() : Operators.TRUE;
      int rank = JOINS.indexOf(join.operator());
      for (String operator : rank < 0 ? JOINS : JOINS.subList(0, rank)) {
        edits.add(new From.Join(join.left(), operator, join.right(), on, join.using()));
      }
      if (!join.using().isEmpty()) {
        String column = join.using().get(0);
        Expr equal =
            Operators.compare(
                new Expr.Ref(join.left().leaves().get(0).alias(), column),
                "=",
                new Expr.Ref(join.right().leaves().get(0).alias(), column));
        edits.add(new From.Join(join.left(), join.operator(), join.right(), equal, List.of()));
      }
      for (From left : froms(join.left())) {
        edits.add(new From.Join(left, join.operator(), join.right(), join.on(), join.using()));
      }
      for (From right : froms(join.right())) {
        edits.add(new From.Join(join.left(), join.operator(), right, join.on(), join.using()));
      }
    }
    return edits;
  }

  private static Query.Select withoutOutput(Query.Select select, int index) {
    return select
        .withOutputs(Sequences.without(select.outputs(), index))
        .withOrdering(withoutKey(select.ordering(), select.outputs().get(index).expr()));
  }

  private static Query.Ordering withoutKey(Query.Ordering ordering, Expr expr) {
    return ordering.withKeys(Sequences.filter(ordering.keys(), key -> !key.expr().equals(expr)));
  }

  private static List<Query.Ordering> orderings(Query.Ordering ordering) {
    List<Query.Ordering> edits =
        new ArrayList<>(List.of(Query.Ordering.NONE, new Query.Ordering(ordering.keys(), "")));
    edits.add(
        new Query.Ordering(ordering.keys(), ordering.limit().replaceAll("(?i) OFFSET.*", "")));
    ExprEdits.smallerKeys(ordering.keys()).forEach(keys -> edits.add(ordering.withKeys(keys)));
    return edits;
  }
}
