package eqgen.input.check;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Sets;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Files that hold several queries, each under a name, as those of sqlc, aiosql, HugSQL and
 * SQLDelight do.
 */
public final class NamedQueries {
  private static final Pattern NAME =
      Pattern.compile(
          "(?im)^[ \\t\\uFEFF]*(?:--|/\\*|#)[ \\t]*(?:name[ \\t]*:|:name)[ \\t]*([^\\s:(*]+).*");

  /** A label and one statement, or a label and a group of statements in braces. */
  private static final Pattern LABELLED =
      Pattern.compile(
          "(?m)^(\\w+)(?::[ \\t\\r"
              + "]*$((?:'[^']*+'|--[^\\n"
              + "]*+|[^;])*+);?| ?\\{[ \\t\\r"
              + "]*$((?s:.*?))^})");

  private static final String REST = "";

  private NamedQueries() {}

  /** Whether a file of the schema may hold queries too. */
  static boolean areIn(String file, String text) {
    return file.endsWith(".sq") || NAME.matcher(text).find();
  }

  /**
   * The queries of two files that differ, paired by name. It is empty if the files are not of this
   * kind, or hold one query each.
   */
  public static Optional<List<QueryFiles.Named>> changed(QueryFiles.Named files) {
    if (files.left() == null || files.right() == null) {
      return Optional.empty();
    }
    Map<String, String> left = byName(files.left());
    Map<String, String> right = byName(files.right());
    boolean alone =
        Stream.of(left, right).allMatch(queries -> queries.size() <= 2)
            && (!left.keySet().equals(right.keySet()) || words(left.get(REST)).isEmpty());
    if (!files.name().endsWith(".sq") && (alone || left.size() == 1 || right.size() == 1)) {
      return Optional.empty();
    }
    return Optional.of(
        Sets.union(right.keySet(), left.keySet()).stream()
            .filter(name -> !words(left.get(name)).equals(words(right.get(name))))
            .map(
                name ->
                    name.equals(REST)
                        ? files.part("", null, null)
                        : files.part(name, left.get(name), right.get(name)))
            .toList());
  }

  /**
   * Each query keeps the numbers of its lines. What is outside all of them has the name {@link
   * #REST}.
   */
  private static Map<String, String> byName(String text) {
    Map<String, String> queries = new LinkedHashMap<>();
    List<MatchResult> names = NAME.matcher(text).results().toList();
    List<MatchResult> marks = names.isEmpty() ? LABELLED.matcher(text).results().toList() : names;
    int line = 0;
    int counted = 0;
    for (int i = 0; i < marks.size(); i++) {
      MatchResult mark = marks.get(i);
      String query =
          names.isEmpty()
              ? mark.group(mark.group(2) == null ? 3 : 2)
              : text.substring(
                  mark.end(), i + 1 < marks.size() ? marks.get(i + 1).start() : text.length());
      line += CharMatcher.is('\n').countIn(text.substring(counted, mark.start()));
      counted = mark.start();
      queries.put(
          queries.containsKey(mark.group(1)) ? mark.group(1) + " (" + (i + 1) + ")" : mark.group(1),
          "\n".repeat(line) + query);
    }
    queries.put(
        REST,
        names.isEmpty()
            ? LABELLED.matcher(text).replaceAll("")
            : text.substring(0, names.get(0).start()));
    return queries;
  }

  /** The text without its comments and its layout. */
  private static List<String> words(@Nullable String text) {
    try {
      return text == null
          ? List.of()
          : Sequences.map(Sequences.filter(Lexer.code(text), token -> !token.is(";")), Token::text);
    } catch (BadInputException unclosed) {
      return List.of(requireNonNull(text).strip());
    }
  }
}
