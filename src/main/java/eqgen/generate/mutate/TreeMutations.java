package eqgen.generate.mutate;

import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.dialect.MutationRules;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Naming;
import eqgen.sql.Operators;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import eqgen.sql.Template;
import eqgen.sql.Trees;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Changes one expression, one relation or one clause of a query. */
final class TreeMutations {
  private static final List<String> LIMITS =
      List.of("LIMIT 0", "LIMIT 1", "LIMIT 2", "LIMIT 2 OFFSET 1", "LIMIT 100");
  private static final List<String> CONDITIONS =
      List.of(
          "{0} IS NULL",
          "{0} IS NOT NULL",
          "{0} = {1}",
          "{0} < {1}",
          "{0} <> {1}",
          "{0} = {0}",
          "{0} IN ({1}, NULL)",
          "{0} NOT IN (SELECT {1})",
          "1 = 0",
          "NULL",
          "EXISTS (SELECT 1 WHERE {0} >= {1})");
  private static final List<String> RELATIONS =
      List.of(
          "SELECT * FROM {t}",
          "SELECT DISTINCT * FROM {t}",
          "SELECT * FROM {t} WHERE 1 = 0",
          "SELECT * FROM {t} UNION ALL SELECT * FROM {t}",
          "SELECT * FROM {t} ORDER BY 1 DESC",
          "SELECT {t}.* FROM (SELECT 1) AS o LEFT JOIN {t} ON 1 = {0 | 1}");

  private final List<String> templates;

  TreeMutations(MutationRules rules) {
    templates = MutationRules.all(rules.expressions());
  }

  /**
   * An expression is put inside another, or replaced by one of this query or of the {@code donor}.
   */
  Query expression(Query query, Query donor, Dice dice) {
    List<Expr> own = values(query);
    if (own.isEmpty()) {
      return query;
    }
    Expr old = dice.pick(own);
    List<Expr> foreign = values(donor);
    Expr other =
        dice.chance(0.6)
            ? filled(Template.choose(dice.pick(templates), dice::pick), old, dice.pick(own))
            : filled("{0}", dice.pick(foreign.isEmpty() || dice.chance(0.6) ? own : foreign), old);
    // A key of GROUP BY must stay the same as its output, so equal expressions often change
    // together.
    boolean everywhere = dice.chance(0.3);
    AtomicInteger before = new AtomicInteger(dice.below(Collections.frequency(own, old)));
    return Trees.rewrite(
        query,
        expr -> expr.equals(old) && (everywhere || before.getAndDecrement() == 0) ? other : expr);
  }

  private static List<Expr> values(Query query) {
    List<Expr> sources =
        Trees.froms(query).stream()
            .flatMap(
                from ->
                    from instanceof From.Computed computed
                        ? Stream.of(computed.source())
                        : Stream.empty())
            .toList();
    return Sequences.filter(
        Trees.exprs(query),
        expr ->
            !(expr instanceof Expr.Opaque
                || (expr instanceof Expr.Ref ref && ref.isStar())
                || expr.isCall("values", "row")
                || sources.contains(expr)));
  }

  private static Expr filled(String template, Expr first, Expr second) {
    return new Expr.Opaque(
        "(" + Template.fill(template, hole -> operand(hole.equals("0") ? first : second)) + ")");
  }

  private static String operand(Expr expr) {
    return expr instanceof Expr.Ref || expr instanceof Expr.Literal
        ? Printer.print(expr)
        : "(" + Printer.print(expr) + ")";
  }

  /** One SELECT gains or loses a clause, or reads a table through a subquery. */
  Query clause(Query query, Dice dice) {
    List<Query> selects = Sequences.filter(Trees.queries(query), Query.Select.class::isInstance);
    if (selects.isEmpty()) {
      return query;
    }
    Query.Select old = (Query.Select) dice.pick(selects);
    List<From> tables = Sequences.filter(old.from().leaves(), From.Named.class::isInstance);
    if (!tables.isEmpty() && dice.chance(0.3)) {
      From.Named table = (From.Named) dice.pick(tables);
      From derived =
          new From.Derived(
              Parser.query(
                  Template.choose(dice.pick(RELATIONS), dice::pick).replace("{t}", table.name())),
              table.alias(),
              false,
              new From.Label(Naming.AS, table.label().columns(), ""));
      return Trees.rewriteFroms(query, from -> from.equals(table) ? derived : from);
    }
    Query changed = changed(old, dice);
    return Trees.rewriteQueries(query, part -> part.equals(old) ? changed : part);
  }

  private static Query changed(Query.Select select, Dice dice) {
    List<Expr> operands =
        Sequences.filter(
            values(select.withOrdering(Query.Ordering.NONE)),
            expr -> expr instanceof Expr.Ref || (expr instanceof Expr.Literal && dice.chance(0.5)));
    Expr first = operands.isEmpty() ? Operators.number(1) : dice.pick(operands);
    Expr condition =
        filled(dice.pick(CONDITIONS), first, operands.isEmpty() ? first : dice.pick(operands));
    List<SortKey> byPosition =
        IntStream.rangeClosed(1, Math.max(1, select.outputs().size()))
            .mapToObj(i -> new SortKey(Operators.number(i), dice.pick(List.of("", "DESC"))))
            .toList();
    return switch (dice.below(8)) {
      case 0 -> select.withDistinct(!select.distinct());
      case 1, 2 ->
          select.withOrdering(new Query.Ordering(dice.shuffled(byPosition), dice.pick(LIMITS)));
      case 3 ->
          select.where() != null
              ? select.withWhere(null)
              : select.withOrdering(Query.Ordering.NONE);
      case 4 ->
          select.outputs().isEmpty()
              ? select
              : select.withOutputs(
                  Sequences.with(
                      select.outputs(),
                      dice.below(select.outputs().size()),
                      new Query.Output(dice.pick(select.outputExprs()), "")));
      default ->
          select.withWhere(
              select.where() == null
                  ? condition
                  : dice.chance(0.6)
                      ? Operators.and(Operators.parenthesized(select.where()), condition)
                      : Operators.or(select.where(), condition));
    };
  }
}
