package eqgen.sql;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Utf8;
import eqgen.core.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Cuts SQL text into tokens. It knows strings, quoted names, comments and dollar quotes, and holds
 * no more of a stream than its longest token.
 */
public final class Lexer {
  /** The longest statement, and so the longest token, in characters. */
  static final int MAX_LENGTH = 16 << 20;

  private static final int CHUNK = 1 << 16;
  private static final List<String> OPERATORS =
      List.of("->>", "<=>", "->", "<<", ">>", "<=", ">=", "<>", "!=", "==", "||", "::", ":=", "//");

  private final Rules rules;
  private @Nullable Reader unread;
  private String window;
  private int position;
  private int line = 1;
  private @Nullable String delimiter;
  private boolean afterComment;
  private boolean afterEscapePrefix;
  private long bytes;
  private int counted;

  /**
   * Where an engine departs from the standard.
   *
   * @param backslashes whether a backslash escapes the next character of any string
   * @param hashComments whether # starts a comment
   */
  public record Rules(boolean backslashes, boolean hashComments) implements Serializable {
    public static final Rules STANDARD = new Rules(false, false);
  }

  public Lexer(String text) {
    this(text, Rules.STANDARD);
  }

  public Lexer(String text, Rules rules) {
    this.window = text;
    this.rules = rules;
  }

  /** A failure to read comes as an {@link UncheckedIOException}. */
  public Lexer(Reader stream, Rules rules) {
    this("", rules);
    this.unread = stream;
  }

  /** The tokens of one statement, without its comments. */
  public static List<Token> code(String sql) {
    Lexer lexer = new Lexer(sql);
    List<Token> tokens = new ArrayList<>();
    for (Token token = lexer.next(); token != null; token = lexer.next()) {
      if (token.type() != Token.Type.COMMENT) {
        tokens.add(token);
      }
    }
    return tokens;
  }

