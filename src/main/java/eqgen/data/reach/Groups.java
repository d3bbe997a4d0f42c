package eqgen.data.reach;

import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.Operators;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Token;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One group of a GROUP BY, or one partition of a window, as a few separate rows. Over two rows,
 * {@code HAVING sum(a) > 9} is {@code a1 + a2 > 9}.
 */
final class Groups {
  private static final int MAX_SIZE = 12;
  private static final List<Integer> SIZES = List.of(1, 1, 2);

  private Groups() {}

  /** How many rows it gets; next to a number of the HAVING, if that has a count. */
  static int size(Query.Select select, Dice dice) {
    Expr having = select.having();
    if (having != null
        && having.has(
            node -> node instanceof Expr.Aggregate call && call.form().name().equals("count"))) {
      List<Integer> counts =
          having
              .walk()
              .map(Printer::print)
              .filter(sql -> sql.matches("\\d{1,2}"))
              .map(Integer::valueOf)
              .filter(count -> count < MAX_SIZE)
              .toList();
      return Math.max(1, (counts.isEmpty() ? 1 : dice.pick(counts)) + dice.below(2));
    }
    return select.hasLate(Expr.Window.class) ? 2 : select.aggregates() ? dice.pick(SIZES) : 1;
  }

  /** What its rows must agree in: the keys of the first PARTITION BY, or else of the GROUP BY. */
  static List<Expr> keys(Query.Select select) {
    return select.lateExprs().stream()
        .flatMap(Expr::walk)
        .flatMap(
            node ->
                node instanceof Expr.Window window
                    ? Stream.of(window.spec().partition())
                    : Stream.empty())
        .findFirst()
        .orElseGet(() -> Sequences.map(select.grouping().keys(), key -> selected(key, select)));
  }

  /** The output that a key of GROUP BY names by its alias or its position, or else the key. */
  private static Expr selected(Expr key, Query.Select select) {
    String text = Printer.print(key).toLowerCase(Locale.ROOT);
    return IntStream.range(0, select.outputs().size())
        .filter(
            i ->
                text.equals(Token.wordOf(select.outputs().get(i).name()))
                    || text.equals(Integer.toString(i + 1)))
        .mapToObj(select.outputExprs()::get)
        .findFirst()
        .orElse(key);
  }

  /** The aggregate as an expression over its argument in each row, if we know the function. */
  static Optional<Expr> aggregate(Expr.Aggregate call, List<Expr> arguments) {
    Optional<Expr> sum =
        arguments.stream().reduce((first, second) -> call("({0} + {1})", first, second));
    return switch (call.form().name()) {
      case "count" -> Optional.of(Operators.number(arguments.size()));
      case "sum" -> sum;
      case "avg" -> sum.map(total -> call("({0} / " + arguments.size() + ".0)", total));
      case "min", "max" -> Optional.of(arguments.get(0));
      default -> Optional.empty();
    };
  }

  static Expr call(String sql, Expr... args) {
    return new Expr.Call(
        new Form("", Form.Role.SCALAR, sql, List.of(), Kind.ANY, Set.of(), 1), List.of(args));
  }
}
