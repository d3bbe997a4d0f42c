package eqgen.experiment.answer;

import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells whether a query's conditions are well typed. Some engines take {@code ON 'a'}, but a
 * maintainer would wave a finding with it away.
 */
public final class Conditions {
  private Conditions() {}

  public static boolean areBoolean(Query query, TableTypes tables) {
    TypeInference inference = TypeInference.of(query, tables);
    List<Expr> conditions = new ArrayList<>();
    Trees.queries(query)
        .forEach(
            part -> {
              if (part instanceof Query.Select select) {
                Stream.of(select.where(), select.having(), select.qualify())
                    .filter(Objects::nonNull)
                    .forEach(conditions::add);
              }
            });
    Trees.froms(query)
        .forEach(
            from ->
                conditions.addAll(
                    from instanceof From.Join join && join.on() != null
                        ? List.of(join.on())
                        : List.of()));
    for (Expr expr : Trees.exprs(query)) {
      if (expr instanceof Expr.Call call) {
        IntStream.range(0, call.args().size())
            .filter(i -> call.form().args().get(i) == Kind.BOOL)
            .mapToObj(call.args()::get)
            .forEach(conditions::add);
      } else if (expr instanceof Expr.Aggregate aggregate && aggregate.filter() != null) {
        conditions.add(aggregate.filter());
      }
    }
    // A NULL among the operands leaves the kind of a CASE unknown.
    return Sequences.all(
        conditions,
        condition -> Set.of(Kind.BOOL, Kind.ANY).contains(inference.of(condition).kind()));
  }
}
