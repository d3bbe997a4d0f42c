package eqgen.experiment.answer;

import eqgen.sql.From;
import eqgen.sql.Query;
import java.util.regex.Pattern;

/** What the form of a query says about how many rows it has. */
final class RowCounts {
  private static final Pattern ONE_ROW =
      Pattern.compile(
          "(?i)LIMIT 1( OFFSET \\w+)?|(OFFSET \\w+( ROWS?)? )?FETCH (FIRST|NEXT)( 1)? ROWS? ONLY");

  private RowCounts() {}

  static boolean isOneAtMost(Query query) {
    return ONE_ROW.matcher(query.ordering().limit()).matches()
        || (query instanceof Query.With with && isOneAtMost(with.body()))
        || (query instanceof Query.Nested nested && isOneAtMost(nested.inner()))
        || (query instanceof Query.Select select
            && select.grouping().keys().isEmpty()
            && (select.aggregates() || select.from() instanceof From.None));
  }
}
