package eqgen.finding;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The coarse features of SQL text that tell one bug from another. */
final class Shape {
  private static final Map<String, Pattern> QUERY =
      patterns(
          "join", " join |\\bfrom \\w+( as \\w+)? ,",
          "left-join", " left join ",
          "right-join", " (right|full) join ",
          "semi-join", " (semi|anti) join ",
          "asof-join", " asof ",
          "subquery", "(?<!from|join|as|lateral|materialized) \\( select ",
          "lateral", " lateral ",
          "compound", " (union|intersect|except) ",
          "grouping", " group by |^select distinct |\\( select distinct ",
          "grouping-sets", " (rollup|cube|grouping sets) ",
          "extreme", " (min|max) \\( [^,()]* \\)(?! over)",
          "window", " over \\(",
          "limit", " limit ",
          "pattern", " (like|ilike|glob) ",
          "row-value", "\\( \\( [^()]* , [^()]* \\) (=|<|>|<=|>=|<>|is|in|not in|between) ",
          "collation", " collate ");
  private static final Map<String, Pattern> OBJECT =
      patterns(
          "index", "^create (unique )?index | unique | primary key ",
          "partial-index", "^create (unique )?index .* where ",
          "expression-index",
              "^create (unique )?index \\w+ on \\w+ \\( (\\w+ (desc )?, )?(\\(|\\w+ \\()",
          "without-rowid", " without rowid",
          "not-null", "^create table .* not null",
          "generated", " generated always ",
          "statistics", "^analyze",
          "altered", "^alter table ",
          "view", "^create (temp )?(view|macro) ",
          "view-join", "^create (temp )?view .* join ",
          "view-compound", "^create (temp )?view .* (union|intersect|except) ",
          "view-window", "^create (temp )?view .* over \\(",
          "view-grouping", "^create (temp )?view .* (group by|select distinct) ",
          "setting", "^(pragma|set) ");

  private Shape() {}

  private static Map<String, Pattern> patterns(String... namesAndPatterns) {
    Map<String, Pattern> patterns = new HashMap<>();
    for (int i = 0; i < namesAndPatterns.length; i += 2) {
      patterns.put(namesAndPatterns[i], Pattern.compile(namesAndPatterns[i + 1]));
    }
    return patterns;
  }

  /** {@code tables} are the statements that made the plain tables. */
  static Set<String> ofQuery(String query, List<String> tables) {
    Set<String> features = matching(QUERY, query);
    if (tables.stream()
        .anyMatch(
            sql ->
                Ascii.toLowerCase(sql).startsWith("create") && words(sql).contains(" collate "))) {
      features.add("collation");
    }
    return features;
  }

  static Set<String> ofObjects(List<String> statements) {
    return statements.stream()
        .filter(sql -> !Ascii.toLowerCase(sql).startsWith("insert"))
        .flatMap(sql -> matching(OBJECT, sql).stream())
        .collect(toSet());
  }

  private static Set<String> matching(Map<String, Pattern> patterns, String sql) {
    String words = words(sql);
    return patterns.entrySet().stream()
        .filter(entry -> entry.getValue().matcher(words).find())
        .map(Map.Entry::getKey)
        .collect(toCollection(HashSet::new));
  }

  /** The statement in lower case, a space between all tokens, and its strings blanked. */
  private static String words(String sql) {
    return Lexer.code(sql).stream()
        .map(token -> token.type() == Token.Type.STRING ? "''" : token.word())
        .collect(joining(" ", "", " "));
  }
}
