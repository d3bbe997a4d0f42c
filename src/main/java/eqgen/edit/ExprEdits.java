package eqgen.edit;

import com.google.common.collect.Lists;
import eqgen.core.Kind;
import eqgen.sql.Expr;
import eqgen.sql.Operators;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Queries with one expression made smaller. The caller must check that each is valid. */
public final class ExprEdits {
  private static final List<Expr> SIMPLEST =
      List.of(
          new Expr.Literal(Kind.INT, "1"),
          new Expr.Literal(Kind.INT, "0"),
          new Expr.Literal(Kind.ANY, "NULL"),
          new Expr.Literal(Kind.TEXT, "'a'"),
          Operators.TRUE,
          new Expr.Literal(Kind.BOOL, "FALSE"));

  /** The operands of a longer list are dropped before any is made plainer. */
  private static final int WIDEST = 32;

  private ExprEdits() {}

  public static List<Query> of(Query query) {
    return substitutions(query, ExprEdits::smaller);
  }

  /** Changes an expression wherever it stands, so that a key and its output change together. */
  static List<Query> substitutions(Query query, Function<Expr, List<Expr>> replacements) {
    List<Map.Entry<Expr, Expr>> swaps = new ArrayList<>();
    for (Expr expr : new LinkedHashSet<>(Lists.reverse(Trees.exprs(query)))) {
      replacements.apply(expr).forEach(other -> swaps.add(Map.entry(expr, other)));
    }
    return Lists.transform(swaps, swap -> substitute(query, swap.getKey(), swap.getValue()));
  }

  private static Query substitute(Query query, Expr old, Expr replacement) {
    return Trees.rewrite(query, node -> node.equals(old) ? replacement : node);
  }

  /** What could stand in the place of an expression, the smallest first. */
  public static List<Expr> smaller(Expr expr) {
    Set<Expr> edits = new LinkedHashSet<>(simplerConstants(expr));
    edits.addAll(expr.children());
    edits.addAll(expr instanceof Expr.Call list ? Operators.withFewerOperands(list) : List.of());
    expr.walk().filter(Expr.Ref.class::isInstance).forEach(edits::add);
    Edits.inEach(
            expr.children().size() > WIDEST ? List.<Expr>of() : expr.children(),
            child -> child.children().isEmpty() ? simplerConstants(child) : List.of())
        .forEach(children -> edits.add(expr.with(children)));
    if (expr instanceof Expr.Subquery subquery) {
      QueryEdits.structure(subquery.query())
          .forEach(inner -> edits.add(new Expr.Subquery(subquery.form(), subquery.args(), inner)));
    } else if (expr instanceof Expr.Aggregate aggregate) {
      edits.add(unfiltered(aggregate));
      edits.add(Operators.countAll());
    } else if (expr instanceof Expr.Window window) {
      edits.addAll(smallerWindows(window));
    } else if (expr instanceof Expr.Call call) {
      edits.addAll(Operators.plainer(call));
    }
    edits.remove(expr);
    return List.copyOf(edits);
  }

  private static List<Expr> simplerConstants(Expr expr) {
    int rank =
        expr instanceof Expr.Literal literal
            ? Lists.transform(SIMPLEST, Printer::print).indexOf(literal.sql())
            : -1;
    return rank < 0 ? SIMPLEST : SIMPLEST.subList(0, rank);
  }

  private static List<Expr> smallerWindows(Expr.Window window) {
    Expr.Aggregate function = window.function();
    List<Expr> partition = window.spec().partition();
    List<SortKey> order = window.spec().order();
    String frame = window.spec().frame();
    List<Expr> edits = new ArrayList<>();
    edits.add(new Expr.Window(function, List.of(), order, frame));
    edits.add(new Expr.Window(function, partition, order, ""));
    edits.add(new Expr.Window(Operators.countAll(), partition, order, frame));
    edits.add(new Expr.Window(unfiltered(function), partition, order, frame));
    smallerKeys(order)
        .forEach(keys -> edits.add(new Expr.Window(function, partition, keys, frame)));
    return edits;
  }

  private static Expr.Aggregate unfiltered(Expr.Aggregate aggregate) {
    return new Expr.Aggregate(aggregate.form(), aggregate.args(), null);
  }

  static List<List<SortKey>> smallerKeys(List<SortKey> keys) {
    List<List<SortKey>> edits = new ArrayList<>(Edits.removals(keys));
    edits.addAll(Edits.inEach(keys, key -> List.of(new SortKey(key.expr(), "", key.byPosition()))));
    return edits;
  }
}
