package eqgen.generate.query;

import eqgen.experiment.Origin;
import eqgen.sql.Expr;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Printer;

/** A predicate or an expression that an object is built on. */
public record SqlFragment(String sql, Expr tree, Origin origin) {
  public static SqlFragment of(Expr tree) {
    return new SqlFragment(Printer.print(tree), tree, Origin.GENERATED);
  }

  public static SqlFragment outside(String sql) {
    return new SqlFragment(sql, Parser.expr(Lexer.code(sql)), Origin.OUTSIDE);
  }

  /** Only one of ours is known to be deterministic, and so is reused by queries, and reduced. */
  public boolean isOurs() {
    return origin == Origin.GENERATED;
  }
}
