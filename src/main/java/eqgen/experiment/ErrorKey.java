package eqgen.experiment;

import com.google.common.base.CharMatcher;
import eqgen.engine.CrashReport;
import java.util.regex.Pattern;

/** Reduces an engine's message to what stays the same whenever one fault raises it. */
public final class ErrorKey {
  /** A quoted piece of SQL may have quotes of its own, so it is taken to end at the last one. */
  private static final Pattern SPECIFICS =
      Pattern.compile(
          "\"[^\"]*\"|'[^'(]*\\(.*'|'[^']*'|\\[.*]|\\(.*\\)|\\b\\w*\\d\\w*\\b|\\bc_\\w+|\\b[A-Z]{4,}\\b(?!"
              + " Error| in )");

  /**
   * The part of the query that ends a message, as in "not in GROUP BY: ABS(a) + 1". It has no two
   * words in a row.
   */
  private static final Pattern QUOTED_EXPRESSION =
      Pattern.compile(
          "(?<=[a-z] [a-zA-Z]{2,20}|[A-Z] [a-z]{2,20}): (?!.*[a-z]{2} [a-z]{2})(?=.*[()]).*");

  private static final Pattern DAMAGED =
      Pattern.compile("(?i)corrupt|image is malformed|a check of the stored data");

  private ErrorKey() {}

  /** Whether the message says that stored data is damaged. */
  public static boolean showsDamage(String message) {
    return DAMAGED.matcher(message).find() && !message.contains(CrashReport.FRAMES);
  }

  /** The key of the failure in a difference, or the empty string if both sides gave rows. */
  public static String of(Verdict.Differ verdict) {
    return verdict.failure().map(failure -> of(failure.firstLine())).orElse("");
  }

  /**
   * INTEGER, DECIMAL(9,2) and STRUCT(a INTEGER)[] leave one, two and three blanks, which all count
   * as one.
   */
  public static String of(String message) {
    return CharMatcher.is('?').collapseFrom(withBlanks(message), '?');
  }

  /** The message with a question mark in the place of each name and number. */
  public static String withBlanks(String message) {
    return message.contains(CrashReport.FRAMES)
        ? message
        : SPECIFICS
            .matcher(
                QUOTED_EXPRESSION
                    .matcher(message.replaceFirst("^\\[\\w+] .*? \\((.*)\\)$", "$1"))
                    .replaceFirst(""))
            .replaceAll("?");
  }
}
