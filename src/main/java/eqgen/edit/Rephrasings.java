package eqgen.edit;

import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Queries that say a thing more plainly, if not more briefly. One fault shows through many
 * operators; once each has become the plainest that still shows it, its findings look alike.
 */
public final class Rephrasings {
  private static final int COLUMNS = 3;
  private static final int LARGEST_QUERY = 40;
  private static final Pattern PLAIN =
      Pattern.compile("\\(\\{0} ((=|<|>=|<>) \\{1}|IS (NOT )?NULL)\\)");

  private Rephrasings() {}

  /**
   * {@code constants} are values of the tables. A query that is still large gets none: there would
   * be too many.
   */
  public static List<Query> of(Query query, List<Expr> constants) {
    if (Trees.exprs(query).size() > LARGEST_QUERY) {
      return List.of();
    }
    List<Query> edits =
        new ArrayList<>(query instanceof Query.Select select ? unnested(select) : List.of());
    edits.addAll(ExprEdits.substitutions(query, expr -> plainTests(expr, constants)));
    return edits;
  }

  private static List<Expr> plainTests(Expr expr, List<Expr> constants) {
    boolean overLeaves =
        expr.children().stream()
            .allMatch(child -> child instanceof Expr.Ref || child instanceof Expr.Literal);
    if (!(expr instanceof Expr.Subquery
        || (expr instanceof Expr.Call call
            && !(overLeaves && PLAIN.matcher(call.form().sql()).matches())))) {
      return List.of();
    }
    List<Expr> columns =
        Trees.refs(expr).stream().distinct().limit(COLUMNS).map(Expr.class::cast).toList();
    Set<Expr> others = new LinkedHashSet<>(columns);
    others.addAll(constants);
    expr.walk().filter(Expr.Literal.class::isInstance).forEach(others::add);
    List<Expr> tests = new ArrayList<>(constants);
    for (Expr column : columns) {
      tests.addAll(Operators.nullTests(column));
      for (Expr other : others) {
        Operators.PLAIN_COMPARISONS.forEach(
            operator -> tests.add(Operators.compare(column, operator, other)));
      }
    }
    return tests;
  }

  /** A subquery's tables joined to the select's own, in the place of the subquery. */
  private static List<Query> unnested(Query.Select select) {
    List<Query> edits = new ArrayList<>();
    List<Expr> all =
        Stream.concat(Stream.ofNullable(select.where()), select.lateExprs().stream())
            .flatMap(Expr::walk)
            .toList();
    for (Expr expr : all) {
      if (expr instanceof Expr.Subquery subquery
          && subquery.query() instanceof Query.Select inner
          && !(inner.from() instanceof From.None)) {
        List<Expr> conditions = new ArrayList<>(Stream.ofNullable(inner.where()).toList());
        for (int i = 0; i < Math.min(subquery.args().size(), inner.outputs().size()); i++) {
          conditions.add(
              Operators.compare(subquery.args().get(i), "=", inner.outputs().get(i).expr()));
        }
        Expr on = conditions.stream().reduce(Operators::and).orElse(Operators.number(1));
        for (String operator : List.of("JOIN", "LEFT JOIN")) {
          Query.Select joined =
              Trees.rewrite(select, node -> node.equals(subquery) ? Operators.number(1) : node);
          edits.add(
              joined.withFrom(new From.Join(joined.from(), operator, inner.from(), on, List.of())));
        }
      }
    }
    return edits;
  }
}
