package eqgen.sql;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The few operators that queries are assembled with, which every engine spells alike. */
public final class Operators {
  public static final List<String> PLAIN_COMPARISONS = List.of("=", "<", ">=", "<>");

  private static final Splitter HOLES = Splitter.onPattern("\\{\\d+}");
  private static final Pattern SEPARATOR = Pattern.compile("(?i) ?(,|and|or|else) ?");

  private static final Form UNCHANGED =
      new Form(
          "coalesce",
          Form.Role.SCALAR,
          "coalesce({0}, NULL)",
          List.of(Kind.SAME),
          Kind.SAME,
          Set.of(),
          1);
  public static final Expr TRUE = new Expr.Literal(Kind.BOOL, "TRUE");

  private Operators() {}

  public static Expr and(Expr left, Expr right) {
    return test("and", "({0} AND {1})", Kind.BOOL, List.of(left, right));
  }

  public static Expr or(Expr left, Expr right) {
    return test("or", "({0} OR {1})", Kind.BOOL, List.of(left, right));
  }

  public static Expr not(Expr operand) {
    return test("not", "(NOT {0})", Kind.BOOL, List.of(operand));
  }

  public static Expr compare(Expr left, String operator, Expr right) {
    return test("compare", "({0} " + operator + " {1})", Kind.SAME, List.of(left, right));
  }

  public static Expr.Aggregate countAll() {
    Form count =
        new Form("count-all", Form.Role.AGGREGATE, "count(*)", List.of(), Kind.INT, Set.of(), 1);
    return new Expr.Aggregate(count, List.of(), null);
  }

  /** The commonest calls that could take the place of a rarer one, so that findings look alike. */
  public static List<Expr> plainer(Expr.Call call) {
    if (call.args().isEmpty()) {
      return List.of();
    } else if (call.form().returns() == Kind.BOOL) {
      return call.form().args().get(0) == Kind.BOOL ? List.of() : plainerTests(call);
    }
    // Many faults need only that the value is computed, by whatever function.
    return call.form().is(Form.Flag.PARSED) || call.form().equals(UNCHANGED)
        ? List.of()
        : Sequences.map(call.args(), arg -> new Expr.Call(UNCHANGED, List.of(arg)));
  }

  private static List<Expr> plainerTests(Expr.Call test) {
    Expr subject = test.args().get(0);
    List<Expr> tests = new ArrayList<>();
    for (String operator : PLAIN_COMPARISONS) {
      test.args().stream()
          .skip(1)
          .limit(2)
          .forEach(other -> tests.add(compare(subject, operator, other)));
    }
    tests.addAll(nullTests(subject));
    int rank = Lists.transform(tests, Printer::print).indexOf(Printer.print(test));
    return rank < 0 ? tests : tests.subList(0, rank);
  }

  public static List<Expr> nullTests(Expr subject) {
    return Stream.of("({0} IS NULL)", "({0} IS NOT NULL)")
        .map(sql -> test("is-null", sql, Kind.SAME, List.of(subject)))
        .toList();
  }

  public static Expr number(int value) {
    return new Expr.Literal(Kind.INT, Integer.toString(value));
  }

  private static Expr test(String name, String sql, Kind operands, List<Expr> args) {
    List<Kind> kinds = Collections.nCopies(args.size(), operands);
    return new Expr.Call(
        new Form(name, Form.Role.SCALAR, sql, kinds, Kind.BOOL, Set.of(Form.Flag.LENIENT), 1),
        args);
  }

  /** The expression in parentheses. Those around an operator become part of its form. */
  public static Expr parenthesized(Expr expr) {
    if (expr instanceof Expr.Call call) {
      return new Expr.Call(call.form().spelled("(" + call.form().sql() + ")"), call.args());
    } else if (expr instanceof Expr.Subquery subquery) {
      return new Expr.Subquery(
          subquery.form().spelled("(" + subquery.form().sql() + ")"),
          subquery.args(),
          subquery.query());
    }
    return new Expr.Call(
        new Form(
            Form.PARENTHESES,
            Form.Role.SCALAR,
            "({0})",
            List.of(Kind.ANY),
            Kind.ANY,
            Set.of(Form.Flag.PARSED),
            1),
        List.of(expr));
  }

  /**
   * A parsed list, chain of ANDs or CASE without some of its operands: each one, or runs of many.
   */
  public static List<Expr> withFewerOperands(Expr.Call call) {
    List<Expr> args = call.args();
    List<String> pieces =
        call.form().is(Form.Flag.PARSED) ? HOLES.splitToList(call.form().sql()) : List.of();
    List<Expr> edits = new ArrayList<>();
    int run = Math.max(1, args.size() / 16);
    for (int start = 0; pieces.size() == args.size() + 1 && start < args.size(); start += run) {
      int end = Math.min(args.size(), start + run);
      // The operands go with the separator before them or, at the start of a list, the one after.
      int gone = SEPARATOR.matcher(pieces.get(start)).matches() ? start : start + 1;
      List<String> kept = Sequences.spliced(pieces, gone, gone + end - start, List.of());
      if (pieces.subList(gone, gone + end - start).stream()
          .allMatch(piece -> SEPARATOR.matcher(piece).matches())) {
        String template =
            kept.get(0)
                + IntStream.range(1, kept.size())
                    .mapToObj(i -> "{" + (i - 1) + "}" + kept.get(i))
                    .collect(joining());
        edits.add(
            new Expr.Call(
                call.form().spelled(template), Sequences.spliced(args, start, end, List.of())));
      }
    }
    return edits;
  }
}
