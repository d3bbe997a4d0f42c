package eqgen.core;

import com.google.common.base.CharMatcher;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps outside text from breaking out of a comment, a line or an XML document. */
public final class Printable {
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028\\u2029\\uFFFE\\uFFFF]");

  /** Nearly all text is, and this is far quicker to test. */
  private static final CharMatcher PLAIN = CharMatcher.inRange(' ', '~');

  private Printable() {}

  public static boolean isPrintable(String text) {
    return PLAIN.matchesAllOf(text) || !UNPRINTABLE.matcher(text).find();
  }

  /** The text with each line break and control character written as an escape. */
  public static String line(String text) {
    return PLAIN.matchesAllOf(text)
        ? text
        : UNPRINTABLE
            .matcher(text)
            .replaceAll(match -> Matcher.quoteReplacement(escape(match.group().charAt(0))));
  }

  /** One comment line of a script. Only a statement's last line may end in a semicolon. */
  public static String comment(String text) {
    String line = line(text).stripTrailing();
    return "-- "
        + (line.endsWith(";") ? line.substring(0, line.length() - 1) + escape(';') : line)
        + "\n";
  }

  private static String escape(char character) {
    return character == '\n' ? "\\n" : String.format("\\u%04X", (int) character);
  }
}
