package eqgen.fuzz.workload;

import eqgen.sql.Expr;
import eqgen.sql.Printer;
import org.jspecify.annotations.Nullable;

/** A predicate or expression as text. With its tree, queries can reuse it and it can be reduced. */
public record SqlFragment(String sql, @Nullable Expr tree) {
  public static SqlFragment of(Expr tree) {
    return new SqlFragment(Printer.print(tree), tree);
  }
}