  /** The next token, or null at the end. Its text reads the same by the standard rules. */
  public @Nullable Token next() {
    boolean spaced = afterComment;
    while (isSpace(peek(0))) {
      take(1);
      spaced = true;
    }
    int first = peek(0);
    if (first < 0) {
      return null;
    }
    int startLine = line;
    boolean escapes = rules.backslashes || (afterEscapePrefix && !spaced);
    Token.Type type;
    String text;
    if (isDelimiter(0)) {
      type = Token.Type.SYMBOL;
      text = take(requireNonNull(delimiter).length());
    } else if (startsWith("--", 0) || (first == '#' && rules.hashComments)) {
      type = Token.Type.COMMENT;
      text = take(endOfLine());
    } else if (startsWith("/*", 0)) {
      type = Token.Type.COMMENT;
      text = take(past("*/", 2, "comment"));
    } else if (first == '\'' || first == '"' || first == '`') {
      type = first == '\'' ? Token.Type.STRING : Token.Type.QUOTED_NAME;
      text = quoted((char) first, escapes && first != '`');
    } else if (first == '$' && dollarTag() > 0) {
      type = Token.Type.STRING;
      int tag = dollarTag();
      text = take(past(window.substring(position, position + tag), tag, "dollar quote"));
    } else if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
      type = Token.Type.NUMBER;
      text = take(beforeDelimiter(number()));
    } else if (isLetter(first)) {
      type = Token.Type.WORD;
      text = take(beforeDelimiter(run(1, character -> isLetter(character) || character == '$')));
    } else {
      type = Token.Type.SYMBOL;
      text = take(symbol());
    }
    afterComment = type == Token.Type.COMMENT;
    afterEscapePrefix = text.equalsIgnoreCase("e");
    return new Token(type, text, startLine, spaced);
  }

  /** From now on this text is a token of its own, even at the end of a word as in {@code END$$}. */
  void delimitBy(@Nullable String text) {
    delimiter = text;
  }

  boolean isDelimiter(Token token) {
    return token.type() == Token.Type.SYMBOL && token.text().equals(delimiter);
  }

  boolean hasDelimiter() {
    return delimiter != null;
  }

  private boolean isDelimiter(int ahead) {
    return delimiter != null && startsWith(delimiter, ahead);
  }

  private int beforeDelimiter(int length) {
    for (int end = 1; delimiter != null && end < length; end++) {
      if (isDelimiter(end)) {
        return end;
      }
    }
    return length;
  }

  /** The text up to the next line, for what is not SQL; null at the end. */
  @Nullable String restOfLine() {
    if (peek(0) < 0) {
      return null;
    }
    String text = take(endOfLine());
    take(startsWith("\r\n", 0) ? 2 : peek(0) < 0 ? 0 : 1);
    return text;
  }

  /** How many bytes of UTF-8 the tokens so far have taken up. */
  public long offset() {
    bytes += Utf8.encodedLength(CharBuffer.wrap(window, counted, position));
    counted = position;
    return bytes;
  }

  private String quoted(char quote, boolean escapes) {
    StringBuilder text = new StringBuilder().append(quote);
    int at = 1;
    while (true) {
      int character = peek(at++);
      if (character < 0) {
        throw unclosed(quote == '\'' ? "string" : "quoted name");
      } else if (escapes && character == '\\' && peek(at) >= 0) {
        int escaped = peek(at++);
        text.append(escaped == quote ? quote : '\\').append((char) escaped);
      } else if (character != quote) {
        text.append((char) character);
      } else if (peek(at) == quote) {
        text.append(quote).append(quote);
        at++;
      } else {
        take(at);
        return text.append(quote).toString();
      }
    }
  }

  /** The length of the $tag$ that starts here, or 0. */
  private int dollarTag() {
    int end = isDigit(peek(1)) ? 1 : run(1, Lexer::isLetter);
    return peek(end) == '$' ? end + 1 : 0;
  }

  private int number() {
    int end = run(0, Lexer::isDigit);
    end = peek(end) == '.' ? run(end + 1, Lexer::isDigit) : end;
    boolean signedExponent =
        (peek(end) == 'e' || peek(end) == 'E')
            && (peek(end + 1) == '+' || peek(end + 1) == '-')
            && isDigit(peek(end + 2));
    return run(signedExponent ? end + 2 : end, Lexer::isLetter);
  }

  private int symbol() {
    if ("<>=|:/".indexOf(peek(1)) >= 0) {
      for (String operator : OPERATORS) {
        if (startsWith(operator, 0)) {
          return operator.length();
        }
      }
    }
    return 1;
  }

  private int endOfLine() {
    return run(0, character -> character >= 0 && character != '\r' && character != '\n');
  }

  private int run(int from, IntPredicate goesOn) {
    int end = from;
    while (goesOn.test(peek(end))) {
      end++;
    }
    return end;
  }

  private int past(String closer, int from, String what) {
    for (int at = from; peek(at) >= 0; at++) {
      if (startsWith(closer, at)) {
        return at + closer.length();
      }
    }
    throw unclosed(what);
  }

  private BadInputException unclosed(String what) {
    return new BadInputException("line " + line + ": this " + what + " is never closed");
  }

  static BadInputException tooLong(int line) {
    return new BadInputException(
        "line "
            + line
            + ": this statement is longer than the limit of "
            + (MAX_LENGTH >> 20)
            + " MB; is a quote or a semicolon missing?");
  }

  private boolean startsWith(String text, int ahead) {
    return peek(ahead) == text.charAt(0)
        && peek(ahead + text.length() - 1) >= 0
        && window.startsWith(text, position + ahead);
  }

  /** The character so far ahead, or -1 past the end. */
  private int peek(int ahead) {
    while (position + ahead >= window.length()) {
      if (unread == null) {
        return -1;
      }
      refill(unread);
    }
    return window.charAt(position + ahead);
  }

  private void refill(Reader stream) {
    int kept = window.length() - position;
    if (kept > MAX_LENGTH) {
      throw tooLong(line);
    }
    offset();
    CharBuffer next = CharBuffer.allocate(kept + Math.max(CHUNK, kept));
    next.put(window, position, window.length());
    try {
      while (unread != null && next.hasRemaining()) {
        unread = stream.read(next) < 0 ? null : stream;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    window = next.flip().toString();
    position = 0;
    counted = 0;
  }

  private String take(int length) {
    int start = position;
    for (; position < start + length; position++) {
      line += window.charAt(position) == '\n' ? 1 : 0;
    }
    return window.substring(start, position);
  }

  private static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  /** Whether a name may hold it. */
  private static boolean isLetter(int character) {
    return character == '_'
        || (character > 0xA0
            ? character != 0xFEFF
            : character > 0 && Character.isLetterOrDigit(character));
  }

  private static boolean isSpace(int character) {
    return character > 0
        && (Character.isWhitespace(character) || character == 0xA0 || character == 0xFEFF);
  }
}
