package eqgen.input.check;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import eqgen.core.BadInputException;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.sql.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes SQL of a query as a program, a template or a log holds it. */
public final class WrittenQuery {
  /**
   * What a logger puts before a statement ends in a colon or a duration, as in "Hibernate:" and
   * "Ticket Load (0.4ms)".
   */
  private static final Pattern LOG_PREFIX =
      Pattern.compile(
          "(?i)\\A\\s*(?!(?:select|with|values|from|table|update|delete|insert|merge|replace|value)\\b|[-/@\"#{]|\\((?!\\d))[^\\n"
              + "'\"]{0,200}?(?::|\\([\\d.]+"
              + " ?m?s?\\)|prisma:query)\\s+(?=(?:select|with|update|delete|insert)\\b)");

  private static final Pattern LOG_SUFFIX =
      Pattern.compile("(?s)\\s+\\[\\[(\"|nil).*]]\\s*(\u21B3.*)?\\z|;\\s*args=.*\\z");
  private static final Pattern COLOUR = Pattern.compile("\u001B\\[[\\d;]*m");
  private static final String NAME = "['\"](\\w+)['\"]";

  /**
   * Strings, names in quotes and comments come first, so that nothing in them is taken for a
   * parameter.
   */
  private static final Pattern PIECE =
      Pattern.compile(
          "(?s)'[^']*+'|\"[^\"]*+\"|--[^\\n"
              + "]*+|/\\*.*?\\*/|(?<jinja>\\{\\{.*?}}|\\{%.*?%})|(?<remark>\\{#.*?#})"
              + "|#\\{\\s*(?<mybatis>[\\w.]+)[^}]*}|%\\((?<python>\\w+)\\)s|(?<![\\w)%])(?<positional>%s)\\b|sqlc\\.(?:n?arg|slice)\\(\\s*['\"]?(?<sqlc>\\w+)['\"]?\\s*\\)");

  private static final Pattern REF =
      Pattern.compile(
          "\\{\\{-?\\s*ref\\(\\s*(?:" + NAME + "\\s*,\\s*)?" + NAME + "[^)]*\\)\\s*-?}}");
  private static final Pattern SOURCE =
      Pattern.compile("\\{\\{-?\\s*source\\(\\s*" + NAME + "\\s*,\\s*" + NAME + "\\s*\\)\\s*-?}}");
  private static final Pattern LOCK =
      Pattern.compile(
          " (for (no key update|update|key share|share)( of \\S+( [,.] \\S+)*)?( nowait| skip"
              + " locked)?|lock in share mode) ");

  private WrittenQuery() {}

  public static String sql(String written) {
    String text = COLOUR.matcher(written).replaceAll("");
    Matcher prefix = LOG_PREFIX.matcher(text);
    text =
        LOG_SUFFIX
            .matcher(prefix.lookingAt() ? text.substring(prefix.end()) : text)
            .replaceFirst("");
    Set<String> styles = new HashSet<>();
    Matcher piece = PIECE.matcher(text);
    String sql =
        piece.replaceAll(
            match -> {
              Optional<String> style =
                  Stream.of("mybatis", "python", "sqlc", "positional")
                      .filter(group -> piece.group(group) != null)
                      .findFirst();
              style.ifPresent(styles::add);
              return Matcher.quoteReplacement(
                  style
                      .map(
                          group ->
                              group.equals("positional")
                                  ? "?"
                                  : ":" + piece.group(group).replace('.', '_'))
                      .orElseGet(
                          () ->
                              piece.group("jinja") != null
                                  ? relation(match.group())
                                  : piece.group("remark") != null ? "" : match.group()));
            });
    if (styles.contains("mybatis")) {
      return sql.replaceAll("<!\\[CDATA\\[|]]>", "")
          .replace("&lt;", "<")
          .replace("&gt;", ">")
          .replace("&amp;", "&");
    }
    return styles.contains("python") || styles.contains("positional")
        ? sql.replace("%%", "%")
        : sql;
  }

  private static String relation(String jinja) {
    Matcher ref = REF.matcher(jinja);
    Matcher source = SOURCE.matcher(jinja);
    if (ref.matches()) {
      return ref.group(2);
    } else if (source.matches()) {
      return source.group(1) + "." + source.group(2);
    } else if (jinja.matches("(?s)\\{\\{-?\\s*config\\(.*")) {
      return CharMatcher.is('\n').retainFrom(jinja);
    }
    throw new BadInputException(
        "of dbt's templates only ref(), source() and config() are read; give the compiled query for"
            + " "
            + Ascii.truncate(Printable.line(jinja), 60, "..."));
  }

  /** Without FOR UPDATE and the like, which change no answer of a session that is alone. */
  static List<Token> withoutLocks(List<Token> tokens) {
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.get(i).is("for") || tokens.get(i).is("lock")) {
        Matcher lock =
            LOCK.matcher(Token.words(tokens.subList(i, Math.min(tokens.size(), i + 40))));
        if (lock.lookingAt()) {
          return withoutLocks(
              Sequences.spliced(
                  tokens, i, i + CharMatcher.is(' ').countIn(lock.group()) - 1, List.of()));
        }
      }
    }
    return tokens;
  }
}
