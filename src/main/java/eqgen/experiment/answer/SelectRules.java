package eqgen.experiment.answer;

import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.List;
import java.util.Set;

/** What a select of ours must keep to, so that every engine reads its text as the tree means it. */
final class SelectRules {
  private SelectRules() {}

  /** {@code local} are the aliases of its relations, which the inference must know. */
  static boolean isWellFormed(Query.Select select, Set<String> local, TypeInference inference) {
    return hasNoConstantKey(select, local)
        && starIsExact(select, inference)
        && mergesSingleColumns(select.from(), inference)
        && !sortsByAnOutputsName(select)
        && !aggregatesOnlyToSort(select)
        && sortsByDistinctOnFirst(select, local);
  }

  /** If a side of USING has two columns of the name, SQLite takes the first and others refuse. */
  private static boolean mergesSingleColumns(From from, TypeInference inference) {
    return !(from instanceof From.Join join)
        || Sequences.all(
            List.of(join.left(), join.right()),
            side ->
                mergesSingleColumns(side, inference)
                    && Sequences.all(join.using(), name -> inference.copies(side, name) <= 1));
  }

  private static boolean sortsByDistinctOnFirst(Query.Select select, Set<String> local) {
    List<Expr> distinctOn = select.extras().distinctOn();
    return distinctOn.isEmpty()
        || (select.distinct()
            && !select.ordering().keys().isEmpty()
            && distinctOn.equals(List.of(select.ordering().keys().get(0).expr()))
            && SingleAnswerProof.mentions(distinctOn.get(0), local));
  }

  /** SQLite refuses such a select, unless its plan has dropped the ORDER BY. */
  private static boolean aggregatesOnlyToSort(Query.Select select) {
    return select.aggregates() && !select.withOrdering(Query.Ordering.NONE).aggregates();
  }

  /** In ORDER BY, the bare name of a USING column means an output of that name, if there is any. */
  private static boolean sortsByAnOutputsName(Query.Select select) {
    return select.ordering().keys().stream()
        .filter(key -> !(key.byPosition() && select.outputExprs().contains(key.expr())))
        .flatMap(key -> Trees.refs(key.expr()).stream().filter(ref -> ref.relation().isEmpty()))
        .anyMatch(
            bare ->
                Sequences.any(
                    select.outputExprs(),
                    output ->
                        output instanceof Expr.Ref ref
                            && ref.column().equals(bare.column())
                            && !ref.equals(bare)));
  }

  /** A star must select just the columns that the tree has in its place. */
  private static boolean starIsExact(Query.Select select, TypeInference inference) {
    List<Expr> starred = select.extras().starred();
    return !starred.equals(select.outputExprs())
        || Sequences.any(
            select.from().leaves(),
            leaf ->
                inference.bind(leaf).keySet().stream()
                    .map(name -> new Expr.Ref(leaf.alias(), name))
                    .toList()
                    .equals(starred));
  }

  /** A constant key would be read as a position. */
  private static boolean hasNoConstantKey(Query.Select select, Set<String> local) {
    return Sequences.all(select.grouping().keys(), key -> SingleAnswerProof.mentions(key, local))
        && Sequences.all(
            select.ordering().keys(),
            key ->
                SingleAnswerProof.mentions(key.expr(), local)
                    || select.outputExprs().contains(key.expr()));
  }
}
