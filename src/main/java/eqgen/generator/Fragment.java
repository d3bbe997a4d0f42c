package eqgen.generator;

import eqgen.sql.Expr;
import eqgen.sql.Printer;
import org.jspecify.annotations.Nullable;

/** A predicate or expression as text. With its tree, queries can reuse it and it can be reduced. */
public record Fragment(String sql, @Nullable Expr tree) {
  public static Fragment of(Expr tree) {
    return new Fragment(Printer.print(tree), tree);
  }
}
