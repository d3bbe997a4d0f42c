package eqgen.experiment.answer;

import com.google.common.collect.Streams;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What makes a set operation of ours well formed, and a recursive one end. */
public final class CompoundRules {
  private static final String NEXT = "recursion-step";
  private static final String BELOW = "recursion-bound";

  /** The calls that hand an affinity or a collation on to their result. */
  private static final Pattern KEEPS_AFFINITY =
      Pattern.compile("(?i)CAST|COLLATE|likel|SELECT|\\(\\+");

  private CompoundRules() {}

  /** {@code n + 1}, for the counter of a recursive query. */
  public static Expr next(Expr counter) {
    return counting(NEXT, "({0} + 1)", Kind.INT, counter);
  }

  /** {@code n < bound}, which ends it. */
  public static Expr below(Expr counter, int bound) {
    return counting(BELOW, "({0} < " + bound + ")", Kind.BOOL, counter);
  }

  private static Expr counting(String name, String sql, Kind returns, Expr counter) {
    return new Expr.Call(
        new Form(name, Form.Role.SCALAR, sql, List.of(Kind.INT), returns, Set.of(), 0),
        List.of(counter));
  }

  private static boolean isCall(@Nullable Expr expr, String name, Expr counter) {
    return expr instanceof Expr.Call call
        && call.form().name().equals(name)
        && call.args().equals(List.of(counter));
  }

  /**
   * A UNION of plain columns runs out of new rows, and a counter in the first column reaches its
   * bound. Each other column keeps the type that the first arm gives it.
   */
  static boolean ends(Query.With with, TypeInference inference) {
    if (!(with.definition() instanceof Query.Compound compound)
        || !compound.ordering().limit().isEmpty()) {
      return false;
    }
    List<ExprType> columns = inference.outputs(compound);
    boolean counts = counts(with.name(), compound);
    return (compound.operator().equals("UNION") || (counts && !compound.removesRows()))
        && keepsLengths(with.name(), compound)
        && columns.stream().skip(counts ? 1 : 0).noneMatch(column -> column.declared().isEmpty());
  }

  /**
   * The first arm of a recursion also sets each column's length, and an object may declare a
   * shorter one than its table. So the other arm may add only values of the very same columns.
   */
  private static boolean keepsLengths(String name, Query.Compound compound) {
    if (!(compound.left() instanceof Query.Select first
        && compound.right() instanceof Query.Select step)) {
      return false;
    }
    return Streams.zip(
            first.outputExprs().stream(),
            step.outputExprs().stream(),
            (start, next) ->
                !(next instanceof Expr.Ref added)
                    || tablesOf(added, step).contains(name)
                    || (start instanceof Expr.Ref own
                        && own.column().equals(added.column())
                        && tablesOf(own, first).equals(tablesOf(added, step))))
        .allMatch(keeps -> keeps);
  }

  private static List<String> tablesOf(Expr.Ref column, Query.Select select) {
    return select.from().leaves().stream()
        .filter(leaf -> leaf.alias().equals(column.relation()))
        .map(leaf -> leaf instanceof From.Named named ? named.name() : leaf.alias())
        .toList();
  }

  private static boolean counts(String name, Query.Compound compound) {
    if (!(compound.right() instanceof Query.Select step)
        || step.from().leaves().isEmpty()
        || !(step.from().leaves().get(0) instanceof From.Named earlier
            && earlier.name().equals(name))) {
      return false;
    }
    Expr counter = new Expr.Ref(earlier.alias(), compound.outputs().get(0).name());
    return compound.outputExprs().get(0).equals(Operators.number(1))
        && isCall(step.outputExprs().get(0), NEXT, counter)
        && isCall(step.where(), BELOW, counter);
  }

  static boolean isWellFormed(Query.Compound compound) {
    boolean values = compound.operator().equals(Query.Compound.VALUES);
    return Stream.of(compound.left(), compound.right())
            .allMatch(
                arm -> arm.ordering().equals(Query.Ordering.NONE) && !(arm instanceof Query.With))
        && !(compound.right() instanceof Query.Compound)
        && Sequences.all(
            compound.ordering().keys(), key -> compound.outputExprs().contains(key.expr()))
        && (!values
            || (compound.ordering().equals(Query.Ordering.NONE)
                && !(compound.left() instanceof Query.Compound chain && chain.removesRows())
                && Sequences.all(
                    compound.arms(),
                    row -> row.equals(Query.Select.of(row.outputs(), new From.None(), null)))));
  }

  /**
   * Whether each column has one declared type in all arms, or no affinity and no collation in any.
   */
  static boolean armsShareTypes(Query.Compound compound, List<ExprType> columns) {
    return IntStream.range(0, columns.size())
        .allMatch(
            i ->
                !columns.get(i).declared().isEmpty()
                    || (!columns.get(i).collated()
                        && Sequences.all(
                            compound.arms(),
                            arm ->
                                i < arm.outputs().size()
                                    && hasNoAffinity(arm.outputExprs().get(i)))));
  }

  public static boolean hasNoAffinity(Expr expr) {
    return expr instanceof Expr.Call call
        ? !KEEPS_AFFINITY.matcher(call.form().sql()).find()
        : expr instanceof Expr.Literal
            || expr instanceof Expr.Aggregate
            || expr instanceof Expr.Window;
  }
}
