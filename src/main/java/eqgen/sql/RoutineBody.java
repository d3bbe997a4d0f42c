package eqgen.sql;

import eqgen.core.Sequences;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Follows one statement, to tell which semicolons lie inside the body of a trigger or routine. */
final class RoutineBody {
  private static final Pattern ROUTINE =
      Pattern.compile(
          " create (or replace )?(definer = .{1,80}? )?(\\w+ )?(trigger|procedure|function|event)"
              + " .*");
  private static final int HEAD_TOKENS = 20;

  /** After any other word, BEGIN is the name of a column. */
  private static final Set<String> BEFORE_A_BLOCK =
      Set.of(
          ";",
          ":",
          "begin",
          "then",
          "else",
          "do",
          "loop",
          "repeat",
          "sqlexception",
          "sqlwarning",
          "found");

  private static final Set<String> OTHER_ENDS =
      Set.of("if", "case", "loop", "while", "repeat", "for");

  private final boolean delimited;
  private int parentheses;
  private int blocks;

  /** If the script has set a DELIMITER, a routine goes on up to that. */
  RoutineBody(boolean delimited) {
    this.delimited = delimited;
  }

  /** Takes note of the last of the statement's tokens so far. */
  void note(List<Token> tokens) {
    Token token = Sequences.last(tokens);
    parentheses += token.is("(") ? 1 : token.is(")") ? -1 : 0;
    if (parentheses == 0 && tokens.size() > 2 && token.is("begin")) {
      String before = tokens.get(tokens.size() - 2).word();
      blocks +=
          (blocks > 0 ? BEFORE_A_BLOCK.contains(before) : !before.equals(".") && isRoutine(tokens))
              ? 1
              : 0;
    }
  }

  /** Whether a semicolon after these tokens leaves the statement open. */
  boolean goesOnAfter(List<Token> tokens) {
    if (delimited) {
      return isRoutine(tokens);
    }
    int last = tokens.size() - 1;
    if (blocks > 0
        && (endsBlock(tokens, last)
            || (!OTHER_ENDS.contains(tokens.get(last).word()) && endsBlock(tokens, last - 1)))) {
      blocks--;
    }
    return blocks > 0;
  }

  /** The END of a CASE expression never follows a semicolon. */
  private static boolean endsBlock(List<Token> tokens, int index) {
    return tokens.get(index).is("end")
        && (tokens.get(index - 1).is(";") || tokens.get(index - 1).is("begin"));
  }

  private static boolean isRoutine(List<Token> tokens) {
    return !tokens.isEmpty()
        && tokens.get(0).is("create")
        && !Set.of("table", "view", "index")
            .contains(tokens.get(Math.min(1, tokens.size() - 1)).word())
        && ROUTINE
            .matcher(Token.words(tokens.subList(0, Math.min(tokens.size(), HEAD_TOKENS))))
            .matches();
  }
}
