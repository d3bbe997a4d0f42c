package eqgen.input.check;

import com.google.common.base.CharMatcher;
import eqgen.core.Sequences;
import eqgen.input.Tokens;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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
  private static final Pattern EMBED = Pattern.compile("sqlc\\.embed\\(\\s*([\\w\"]+)\\s*\\)");
  private static final Pattern COLOUR = Pattern.compile("\u001B\\[[\\d;]*m");

  /**
   * Strings, names in quotes and comments come first, so that nothing in them is taken for a
   * parameter.
   */
  private static final Pattern PIECE =
      Pattern.compile(
          "(?s)'[^']*+'|\"[^\"]*+\"|--[^\\n"
              + "]*+|/\\*.*?\\*/|(?<jinja>\\{\\{.*?}}|\\{%.*?%}|\\{#.*?#})"
              + "|#\\{\\s*(?<mybatis>[\\w.]+)[^}]*}|%\\((?<python>\\w+)\\)s|(?<![\\w)%])(?<positional>%s)\\b|(?i:sqlc\\.(?:n?arg|slice))\\(\\s*['\"]?(?<sqlc>\\w+)['\"]?\\s*\\)");

  private static final Pattern LOCK =
      Pattern.compile(
          " (for (no key update|update|key share|share)( of \\S+( [,.] \\S+)*)?( nowait| skip"
              + " locked)?|lock in share mode) ");

  private static final Pattern WRITE =
      Pattern.compile(
          "(?is)\\b(insert|replace|merge)\\s+(\\w+\\s+){0,2}into\\b|\\bdelete\\s+(\\w+\\s+)?from\\b|\\bupdate\\b.*\\bset\\b");
  private static final Pattern UPKEEP =
      Pattern.compile(
          " (drop (materialized )?(table|view) |create (unique )?index |create schema |comment on"
              + " |grant |analyze |set |alter table .* owner to |(begin|commit)( transaction)?"
              + " $|\\\\)");

  private WrittenQuery() {}

  public static String sql(String written) {
    String text = EMBED.matcher(COLOUR.matcher(written).replaceAll("")).replaceAll("$1.*");
    Matcher prefix = LOG_PREFIX.matcher(text);
    if (prefix.lookingAt()) {
      text = CharMatcher.is('\n').retainFrom(prefix.group()) + text.substring(prefix.end());
    }
    text = LOG_SUFFIX.matcher(text).replaceFirst("");
    Set<String> styles = new HashSet<>();
    Matcher piece = PIECE.matcher(text);
    String sql =
        piece.replaceAll(
            match -> {
              for (String style : List.of("mybatis", "python", "sqlc", "positional")) {
                if (piece.group(style) != null) {
                  styles.add(style);
                  return style.equals("positional")
                      ? "?"
                      : ":" + piece.group(style).replace('.', '_');
                }
              }
              return "$0";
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

  static boolean hasJinja(String text) {
    Matcher piece = PIECE.matcher(text);
    while (!text.stripLeading().startsWith("@") && piece.find()) {
      if (piece.group("jinja") != null) {
        return true;
      }
    }
    return false;
  }

  /** Whether it seems to hold an INSERT, an UPDATE, a DELETE or a MERGE. */
  static boolean writes(String text) {
    return WRITE.matcher(text.replaceAll("(?s)'[^']*+'|--[^\\n]*+|/\\*.*?\\*/", " ")).find();
  }

  /**
   * The query of a script that saves it as a table or a view, and has nothing else but upkeep;
   * otherwise the script.
   */
  static List<List<Token>> unwrapped(List<List<Token>> script) {
    List<List<Token>> rest =
        Sequences.filter(script, tokens -> !UPKEEP.matcher(Token.words(tokens)).lookingAt());
    List<Token> create = rest.size() == 1 ? rest.get(0) : List.of();
    if (create.isEmpty() || !Parser.head(create).creates("table", "view")) {
      return script;
    }
    int start =
        IntStream.range(1, create.size())
            .filter(i -> create.get(i - 1).is("as") && Token.areBalanced(create.subList(0, i)))
            .findFirst()
            .orElse(-1);
    if (start < 0) {
      return script;
    }
    List<Token> query = Tokens.withoutDataClause(create.subList(start, create.size()));
    return List.of(
        query.size() > 2 && query.get(0).is("(") && Token.outsideParentheses(query).size() == 2
            ? query.subList(1, query.size() - 1)
            : query);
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
