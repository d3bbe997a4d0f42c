package eqgen.experiment;

import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Trees;

/**
 * A statement as it is sent, and its tree.
 *
 * @param ordered whether the order of its rows is part of its answer
 */
public record Statement(String text, Query tree, Origin origin, boolean ordered) {
  public static Statement generated(Query tree, boolean ordered) {
    return new Statement(Printer.print(tree), tree, Origin.GENERATED, ordered);
  }

  public static Statement outside(String text) {
    return new Statement(text, Parser.query(text), Origin.OUTSIDE, false);
  }

  public Statement withOrdered(boolean value) {
    return new Statement(text, tree, origin, value);
  }

  public boolean isOutside() {
    return origin == Origin.OUTSIDE;
  }

  /** Whether it calls a function that may refuse a value with any error. */
  public boolean isPartial() {
    return !isOutside()
        && Sequences.any(
            Trees.exprs(tree),
            expr ->
                (expr instanceof Expr.Call call && call.form().is(Form.Flag.PARTIAL))
                    || (expr instanceof Expr.Aggregate aggregate
                        && aggregate.form().is(Form.Flag.PARTIAL)));
  }
}
