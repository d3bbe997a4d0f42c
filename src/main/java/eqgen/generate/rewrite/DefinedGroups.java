package eqgen.generate.rewrite;

import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Parser;
import eqgen.sql.Query;
import java.util.List;
import java.util.Optional;

/**
 * GROUP BY and DISTINCT by definition: the first row of each group stands for it, and each
 * aggregate is computed alone.
 */
final class DefinedGroups {
  private static final String ROW = PartTable.ALIAS;

  private DefinedGroups() {}

  static Optional<Definition.Replacement> ofAggregates(NumberedRows rows) {
    List<Expr> keys = rows.rest().grouping().keys();
    if (!rows.canCompare(keys)
        || Sequences.any(
            rows.rest().lateExprs(),
            late ->
                late.has(
                    part ->
                        part instanceof Expr.Aggregate && NumberedRows.namesACollation(part)))) {
      return Optional.empty();
    }
    Query.Select select =
        rows.rewritten(
            node ->
                node instanceof Expr.Aggregate aggregate
                    ? new Expr.Opaque(
                        rows.aggregate(
                            aggregate, PartTable.NAME + " AS q", rows.same(keys, "q", ROW)))
                    : node);
    Expr having = select.having();
    Query.Select ungrouped = select.withGrouping(Query.Grouping.NONE).withHaving(null);
    return Optional.of(
        new Definition.Replacement(
            rows.lines(),
            keys.isEmpty()
                // The one group is there even if there are no rows.
                ? ungrouped
                    .withFrom(new From.Derived(Parser.query("SELECT 1 AS one"), ROW, false))
                    .withWhere(having)
                : ungrouped.withWhere(
                    having == null
                        ? isFirst(rows, keys)
                        : Operators.and(isFirst(rows, keys), having))));
  }

  static Optional<Definition.Replacement> ofDistinct(NumberedRows rows) {
    List<Expr> keys = rows.rest().outputExprs();
    return Optional.of(keys)
        .filter(rows::canCompare)
        .map(
            any ->
                new Definition.Replacement(
                    rows.lines(),
                    rows.rewritten(node -> node)
                        .withDistinct(false)
                        .withWhere(isFirst(rows, keys))));
  }

  private static Expr isFirst(NumberedRows rows, List<Expr> keys) {
    return new Expr.Opaque(
        NumberedRows.subquery(
                "count(*)",
                "q",
                NumberedRows.number("q")
                    + " < "
                    + NumberedRows.number(ROW)
                    + " AND "
                    + rows.same(keys, "q", ROW))
            + " = 0");
  }
}
