package eqgen.sql;

import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query, whole or nested. */
public sealed interface Query {
  /** The select list that names the result's columns. */
  List<Output> outputs();

  default List<Expr> outputExprs() {
    return Sequences.map(outputs(), Output::expr);
  }

  /** One item of a select list. */
  record Output(Expr expr, String name) {}

  /** GROUP BY, with {@code style} a template around the keys such as "ROLLUP ({keys})". */
  record Grouping(List<Expr> keys, String style) {
    public static final String PLAIN = "{keys}";
    public static final Grouping NONE = new Grouping(List.of(), PLAIN);
  }

  /** ORDER BY, with {@code limit} such as "LIMIT 2 OFFSET 1", or empty. */
  record Ordering(List<SortKey> keys, String limit) {
    public static final Ordering NONE = new Ordering(List.of(), "");
  }

  /** One SELECT. */
  record Select(
      boolean distinct,
      List<Output> outputs,
      From from,
      @Nullable Expr where,
      Grouping grouping,
      @Nullable Expr having,
      @Nullable Expr qualify,
      Ordering ordering)
      implements Query {

    public static Select of(List<Output> outputs, From from, @Nullable Expr where) {
      return new Select(false, outputs, from, where, Grouping.NONE, null, null, Ordering.NONE);
    }

    public Select withDistinct(boolean value) {
      return new Select(value, outputs, from, where, grouping, having, qualify, ordering);
    }

    public Select withOutputs(List<Output> value) {
      return new Select(distinct, value, from, where, grouping, having, qualify, ordering);
    }

    public Select withFrom(From value) {
      return new Select(distinct, outputs, value, where, grouping, having, qualify, ordering);
    }

    public Select withWhere(@Nullable Expr value) {
      return new Select(distinct, outputs, from, value, grouping, having, qualify, ordering);
    }

    public Select withGrouping(Grouping value) {
      return new Select(distinct, outputs, from, where, value, having, qualify, ordering);
    }

    public Select withHaving(@Nullable Expr value) {
      return new Select(distinct, outputs, from, where, grouping, value, qualify, ordering);
    }

    public Select withQualify(@Nullable Expr value) {
      return new Select(distinct, outputs, from, where, grouping, having, value, ordering);
    }

    public Select withOrdering(Ordering value) {
      return new Select(distinct, outputs, from, where, grouping, having, qualify, value);
    }

    /** The expressions that are evaluated after grouping. */
    public List<Expr> lateExprs() {
      List<Expr> all = new ArrayList<>();
      outputs.forEach(output -> all.add(output.expr()));
      if (having != null) {
        all.add(having);
      }
      if (qualify != null) {
        all.add(qualify);
      }
      ordering.keys().forEach(key -> all.add(key.expr()));
      return all;
    }

    /** Whether it returns groups, be it the one group of all rows. */
    public boolean aggregates() {
      return !grouping.keys().isEmpty() || having != null || hasLate(Expr.Aggregate.class);
    }

    /** Whether such a node stands in an expression that is evaluated after grouping. */
    public boolean hasLate(Class<? extends Expr> node) {
      for (Expr expr : lateExprs()) {
        if (expr.has(node::isInstance)) {
          return true;
        }
      }
      return false;
    }
  }

  /** UNION, INTERSECT or EXCEPT. {@code ordering} has the left side's outputs as its keys. */
  record Compound(Query left, String operator, Select right, Ordering ordering) implements Query {
    @Override
    public List<Output> outputs() {
      return left.outputs();
    }
  }

  /** One common table expression; {@code hint} is such as "MATERIALIZED", or empty. */
  record With(String name, String hint, Query definition, Query body) implements Query {
    @Override
    public List<Output> outputs() {
      return body.outputs();
    }
  }
}
