package eqgen.fuzz.triage;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The coarse features of SQL text that tell one bug from another. */
final class SqlFeatures {
  /** Features that steer a plan towards a fault more often than they are at fault. */
  static final Set<String> SCAFFOLDING = Set.of("view", "computed", "limit", "setting", "index");

  /** Features that an engine has whole parts for. */
  static final Set<String> SUBSYSTEMS = Set.of("subquery", "window", "asof-join", "grouping-sets");

  /** For a feature, those that say nothing more beside it. */
  static final Map<String, Set<String>> IMPLIED =
      Map.of(
          "left-join", Set.of("join"),
          "right-join", Set.of("left-join", "join"),
          "grouping", Set.of("extreme"),
          "row-value", Set.of("null-safe"));

  /** In the query or in a view: to the optimiser they are one statement. */
  private static final Map<String, Pattern> CLAUSES =
      patterns(
          "join", "[ _]join |\\bfrom \\w+( as \\w+)? ,",
          "left-join", " left join ",
          "right-join", " (right|full) join ",
          "semi-join", " (semi|anti) join ",
          "asof-join", " asof ",
          "subquery", "(?<!from|join|as|lateral|materialized) \\( select | lateral ",
          "compound", " (union|intersect|except) ",
          "grouping", " group by |select distinct ",
          "grouping-sets", " (rollup|cube|grouping sets) ",
          "window", " over \\(",
          "limit", " limit ");

  /** In the query alone, where reduction has left only the operators that matter. */
  private static final Map<String, Pattern> OPERATORS =
      patterns(
          "extreme", " (min|max) \\( [^,()]* \\)(?! over)",
          "pattern", " (like|ilike|glob) ",
          "null-safe", " is (?!(not )?null )| <=> ",
          "row-value", "\\( \\( [^()]* , [^()]* \\) (=|<|>|<=|>=|<>|is|in|not in|between) ",
          "collation", " collate ");

  private static final Map<String, Pattern> STORAGE =
      patterns(
          "index", "^create (unique )?index |^create table .* (unique|primary key|index) ",
          "partial-index", "^create (unique )?index .* where ",
          "expression-index",
              "^create (unique )?index \\w+ on \\w+ \\( (\\w+ (desc )?, )?(\\(|\\w+ \\()",
          "partitions", "^create table .* partition by ",
          "without-rowid", " without rowid",
          "not-null", "^create table .* not null",
          "generated", " generated always ",
          "statistics", "^analyze",
          "altered", "^alter table ",
          "view", "^create (temp |algorithm = \\w+ )?(view|macro) ",
          "computed", "^create (temp )?view .* cast \\( ",
          "setting", "^(pragma|set) ");

  /** A collation that is not binary by its name. */
  private static final Pattern FOLDING = Pattern.compile(" collate (?!\\w+_bin )");

  private static final Pattern CALL = Pattern.compile("(?<= )([a-z_]+) \\(");

  /** Words before a parenthesis that are syntax, or that any of several would do for. */
  private static final Set<String> UNTELLING =
      Set.of(
          "select",
          "from",
          "where",
          "on",
          "join",
          "and",
          "or",
          "not",
          "in",
          "exists",
          "any",
          "all",
          "as",
          "by",
          "over",
          "having",
          "qualify",
          "filter",
          "when",
          "then",
          "else",
          "case",
          "is",
          "between",
          "using",
          "values",
          "lateral",
          "materialized",
          "distinct",
          "like",
          "glob",
          "rollup",
          "cube",
          "sets",
          "cast",
          "try_cast",
          "decimal",
          "enum",
          "struct",
          "varchar",
          "char",
          "chr",
          "count",
          "min",
          "max",
          "sum",
          "avg",
          "total",
          "coalesce",
          "ifnull",
          "iif",
          "if",
          "nullif",
          "row_number",
          "rank",
          "dense_rank",
          "struct_pack");

  private SqlFeatures() {}

  private static Map<String, Pattern> patterns(String... namesAndPatterns) {
    Map<String, Pattern> patterns = new HashMap<>();
    for (int i = 0; i < namesAndPatterns.length; i += 2) {
      patterns.put(namesAndPatterns[i], Pattern.compile(namesAndPatterns[i + 1]));
    }
    return patterns;
  }

  /** {@code tables} are the statements that made the plain tables. */
  static Set<String> ofQuery(String query, List<String> tables) {
    String words = words(query);
    Set<String> features =
        new HashSet<>(Sets.union(matching(CLAUSES, words), matching(OPERATORS, words)));
    features.addAll(functions(words));
    if (definitions(tables).anyMatch(sql -> FOLDING.matcher(sql).find())) {
      features.add("collation");
    }
    return features;
  }

  static Set<String> ofObjects(List<String> statements, boolean withFunctions) {
    Set<String> features = new HashSet<>();
    definitions(statements)
        .forEach(
            sql -> {
              Set<String> storage = matching(STORAGE, sql);
              features.addAll(storage);
              if (storage.contains("view")) {
                features.addAll(matching(CLAUSES, sql));
                features.addAll(withFunctions ? functions(sql) : Set.of());
              }
            });
    if (features.containsAll(Set.of("generated", "index"))) {
      // An index on a generated column is one on its expression.
      features.add("expression-index");
    }
    return features;
  }

  /** The operators and functions in the definitions of indexes and generated columns. */
  static Set<String> ofIndexedExpressions(List<String> statements) {
    Set<String> features = new HashSet<>();
    definitions(statements)
        .filter(sql -> !Collections.disjoint(matching(STORAGE, sql), Set.of("index", "generated")))
        .forEach(
            sql -> {
              features.addAll(functions(sql));
              features.addAll(Sets.difference(matching(OPERATORS, sql), Set.of("collation")));
            });
    return features;
  }

  static boolean isFunction(String feature) {
    return feature.endsWith("()");
  }

  private static Stream<String> definitions(List<String> statements) {
    return statements.stream()
        .filter(sql -> !sql.regionMatches(true, 0, "insert", 0, "insert".length()))
        .map(SqlFeatures::words);
  }

  private static Set<String> functions(String words) {
    return CALL.matcher(words)
        .results()
        .map(call -> call.group(1))
        .filter(name -> !UNTELLING.contains(name))
        .map(name -> name.replaceAll("^(un)?likel.*", "likely") + "()")
        .collect(toSet());
  }

  private static Set<String> matching(Map<String, Pattern> patterns, String words) {
    return patterns.entrySet().stream()
        .filter(entry -> entry.getValue().matcher(words).find())
        .map(Map.Entry::getKey)
        .collect(toSet());
  }

  /** The statement in lower case, a space between all tokens, and its strings blanked. */
  private static String words(String sql) {
    return Token.words(Lexer.code(sql)).substring(1);
  }
}
