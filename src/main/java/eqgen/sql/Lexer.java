package eqgen.sql;

import eqgen.core.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts SQL text into tokens. It knows strings, quoted names, comments and dollar quotes. */
public final class Lexer {
  private static final Pattern DOLLAR_TAG = Pattern.compile("\\$(?:[A-Za-z_]\\w*+)?\\$");
  private static final Pattern PLAIN =
      Pattern.compile(
          "(?<number>(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?\\w*+)"
              + "|(?<word>[\\w\\x{A1}-\\x{10FFFF}][\\w$\\x{A1}-\\x{10FFFF}]*+)"
              + "|->>|<=>|->|<<|>>|<=|>=|<>|!=|==|\\|\\||::|:=|//|(?s:.)");

  private final String text;
  private final Matcher dollarTag;
  private final Matcher plain;
  private int position;
  private int line = 1;
  private boolean afterComment;

  public Lexer(String text) {
    this.text = text;
    this.dollarTag = DOLLAR_TAG.matcher(text);
    this.plain = PLAIN.matcher(text);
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

  /** The next token, or null at the end. */
  public @Nullable Token next() {
    int before = position;
    while (position < text.length() && isSpace(text.charAt(position))) {
      advanceTo(position + 1);
    }
    if (position == text.length()) {
      return null;
    }
    boolean spaced = position > before || afterComment;
    int start = position;
    int startLine = line;
    Token.Type type = scan();
    afterComment = type == Token.Type.COMMENT;
    return new Token(type, text.substring(start, position), startLine, spaced);
  }

  private Token.Type scan() {
    char first = text.charAt(position);
    if (text.startsWith("--", position)) {
      while (position < text.length() && "\r\n".indexOf(text.charAt(position)) < 0) {
        position++;
      }
      return Token.Type.COMMENT;
    } else if (text.startsWith("/*", position)) {
      advancePast("*/", position + 2, "comment");
      return Token.Type.COMMENT;
    } else if (first == '\'' || first == '"' || first == '`') {
      do {
        advancePast(String.valueOf(first), position + 1, first == '\'' ? "string" : "quoted name");
      } while (position < text.length() && text.charAt(position) == first);
      return first == '\'' ? Token.Type.STRING : Token.Type.QUOTED_NAME;
    } else if (first == '$' && dollarTag.region(position, text.length()).lookingAt()) {
      advancePast(dollarTag.group(), dollarTag.end(), "dollar quote");
      return Token.Type.STRING;
    }
    plain.region(position, text.length()).lookingAt();
    position = plain.end();
    if (plain.start("number") >= 0) {
      return Token.Type.NUMBER;
    }
    return plain.start("word") >= 0 ? Token.Type.WORD : Token.Type.SYMBOL;
  }

  private void advancePast(String closer, int from, String what) {
    int end = text.indexOf(closer, from);
    if (end < 0) {
      throw new BadInputException("line " + line + ": this " + what + " is never closed");
    }
    advanceTo(end + closer.length());
  }

  private void advanceTo(int end) {
    for (; position < end; position++) {
      line += text.charAt(position) == '\n' ? 1 : 0;
    }
  }

  private static boolean isSpace(char character) {
    return Character.isWhitespace(character) || character == '\u00A0' || character == '\uFEFF';
  }
}
