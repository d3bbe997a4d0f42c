package eqgen.generate.rewrite;

import eqgen.core.Sequences;
import eqgen.dialect.RewriteRules;
import eqgen.experiment.answer.TypeInference;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.List;

/** Writes {@code a JOIN b USING (c)}, and a NATURAL join, as {@code a JOIN b ON a.c = b.c}. */
record JoinsByCondition() implements InPlace {

  @Override
  public String name() {
    return "USING and NATURAL as ON";
  }

  @Override
  public double weight(RewriteRules rules) {
    return 4;
  }

  /**
   * A merged column is gone afterwards, so nothing may name one: no bare name, and no other join.
   */
  @Override
  public Query rewritten(Query query, Context context) {
    if (!mergesColumns(query)
        || !Trees.opaqueParts(query).isEmpty()
        || Sequences.any(Trees.refs(query), ref -> ref.relation().isEmpty())) {
      return query;
    }
    TypeInference inference = context.inference(query);
    Query rewritten =
        Trees.rewriteFroms(
            query,
            from ->
                from instanceof From.Join join && join.mergesColumns()
                    ? byCondition(join, inference)
                    : from);
    return mergesColumns(rewritten) ? query : rewritten;
  }

  private static boolean mergesColumns(Query query) {
    return Sequences.any(
        Trees.froms(query), from -> from instanceof From.Join join && join.mergesColumns());
  }

  private static From byCondition(From.Join join, TypeInference inference) {
    List<Expr.Ref> left = columns(join.left(), inference);
    List<Expr.Ref> right = columns(join.right(), inference);
    List<String> names =
        join.using().isEmpty()
            ? Sequences.filter(
                Sequences.map(left, Expr.Ref::column), name -> !named(right, name).isEmpty())
            : join.using();
    Expr on = null;
    for (String name : names) {
      if (named(left, name).size() != 1 || named(right, name).size() != 1) {
        return join;
      }
      Expr equal = Operators.compare(named(left, name).get(0), "=", named(right, name).get(0));
      on = on == null ? equal : Operators.and(on, equal);
    }
    return on == null ? join : new From.Join(join.left(), join.kind(), join.right(), on, List.of());
  }

  private static List<Expr.Ref> columns(From from, TypeInference inference) {
    return from.leaves().stream()
        .flatMap(
            leaf ->
                inference.bind(leaf).keySet().stream()
                    .map(column -> new Expr.Ref(leaf.alias(), column)))
        .toList();
  }

  private static List<Expr.Ref> named(List<Expr.Ref> columns, String name) {
    return Sequences.filter(columns, column -> column.column().equals(name));
  }
}
