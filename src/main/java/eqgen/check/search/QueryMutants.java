package eqgen.check.search;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import eqgen.data.schema.DeclaredSchema;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Token;
import eqgen.sql.Trees;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The coverage goals of a query. Each goal has a few mutants of the query, and is reached once a
 * case makes one of them give another answer than the query. For example, {@code a > 1} is known to
 * be false somewhere, and to matter there, if {@code a > 1 OR NOT a > 1} gives other rows.
 */
final class QueryMutants {
  private static final Map<String, String> BOUNDS =
      Map.of("<", "<=", "<=", "<", ">", ">=", ">=", ">");
  private static final Map<String, List<String>> AGGREGATES =
      Map.of(
          "min",
          List.of("max({0})"),
          "max",
          List.of("min({0})"),
          "avg",
          List.of("max({0})"),
          "sum",
          List.of("sum(DISTINCT {0})"),
          "count",
          List.of("count(DISTINCT {0})", "count({0})", "count(*)"));

  private final Query query;
  private final Predicate<Expr> mayBeNull;
  private final Map<String, Goal> goals = new LinkedHashMap<>();

  /** {@code part} is the piece of the query that it is about, by which its line is found. */
  record Goal(String part, String text, List<Query> mutants) {}

  private QueryMutants(Query query, Predicate<Expr> mayBeNull) {
    this.query = query;
    this.mayBeNull = mayBeNull;
  }

  static List<Goal> of(Query query, DeclaredSchema schema) {
    boolean outer =
        Sequences.any(
            Trees.froms(query),
            from ->
                from instanceof From.Derived
                    || (from instanceof From.Join join
                        && join.operator()
                            .toUpperCase(Locale.ROOT)
                            .matches(".*(LEFT|RIGHT|FULL).*")));
    QueryMutants mutants =
        new QueryMutants(
            query,
            expr ->
                expr.has(
                    part ->
                        part instanceof Expr.Parameter
                            || (part instanceof Expr.Ref ref
                                && (outer
                                    || schema.relations().stream()
                                        .flatMap(
                                            table ->
                                                table.column(Token.wordOf(ref.column())).stream())
                                        .anyMatch(column -> !column.notNull())))));
    Lists.reverse(Trees.queries(query)).forEach(mutants::ofClauses);
    Trees.froms(query).forEach(mutants::ofJoin);
    Trees.exprs(query).forEach(mutants::ofExpression);
    return List.copyOf(mutants.goals.values());
  }

  private void add(String part, String fate, List<Query> mutants) {
    String text = Ascii.truncate(part, 80, "...") + " " + fate;
    goals.putIfAbsent(text, new Goal(part, text, mutants));
  }

  private void add(Expr expr, String fate, String... templates) {
    String sql = Printer.print(expr);
    add(
        sql,
        fate,
        Stream.of(templates)
            .map(template -> new Expr.Opaque(template.replace("{0}", "(" + sql + ")")))
            .map(mutant -> replaced(expr, mutant))
            .toList());
  }

  private Query replaced(Expr expr, Expr mutant) {
    return Trees.rewrite(query, node -> node.equals(expr) ? mutant : node);
  }

  private void ofClauses(Query part) {
    UnaryOperator<Query> instead =
        mutant -> Trees.rewriteQueries(query, node -> node.equals(part) ? mutant : node);
    if (part instanceof Query.Select select) {
      Stream.of(select.where(), select.having(), select.qualify())
          .filter(Objects::nonNull)
          .forEach(this::ofCondition);
      if (select.distinct() && select.extras().distinctOn().isEmpty()) {
        add(
            "DISTINCT " + Printer.print(select.outputExprs().get(0)),
            "removes a row",
            List.of(instead.apply(select.withDistinct(false))));
      }
    } else if (part instanceof Query.Compound compound
        && compound.operator().toUpperCase(Locale.ROOT).startsWith("UNION")) {
      add(
          compound.operator() + " " + Printer.print(compound.right()),
          "meets a repeated row",
          List.of(
              instead.apply(
                  new Query.Compound(
                      compound.left(),
                      compound.operator().toUpperCase(Locale.ROOT).endsWith("ALL")
                          ? "UNION"
                          : "UNION ALL",
                      compound.right(),
                      compound.ordering()))));
    }
  }

