package eqgen.sql;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses the clauses of a query. What is left where it cannot go on becomes an opaque tail. */
final class QueryParser {
  private static final Set<String> STARTS = Set.of("select", "with", "values", "from", "table");
  private static final Set<String> SET_OPERATORS = Set.of("union", "intersect", "except");
  private static final Set<String> LIMITS = Set.of("limit", "offset", "fetch");
  private static final Set<String> CLAUSES =
      Set.of(
          "select",
          "from",
          "where",
          "having",
          "window",
          "qualify",
          "for",
          "settings",
          "prewhere",
          "into");
  private static final Set<String> DIRECTIONS = Set.of("asc", "desc", "nulls", "first", "last");
  private static final Set<String> FRAMES = Set.of("rows", "range", "groups");
  private static final Pattern MODIFIER =
      Pattern.compile("all|straight_join|high_priority|sql_(calc_found_rows|no_cache|\\w+_result)");
  private static final int MAX_LOOKAHEAD = 16;

  private final TokenCursor cursor;
  private final ExprParser exprs;
  private final FromParser froms;

  QueryParser(TokenCursor cursor) {
    this.cursor = cursor;
    this.exprs = new ExprParser(cursor, this);
    this.froms = new FromParser(cursor, exprs, this);
  }

  ExprParser exprs() {
    return exprs;
  }

  /**
   * Whether a query is in parentheses here: {@code ((SELECT 1) UNION ..)}, not {@code ((SELECT 1) +
   * 1)}.
   */
  boolean atSubquery() {
    int ahead = 0;
    while (ahead < MAX_LOOKAHEAD && cursor.atParentheses(ahead)) {
      if (STARTS.contains(cursor.keyword(++ahead))) {
        return true;
      }
      String after = cursor.keyword(ahead + cursor.span(ahead));
      if (!after.equals(")")
          && !after.equals("order")
          && !SET_OPERATORS.contains(after)
          && !LIMITS.contains(after)) {
        return false;
      }
    }
    return false;
  }

  /** Reads all that is left within the present brackets. */
  Query query() {
    return cursor.tooDeep()
        ? opaque(cursor.position())
        : cursor.deeper(() -> cursor.at("with") ? with() : compound());
  }

  private Query opaque(int start) {
    return new Query.Rows(new Expr.Opaque(cursor.skipTo(() -> false, start)), Query.Ordering.NONE);
  }

  private Query with() {
    int start = cursor.position();
    cursor.take();
    boolean recursive = cursor.accept("recursive");
    List<UnaryOperator<Query>> tables = new ArrayList<>();
    do {
      if (!cursor.peek(0).isName()) {
        return opaque(start);
      }
      String name = cursor.take().text();
      List<String> columns = cursor.names();
      boolean as = cursor.accept("as");
      String hint =
          cursor.accept("not", "materialized")
              ? "NOT MATERIALIZED"
              : cursor.accept("materialized") ? "MATERIALIZED" : "";
      if (!as || !cursor.atParentheses(0)) {
        return opaque(start);
      }
      Query definition = cursor.inside(this::query);
      tables.add(body -> new Query.With(name, hint, definition, body, columns, recursive));
    } while (cursor.accept(","));
    Query query = cursor.deeper(this::compound);
    for (UnaryOperator<Query> table : Lists.reverse(tables)) {
      if (!cursor.mayGrow()) {
        return opaque(start);
      }
      query = table.apply(query);
    }
    return query;
  }

  private Query compound() {
    Query query = arm();
    while (SET_OPERATORS.contains(cursor.keyword(0)) && cursor.mayGrow()) {
      int start = cursor.position();
      cursor.take();
      if (!cursor.accept("all")) {
        cursor.accept("distinct");
      }
      cursor.accept("by", "name");
      query =
          new Query.Compound(
              query,
              Token.join(cursor.since(start)).toUpperCase(Locale.ROOT),
              cursor.deeper(this::arm),
              Query.Ordering.NONE);
    }
    List<SortKey> keys = sortKeys(this::atItemEnd);
    String limit =
        cursor.skipTo(() -> atClause() && !LIMITS.contains(cursor.keyword(0)), cursor.position());
    String tail = cursor.skipTo(() -> false, cursor.position());
    boolean limited =
        LIMITS.stream().anyMatch(word -> limit.regionMatches(true, 0, word, 0, word.length()));
    return query.withOrdering(
        new Query.Ordering(
            keys, limited ? limit : "", limited ? tail : (limit + " " + tail).strip()));
  }

  private Query arm() {
    if (cursor.atParentheses(0)) {
      return new Query.Nested(cursor.inside(this::query), Query.Ordering.NONE);
    } else if (cursor.at("select") || cursor.at("from")) {
      return select();
    } else if (!cursor.at("values")) {
      return opaque(cursor.position());
    }
    FormBuilder form = new FormBuilder(cursor);
    form.keep(1);
    do {
      form.operand(this::item);
    } while (form.keepIf(","));
    return new Query.Rows(form.operator("values"), Query.Ordering.NONE);
  }

