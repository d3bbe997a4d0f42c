package eqgen.sql;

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
    RoutineBody body = new RoutineBody(lexer.hasDelimiter());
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
      } else if (tokens.isEmpty() && token.is("delimiter")) {
        String delimiter = restOfLine().strip().split("\\s", 2)[0];
        lexer.delimitBy(delimiter.isEmpty() || delimiter.equals(";") ? null : delimiter);
        body = new RoutineBody(lexer.hasDelimiter());
      } else if (tokens.isEmpty() && (token.is("\\") || token.is("."))) {
        return hand(
            List.of(
                new Token(Token.Type.SYMBOL, token.text() + restOfLine(), token.line(), false)));
      } else if (!lexer.isDelimiter(token) && (!token.is(";") || body.goesOnAfter(tokens))) {
        tokens.add(token);
        body.note(tokens);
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

  private String restOfLine() {
    return Objects.requireNonNullElse(lexer.restOfLine(), "");
  }

  private void lines(Predicate<String> last, Consumer<String> each) {
    for (String line = lexer.restOfLine();
        line != null && !last.test(line);
        line = lexer.restOfLine()) {
      each.accept(line);
    }
  }
}
