package eqgen.edit;

import eqgen.core.Sequences;
import eqgen.dialect.Confinement;
import eqgen.experiment.Experiment;
import eqgen.experiment.Statement;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Shorter statements, for syntax that the parser does not know. Most of them are not valid. */
public final class TokenEdits {
  private static final int LONGEST = 150;

  private static final Pattern CLAUSE =
      Pattern.compile(
          "where|group|having|order|limit|union|except|intersect|and|or|on|returning|not|primary|unique|check|default|references|collate|generated|without|using|filter");

  private TokenEdits() {}

  /** With a piece of one statement of the set-up removed, on both sides. */
  public static List<Experiment> ofSetup(Experiment experiment) {
    List<Experiment> edits = new ArrayList<>();
    for (String old :
        Sequences.filter(
            experiment.base().setup(),
            sql -> sql.matches("(?i)(create|alter|update|delete|merge|.* select) .*"))) {
      for (String sql : shorter(old)) {
        edits.add(
            experiment.withBothSides(
                side ->
                    side.withSetup(
                        Sequences.map(side.setup(), line -> line.equals(old) ? sql : line))));
      }
    }
    return edits;
  }

  public static List<Experiment> ofQuery(Experiment experiment) {
    return !experiment.last().hasQuery() || Trees.opaqueParts(experiment.query().tree()).isEmpty()
        ? List.of()
        : shorter(experiment.query().text()).stream()
            .filter(sql -> Confinement.onlyReads(Lexer.code(sql)))
            .map(sql -> experiment.withQuery(Statement.outside(sql)))
            .toList();
  }

  /**
   * Without one item of a list, or without the clauses from a keyword up to the end of its item.
   */
  static List<String> shorter(String sql) {
    ScriptLine line = ScriptLine.of(sql);
    List<Token> tokens = line.tokens();
    Set<String> edits = new LinkedHashSet<>();
    for (int open = -1; open < tokens.size() && tokens.size() <= LONGEST; open++) {
      List<ScriptLine.Item> items =
          open < 0
              ? List.of(new ScriptLine.Item(0, tokens.size()))
              : tokens.get(open).word().matches("[(\\[{]") ? line.itemsIn(open) : List.of();
      for (ScriptLine.Item item : items) {
        if (items.size() > 1) {
          edits.add(Token.join(line.without(List.of(item)).tokens()));
        }
        for (int at = item.start() + 1; at < item.end(); at++) {
          if (CLAUSE.matcher(tokens.get(at).word()).matches()
              && Token.areBalanced(tokens.subList(at, item.end()))) {
            edits.add(Token.join(Sequences.spliced(tokens, at, item.end(), List.of())));
          }
        }
      }
    }
    return List.copyOf(edits);
  }
}