  private void ofJoin(From from) {
    if (from instanceof From.Join join && (join.on() != null || !join.using().isEmpty())) {
      Optional.ofNullable(join.on()).ifPresent(this::ofCondition);
      List<String> others =
          join.operator().matches("(?i)(INNER )?JOIN")
              ? List.of("LEFT JOIN", "RIGHT JOIN")
              : List.of("JOIN");
      add(
          join.operator()
              + " "
              + (join.right() instanceof From.Named
                  ? Printer.print(join.right())
                  : "(...) " + join.right().alias()),
          "leaves a row unmatched",
          Sequences.map(
              others,
              operator ->
                  Trees.rewriteFroms(
                      query,
                      node ->
                          node.equals(join)
                              ? new From.Join(
                                  join.left(), operator, join.right(), join.on(), join.using())
                              : node)));
    }
  }

  private void ofCondition(Expr condition) {
    if (condition.isCall("and", "or", "not", Form.PARENTHESES)) {
      condition.children().forEach(this::ofCondition);
      return;
    } else if (condition instanceof Expr.Literal
        || (!(condition instanceof Expr.Subquery)
            && !condition.has(
                part -> !(part instanceof Expr.Call || part instanceof Expr.Literal)))) {
      return;
    }
    add(condition, "is true", "({0} AND NOT {0})");
    add(condition, "is false", "({0} OR NOT {0})");
    String name =
        condition instanceof Expr.Call call
            ? call.form().name()
            : condition instanceof Expr.Subquery subquery ? subquery.form().name() : "";
    if (mayBeNull.test(condition) && !name.matches("is\\b.*|<=>|(not )?exists|isnull|notnull")) {
      add(condition, "is NULL", "({0} OR {0} IS NULL)", "({0} AND {0} IS NOT NULL)");
    }
    List<String> sides =
        Sequences.map(condition.children(), child -> "(" + Printer.print(child) + ")");
    if (BOUNDS.containsKey(name) && sides.size() == 2) {
      add(
          Printer.print(condition),
          "is at its boundary",
          List.of(
              replaced(
                  condition,
                  new Expr.Opaque(
                      "(" + sides.get(0) + " " + BOUNDS.get(name) + " " + sides.get(1) + ")"))));
    } else if (name.endsWith("between") && sides.size() == 3) {
      for (int bound = 1; bound <= 2; bound++) {
        String mutant =
            "("
                + (name.startsWith("not") ? "NOT " : "")
                + "("
                + sides.get(0)
                + (bound == 1 ? " > " : " >= ")
                + sides.get(1)
                + " AND "
                + sides.get(0)
                + (bound == 1 ? " <= " : " < ")
                + sides.get(2)
                + "))";
        add(
            Printer.print(condition),
            bound == 1 ? "is at its lower bound" : "is at its upper bound",
            List.of(replaced(condition, new Expr.Opaque(mutant))));
      }
    }
  }

  private void ofExpression(Expr expr) {
    if (expr instanceof Expr.Aggregate aggregate) {
      Optional.ofNullable(aggregate.filter()).ifPresent(this::ofCondition);
      String argument =
          aggregate.args().size() == 1 && !Printer.print(aggregate.args().get(0)).equals("*")
              ? Printer.print(aggregate.args().get(0))
              : "1";
      boolean distinct = aggregate.form().sql().toUpperCase(Locale.ROOT).contains("DISTINCT");
      List<String> mutants =
          distinct
              ? List.of(aggregate.form().name() + "({0})")
              : AGGREGATES.getOrDefault(aggregate.form().name(), List.of());
      if (!mutants.isEmpty()) {
        add(
            Printer.print(expr),
            distinct ? "meets a repeated value" : "has several values to work on",
            Sequences.map(
                mutants,
                mutant ->
                    replaced(
                        expr,
                        new Expr.Aggregate(
                            aggregate.form().spelled(mutant),
                            List.of(new Expr.Opaque(argument)),
                            aggregate.filter()))));
      }
    } else if (expr instanceof Expr.Call call && call.isCall("case")) {
      for (int i = 0; i < call.args().size(); i++) {
        String before =
            call.form()
                .sql()
                .substring(0, call.form().sql().indexOf("{" + i + "}"))
                .strip()
                .toUpperCase(Locale.ROOT);
        Expr arm = call.args().get(i);
        if (before.endsWith("WHEN") && call.form().sql().matches("(?is)\\(*CASE WHEN.*")) {
          ofCondition(arm);
        } else if ((before.endsWith("THEN") || before.endsWith("ELSE"))
            && !Printer.print(arm).equalsIgnoreCase("null")) {
          add(
              before.substring(before.length() - 4) + " " + Printer.print(arm),
              "is taken",
              List.of(
                  replaced(
                      call, call.with(Sequences.with(call.args(), i, new Expr.Opaque("NULL"))))));
        }
      }
    }
  }
}
