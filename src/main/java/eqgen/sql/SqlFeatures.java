package eqgen.sql;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The coarse features of parsed SQL that tell one bug from another. Like the parser, it knows the
 * syntax of every engine at once, and never asks which engine it is reading.
 */
public final class SqlFeatures {
  /** Features that steer a plan towards a fault more often than they are at fault. */
  public static final Set<String> SCAFFOLDING =
      Set.of("view", "computed", "limit", "setting", "index");

  /** Features that an engine has whole parts for. */
  public static final Set<String> SUBSYSTEMS =
      Set.of("subquery", "window", "asof-join", "grouping-sets");

  /** For a feature, those that say nothing more beside it. */
  public static final Map<String, Set<String>> IMPLIED =
      Map.of(
          "left-join", Set.of("join"),
          "right-join", Set.of("left-join", "join"),
          "grouping", Set.of("extreme"),
          "row-value", Set.of("null-safe"));

  private static final Map<String, Pattern> JOINS =
      Map.of(
          "join",
          Pattern.compile(""),
          "left-join",
          Pattern.compile("LEFT (OUTER )?JOIN"),
          "right-join",
          Pattern.compile("(RIGHT|FULL) (OUTER )?JOIN"),
          "semi-join",
          Pattern.compile("SEMI|ANTI"),
          "asof-join",
          Pattern.compile("ASOF"));

  /** By the name of a parsed operator. */
  private static final Map<String, Pattern> OPERATORS =
      Map.of(
          "pattern",
          Pattern.compile("\\b(like|ilike|glob)\\b"),
          "null-safe",
          Pattern.compile("^is\\b(?!( not)? null)|<=>"),
          "collation",
          Pattern.compile("^collate$"));

  /** By the keywords of a table's columns, constraints and options. */
  private static final Map<String, Pattern> TABLE_OPTIONS =
      Map.of(
          "index",
          Pattern.compile(" (unique|primary key|index) "),
          "partitions",
          Pattern.compile(" partition by "),
          "without-rowid",
          Pattern.compile(" without rowid "),
          "not-null",
          Pattern.compile(" not null "));

  private static final Pattern FOLDING = Pattern.compile(" collate (?!\\w+_bin )");

