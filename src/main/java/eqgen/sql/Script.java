package eqgen.sql;

import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Splits SQL into statements and comments, as the engines' shells do. */
public final class Script {
  private final Lexer lexer;
  private final Visitor visitor;

  /** Receives a script's parts in order. */
  public interface Visitor {
    /** A line comment, without its dashes. */
    default void comment(String text) {}

    /** Whether the comment ends a statement that lacks its semicolon. */
    default boolean endsStatement(String comment) {
      return false;
    }

    /** A statement, without its comments and its semicolon. A shell's command is one token. */
    void statement(List<Token> tokens);

    /** One of the lines of data that follow a COPY FROM STDIN. */
    default void copied(String line) {}
  }

  public Script(Lexer lexer, Visitor visitor) {
    this.lexer = lexer;
    this.visitor = visitor;
  }

  /** The statements of a text, without its comments. */
  public static List<List<Token>> statements(String text, Lexer.Rules rules) {
    List<List<Token>> statements = new ArrayList<>();
    new Script(new Lexer(text, rules), statements::add).finish();
    return statements;
  }

  public static void split(String text, Visitor visitor) {
    new Script(new Lexer(text), visitor).finish();
  }

  /** Visits all that is left. */
  public void finish() {
    boolean more = true;
    while (more) {
      more = advance();
    }
  }

  /** Visits the next statement and the comments up to its end. Returns false if there is none. */
  public boolean advance() {
    List<Token> tokens = new ArrayList<>();
    int length = 0;
    boolean inTrigger = false;
    for (Token token = lexer.next(); token != null; token = lexer.next()) {
      if (token.type() == Token.Type.COMMENT) {
        if (token.text().startsWith("--")) {
          String comment = token.text().substring(2);
          boolean ended = visitor.endsStatement(comment) && hand(tokens);
          visitor.comment(comment);
          if (ended) {
            return true;
          }
        }
      } else if (tokens.isEmpty() && (token.is("\\") || token.is(".") || token.is("delimiter"))) {
        return hand(List.of(shellCommand(token)));
      } else if (!token.is(";") || (inTrigger && !endsTrigger(tokens))) {
        tokens.add(token);
        inTrigger |= token.is("begin") && makesTrigger(tokens);
        length += token.text().length();
        if (length > Lexer.MAX_LENGTH) {
          throw Lexer.tooLong(tokens.get(0).line());
        }
      } else if (hand(tokens)) {
        if (tokens.get(0).is("copy") && tokens.stream().anyMatch(word -> word.is("stdin"))) {
          lexer.restOfLine();
          lines(line -> line.equals("\\."), visitor::copied);
        }
        return true;
      }
    }
    return hand(tokens);
  }

  private boolean hand(List<Token> tokens) {
    if (!tokens.isEmpty()) {
      visitor.statement(Collections.unmodifiableList(tokens));
    }
    return !tokens.isEmpty();
  }

  /** What stands under another DELIMITER is the body of a routine, and goes with the command. */
  private Token shellCommand(Token first) {
    String rest = Objects.requireNonNullElse(lexer.restOfLine(), "");
    if (first.is("delimiter") && !rest.strip().equals(";")) {
      lines(line -> line.strip().matches("(?i)delimiter\\s*;"), line -> {});
    }
    return new Token(Token.Type.SYMBOL, first.text() + rest, first.line(), false);
  }

  private void lines(Predicate<String> last, Consumer<String> each) {
    for (String line = lexer.restOfLine();
        line != null && !last.test(line);
        line = lexer.restOfLine()) {
      each.accept(line);
    }
  }

  private static boolean makesTrigger(List<Token> tokens) {
    return tokens.size() > 3
        && tokens.get(0).is("create")
        && (tokens.get(1).is("trigger") || tokens.get(2).is("trigger"));
  }

  private static boolean endsTrigger(List<Token> tokens) {
    return Sequences.last(tokens).is("end") && tokens.get(tokens.size() - 2).is(";");
  }
}
