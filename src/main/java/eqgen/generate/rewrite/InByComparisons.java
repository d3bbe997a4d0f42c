package eqgen.generate.rewrite;

import com.google.common.base.Strings;
import com.google.common.collect.Streams;
import eqgen.core.Sequences;
import eqgen.dialect.RewriteRules;
import eqgen.sql.Expr;
import eqgen.sql.Operators;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes {@code a IN (SELECT b ..)} as tests of {@code a = b} on each row, so that the same
 * affinities and collations apply.
 */
record InByComparisons() implements InPlace {
  private static final Pattern IN = Pattern.compile("\\([(){}\\d, ]+ (NOT )?IN \\(\\{q}\\)\\)");

  @Override
  public String name() {
    return "IN as a comparison with each row";
  }

  @Override
  public double weight(RewriteRules rules) {
    return 6;
  }

  @Override
  public boolean replacesAnExpression() {
    return true;
  }

  @Override
  public Query rewritten(Query query, Context context) {
    return Trees.queries(query).size() == 1
        ? query
        : Trees.rewrite(
            query, node -> node instanceof Expr.Subquery subquery ? compared(subquery) : node);
  }

  private static Expr compared(Expr.Subquery subquery) {
    Matcher in = IN.matcher(subquery.form().sql());
    if (!in.matches()
        || !(subquery.query() instanceof Query.Select select)
        // What an earlier rewrite has replaced may be an aggregate.
        || Sequences.any(select.lateExprs(), expr -> expr.has(Expr.Opaque.class::isInstance))
        || select.aggregates()
        || select.hasLate(Expr.Window.class)
        || !select.ordering().limit().isEmpty()
        || !select.extras().distinctOn().isEmpty()
        || !Sequences.all(subquery.args(), InByComparisons::mayMoveInside)) {
      return subquery;
    }
    Expr equal =
        Streams.zip(
                subquery.args().stream(),
                select.outputExprs().stream(),
                (arg, output) -> Operators.compare(arg, "=", output))
            .reduce(Operators::and)
            .orElseThrow();
    Function<Expr, String> anyRow =
        test -> {
          Expr hidden =
              Operators.compare(
                  new Expr.Call(StoredRows.TRUTH, List.of(test)), "=", Operators.number(1));
          return "("
              + Printer.print(
                  Query.Select.of(
                      List.of(new Query.Output(Operators.countAll(), "n")),
                      select.from(),
                      select.where() == null ? hidden : Operators.and(select.where(), hidden)))
              + ") > 0";
        };
    return new Expr.Opaque(
        String.format(
            "(%sCASE WHEN %s THEN 1 = 1 WHEN NOT %s THEN 1 = 0 END)",
            Strings.nullToEmpty(in.group(1)),
            anyRow.apply(equal),
            anyRow.apply(Operators.nullTests(equal).get(0))));
  }

  private static boolean mayMoveInside(Expr arg) {
    return !NumberedRows.namesACollation(arg)
        && !arg.has(
            part ->
                part instanceof Expr.Aggregate
                    || part instanceof Expr.Window
                    || part instanceof Expr.Opaque
                    || (part instanceof Expr.Ref ref && ref.relation().isEmpty())
                    || ByIdentity.spelling(part).startsWith("GROUPING("));
  }
}
