package eqgen.generate.rewrite;

import static java.util.stream.Collectors.toSet;

import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Joins and set operations by definition. */
final class DefinedSets {
  private static final Expr NULL = new Expr.Literal(Kind.ANY, "NULL");

  /**
   * For an operator, what must hold of a group of equal rows, of which those of the right arm have
   * a 1.
   */
  private static final Map<String, String> KEPT =
      Map.of(
          "UNION", "1 = 1", "INTERSECT", "min(p.flag) < max(p.flag)", "EXCEPT", "max(p.flag) = 0");

  private DefinedSets() {}

  /**
   * The last join of the select: the pairs of rows that meet its condition, and the rows that an
   * outer join keeps without one.
   */
  static Optional<Definition.Replacement> ofJoin(
      Query.Select select, Query whole, Rewrite.Context context) {
    if (!(select.from() instanceof From.Join join)
        || join.on() == null
        || !From.Join.isInnerOrOuter(join.operator())
        || !Sequences.all(join.leaves(), MirroredJoins::standsAlone)) {
      return Optional.empty();
    }
    StoredFrom stored = StoredFrom.of(join, select, new UntypedValues(context.rules(), whole));
    List<Query.Output> columns = stored.with(Operators.number(1));
    // Inside CASE, the condition cannot choose an index or a kind of join.
    Expr matches =
        Operators.compare(
            new Expr.Call(StoredRows.TRUTH, List.of(join.on())), "=", Operators.number(1));
    List<Query> parts =
        new ArrayList<>(
            List.of(
                Query.Select.of(
                    columns,
                    new From.Join(join.left(), "CROSS JOIN", join.right(), null, List.of()),
                    matches)));
    if (join.operator().matches("(LEFT|FULL).*")) {
      parts.add(unmatched(join.left(), join.right(), columns, matches));
    }
    if (join.operator().matches("(RIGHT|FULL).*")) {
      parts.add(unmatched(/* kept= */ join.right(), /* other= */ join.left(), columns, matches));
    }
    return PartTable.fill(parts, whole, context, false)
        .map(lines -> new Definition.Replacement(lines, stored.onTable(select)));
  }

  private static Query unmatched(From kept, From other, List<Query.Output> columns, Expr matches) {
    Set<String> padded = other.leaves().stream().map(From::alias).collect(toSet());
    Expr partners =
        new Expr.Subquery(
            new Form("none", Form.Role.SINGLE_ROW, "({q}) = 0", List.of(), Kind.BOOL, Set.of(), 0),
            List.of(),
            Query.Select.of(List.of(new Query.Output(Operators.countAll(), "n")), other, matches));
    return Query.Select.of(
        Sequences.map(
            columns,
            column ->
                column.expr() instanceof Expr.Ref ref && padded.contains(ref.relation())
                    ? column.on(NULL)
                    : column),
        kept,
        partners);
  }

  /** The rows of both arms are stored with a mark, and then grouped. */
  static Optional<Definition.Replacement> of(
      Query.Compound compound, Query whole, Rewrite.Context context) {
    String kept = KEPT.get(compound.operator());
    boolean ordersAll =
        compound.operator().equals(Query.Compound.UNION_ALL)
            && !compound.ordering().equals(Query.Ordering.NONE);
    if ((kept == null && !ordersAll)
        || Sequences.any(Trees.queries(whole), DefinedSets::intersectsAfterAnotherOperator)
        || Sequences.any(
            compound.arms(),
            arm -> Sequences.any(arm.outputExprs(), NumberedRows::namesACollation))) {
      return Optional.empty();
    }
    Query.Compound both =
        new Query.Compound(
            marked(compound.left(), "l", 0),
            Query.Compound.UNION_ALL,
            marked(compound.right(), "r", 1),
            Query.Ordering.NONE);
    Query.Select read =
        PartTable.read(compound, whole, context.rules())
            .withOrdering(PartTable.byPosition(compound).ordering());
    Query replacement =
        kept == null
            ? read
            : read.withGrouping(new Query.Grouping(read.outputExprs(), Query.Grouping.PLAIN))
                .withHaving(new Expr.Opaque(kept));
    boolean isResult = compound.equals(StoredRows.body(whole));
    // Only in the result may arms differ in affinity, and a derived table of them could convert
    // their values.
    return isResult
            && compound.left() instanceof Query.Compound
            && !context.rules().untyped().isEmpty()
        ? Optional.empty()
        : PartTable.fill(List.of(both), whole, context, isResult)
            .map(lines -> new Definition.Replacement(lines, replacement));
  }

  /** Engines differ on which of the two binds more tightly, so the tree may not be theirs. */
  private static boolean intersectsAfterAnotherOperator(Query query) {
    return query instanceof Query.Compound compound
        && compound.operator().startsWith("INTERSECT")
        && compound.left() instanceof Query.Compound;
  }

  private static Query marked(Query arm, String alias, int mark) {
    return Query.Select.of(
        Sequences.concat(
            Sequences.map(arm.outputs(), output -> output.on(new Expr.Ref(alias, output.name()))),
            List.of(new Query.Output(Operators.number(mark), PartTable.NUMBER))),
        new From.Derived(arm instanceof Query.Nested nested ? nested.inner() : arm, alias, false),
        null);
  }
}
