package eqgen.data.aim;

import eqgen.core.Value;
import eqgen.data.RowHints;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A comparison or another expression, with its columns replaced by the variables v0, v1 and so on,
 * so that the engine can evaluate it for any values: {@code o.total + 1 > 100} is {@code v0 + 1 >
 * 100}.
 *
 * @param operator in lower case, without a leading NOT
 * @param rights for BETWEEN both bounds, for IN each item, for LIKE the pattern and any ESCAPE
 * @param wanted whether a row passes when it is true, rather than false
 * @param source the number of the query or view that it is from, or {@link #SCHEMA} or {@link
 *     #RESULTS}
 */
record Condition(
    Test test,
    Term left,
    String operator,
    List<Term> rights,
    List<Variable> variables,
    boolean wanted,
    int source) {
  /** The source of what is no query's filter: a CHECK, a generated column, the arms of a UNION. */
  static final int SCHEMA = -1;

  /** The source of a condition that compares a result column of two queries. */
  static final int RESULTS = -2;

  /** What is asked of the left side. */
  enum Test {
    EQUAL,
    ORDER,
    BETWEEN,
    IN,
    PATTERN,
    /** It is a condition by itself, as in {@code WHERE active}. */
    TRUTH,
    /** Nothing: it is selected, sorted by or passed on. */
    NONE;

    /** NONE for anything but a comparison. */
    static Test of(Expr expr) {
      String operator = operatorOf(expr);
      int sides =
          expr.children().size()
              + (expr instanceof Expr.Subquery || operator.startsWith("is ") ? 1 : 0);
      return sides < 2 ? NONE : of(operator);
    }

    static Test of(String operator) {
      if (operator.startsWith("not ")) {
        return of(operator.substring("not ".length()));
      }
      return switch (operator) {
        case "=", "==", "<>", "!=", "<=>", "is" -> EQUAL;
        case "<", "<=", ">", ">=" -> ORDER;
        case "between" -> BETWEEN;
        case "in" -> IN;
        case "like",
            "ilike",
            "glob",
            "regexp",
            "rlike",
            "match",
            "similar",
            "similar to",
            "~",
            "~*",
            "!~",
            "~~",
            "~~*",
            "!~~" ->
            PATTERN;
        default ->
            operator.startsWith("is ")
                ? EQUAL
                : operator.endsWith(" any")
                        || operator.endsWith(" some")
                        || operator.endsWith(" all")
                    ? IN
                    : NONE;
      };
    }

    /** The name of an operator; empty for a function, or for any other expression. */
    static String operatorOf(Expr expr) {
      Form form =
          expr instanceof Expr.Call call
              ? call.form()
              : expr instanceof Expr.Subquery subquery ? subquery.form() : null;
      return form == null || form.is(Form.Flag.FUNCTION) ? "" : form.name();
    }
  }

  /**
   * One side.
   *
   * @param words the functions and keywords in it, in lower case
   */
  record Term(String sql, Set<Integer> variables, List<Value> literals, Set<String> words) {
    private static final Pattern BARE = Pattern.compile("[( ]*v\\d+[) ]*");
    private static final Pattern LITERAL =
        Pattern.compile("-? ?[\\d.]+|'[^']*'|(?i:null|true|false)");

    /** The number of the variable if the term is nothing more than that, and else -1. */
    int bare() {
      return variables.size() == 1 && BARE.matcher(sql).matches()
          ? variables.iterator().next()
          : -1;
    }

    boolean isLiteral() {
      return LITERAL.matcher(sql).matches();
    }
  }

  /** A column in a condition. {@code mention} tells {@code a.x} from {@code b.x} in a self-join. */
  record Variable(RowHints.Slot slot, Object mention) {
    /** A number of rows that a query counts. */
    static final RowHints.Slot COUNT = new RowHints.Slot("#", "count");

    /** The number of equal rows that a sum adds up. */
    static final RowHints.Slot COPIES = new RowHints.Slot("#", "copies");

    boolean isCell() {
      return !slot.equals(COUNT) && !slot.equals(COPIES);
    }
  }

  boolean isOfSchema() {
    return source == SCHEMA;
  }

  String sql() {
    List<String> sides = rights.stream().map(Term::sql).toList();
    String right =
        switch (test) {
          case IN -> "(" + String.join(", ", sides) + ")";
          case BETWEEN -> String.join(" AND ", sides);
          default -> String.join(" ESCAPE ", sides);
        };
    return left.sql() + " " + operator + " " + right;
  }

  /** 1 where a row passes, 0 where it does not. */
  String passing() {
    return "CASE WHEN " + (wanted ? "" : "NOT ") + "(" + sql() + ") THEN 1 ELSE 0 END";
  }

  /** Expressions whose value changes at the condition's boundaries, and is 0 right on them. */
  List<String> signs() {
    if (test == Test.PATTERN || test == Test.TRUTH) {
      return List.of(passing());
    }
    return rights.stream()
        .limit(3)
        .map(
            right ->
                String.format(
                    "CASE WHEN (%1$s) < (%2$s) THEN -1 WHEN (%1$s) = (%2$s) THEN 0 WHEN (%1$s) >"
                        + " (%2$s) THEN 1 END",
                    left.sql(), right.sql()))
        .toList();
  }

  List<Term> terms() {
    return Stream.concat(Stream.of(left), rights.stream()).toList();
  }

  List<Value> literals() {
    return terms().stream().flatMap(term -> term.literals().stream()).distinct().toList();
  }

  Set<String> words() {
    Set<String> words = new HashSet<>(Set.of(operator.toLowerCase(Locale.ROOT)));
    terms().forEach(term -> words.addAll(term.words()));
    return words;
  }

  /** Whether it only compares variables and literals, with nothing computed. */
  boolean isPlain() {
    return terms().stream().allMatch(term -> term.bare() >= 0 || term.isLiteral());
  }

  /** Whether the column's values go into the pattern that something is matched with. */
  boolean takesAsPattern(RowHints.Slot slot) {
    return test == Test.PATTERN
        && rights.stream()
            .flatMap(term -> term.variables().stream())
            .anyMatch(i -> variables.get(i).slot().equals(slot));
  }

  List<RowHints.Slot> slots() {
    return variables.stream().map(Variable::slot).toList();
  }
}
