package eqgen.sql;

import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Walks and rewrites whole queries, subqueries included, from the leaves up. */
public final class Trees {
  private final UnaryOperator<Expr> exprRule;
  private final UnaryOperator<From> fromRule;

  private Trees(UnaryOperator<Expr> exprRule, UnaryOperator<From> fromRule) {
    this.exprRule = exprRule;
    this.fromRule = fromRule;
  }

  public static Query rewrite(Query query, UnaryOperator<Expr> rule) {
    return new Trees(rule, UnaryOperator.identity()).query(query);
  }

  public static Query.Select rewrite(Query.Select select, UnaryOperator<Expr> rule) {
    return new Trees(rule, UnaryOperator.identity()).select(select);
  }

  public static Query rewriteFroms(Query query, UnaryOperator<From> rule) {
    return new Trees(UnaryOperator.identity(), rule).query(query);
  }

  /** Every expression of the query, children before their parents. */
  public static List<Expr> exprs(Query query) {
    List<Expr> all = new ArrayList<>();
    rewrite(query, adding(all));
    return all;
  }

  /** Every table, derived table and join of the query. */
  public static List<From> froms(Query query) {
    List<From> all = new ArrayList<>();
    rewriteFroms(query, adding(all));
    return all;
  }

  public static List<Expr.Ref> refs(Query query) {
    return onlyRefs(exprs(query));
  }

  public static List<Expr.Ref> refs(Expr expr) {
    List<Expr> all = new ArrayList<>();
    new Trees(adding(all), UnaryOperator.identity()).expr(expr);
    return onlyRefs(all);
  }

  private static List<Expr.Ref> onlyRefs(List<Expr> exprs) {
    return exprs.stream().filter(Expr.Ref.class::isInstance).map(Expr.Ref.class::cast).toList();
  }

  private static <T> UnaryOperator<T> adding(List<T> seen) {
    return node -> {
      seen.add(node);
      return node;
    };
  }

  private Query query(Query query) {
    if (query instanceof Query.Compound compound) {
      return new Query.Compound(
          query(compound.left()),
          compound.operator(),
          select(compound.right()),
          ordering(compound.ordering()));
    } else if (query instanceof Query.With with) {
      return new Query.With(with.name(), with.hint(), query(with.definition()), query(with.body()));
    }
    return select((Query.Select) query);
  }

  private Query.Select select(Query.Select select) {
    return new Query.Select(
        select.distinct(),
        Sequences.map(
            select.outputs(), output -> new Query.Output(expr(output.expr()), output.name())),
        from(select.from()),
        clause(select.where()),
        new Query.Grouping(
            Sequences.map(select.grouping().keys(), this::expr), select.grouping().style()),
        clause(select.having()),
        clause(select.qualify()),
        ordering(select.ordering()));
  }

  private Expr expr(Expr expr) {
    return expr.rewrite(
        node ->
            exprRule.apply(
                node instanceof Expr.Subquery sub
                    ? new Expr.Subquery(sub.form(), sub.args(), query(sub.query()))
                    : node));
  }

  private Query.Ordering ordering(Query.Ordering ordering) {
    return new Query.Ordering(
        Sequences.map(ordering.keys(), key -> key.on(expr(key.expr()))), ordering.limit());
  }

  private From from(From from) {
    if (from instanceof From.Derived derived) {
      return fromRule.apply(
          new From.Derived(query(derived.query()), derived.alias(), derived.lateral()));
    } else if (from instanceof From.Join join) {
      return fromRule.apply(
          new From.Join(
              from(join.left()),
              join.operator(),
              from(join.right()),
              clause(join.on()),
              join.using()));
    }
    return fromRule.apply(from);
  }

  private @Nullable Expr clause(@Nullable Expr expr) {
    return expr == null ? null : expr(expr);
  }
}
