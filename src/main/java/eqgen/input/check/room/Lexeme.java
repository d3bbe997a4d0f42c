package eqgen.input.check.room;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Verify;
import eqgen.core.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A piece of Kotlin or Java source. {@code text} is as it was written, a string's quotes too. */
record Lexeme(Type type, String text, int line) {
  private static final Pattern NEXT =
      Pattern.compile(
          "(?<skip>[\\s\\u00A0\\uFEFF]++|//[^\\n"
              + "]*+|/\\*.*?\\*/)|(?<name>[\\p{L}_$][\\p{L}\\p{N}_$]*+|`[^`\\n"
              + "]++`)"
              + "|(?<number>\\d[\\w]*+(?:\\.\\d\\w*+)?)|(?<character>'(?:\\\\.\\w{0,4}|[^\\\\'])')|.",
          Pattern.DOTALL);

  /** The lexical classes. */
  enum Type {
    NAME,
    NUMBER,
    STRING,
    SYMBOL
  }

  boolean is(String word) {
    return text.equals(word);
  }

  static List<Lexeme> all(String source) {
    List<Lexeme> lexemes = new ArrayList<>();
    Matcher match = NEXT.matcher(source);
    int line = 1;
    int at = 0;
    while (at < source.length()) {
      int end;
      if (source.startsWith("$$\"", at)) {
        end = endOfString(source, at + 2, line);
        lexemes.add(
            new Lexeme(Type.STRING, withSingleDollars(source.substring(at + 2, end)), line));
      } else if (source.charAt(at) == '"') {
        end = endOfString(source, at, line);
        lexemes.add(new Lexeme(Type.STRING, source.substring(at, end), line));
      } else {
        Verify.verify(match.region(at, source.length()).lookingAt());
        end = match.end();
        if (source.startsWith("/*", at) && match.group("skip") == null) {
          throw new BadInputException("line " + line + ": this comment is never closed");
        } else if (match.group("skip") == null) {
          Type type =
              match.group("name") != null
                  ? Type.NAME
                  : match.group("number") != null
                      ? Type.NUMBER
                      : match.group("character") != null ? Type.STRING : Type.SYMBOL;
          lexemes.add(new Lexeme(type, match.group(), line));
        }
      }
      line += CharMatcher.is('\n').countIn(source.subSequence(at, end));
      at = end;
    }
    return lexemes;
  }

  /** In a Kotlin string that follows $$, a template starts with two dollars, and one is itself. */
  private static String withSingleDollars(String string) {
    return Pattern.compile("\\$\\$(?=[{\\p{L}_])|\\$")
        .matcher(string)
        .replaceAll(
            dollars -> Matcher.quoteReplacement(dollars.group().length() == 2 ? "$" : "${'$'}"));
  }

  private static int endOfString(String source, int start, int line) {
    if (source.startsWith("\"\"\"", start)) {
      int end = source.indexOf("\"\"\"", start + 3);
      while (end >= 0 && source.startsWith("\"", end + 3)) {
        end++;
      }
      if (end >= 0) {
        return end + 3;
      }
    } else {
      int at = start + 1;
      while (at < source.length() && source.charAt(at) != '\n') {
        if (source.charAt(at) == '"') {
          return at + 1;
        }
        at =
            source.startsWith("${", at)
                ? endOfTemplate(source, at)
                : at + (source.charAt(at) == '\\' ? 2 : 1);
      }
    }
    throw new BadInputException("line " + line + ": this string is never closed");
  }

  /** Just past the brace that closes the ${ at {@code start}; it may hold strings of its own. */
  static int endOfTemplate(String source, int start) {
    int depth = 0;
    for (int at = start + 1; at < source.length() && source.charAt(at) != '\n'; at++) {
      depth += source.charAt(at) == '{' ? 1 : source.charAt(at) == '}' ? -1 : 0;
      if (depth == 0) {
        return at + 1;
      }
    }
    throw new BadInputException(
        "this template is never closed: "
            + Ascii.truncate(source.substring(start).lines().findFirst().orElse(""), 40, "..."));
  }
}
