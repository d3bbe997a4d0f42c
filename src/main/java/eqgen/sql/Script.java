package eqgen.sql;

import java.util.ArrayList;
import java.util.List;

/** Splits a file of SQL into statements and comments. */
public final class Script {
  private Script() {}

  /** Receives a script's parts in order. */
  public interface Visitor {
    /** A line comment, without its dashes. */
    void comment(String text);

    /** Whether the comment ends a statement that lacks its semicolon. */
    default boolean endsStatement(String comment) {
      return false;
    }

    /** A statement, without its comments and its semicolon. */
    void statement(List<Token> tokens);
  }

  public static void split(String text, Visitor visitor) {
    Lexer lexer = new Lexer(text);
    List<Token> tokens = new ArrayList<>();
    for (Token token = lexer.next(); token != null; token = lexer.next()) {
      if (token.type() == Token.Type.COMMENT) {
        if (token.text().startsWith("--")) {
          String comment = token.text().substring(2);
          if (visitor.endsStatement(comment)) {
            flush(tokens, visitor);
          }
          visitor.comment(comment);
        }
      } else if (token.is(";") && !insideTriggerBody(tokens)) {
        flush(tokens, visitor);
      } else {
        tokens.add(token);
      }
    }
    flush(tokens, visitor);
  }

  private static void flush(List<Token> tokens, Visitor visitor) {
    if (!tokens.isEmpty()) {
      visitor.statement(List.copyOf(tokens));
      tokens.clear();
    }
  }

  private static boolean insideTriggerBody(List<Token> tokens) {
    int size = tokens.size();
    return size > 3
        && tokens.get(0).is("create")
        && (tokens.get(1).is("trigger") || tokens.get(2).is("trigger"))
        && tokens.stream().anyMatch(token -> token.is("begin"))
        && !(tokens.get(size - 1).is("end") && tokens.get(size - 2).is(";"));
  }
}
