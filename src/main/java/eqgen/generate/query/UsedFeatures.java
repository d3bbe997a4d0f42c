package eqgen.generate.query;

import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.dialect.Workload;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.Template;
import eqgen.sql.Trees;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Which of a dialect's features a query has. They are named as under {@code omitted}: "function
 * like", "clause left-join".
 */
public final class UsedFeatures {
  /** For each slot, the clause that each of its spellings comes from. */
  private final Map<Workload.Slot, Map<String, String>> spellings =
      new EnumMap<>(Workload.Slot.class);

  public UsedFeatures(Workload workload) {

    for (Workload.Clause clause : workload.clauses()) {
      Map<String, String> names = spellings.computeIfAbsent(clause.slot(), slot -> new HashMap<>());
      Template.spellings(clause.sql()).forEach(sql -> names.putIfAbsent(sql, of(clause)));
    }
  }

  public static String of(Form form) {
    return "function " + form.name();
  }

  public static String of(Workload.Clause clause) {
    return "clause " + clause.name();
  }

  public static String of(Workload.Chance chance) {
    return "clause " + Words.of(chance);
  }

  public Set<String> in(Query query) {
    Set<String> used = new HashSet<>();
    Trees.queries(query).forEach(part -> add(part, used));
    Trees.froms(query).forEach(from -> add(from, used));
    Trees.exprs(query).forEach(expr -> add(expr, used));
    return used;
  }

  private void add(Query query, Set<String> used) {
    Query.Ordering ordering = query.ordering();
    note(Workload.Chance.ORDER_BY, !ordering.keys().isEmpty(), used);
    note(Workload.Chance.LIMIT, !ordering.limit().isEmpty(), used);
    note(Workload.Slot.LIMIT, ordering.limit(), used);
    ordering.keys().forEach(key -> note(Workload.Slot.DIRECTION, key.direction(), used));
    if (query instanceof Query.With with) {
      used.add(of(Workload.Chance.CTE));
      note(Workload.Slot.CTE_HINT, with.hint(), used);
    } else if (query instanceof Query.Compound compound) {
      used.add(
          of(
              compound.operator().equals(Query.Compound.VALUES)
                  ? Workload.Chance.VALUES
                  : Workload.Chance.COMPOUND));
      note(Workload.Chance.MORE_ARMS, compound.left() instanceof Query.Compound, used);
      note(
          Workload.Chance.ORDERED_ARM,
          Sequences.any(compound.arms(), Query.Nested.class::isInstance),
          used);
      note(Workload.Slot.SET_OPERATION, compound.operator(), used);
    } else if (query instanceof Query.Select select) {
      boolean grouped = !select.grouping().keys().isEmpty();
      note(Workload.Chance.NO_FROM, select.from() instanceof From.None, used);
      note(Workload.Chance.WHERE, select.where() != null, used);
      note(Workload.Chance.DISTINCT, select.distinct(), used);
      note(Workload.Chance.QUALIFY, select.qualify() != null, used);
      note(
          grouped ? Workload.Chance.GROUP_BY : Workload.Chance.WHOLE_AGGREGATE,
          select.aggregates(),
          used);
      note(
          grouped ? Workload.Chance.HAVING : Workload.Chance.UNGROUPED_HAVING,
          select.having() != null,
          used);
      note(
          Workload.Chance.WINDOW,
          Sequences.any(select.outputExprs(), output -> output.has(Expr.Window.class::isInstance)),
          used);
      note(Workload.Slot.GROUPING, grouped ? select.grouping().style() : "", used);
    }
  }

  private void add(From from, Set<String> used) {
    if (from instanceof From.Derived derived) {
      used.add(of(derived.lateral() ? Workload.Chance.LATERAL : Workload.Chance.DERIVED_TABLE));
    } else if (from instanceof From.Join join) {

      used.add(of(Workload.Chance.JOIN));
      note(Workload.Chance.NATURAL, join.isNatural(), used);
      note(Workload.Chance.USING, !join.using().isEmpty(), used);
      note(Workload.Chance.CROSS_JOIN, join.operator().equals("CROSS JOIN"), used);
      note(Workload.Chance.NESTED_JOIN, join.right() instanceof From.Join, used);
      note(Workload.Slot.JOIN, join.kind(), used);
    }
  }

  private void add(Expr expr, Set<String> used) {
    if (expr instanceof Expr.Call call) {
      used.add(of(call.form()));
      note(
          Workload.Chance.CONSTANT,
          Sequences.all(call.args(), Expr.Literal.class::isInstance),
          used);
    } else if (expr instanceof Expr.Aggregate aggregate) {
      used.add(of(aggregate.form()));
      note(Workload.Chance.FILTER, aggregate.filter() != null, used);
    } else if (expr instanceof Expr.Window window) {
      used.add(of(window.function().form()));
      note(Workload.Slot.FRAME, window.spec().frame(), used);
      note(Workload.Chance.FILTER, window.function().filter() != null, used);
    } else if (expr instanceof Expr.Subquery subquery) {
      used.add(of(subquery.form()));
      used.add(of(Workload.Chance.SUBQUERY));
      note(Workload.Chance.CORRELATION, UnsupportedShapes.isCorrelated(subquery.query()), used);
    } else if (expr instanceof Expr.Literal literal) {
      note(Workload.Chance.NULL, literal.sql().contains("NULL"), used);
    }
  }

  private static void note(Workload.Chance chance, boolean present, Set<String> used) {
    if (present) {
      used.add(of(chance));
    }
  }

  private void note(Workload.Slot slot, String sql, Set<String> used) {
    Optional.ofNullable(spellings.getOrDefault(slot, Map.of()).get(sql)).ifPresent(used::add);
  }
}
