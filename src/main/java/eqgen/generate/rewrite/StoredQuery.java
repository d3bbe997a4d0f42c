package eqgen.generate.rewrite;

import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import eqgen.dialect.RewriteRules;
import eqgen.generate.query.UnsupportedShapes;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Printer;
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
    Query body = query instanceof Query.With with ? with.body() : query;
    List<Query> parts = new ArrayList<>();
    Trees.exprs(body)
        .forEach(
            expr ->
                parts.addAll(
                    expr instanceof Expr.Subquery subquery
                        ? List.of(subquery.query())
                        : List.of()));
    Trees.froms(body)
        .forEach(
            from ->
                parts.addAll(
                    from instanceof From.Derived derived ? List.of(derived.query()) : List.of()));
    if (query instanceof Query.With with && !with.recursive()) {
      parts.add(with.definition());
    }
    parts.removeIf(UnsupportedShapes::isCorrelated);
    return (outermost ? Lists.reverse(parts) : parts)
        .stream()
            .flatMap(
                part ->
                    PartTable.fill(List.of(part), query, context)
                        .map(
                            lines -> {
                              Query rewritten =
                                  Trees.rewriteQueries(
                                      query,
                                      other ->
                                          other.equals(part)
                                              ? PartTable.read(part, PartTable.FROM)
                                              : other);
                              return new Forms(
                                  Sequences.concat(lines, List.of(Printer.print(rewritten))),
                                  Printer.print(query));
                            })
                        .stream())
            .findFirst();
  }
}
