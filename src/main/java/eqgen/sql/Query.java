package eqgen.sql;

import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A query, whole or nested. */
public sealed interface Query {
  /** The select list that names the result's columns. */
  List<Output> outputs();

  default List<Expr> outputExprs() {
    return Sequences.map(outputs(), Output::expr);
  }

  Ordering ordering();

  Query withOrdering(Ordering value);

  /** One item of a select list. A parsed one that is no column and has no alias has no name. */
  record Output(Expr expr, String name, Naming naming) {
    public Output(Expr expr, String name) {
      this(expr, name, Naming.WHERE_NEEDED);
    }

    public Output on(Expr other) {
      return new Output(other, name, naming);
    }
  }

  /**
   * The rarer parts of a SELECT.
   *
   * @param modifiers words before the select list, such as "STRAIGHT_JOIN"
   * @param fromFirst whether it is written {@code FROM t SELECT a}; it may then have no select list
   * @param starred all the columns of one of its tables; while they are its select list, that is
   *     printed as {@code a.*}
   */
  record Extras(
      String modifiers,
      List<Expr> distinctOn,
      Map<String, WindowSpec> windows,
      boolean fromFirst,
      List<Expr> starred) {
    public static final Extras NONE = new Extras("", List.of(), Map.of(), false, List.of());

    public Extras withDistinctOn(List<Expr> keys) {
      return new Extras(modifiers, keys, windows, fromFirst, starred);
    }

    public Extras withWindows(Map<String, WindowSpec> named) {
      return new Extras(modifiers, distinctOn, named, fromFirst, starred);
    }

    public Extras withStarred(List<Expr> columns) {
      return new Extras(modifiers, distinctOn, windows, fromFirst, columns);
    }
  }

  /** GROUP BY, with {@code style} a template around the keys such as "ROLLUP ({keys})". */
  record Grouping(List<Expr> keys, String style) {
    public static final String PLAIN = "{keys}";
    public static final Grouping NONE = new Grouping(List.of(), PLAIN);
  }

  /**
   * The clauses that end a query.
   *
   * @param limit such as "LIMIT 2 OFFSET 1", or empty
   * @param tail opaque text, such as "FOR UPDATE"
   */
  record Ordering(List<SortKey> keys, String limit, String tail) {
    public static final Ordering NONE = new Ordering(List.of(), "");

    public Ordering(List<SortKey> keys, String limit) {
      this(keys, limit, "");
    }

    public Ordering withKeys(List<SortKey> others) {
      return new Ordering(others, limit, tail);
    }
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
      Ordering ordering,
      Extras extras)
      implements Query {
    public static Select of(List<Output> outputs, From from, @Nullable Expr where) {
      return new Select(
          false, outputs, from, where, Grouping.NONE, null, null, Ordering.NONE, Extras.NONE);
    }

    public Select withExtras(Extras value) {
      return new Select(distinct, outputs, from, where, grouping, having, qualify, ordering, value);
    }

    public Select withDistinct(boolean value) {
      return new Select(value, outputs, from, where, grouping, having, qualify, ordering, extras);
    }

    public Select withOutputs(List<Output> value) {
      return new Select(distinct, value, from, where, grouping, having, qualify, ordering, extras);
    }

    public Select withFrom(From value) {
      return new Select(
          distinct, outputs, value, where, grouping, having, qualify, ordering, extras);
    }

    public Select withWhere(@Nullable Expr value) {
      return new Select(
          distinct, outputs, from, value, grouping, having, qualify, ordering, extras);
    }

    public Select withGrouping(Grouping value) {
      return new Select(distinct, outputs, from, where, value, having, qualify, ordering, extras);
    }

    public Select withHaving(@Nullable Expr value) {
      return new Select(distinct, outputs, from, where, grouping, value, qualify, ordering, extras);
    }

    public Select withQualify(@Nullable Expr value) {
      return new Select(distinct, outputs, from, where, grouping, having, value, ordering, extras);
    }

    @Override
    public Select withOrdering(Ordering value) {
      return new Select(distinct, outputs, from, where, grouping, having, qualify, value, extras);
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
      all.addAll(extras.distinctOn());
      return all;
    }

    /** Whether it returns groups, be it the one group of all rows. */
    public boolean aggregates() {
      return !grouping.keys().isEmpty() || having != null || hasLate(Expr.Aggregate.class);
    }

    /** Whether such a node stands in an expression that is evaluated after grouping. */
    public boolean hasLate(Class<? extends Expr> node) {
      Predicate<Expr> test = node::isInstance;
      return Sequences.any(lateExprs(), expr -> expr.has(test));
    }
  }

  /** UNION, INTERSECT or EXCEPT. {@code ordering} has the left side's outputs as its keys. */
  record Compound(Query left, String operator, Query right, Ordering ordering) implements Query {
    public static final String UNION_ALL = "UNION ALL";

    /** A UNION ALL of selects without FROM, which is written {@code VALUES (1), (2)}. */
    public static final String VALUES = "VALUES";

    /** Whether it compares rows with each other. */
    public boolean removesRows() {
      return !operator.equals(UNION_ALL) && !operator.equals(VALUES);
    }

    /** From left to right, through a chain of operators. */
    public List<Query> arms() {
      return Sequences.concat(
          left instanceof Compound chain ? chain.arms() : List.of(left), List.of(right));
    }

    @Override
    public Compound withOrdering(Ordering value) {
      return new Compound(left, operator, right, value);
    }

    @Override
    public List<Output> outputs() {
      return left.outputs();
    }
  }

  /** A query in parentheses; {@code ordering} is what follows them. */
  record Nested(Query inner, Ordering ordering) implements Query {
    @Override
    public List<Output> outputs() {
      return inner.outputs();
    }

    @Override
    public Nested withOrdering(Ordering value) {
      return new Nested(inner, value);
    }
  }

  /** A query with no select list: a call named "values" over its rows, or opaque text. */
  record Rows(Expr source, Ordering ordering) implements Query {
    @Override
    public List<Output> outputs() {
      return List.of();
    }

    @Override
    public Rows withOrdering(Ordering value) {
      return new Rows(source, value);
    }
  }

  /**
   * One common table expression. Those after it in the same WITH clause are in its body.
   *
   * @param hint such as "MATERIALIZED", or empty
   * @param columns the names in {@code w (a, b)}, if there are any
   */
  record With(
      String name,
      String hint,
      Query definition,
      Query body,
      List<String> columns,
      boolean recursive)
      implements Query {
    public With(String name, String hint, Query definition, Query body) {
      this(name, hint, definition, body, List.of(), false);
    }

    public With with(Query otherDefinition, Query otherBody) {
      return new With(name, hint, otherDefinition, otherBody, columns, recursive);
    }

    @Override
    public Ordering ordering() {
      return body.ordering();
    }

    @Override
    public With withOrdering(Ordering value) {
      return with(definition, body.withOrdering(value));
    }

    @Override
    public List<Output> outputs() {
      return body.outputs();
    }
  }
}