  private Query select() {
    boolean fromFirst = cursor.accept("from");
    From from = fromFirst ? froms.from() : new From.None();
    boolean selects = cursor.accept("select");
    boolean distinct = selects && cursor.accept("distinct");
    List<Expr> distinctOn = List.of();
    if (distinct && cursor.at("on") && cursor.atParentheses(1)) {
      cursor.take();
      distinctOn = cursor.inside(() -> cursor.list(() -> exprs.upTo(() -> cursor.at(","))));
    }
    String modifiers =
        cursor.skipTo(
            () -> !selects || !MODIFIER.matcher(cursor.keyword(0)).matches(), cursor.position());
    List<Query.Output> outputs = selects ? cursor.list(this::output) : List.of();
    from = !fromFirst && cursor.accept("from") ? froms.from() : from;
    Expr where = clause("where");
    Query.Grouping grouping = grouping();
    Expr having = clause("having");
    Map<String, WindowSpec> windows = windows();
    return new Query.Select(
        distinct,
        outputs,
        from,
        where,
        grouping,
        having,
        clause("qualify"),
        Query.Ordering.NONE,
        new Query.Extras(modifiers, distinctOn, windows, fromFirst, List.of()));
  }

  private Query.Output output() {
    int start = cursor.position();
    Expr expr = exprs.expr();
    Naming naming = cursor.position() > start ? naming(this::atClause) : Naming.NONE;
    String name =
        naming != Naming.NONE
            ? cursor.take().text()
            : expr instanceof Expr.Ref ref && !ref.isStar() ? ref.column() : "";
    return cursor.atEnd() || atItemEnd()
        ? new Query.Output(expr, name, naming)
        : new Query.Output(new Expr.Opaque(cursor.skipTo(this::atItemEnd, start)), "", Naming.NONE);
  }

  /** Steps over an AS, and tells whether an alias comes next. */
  Naming naming(BooleanSupplier keyword) {
    Token alias = cursor.peek(cursor.at("as") ? 1 : 0);
    if (!alias.isName() && alias.type() != Token.Type.STRING) {
      return Naming.NONE;
    }
    return cursor.accept("as") ? Naming.AS : keyword.getAsBoolean() ? Naming.NONE : Naming.BARE;
  }

  private @Nullable Expr clause(String keyword) {
    return cursor.accept(keyword) ? exprs.upTo(this::atClause) : null;
  }

  private Expr item() {
    return exprs.upTo(this::atItemEnd);
  }

  private Query.Grouping grouping() {
    if (!cursor.accept("group", "by")) {
      return Query.Grouping.NONE;
    }
    List<Expr> keys = cursor.list(() -> exprs.upTo(() -> atItemEnd() || cursor.at("with")));
    String style = Query.Grouping.PLAIN;
    for (String extra : List.of("ROLLUP", "CUBE", "TOTALS")) {
      style += cursor.accept("with", extra) ? " WITH " + extra : "";
    }
    return new Query.Grouping(keys, style);
  }

  private Map<String, WindowSpec> windows() {
    Map<String, WindowSpec> windows = new LinkedHashMap<>();
    while (cursor.at(windows.isEmpty() ? "window" : ",")
        && cursor.peek(1).isName()
        && !windows.containsKey(cursor.peek(1).text())
        && cursor.peek(2).is("as")
        && cursor.atParentheses(3)) {
      cursor.take();
      String name = cursor.take().text();
      cursor.take();
      windows.put(name, window());
    }
    return windows;
  }

  /** What follows an OVER. */
  WindowSpec window() {
    if (!cursor.atParentheses(0)) {
      return new WindowSpec(cursor.take().text(), false, List.of(), List.of(), "");
    }
    BooleanSupplier keyEnd =
        () -> cursor.at(",") || cursor.at("order", "by") || FRAMES.contains(cursor.keyword(0));
    return cursor.inside(
        () -> {
          String base =
              cursor.peek(0).isName() && !cursor.at("partition", "by") && !keyEnd.getAsBoolean()
                  ? cursor.take().text()
                  : "";
          List<Expr> partition =
              cursor.accept("partition", "by") ? cursor.list(() -> exprs.upTo(keyEnd)) : List.of();
          return new WindowSpec(
              base,
              true,
              partition,
              sortKeys(keyEnd),
              cursor.skipTo(() -> false, cursor.position()));
        });
  }

  private List<SortKey> sortKeys(BooleanSupplier keyEnd) {
    if (!cursor.accept("order", "by")) {
      return List.of();
    }
    return cursor.list(
        () ->
            new SortKey(
                exprs.upTo(() -> keyEnd.getAsBoolean() || DIRECTIONS.contains(cursor.keyword(0))),
                cursor.skipTo(() -> !DIRECTIONS.contains(cursor.keyword(0)), cursor.position()),
                false));
  }

  private boolean atItemEnd() {
    return cursor.at(",") || atClause();
  }

  boolean atClause() {
    String word = cursor.keyword(0);
    return (CLAUSES.contains(word)
            || SET_OPERATORS.contains(word)
            || LIMITS.contains(word)
            || cursor.at("group", "by")
            || cursor.at("order", "by"))
        && !cursor.peek(-1).is(".")
        && !(word.equals("from") && cursor.peek(-1).is("distinct"));
  }
}