  /** Calls that are syntax, or that any of several would do for. */
  private static final Set<String> UNTELLING =
      Set.of(
          "exists",
          "array",
          "row",
          "rollup",
          "cube",
          "grouping sets",
          "cast",
          "try_cast",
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

  /** {@code tables} are the statements that made the plain tables. */
  public static Set<String> ofQuery(Query query, List<String> tables) {
    Set<String> features = clauses(query);
    features.addAll(operators(Trees.exprs(query)));
    features.addAll(functions(Trees.exprs(query)));
    if (commands(tables).anyMatch(SqlFeatures::hasFoldingCollation)) {
      features.add("collation");
    }
    return features;
  }

  /** A collation that is not binary by its name. */
  private static boolean hasFoldingCollation(Command command) {
    return FOLDING.matcher(words(command)).find();
  }

  public static Set<String> ofObjects(List<String> statements, boolean withFunctions) {
    Set<String> features = new HashSet<>();
    commands(statements)
        .forEach(
            command -> {
              Set<String> storage = storage(command);
              features.addAll(storage);
              if (storage.contains("view") && command.query() != null) {
                List<Expr> exprs = Trees.exprs(command.query());
                // To the optimiser, a view and the query on it are one statement.
                features.addAll(clauses(command.query()));
                features.addAll(withFunctions ? functions(exprs) : Set.of());
                add(
                    features,
                    "computed",
                    command.creates("view") && Sequences.any(exprs, expr -> expr.isCall("cast")));
              }
            });
    // An index on a generated column is one on its expression.
    add(features, "expression-index", features.containsAll(Set.of("generated", "index")));
    return features;
  }

  /** The operators and functions in the definitions of indexes and generated columns. */
  public static Set<String> ofIndexedExpressions(List<String> statements) {
    List<Expr> exprs =
        commands(statements)
            .flatMap(
                command ->
                    Stream.concat(
                        Stream.ofNullable(command.where()),
                        command.elements().stream()
                            .flatMap(element -> Stream.ofNullable(element.value()))))
            .flatMap(Expr::walk)
            .toList();
    return Sets.union(functions(exprs), Sets.difference(operators(exprs), Set.of("collation")));
  }

  public static boolean isFunction(String feature) {
    return feature.endsWith("()");
  }

  private static Set<String> clauses(Query query) {
    Set<String> features = new HashSet<>();
    for (From from : Trees.froms(query)) {
      features.addAll(from instanceof From.Join join ? matching(JOINS, join.operator()) : Set.of());
      add(features, "subquery", from instanceof From.Derived derived && derived.lateral());
    }
    for (Expr expr : Trees.exprs(query)) {
      add(features, "subquery", expr instanceof Expr.Subquery);
      add(features, "window", expr instanceof Expr.Window);
      add(features, "grouping-sets", expr.isCall("rollup", "cube", "grouping sets"));
    }
    for (Query part : Trees.queries(query)) {
      add(features, "compound", part instanceof Query.Compound);
      add(features, "limit", !part.ordering().limit().isEmpty());
      if (part instanceof Query.Select select) {
        add(features, "grouping", select.distinct() || !select.grouping().keys().isEmpty());
        add(features, "grouping-sets", !select.grouping().style().equals(Query.Grouping.PLAIN));
      }
    }
    return features;
  }

  /** These are looked for in the query alone, where reduction has left only those that matter. */
  private static Set<String> operators(List<Expr> exprs) {
    Set<String> features = new HashSet<>();
    for (Expr expr : exprs) {
      add(
          features,
          "extreme",
          expr instanceof Expr.Aggregate aggregate && aggregate.form().is(Form.Flag.PICKS));
      form(expr)
          .ifPresent(
              form -> {
                features.addAll(matching(OPERATORS, form.name()));
                add(
                    features,
                    "row-value",
                    form.returns() == Kind.BOOL && expr.children().get(0).isCall("row"));
              });
    }
    return features;
  }

  private static Set<String> functions(List<Expr> exprs) {
    return exprs.stream()
        .flatMap(expr -> form(expr).stream())
        .filter(form -> form.is(Form.Flag.FUNCTION) && !UNTELLING.contains(form.name()))
        .map(form -> form.name().replaceAll("^(un)?likel.*", "likely") + "()")
        .collect(toSet());
  }

  private static Optional<Form> form(Expr expr) {
    return Optional.ofNullable(
        expr instanceof Expr.Call call
            ? call.form()
            : expr instanceof Expr.Aggregate aggregate
                ? aggregate.form()
                : expr instanceof Expr.Window window
                    ? window.function().form()
                    : expr instanceof Expr.Subquery subquery ? subquery.form() : null);
  }

  private static Set<String> storage(Command command) {
    Set<String> features =
        new HashSet<>(
            command.creates("table") ? matching(TABLE_OPTIONS, words(command)) : Set.of());
    boolean index = command.creates("index");
    add(features, "index", index);
    add(features, "partial-index", index && command.where() != null);
    add(
        features,
        "expression-index",
        index
            && Sequences.any(
                command.elements(),
                key -> key.value() instanceof Expr.Call call && !call.isCall("collate")));
    add(
        features,
        "generated",
        command.object().equals("table")
            && Sequences.any(command.elements(), column -> column.value() != null));
    add(
        features,
        "view",
        command.creates("view", "macro") && !command.modifiers().contains("materialized"));
    add(features, "statistics", command.verb().equals("analyze"));
    add(features, "altered", command.verb().equals("alter") && command.object().equals("table"));
    add(features, "setting", command.verb().equals("set") || command.verb().equals("pragma"));
    return features;
  }

  private static String words(Command command) {
    return Token.words(
        Stream.concat(
                command.elements().stream().flatMap(element -> element.tokens().stream()),
                command.options().stream())
            .toList());
  }

  private static Stream<Command> commands(List<String> statements) {
    return statements.stream()
        .filter(sql -> !sql.regionMatches(true, 0, "insert", 0, "insert".length()))
        .map(sql -> Parser.command(Lexer.code(sql)));
  }

  private static void add(Set<String> features, String feature, boolean present) {
    if (present) {
      features.add(feature);
    }
  }

  private static Set<String> matching(Map<String, Pattern> patterns, String text) {
    return Maps.filterValues(patterns, pattern -> pattern.matcher(text).find()).keySet();
  }
}
