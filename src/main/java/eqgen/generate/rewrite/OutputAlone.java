package eqgen.generate.rewrite;

import eqgen.core.Sequences;
import eqgen.dialect.RewriteRules;
import eqgen.sql.Query;
import java.util.List;
import java.util.Optional;

/**
 * Compares the last item of a select list, evaluated alone, with its value in the whole query. They
 * differ if the engine has taken it for an earlier item that is almost the same.
 */
record OutputAlone() implements Rewrite {
  @Override
  public String name() {
    return "an item of the select list evaluated alone";
  }

  @Override
  public double weight(RewriteRules rules) {
    return rules.storing();
  }

  @Override
  public Optional<Forms> apply(Query query, Context context) {
    if (!(StoredRows.body(query) instanceof Query.Select select)
        || select.outputs().size() < 2
        || select.distinct()
        || !select.ordering().equals(Query.Ordering.NONE)) {
      return Optional.empty();
    }
    Query.Output last = Sequences.last(select.outputs());
    Query.Select alone = select.withOutputs(List.of(last));
    // Without its aggregates, a select would return its rows ungrouped.
    if (last.expr().children().isEmpty() || alone.aggregates() != select.aggregates()) {
      return Optional.empty();
    }
    return PartTable.fill(List.of(select), query, context, true)
        .map(
            lines ->
                new Forms(
                    Sequences.concat(
                        lines, List.of("SELECT " + last.name() + " FROM " + PartTable.NAME)),
                    StoredRows.around(alone, query)));
  }
}
