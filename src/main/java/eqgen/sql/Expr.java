package eqgen.sql;

import eqgen.core.Kind;
import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression. Trees are immutable and hold their own spelling. */
public sealed interface Expr {
  /** The expressions directly under this one; those inside a subquery are not among them. */
  default List<Expr> children() {
    return List.of();
  }

  /** This expression over other children, given in the order of {@link #children}. */
  default Expr with(List<Expr> children) {
    return this;
  }

  /** This expression and all under it, outside subqueries. */
  default Stream<Expr> walk() {
    List<Expr> all = new ArrayList<>();
    addTo(all);
    return all.stream();
  }

  private void addTo(List<Expr> all) {
    all.add(this);
    for (Expr child : children()) {
      child.addTo(all);
    }
  }

  /** Whether this expression or any under it, outside subqueries, passes the test. */
  default boolean has(Predicate<Expr> test) {
    if (test.test(this)) {
      return true;
    }
    for (Expr child : children()) {
      if (child.has(test)) {
        return true;
      }
    }
    return false;
  }

  /** Rebuilds the tree from the leaves up, outside subqueries. */
  default Expr rewrite(UnaryOperator<Expr> rule) {
    List<Expr> children = children();
    return rule.apply(
        children.isEmpty() ? this : with(Sequences.map(children, child -> child.rewrite(rule))));
  }

  /** A column; {@code relation} is empty when it is not qualified. */
  record Ref(String relation, String column) implements Expr {
    // A record's own are slow until they are fully compiled.
    @Override
    public boolean equals(Object other) {
      return other instanceof Ref that
          && column.equals(that.column)
          && relation.equals(that.relation);
    }

    @Override
    public int hashCode() {
      return 31 * relation.hashCode() + column.hashCode();
    }
  }

  /** A constant. */
  record Literal(Kind kind, String sql) implements Expr {}

  /** An operator or a scalar function. */
  record Call(Form form, List<Expr> args) implements Expr {
    @Override
    public List<Expr> children() {
      return args;
    }

    @Override
    public Call with(List<Expr> children) {
      return new Call(form, children);
    }
  }

  /** An aggregate, or the function of a {@link Window}. */
  record Aggregate(Form form, List<Expr> args, @Nullable Expr filter) implements Expr {
    @Override
    public List<Expr> children() {
      return filter == null ? args : Stream.concat(args.stream(), Stream.of(filter)).toList();
    }

    @Override
    public Aggregate with(List<Expr> children) {
      int count = args.size();
      return new Aggregate(
          form, children.subList(0, count), filter == null ? null : children.get(count));
    }
  }

  /** A function with an OVER clause; {@code frame} may be empty. */
  record Window(Aggregate function, List<Expr> partition, List<SortKey> order, String frame)
      implements Expr {
    @Override
    public List<Expr> children() {
      List<Expr> all = new ArrayList<>(function.children());
      all.addAll(partition);
      order.forEach(key -> all.add(key.expr()));
      return all;
    }

    @Override
    public Window with(List<Expr> children) {
      int first = function.children().size();
      int second = first + partition.size();
      return new Window(
          function.with(children.subList(0, first)),
          children.subList(first, second),
          IntStream.range(0, order.size())
              .mapToObj(i -> order.get(i).on(children.get(second + i)))
              .toList(),
          frame);
    }

    /** Whether the order of tied rows could show in the result. */
    public boolean isPositional() {
      return function.form().is(Form.Flag.POSITIONAL) || frame.startsWith("ROWS");
    }
  }

  /** IN, EXISTS, ANY, ALL or a scalar subquery. */
  record Subquery(Form form, List<Expr> args, Query query) implements Expr {
    @Override
    public List<Expr> children() {
      return args;
    }

    @Override
    public Subquery with(List<Expr> children) {
      return new Subquery(form, children, query);
    }
  }
}
