package eqgen.fuzz.triage;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.sql.Bracketed;
import eqgen.sql.Clauses;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for reasons why a query from outside may have several right answers. It reads keywords, not
 * a grammar, and objects whenever it cannot tell.
 */
final class Screen {
  private static final Set<String> POSITIONAL =
      Set.of("row_number", "ntile", "lag", "lead", "first_value", "last_value", "nth_value");
  private static final Set<String> BEFORE_A_SET =
      Set.of("in", "exists", "any", "all", "some", "as", "materialized", "lateral", "join");
  private static final Set<String> KEYWORDS =
      Set.of(
          "and",
          "or",
          "not",
          "is",
          "null",
          "true",
          "false",
          "in",
          "between",
          "like",
          "glob",
          "ilike",
          "escape",
          "case",
          "when",
          "then",
          "else",
          "end",
          "as",
          "collate",
          "distinct",
          "from",
          "isnull",
          "notnull",
          "over",
          "partition",
          "order",
          "by",
          "asc",
          "desc",
          "nulls",
          "first",
          "last",
          "rows",
          "range",
          "groups",
          "unbounded",
          "preceding",
          "following",
          "current",
          "row",
          "exclude",
          "ties",
          "group",
          "where",
          "interval");

  /** Sums of integers this small are exact even in floating point. */
  private static final int EXACT_BITS = 40;

  private final Dialect.Unstable unstable;
  private final Set<String> summable = new HashSet<>();
  private final Set<String> objections = new LinkedHashSet<>();

  private Screen(Dialect.Unstable unstable, List<Table> tables) {
    this.unstable = unstable;
    Set<String> inexact = new HashSet<>();
    for (Table table : tables) {
      for (int i = 0; i < table.columns().size(); i++) {
        boolean exact = table.values(i).stream().allMatch(Screen::addsExactly);
        (exact ? summable : inexact).add(Token.wordOf(table.columns().get(i).name()));
      }
    }
    summable.removeAll(inexact);
  }

  private static boolean addsExactly(Value value) {
    return value instanceof Value.Null
        || value instanceof Value.Bool
        || value instanceof Value.Decimal
        || (value instanceof Value.Int whole && whole.value().bitLength() < EXACT_BITS);
  }

  /** Why the query cannot be trusted to have one answer on these tables, if there is a reason. */
  static Optional<String> objection(String sql, Dialect.Unstable unstable, List<Table> tables) {
    Screen screen = new Screen(unstable, tables);
    List<Token> tokens = Lexer.code(sql);
    for (Token token : tokens) {
      if (unstable.varying().matcher(token.word()).matches()) {
        return Optional.of(token.word() + " depends on more than the rows");
      }
    }
    screen.query(Bracketed.parse(tokens));
    return screen.objections.stream().findFirst();
  }

  private void query(List<Bracketed> query) {
    Clauses clauses = Clauses.of(query);
    if (isLimited(clauses) && !clauses.tiesAreIdentical()) {
      objections.add("LIMIT or OFFSET without a provably total order");
    }
    for (Map<String, List<Bracketed>> block : clauses.blocks()) {
      List<Bracketed> outputs = block.getOrDefault("select", List.of());
      if (outputs.size() > 1 && outputs.get(0).is("distinct") && outputs.get(1).is("on")) {
        objections.add("DISTINCT ON keeps any one row of a group");
      }
      grouping(block);
      List<Bracketed> windows = new ArrayList<>();
      block.forEach(
          (clause, items) ->
              expressions(items, clause.equals("from") || clause.isEmpty(), windows));
      windows(block, windows);
    }
  }

  private static boolean isLimited(Clauses clauses) {
    return !Collections.disjoint(
        Sequences.last(clauses.blocks()).keySet(), Set.of("limit", "offset", "fetch"));
  }

  /** Checks calls and subqueries, and collects the OVER clauses that tell tied rows apart. */
  private void expressions(List<Bracketed> items, boolean holdsTables, List<Bracketed> windows) {
    String function = "";
    for (int i = 0; i < items.size(); i++) {
      Bracketed item = items.get(i);
      String before = i == 0 ? "" : items.get(i - 1).token().word();
      if (item.isSubquery()) {
        query(item.inside());
        boolean isSet =
            BEFORE_A_SET.contains(before) || (holdsTables && (i == 0 || before.equals(",")));
        if (!isSet && !hasOneRow(Clauses.of(item.inside()))) {
          objections.add("a scalar subquery may have several rows");
        }
      } else if (before.equals("over")) {
        if (!item.isGroup()
            || POSITIONAL.contains(function)
            || item.inside().stream().anyMatch(word -> word.is("rows"))) {
          windows.add(item);
        }
      } else if (item.isGroup()) {
        function = before.equals("filter") ? function : before;
        call(before, item.inside());
        expressions(item.inside(), holdsTables && !before.equals("on"), windows);
      }
    }
  }

  private void call(String name, List<Bracketed> args) {
    if (unstable.orderSensitive().contains(name)) {
      Map<String, List<Bracketed>> parts = Clauses.of(args).blocks().get(0);
      if (!parts.containsKey("order")
          || !covered(parts.getOrDefault("", List.of()), Clauses.keys(parts, "order"), false)) {
        objections.add(name + "() depends on the order of its input");
      }
    } else if (unstable.summing().contains(name) && !addsExactly(args)) {
      objections.add(name + "() of floats depends on the order of its input");
    }
  }

