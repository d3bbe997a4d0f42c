package eqgen.data.aim;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import eqgen.sql.Bracketed;
import eqgen.sql.Token;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A place where a statement tests or uses an expression, before its names are looked up.
 *
 * @param operator as it was written, without a NOT
 * @param rights for BETWEEN both bounds, for IN each item, for LIKE the pattern and any ESCAPE
 * @param wanted whether a row passes when it is true, rather than false
 * @param source which query or view it is from, or {@link #CHECK} or {@link #RESULTS}
 */
record Site(
    Test test, Operand left, String operator, List<Operand> rights, boolean wanted, int source) {
  static final int CHECK = -1;

  /** Sets a result column of one query against that of the other. */
  static final int RESULTS = -2;

  private static final Map<String, Test> OPERATORS =
      ImmutableMap.<String, Test>builder()
          .putAll(each(Test.EQUAL, "= == <> != <=> is"))
          .putAll(each(Test.ORDER, "< <= > >="))
          .putAll(each(Test.PATTERN, "like ilike glob regexp rlike match similar ~"))
          .put("between", Test.BETWEEN)
          .put("in", Test.IN)
          .buildOrThrow();

  /** What is asked of the left side. */
  enum Test {
    EQUAL,
    ORDER,
    BETWEEN,
    IN,
    PATTERN,
    /** It is a condition by itself. */
    TRUTH,
    /** Nothing: it is selected, sorted by or passed on. */
    NONE
  }

  private static Map<String, Test> each(Test test, String operators) {
    return Maps.toMap(Splitter.on(' ').split(operators), operator -> test);
  }

  /** Cuts an expression that has no AND or OR of its own at its comparison, if it has one. */
  static Site of(Operand whole, boolean condition, boolean wanted, int source) {
    List<Bracketed> items = whole.items();
    for (int at = 1; at < items.size() - 1; at++) {
      Token token = items.get(at).token();
      Test test =
          token.type() == Token.Type.QUOTED_NAME || items.get(at - 1).is(".")
              ? null
              : OPERATORS.get(token.word());
      if (test != null) {
        boolean negated = items.get(at - 1).is("not");
        int end = at + 1;
        while (end < items.size() - 1
            && token.type() == Token.Type.WORD
            && Stream.of("not", "distinct", "from", "to").anyMatch(items.get(end)::is)) {
          end++;
        }
        return new Site(
            test,
            whole.slice(0, negated ? at - 1 : at),
            Bracketed.print(items.subList(at, end)),
            rights(test, whole.slice(end, items.size())),
            wanted != negated,
            source);
      }
    }
    return new Site(condition ? Test.TRUTH : Test.NONE, whole, "", List.of(), wanted, source);
  }

  private static List<Operand> rights(Test test, Operand rest) {
    if (test == Test.IN && rest.isGroup() && !rest.items().get(0).isSubquery()) {
      return rest.elements();
    }
    return Bracketed.split(rest.items(), item -> item.is("and") || item.is("escape")).stream()
        .map(items -> new Operand(items, rest.scope()))
        .toList();
  }
}
