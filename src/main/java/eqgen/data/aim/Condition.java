package eqgen.data.aim;

import eqgen.core.Value;
import eqgen.data.RowHints;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A site with its columns replaced by the variables v0, v1 and on, so that the engine can work it
 * out for any values.
 */
record Condition(
    Site.Test test,
    Term left,
    String operator,
    List<Term> rights,
    List<Variable> variables,
    boolean wanted,
    int source) {
  /**
   * One side.
   *
   * @param words the functions and keywords in it, in lower case
   */
  record Term(String sql, Set<Integer> variables, List<Value> literals, Set<String> words) {
    private static final Pattern BARE = Pattern.compile("[( ]*v\\d+[) ]*");
    private static final Pattern LITERAL =
        Pattern.compile("-? ?[\\d.]+|'[^']*'|(?i:null|true|false)");

    /** The variable that is the whole of it, or -1. */
    int bare() {
      return variables.size() == 1 && BARE.matcher(sql).matches()
          ? variables.iterator().next()
          : -1;
    }

    boolean isLiteral() {
      return LITERAL.matcher(sql).matches();
    }
  }

  /** {@code mention} keeps apart the uses of one column that may be in different rows. */
  record Variable(RowHints.Slot slot, Object mention) {
    /** A number of rows that a query counts. */
    static final RowHints.Slot COUNT = new RowHints.Slot("#", "count");

    /** The number of equal rows that a sum adds up. */
    static final RowHints.Slot COPIES = new RowHints.Slot("#", "copies");

    boolean isCell() {
      return !slot.equals(COUNT) && !slot.equals(COPIES);
    }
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
    if (test == Site.Test.PATTERN || test == Site.Test.TRUTH) {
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

  /** Whether it only sets variables and literals against each other, with nothing computed. */
  boolean isPlain() {
    return terms().stream().allMatch(term -> term.bare() >= 0 || term.isLiteral());
  }

  /** Whether the column's values go into the pattern that something is matched with. */
  boolean takesAsPattern(RowHints.Slot slot) {
    return test == Site.Test.PATTERN
        && rights.stream()
            .flatMap(term -> term.variables().stream())
            .anyMatch(i -> variables.get(i).slot().equals(slot));
  }

  List<RowHints.Slot> slots() {
    return variables.stream().map(Variable::slot).toList();
  }
}
