package eqgen.sql;

import static java.util.stream.Collectors.joining;

import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The clauses of a query that came as text, found by their keywords alone.
 *
 * @param blocks for each SELECT of a compound, its clauses by first keyword; the last also has the
 *     ORDER BY and LIMIT
 */
public record Clauses(List<Map<String, List<Bracketed>>> blocks) {
  private static final Set<String> SET_OPERATORS = Set.of("union", "intersect", "except");
  private static final Set<String> KEYWORDS =
      Set.of(
          "select",
          "from",
          "where",
          "group",
          "having",
          "window",
          "qualify",
          "partition",
          "order",
          "limit",
          "offset",
          "fetch",
          "rows",
          "range",
          "groups");
  private static final Set<String> DIRECTIONS = Set.of("asc", "desc", "nulls", "first", "last");

  /** Also takes the inside of an OVER clause or of an aggregate's parentheses. */
  public static Clauses of(List<Bracketed> query) {
    List<Map<String, List<Bracketed>>> blocks = new ArrayList<>();
    for (List<Bracketed> block : Bracketed.split(query, item -> isWord(item, SET_OPERATORS))) {
      Map<String, List<Bracketed>> clauses = new HashMap<>();
      String clause = "";
      for (int i = 0; i < block.size(); i++) {
        Bracketed item = block.get(i);
        if (startsClause(block, i)) {
          clause = item.token().word();
          clauses.putIfAbsent(clause, new ArrayList<>());
        } else if (!item.is("by")) {
          clauses.computeIfAbsent(clause, name -> new ArrayList<>()).add(item);
        }
      }
      blocks.add(clauses);
    }
    return new Clauses(blocks);
  }

  public static boolean startsClause(List<Bracketed> items, int index) {
    return isWord(items.get(index), KEYWORDS)
        && !(index > 1 && items.get(index).is("from") && items.get(index - 1).is("distinct"))
        && !(index > 0 && (items.get(index - 1).is(".") || items.get(index - 1).is("within")));
  }

  private static boolean isWord(Bracketed item, Set<String> words) {
    return item.token().type() == Token.Type.WORD && words.contains(item.token().word());
  }

  /** The comma-separated items of a clause. */
  public static List<List<Bracketed>> items(Map<String, List<Bracketed>> block, String clause) {
    List<Bracketed> all = block.getOrDefault(clause, List.of());
    boolean quantified =
        !all.isEmpty()
            && clause.equals("select")
            && (all.get(0).is("distinct") || all.get(0).is("all"));
    return Bracketed.split(all.subList(quantified ? 1 : 0, all.size()), item -> item.is(","))
        .stream()
        .filter(item -> !item.isEmpty())
        .toList();
  }

  /** The keys of an ORDER BY, GROUP BY or PARTITION BY, in {@link #normal} form. */
  public static Set<String> keys(Map<String, List<Bracketed>> block, String clause) {
    Set<String> keys = new HashSet<>();
    for (List<Bracketed> key : items(block, clause)) {
      int end = key.size();
      while (end > 1 && isWord(key.get(end - 1), DIRECTIONS)) {
        end--;
      }
      keys.add(normal(key.subList(0, end)));
    }
    return keys;
  }

  /** Text that is the same however an expression is spaced and its names are cased. */
  public static String normal(List<Bracketed> items) {
    return items.stream()
        .map(
            item ->
                item.isGroup()
                    ? "(" + normal(item.inside()) + ")"
                    : item.token().isName() ? item.token().word() : item.token().text())
        .collect(joining(" "));
  }

  /** An item of a select list, without its alias. */
  public static List<Bracketed> expression(List<Bracketed> output) {
    int size = output.size();
    return size > 2 && output.get(size - 2).is("as") ? output.subList(0, size - 2) : output;
  }

  /** Whether the keys name the output at this index: by position, alias or text. */
  public static boolean names(Set<String> keys, List<Bracketed> output, int index) {
    List<Bracketed> expression = expression(output);
    boolean star = Sequences.last(output).is("*");
    return keys.contains("all")
        || (!star && keys.contains(Integer.toString(index + 1)))
        || (!isConstant(expression) && keys.contains(normal(expression)))
        || (expression.size() < output.size()
            && keys.contains(Sequences.last(output).token().word()));
  }

  private static boolean isConstant(List<Bracketed> expression) {
    Token.Type type = expression.get(0).token().type();
    return expression.size() == 1 && (type == Token.Type.NUMBER || type == Token.Type.STRING);
  }

  /** Whether there is an ORDER BY that names every output. */
  public boolean ordersTotally() {
    return Sequences.last(blocks).containsKey("order") && tiesAreIdentical();
  }

  /** Whether every output is a constant or a sort key. */
  public boolean tiesAreIdentical() {
    Set<String> keys = keys(Sequences.last(blocks), "order");
    List<List<Bracketed>> outputs = items(blocks.get(0), "select");
    return !outputs.isEmpty()
        && IntStream.range(0, outputs.size())
            .allMatch(
                i ->
                    names(keys, outputs.get(i), i)
                        || (blocks.size() == 1 && isConstant(expression(outputs.get(i)))));
  }
}