  private boolean addsExactly(List<Bracketed> items) {
    for (int i = 0; i < items.size(); i++) {
      Token token = items.get(i).token();
      boolean qualifier = i + 1 < items.size() && items.get(i + 1).is(".");
      boolean exact =
          switch (token.type()) {
            case WORD, QUOTED_NAME ->
                qualifier || KEYWORDS.contains(token.word()) || summable.contains(token.word());
            case NUMBER -> token.text().matches("\\d{1,6}");
            case SYMBOL -> !token.is("/") && addsExactly(items.get(i).inside());
            case STRING, COMMENT, PARAMETER -> true;
          };
      if (!exact) {
        return false;
      }
    }
    return true;
  }

  private boolean hasOneRow(Clauses clauses) {
    Map<String, List<Bracketed>> block = clauses.blocks().get(0);
    return isLimited(clauses)
        || (clauses.blocks().size() == 1
            && !block.containsKey("group")
            && (!block.containsKey("from") || aggregates(block.getOrDefault("select", List.of()))));
  }

  private void grouping(Map<String, List<Bracketed>> block) {
    List<List<Bracketed>> outputs = Clauses.items(block, "select");
    if (!block.containsKey("group")
        && !block.containsKey("having")
        && outputs.stream().noneMatch(this::aggregates)) {
      return;
    }
    Set<String> keys = new HashSet<>(Clauses.keys(block, "group"));
    for (Bracketed item : block.getOrDefault("group", List.of())) {
      // The keys inside ROLLUP, CUBE and GROUPING SETS.
      if (item.isGroup()
          && Clauses.normal(requireNonNull(block.get("group")))
              .matches("(rollup|cube|grouping sets) .*")) {
        Bracketed.split(item.inside(), part -> part.is(","))
            .forEach(key -> keys.add(Clauses.normal(key)));
      }
    }
    boolean sound =
        IntStream.range(0, outputs.size())
            .allMatch(
                i ->
                    Clauses.names(keys, outputs.get(i), i)
                        || covered(Clauses.expression(outputs.get(i)), keys, true));
    outputs.forEach(output -> keys.add(Sequences.last(output).token().word()));
    if (!sound || !covered(block.getOrDefault("having", List.of()), keys, true)) {
      objections.add("a column beside an aggregate is neither grouped nor aggregated");
    }
  }

  private void windows(Map<String, List<Bracketed>> block, List<Bracketed> windows) {
    if (windows.isEmpty()) {
      return;
    }
    Map<String, List<Bracketed>> over = Clauses.of(windows.get(0).inside()).blocks().get(0);
    Set<String> keys = Sets.union(Clauses.keys(over, "partition"), Clauses.keys(over, "order"));
    if (windows.size() > 1
        || !Clauses.items(block, "select").stream()
            .allMatch(output -> covered(Clauses.expression(output), keys, false))
        || !covered(block.getOrDefault("qualify", List.of()), keys, false)) {
      objections.add("a window function without a provably total order");
    }
  }

  /** Whether every column in the expression lies within a key or, if allowed, an aggregate. */
  private boolean covered(List<Bracketed> items, Set<String> keys, boolean orAggregated) {
    if (keys.contains(Clauses.normal(items))) {
      return true;
    } else if (!items.isEmpty()
        && Sequences.last(items).is("*")
        && (items.size() > 1 || orAggregated)) {
      return false;
    }
    for (int i = 0; i < items.size(); i++) {
      Bracketed item = items.get(i);
      int end = i + 1;
      while (end + 1 < items.size() && items.get(end).is(".")) {
        end += 2;
      }
      boolean call = item.token().isName() && end < items.size() && items.get(end).isGroup();
      if (keys.contains(Clauses.normal(items.subList(i, call ? end + 1 : end)))
          || (orAggregated && isAggregateAt(items, i))) {
        i =
            call
                ? end + (end + 2 < items.size() && items.get(end + 1).is("filter") ? 2 : 0)
                : end - 1;
      } else if (item.isGroup()
          ? !covered(item.inside(), keys, orAggregated)
          : !call && isColumn(items, i)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isColumn(List<Bracketed> items, int index) {
    Token token = items.get(index).token();
    boolean typeOrCollation =
        index > 0 && Set.of("as", "collate", "::").contains(items.get(index - 1).token().word());
    boolean typedLiteral =
        index + 1 < items.size() && items.get(index + 1).token().type() == Token.Type.STRING;
    return token.isName() && !KEYWORDS.contains(token.word()) && !typeOrCollation && !typedLiteral;
  }

  private boolean aggregates(List<Bracketed> items) {
    return IntStream.range(0, items.size())
        .anyMatch(
            i ->
                isAggregateAt(items, i)
                    || (!items.get(i).isSubquery() && aggregates(items.get(i).inside())));
  }

  private boolean isAggregateAt(List<Bracketed> items, int index) {
    String name = items.get(index).token().word();
    if (index + 1 == items.size()
        || !items.get(index + 1).isGroup()
        || Stream.of(unstable.aggregates(), unstable.summing(), unstable.orderSensitive())
            .noneMatch(names -> names.contains(name))) {
      return false;
    }
    int after =
        index + 3 < items.size() && items.get(index + 2).is("filter") ? index + 4 : index + 2;
    boolean scalar =
        (name.equals("min") || name.equals("max"))
            && items.get(index + 1).inside().stream().anyMatch(item -> item.is(","));
    return !scalar && !(after < items.size() && items.get(after).is("over"));
  }
}
