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
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
  private final Nullability nulls;
  private final Map<String, Goal> goals = new LinkedHashMap<>();

  /**
   * @param part the piece of the query that it is about, by which its line is found
   * @param target a query whose rows, if it has any, are likely to reach the goal
   */
  record Goal(String part, String text, List<Query> mutants, Query target) {}

  private QueryMutants(Query query, DeclaredSchema schema) {
    this.query = query;
    this.nulls = new Nullability(query, schema);
  }

  static List<Goal> of(Query query, DeclaredSchema schema) {
    QueryMutants mutants = new QueryMutants(query, schema);
    Lists.reverse(Trees.queries(query)).forEach(mutants::ofClauses);
    return List.copyOf(mutants.goals.values());
  }

  private void add(String part, String fate, List<Query> mutants) {
    add(part, fate, mutants, query);
  }

  private void add(String part, String fate, List<Query> mutants, Query target) {
    String text = Ascii.truncate(part, 80, "...") + " " + fate;
    goals.putIfAbsent(text, new Goal(part, text, mutants, target));
  }

  /**
   * In the templates, {0} is the condition. The goal is likely to be reached where {@code wanted}
   * holds.
   */
  private void add(Expr condition, String fate, String wanted, String... mutants) {
    String sql = Printer.print(condition);
    Function<String, Query> with =
        template ->
            replaced(
                condition, new Expr.Opaque("(" + template.replace("{0}", "(" + sql + ")") + ")"));
    add(sql, fate, Stream.of(mutants).map(with).toList(), with.apply(wanted));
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
          .forEach(condition -> ofCondition(condition, select, null));
      Nullability.joins(select.from()).forEach(join -> ofJoin(join, select));
      Stream.concat(
              select.lateExprs().stream(),
              Stream.concat(Stream.ofNullable(select.where()), select.grouping().keys().stream()))
          .flatMap(Expr::walk)
          .forEach(expr -> ofExpression(expr, select));
      if (select.distinct() && select.extras().distinctOn().isEmpty()) {
        add(
            "DISTINCT " + Printer.print(select.outputExprs().get(0)),
            "removes a row",
            List.of(instead.apply(select.withDistinct(false))));
      }
    } else if (part instanceof Query.Compound compound
        && compound.operator().toUpperCase(Locale.ROOT).startsWith("UNION")) {
      String other =
          compound.operator().toUpperCase(Locale.ROOT).endsWith("ALL") ? "UNION" : "UNION ALL";
      Query changed =
          new Query.Compound(compound.left(), other, compound.right(), compound.ordering());
      add(
          compound.operator() + " " + Printer.print(compound.right()),
          "meets a repeated row",
          List.of(instead.apply(changed)));
    }
  }

  private void ofJoin(From.Join join, Query.Select select) {
    Optional.ofNullable(join.on()).ifPresent(on -> ofCondition(on, select, join));
    String operator = join.operator().toUpperCase(Locale.ROOT);
    boolean inner = operator.matches("(INNER )?JOIN");
    Set<String> others = new LinkedHashSet<>();
    if (!operator.startsWith("RIGHT") && nulls.canBeMissing(join.right(), join, select)) {
      others.add(inner ? "LEFT JOIN" : "JOIN");
    }
    if (!operator.startsWith("LEFT") && nulls.canBeMissing(join.left(), join, select)) {
      others.add(inner ? "RIGHT JOIN" : "JOIN");
    }
    List<Query> mutants = new ArrayList<>();
    for (String other : others) {
      From mutant = new From.Join(join.left(), other, join.right(), join.on(), join.using());
      mutants.add(Trees.rewriteFroms(query, node -> node.equals(join) ? mutant : node));
    }
    if (!mutants.isEmpty() && (join.on() != null || !join.using().isEmpty())) {
      From right = join.right();
      String table = right instanceof From.Named ? Printer.print(right) : "(...) " + right.alias();
      add(
          join.operator() + " " + table,
          "leaves a row unmatched",
          mutants,
          inner ? mutants.get(0) : query);
    }
  }

  /** {@code join} is the one in whose ON it stands, if any. */
  private void ofCondition(Expr condition, Query.Select select, From.@Nullable Join join) {
    if (condition.isCall("and", "or", "not", Form.PARENTHESES)) {
      condition.children().forEach(part -> ofCondition(part, select, join));
      return;
    } else if (condition instanceof Expr.Literal
        || !condition.has(part -> !(part instanceof Expr.Call || part instanceof Expr.Literal))) {
      return;
    }
    if (condition.isCall("is null", "is not null")
        && !nulls.canBeNull(condition.children().get(0), condition, select, join)) {
      return;
    }
    add(condition, "is true", "{0}", "{0} AND NOT {0}");
    add(condition, "is false", "NOT {0}", "{0} OR NOT {0}");
    if (nulls.canBeNull(condition, condition, select, join)) {
      add(condition, "is NULL", "{0} IS NULL", "{0} OR {0} IS NULL", "{0} AND {0} IS NOT NULL");
    }
    String name = Nullability.nameOf(condition);
    List<String> sides =
        Sequences.map(condition.children(), child -> "(" + Printer.print(child) + ")");
    if (BOUNDS.containsKey(name) && sides.size() == 2) {
      add(
          condition,
          "is at its boundary",
          String.join(" = ", sides),
          String.join(" " + BOUNDS.get(name) + " ", sides));
    } else if (name.endsWith("between") && sides.size() == 3) {
      String not = name.startsWith("not") ? "NOT " : "";
      String value = sides.get(0);
      String low = sides.get(1);
      String high = sides.get(2);
      add(
          condition,
          "is at its lower bound",
          value + " = " + low,
          not + "(" + value + " > " + low + " AND " + value + " <= " + high + ")");
      add(
          condition,
          "is at its upper bound",
          value + " = " + high,
          not + "(" + value + " >= " + low + " AND " + value + " < " + high + ")");
    }
  }

  private void ofExpression(Expr expr, Query.Select select) {
    if (expr instanceof Expr.Aggregate aggregate) {
      Optional.ofNullable(aggregate.filter())
          .ifPresent(filter -> ofCondition(filter, select, null));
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
        List<Expr> args = List.of(new Expr.Opaque(argument));
        Function<String, Query> mutant =
            sql ->
                replaced(
                    expr,
                    new Expr.Aggregate(aggregate.form().spelled(sql), args, aggregate.filter()));
        add(
            Printer.print(expr),
            distinct ? "meets a repeated value" : "has several values to work on",
            Sequences.map(mutants, mutant));
      }
    } else if (expr instanceof Expr.Call call && call.isCall("case")) {
      for (int i = 0; i < call.args().size(); i++) {
        String sql = call.form().sql().toUpperCase(Locale.ROOT);
        String before = sql.substring(0, sql.indexOf("{" + i + "}")).strip();
        Expr arm = call.args().get(i);
        if (before.endsWith("WHEN") && call.form().sql().matches("(?is)\\(*CASE WHEN.*")) {
          ofCondition(arm, select, null);
        } else if ((before.endsWith("THEN") || before.endsWith("ELSE"))
            && !Printer.print(arm).equalsIgnoreCase("null")) {
          Expr mutant = call.with(Sequences.with(call.args(), i, new Expr.Opaque("NULL")));
          String part = before.substring(before.length() - 4) + " " + Printer.print(arm);
          add(part, "is taken", List.of(replaced(call, mutant)));
        }
      }
    }
  }
}
