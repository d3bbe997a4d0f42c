package eqgen.core;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the passwords in a URL or a shell command. */
public final class Passwords {
  private static final String KEY =
      "[\\w.-]*(?:password\\d?|passwd|passphrase|(?<![a-z])pass|pwd|secret|token|(?:api|access|secret)[_-]?key)";

  /**
   * After a question mark only an ampersand ends a value. One that no other parameter follows was
   * meant as a part of the password, but for PostgreSQL's "ssl".
   */
  private static final Pattern IN_QUERY =
      Pattern.compile(
          "(?i)(?<=[?&])" + KEY + "=(?<value>[^&]*+(?:&(?!ssl(?:&|$))[^&=]*+(?=&|$))*+)&?");

  private static final Pattern IN_LIST =
      Pattern.compile(
          "(?i)(?<=;)" + KEY + "=(?<value>\\{(?:[^}]|}})*+}|[^;]*+(?:;[^;=]++(?=;|$))*+);?");

  /** As in MySQL's {@code //(host=db,password=x)/shop}. */
  private static final Pattern IN_HOST =
      Pattern.compile("(?i)(?<=[(,])" + KEY + "=(?<value>[^,)]*+),?");

  /** The colon of a port is told by its digits and by the lack of a host after it. */
  private static final Pattern BEFORE_HOST =
      Pattern.compile(
          "(?:(?<=//)[^/:?\\[(]*+(?<drop>:)(?!\\d*(?:[/,][^@?;]*)?(?:[?;]|$))|(?<=:thin:)\\w+(?<slash>/))"
              + "(?<value>[^@]*+(?:@[^@?]*+(?=@))*+)(?=@)");

  private static final Pattern URL = Pattern.compile("(?i)jdbc:|\\w://");
  private static final Pattern SHELL_WORD =
      Pattern.compile("(?:'[^']*+'|\"(?:\\\\.|[^\"\\\\])*+\"|\\\\.|\\S)++");
  private static final Pattern QUOTING =
      Pattern.compile("'([^']*+)'|\"((?:\\\\.|[^\"\\\\])*+)\"|\\\\(.)");
  private static final Pattern OPTION = Pattern.compile("(?i)--?" + KEY);

  /** A whole word such as {@code PGPASSWORD=x}, {@code --password=x} or MySQL's {@code -px}. */
  private static final Pattern ASSIGNMENT = Pattern.compile("(?is)" + KEY + "=(?<value>.+)");

  private static final Pattern SHORT_OPTION = Pattern.compile("(?s)-p(?<value>.+)");

  /** One setting of several in a word, as in {@code "host=db password=x"} or in JSON. */
  private static final Pattern SETTING =
      Pattern.compile(
          "(?i)(?<![\\w.-])"
              + KEY
              + "[\"']? ?[=:] ?(?<value>'[^']*+'|\"[^\"]*+\"|\\{[^}]*+}|\\S++)");

  private Passwords() {}

  /** A password, and the text before it that makes it one. */
  public record Found(String before, String value) {}

  /** A text without its passwords, and those. */
  private record Split(String rest, List<Found> found) {}

  public static List<Found> in(String urlOrCommand) {
    return split(urlOrCommand).found();
  }

  /**
   * A URL loses the parameter, so that it still works with EQGEN_PASSWORD. A command gets *** in
   * the password's place.
   */
  public static String removed(String urlOrCommand) {
    return split(urlOrCommand).rest();
  }

  private static Split split(String text) {
    List<Found> found = new ArrayList<>();
    boolean isUrl = text.strip().matches("(?is)(jdbc:|[\\w+]+://).*");
    return new Split(isUrl ? ofUrl(text, found) : ofCommand(text, found), found);
  }

  private static String ofUrl(String url, List<Found> found) {
    String rest = url;
    for (Pattern parameter : List.of(IN_QUERY, IN_LIST, IN_HOST)) {
      Matcher match = parameter.matcher(rest);
      rest = match.replaceAll(result -> noted(match, found, ""));
    }
    Matcher login = BEFORE_HOST.matcher(rest);
    if (login.find()) {
      int separator = Math.max(login.start("drop"), login.start("slash"));
      rest = rest.substring(0, separator) + noted(login, found, "") + rest.substring(login.end());
    }
    return rest.equals(url)
        ? url
        : rest.replaceFirst("[?&;]$", "").replace(",)", ")").replace("()", "");
  }

  private static String ofCommand(String command, List<Found> found) {
    boolean isMysql = command.matches("(?s).*\\b(mysql|mariadb).*");
    StringBuilder rest = new StringBuilder();
    String previous = "";
    Matcher word = SHELL_WORD.matcher(command);
    while (word.find()) {
      String plain = QUOTING.matcher(word.group()).replaceAll("$1$2$3");
      String clean;
      if (OPTION.matcher(previous).matches()
          && !plain.startsWith("--")
          && !isVariable(word.group())) {
        found.add(new Found(previous + " ", plain));
        clean = "***";
      } else {
        clean = ofWord(plain, isMysql, found);
      }
      // A variable only names the password, and the command is of no use without that name.
      boolean kept = clean.equals(plain) || isVariable(word.group());
      word.appendReplacement(
          rest, Matcher.quoteReplacement(kept ? word.group() : quotedLike(word.group(), clean)));
      previous = plain;
    }
    return word.appendTail(rest).toString();
  }

  private static boolean isVariable(String word) {
    return word.matches("([\\w.-]+=)?\"?\\$\\{?[A-Z_]+}?\"?");
  }

  private static String quotedLike(String written, String clean) {
    return CharMatcher.anyOf("'\"\\").matchesNoneOf(written)
        ? clean
        : "'" + clean.replace("'", "'\\''") + "'";
  }

  private static String ofWord(String word, boolean isMysql, List<Found> found) {
    for (Pattern whole : isMysql ? List.of(ASSIGNMENT, SHORT_OPTION) : List.of(ASSIGNMENT)) {
      Matcher match = whole.matcher(word);
      if (match.matches()) {
        return noted(match, found, word.substring(0, match.start("value")) + "***");
      }
    }
    if (word.contains(" ") && !word.matches("(?is)(\\S*=)?(jdbc:|\\w+://).*")) {
      // It may be a command in its own right, as after sh -c.
      String inner = SHELL_WORD.matcher(word).matches() ? word : ofCommand(word, found);
      if (!inner.equals(word)) {
        return inner;
      }
    } else if (URL.matcher(word).find()) {
      return ofUrl(word, found);
    }
    Matcher setting = SETTING.matcher(word);
    return setting.replaceAll(
        result ->
            Matcher.quoteReplacement(
                noted(
                    setting,
                    found,
                    word.substring(setting.start(), setting.start("value")) + "***")));
  }

  /** Adds the match's password to the list, and returns what takes the place of the match. */
  private static String noted(Matcher match, List<Found> found, String replacement) {
    String before = match.group().substring(0, match.start("value") - match.start());
    found.add(new Found(before, match.group("value")));
    return replacement;
  }
}
