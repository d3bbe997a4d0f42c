package eqgen.generate.rewrite;

import com.google.common.collect.Lists;
import eqgen.dialect.RewriteRules;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Evaluates an uncorrelated subquery, derived table or common table alone, and reads the stored
 * rows in its place.
 *
 * @param outermost which one, if there are several
 */
record StoredQuery(boolean outermost) implements Rewrite {
  @Override
  public String name() {
    return "a subquery evaluated alone";
  }

  @Override
  public double weight(RewriteRules rules) {
    return rules.storing();
  }

  @Override
  public Optional<Forms> apply(Query query, Context context) {
    List<Query> parts = new ArrayList<>();
    Trees.exprs(query)
        .forEach(
            expr ->
                parts.addAll(
                    expr instanceof Expr.Subquery subquery
                        ? List.of(subquery.query())
                        : List.of()));
    Trees.froms(query)
        .forEach(
            from ->
                parts.addAll(
                    from instanceof From.Derived derived ? List.of(derived.query()) : List.of()));
    Trees.queries(query)
        .forEach(
            part ->
                parts.addAll(
                    part instanceof Query.With with && !with.recursive()
                        ? List.of(with.definition())
                        : List.of()));
    return (outermost ? Lists.reverse(parts) : parts)
        .stream()
            .flatMap(
                part ->
                    PartTable.fill(List.of(part), query, context, false)
                        .map(
                            lines ->
                                PartTable.replacing(
                                    part,
                                    PartTable.read(part, query, context.rules()),
                                    lines,
                                    query))
                        .stream())
            .findFirst();
  }
}
