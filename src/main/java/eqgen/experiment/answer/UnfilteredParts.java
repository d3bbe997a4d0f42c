package eqgen.experiment.answer;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Takes a query apart into queries that each work one of its expressions out on every row. SQL lets
 * a plan test conditions in any order, so if one of these fails, the query may fail or not:
 *
 * <pre>
 * SELECT id FROM t WHERE id = 99 AND json_extract(doc, path) IS NULL
 * SELECT json_extract(t.doc, t.path) FROM t
 * </pre>
 */
public final class UnfilteredParts {
  private static final int MOST = 200;

  private final List<From> relations;
  private final List<Query.With> commonTables;

  /** {@code readsRows} is false for a constant, which an engine may work out even on no rows. */
  public record Part(Query query, boolean readsRows) {}

  private UnfilteredParts(Query resolved) {
    relations = Sequences.filter(Trees.froms(resolved), from -> !from.alias().isEmpty());
    commonTables =
        Trees.queries(resolved).stream()
            .filter(Query.With.class::isInstance)
            .map(Query.With.class::cast)
            .toList();
  }

  /** The query's names must be resolved. */
  public static List<Part> of(Query resolved) {
    UnfilteredParts parts = new UnfilteredParts(resolved);
    Stream<Part> expressions =
        Trees.queries(resolved).stream()
            .flatMap(
                query -> query instanceof Query.Select select ? parts.of(select) : Stream.empty());
    Stream<Part> tableFunctions =
        parts.relations.stream()
            .filter(From.Computed.class::isInstance)
            .map(function -> parts.over(Operators.number(1), Set.of(function.alias())));
    return Stream.concat(expressions, tableFunctions).distinct().limit(MOST).toList();
  }

  private Stream<Part> of(Query.Select select) {
    Stream<Expr> early =
        Streams.concat(
            Stream.ofNullable(select.where()),
            conditions(select.from()),
            select.grouping().keys().stream());
    return Stream.concat(early, select.lateExprs().stream())
        .flatMap(Expr::walk)
        .filter(expr -> !(expr instanceof Expr.Ref || expr instanceof Expr.Literal))
        .map(
            expr ->
                expr.has(
                        node ->
                            node instanceof Expr.Aggregate
                                || node instanceof Expr.Window
                                || node instanceof Expr.Opaque)
                    ? withCommonTables(
                        ((Query.Select) unfiltered(select))
                            .withDistinct(false)
                            .withOutputs(List.of(new Query.Output(expr, "c"))),
                        true)
                    : over(expr, outerAliases(expr)));
  }

  private static Stream<Expr> conditions(From from) {
    return from instanceof From.Join join
        ? Streams.concat(
            Stream.ofNullable(join.on()), conditions(join.left()), conditions(join.right()))
        : Stream.empty();
  }

  /** The relations that the expression reads, but for those of its own subqueries. */
  private static Set<String> outerAliases(Expr expr) {
    Set<String> aliases =
        Trees.refs(expr).stream().map(Expr.Ref::relation).collect(toCollection(HashSet::new));
    expr.walk()
        .forEach(
            node -> {
              if (node instanceof Expr.Subquery subquery) {
                Trees.froms(subquery.query()).forEach(inner -> aliases.remove(inner.alias()));
              }
            });
    return aliases;
  }

  private Part over(Expr expr, Set<String> aliases) {
    Set<String> needed = new HashSet<>(aliases);
    for (From relation : Lists.reverse(relations)) {
      if (relation instanceof From.Computed function && needed.contains(function.alias())) {
        needed.addAll(outerAliases(function.source()));
      }
    }
    From from =
        relations.stream()
            .filter(relation -> needed.contains(relation.alias()))
            .map(
                relation ->
                    relation instanceof From.Derived derived
                        ? derived.with(unfiltered(derived.query()))
                        : relation)
            .reduce((left, right) -> new From.Join(left, ",", right, null, List.of()))
            .orElse(new From.None());
    return withCommonTables(
        Query.Select.of(List.of(new Query.Output(expr, "c")), from, null), !needed.isEmpty());
  }

  private Part withCommonTables(Query body, boolean readsRows) {
    Query query = body;
    for (Query.With with : commonTables) {
      // Without its condition, a recursive one would never end.
      boolean recursive =
          Sequences.any(
              Trees.froms(with.definition()),
              from -> from instanceof From.Named named && named.name().equals(with.name()));
      query = with.with(recursive ? with.definition() : unfiltered(with.definition()), query);
    }
    return new Part(query, readsRows);
  }

  /**
   * A plan may merge a subquery into the query around it, and so test their conditions in any
   * order.
   */
  private static Query unfiltered(Query query) {
    return Trees.rewriteQueries(
        query,
        part ->
            (part instanceof Query.Select select
                    ? select.withWhere(null).withHaving(null).withQualify(null)
                    : part)
                .withOrdering(Query.Ordering.NONE));
  }
}
