package eqgen.experiment;

import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;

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
}
