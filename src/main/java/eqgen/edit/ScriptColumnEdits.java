package eqgen.edit;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Token;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Versions of an experiment that was read from a file's text, each with one column fewer on both
 * sides.
 */
public final class ScriptColumnEdits {
  private ScriptColumnEdits() {}

  /**
   * A column goes from its table and the objects that are named after that, or else from everything
   * that has it.
   */
  public static List<Experiment> fewerColumns(Experiment experiment) {
    Scripts scripts = Scripts.of(experiment);
    List<Table> tables = ScriptEdits.tables(experiment);
    Set<String> names = tables.stream().map(table -> Token.wordOf(table.name())).collect(toSet());
    List<Supplier<Experiment>> edits = new ArrayList<>();
    for (Table table : Sequences.filter(tables, any -> any.columns().size() > 1)) {
      String name = Token.wordOf(table.name());
      for (Column column : table.columns()) {
        String word = Token.wordOf(column.name());
        edits.add(
            () ->
                without(
                    scripts,
                    word,
                    other ->
                        other.equals(name) || (other.startsWith(name) && !names.contains(other))));
        edits.add(() -> without(scripts, word, other -> !other.isEmpty()));
      }
    }
    return Lists.transform(edits, Supplier::get);
  }

  private static Experiment without(Scripts scripts, String column, Predicate<String> affected) {
    // Where the column stood in each table, for an INSERT that names no columns.
    Map<Map.Entry<SideName, String>, Integer> positions = new HashMap<>();
    return scripts.edited(
        placed -> {
          ScriptLine line = placed.line();
          if (!affected.test(line.target())) {
            return Optional.of(line);
          }
          Map.Entry<SideName, String> table = Map.entry(placed.side(), line.target());
          List<ScriptLine.Item> names = Sequences.concat(line.columns(), line.columnList());
          int position =
              names.isEmpty()
                  ? positions.getOrDefault(table, -1)
                  : Iterables.indexOf(names, item -> line.firstWord(item).equals(column));
          if (line.head().creates("table")) {
            positions.put(table, position);
          }
          Stream<List<ScriptLine.Item>> lists =
              Stream.concat(
                  Stream.of(names), line.rows().stream().map(row -> line.itemsIn(row.start())));
          List<ScriptLine.Item> items =
              lists
                  .filter(list -> position >= 0 && position < list.size())
                  .map(list -> list.get(position))
                  .toList();
          return Optional.of(withoutOutput(line.without(items), column));
        });
  }

  /** In the query that defines a view or fills a table. */
  private static ScriptLine withoutOutput(ScriptLine line, String column) {
    List<Token> tokens = line.tokens();
    int start = Iterables.indexOf(tokens, token -> token.is("select") || token.is("with"));
    if (start < 0 || !Token.areBalanced(tokens.subList(0, start))) {
      return line;
    }
    Query query =
        Trees.rewriteQueries(
            Parser.query(tokens.subList(start, tokens.size())),
            part ->
                part instanceof Query.Select select && select.outputs().size() > 1
                    ? select.withOutputs(
                        Sequences.filter(
                            select.outputs(),
                            output -> !Token.wordOf(output.name()).equals(column)))
                    : part);
    return line.with(Lexer.code(Token.join(tokens.subList(0, start)) + " " + Printer.print(query)));
  }
}
