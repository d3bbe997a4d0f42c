package eqgen.check.search;

import static java.util.stream.Collectors.toSet;

import eqgen.core.Sequences;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.Token;
import eqgen.sql.Trees;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out from the schema and the filters where a query cannot meet a NULL, so that no goal asks
 * for one there.
 */
record Nullability(Query query, DeclaredSchema schema) {
  private static final int MAX_DEPTH = 20;

  /** Operators and functions that give NULL whenever an operand is NULL. */
  private static final Pattern STRICT =
      Pattern.compile(
          "[-+*/%<>=]|[<>!=]=|<>|::|\\(\\)|(not"
              + " )?i?like|cast|lower|upper|trim|length|abs|round|date|date_trunc|extract");

  private static final Pattern NEVER_NULL =
      Pattern.compile("is\\b.*|<=>|(not )?exists|isnull|notnull|count|row_number|rank|dense_rank");
  private static final Pattern MAKES_NULL =
      Pattern.compile("nullif|lag|lead|try_cast|json.*|->>?|#>>?");

  /** A column of one of a SELECT's tables. */
  private record Column(From table, String name) {}

  /**
   * Where an expression is evaluated: on the rows of {@code from}, of which only those count that
   * have the {@code present} columns.
   */
  private record Place(Query.Select select, From from, Set<Column> present) {}

  /**
   * Whether the expression can be NULL in a row that passes the SELECT's other conditions. It is
   * part of {@code condition}, which stands in the ON of {@code join}, or elsewhere if that is
   * null.
   */
  boolean canBeNull(Expr expr, Expr condition, Query.Select select, From.@Nullable Join join) {
    List<Expr> others =
        Sequences.filter(
            Sequences.concat(filters(select), join == null ? List.of() : conjuncts(join.on())),
            filter -> !filter.has(condition::equals));
    From from =
        join == null
            ? select.from()
            : new From.Join(join.left(), ",", join.right(), null, List.of());
    return canBeNull(expr, new Place(select, from, rejected(others, select)), 0);
  }

  /**
   * Whether a row in which this side of the join is all NULL could occur, and pass the SELECT's
   * other conditions.
   */
  boolean canBeMissing(From side, From.Join join, Query.Select select) {
    List<Expr> others =
        Sequences.filter(filters(select), filter -> !conjuncts(join.on()).contains(filter));
    return rejected(others, select).stream()
            .noneMatch(column -> side.leaves().contains(column.table()))
        && !followsRequiredKey(side, join, select);
  }

  private boolean followsRequiredKey(From side, From.Join join, Query.Select select) {
    List<Expr> on = conjuncts(join.on());
    if (on.size() != 1 || !on.get(0).isCall("=") || canBeNull(on.get(0), on.get(0), select, join)) {
      return false;
    }
    List<Column> ends =
        on.get(0).children().stream().flatMap(end -> resolve(end, select).stream()).toList();
    return ends.size() == 2
        && (pointsAt(ends.get(0), ends.get(1), side) || pointsAt(ends.get(1), ends.get(0), side));
  }

  /** Whether a foreign key of just this column points at the other, which is in {@code side}. */
  private boolean pointsAt(Column child, Column parent, From side) {
    return parent.table().equals(side)
        && declared(child.table()).stream()
            .flatMap(table -> table.foreignKeys().stream())
            .filter(key -> isOnly(key.columns(), child) && isOnly(key.parentColumns(), parent))
            .anyMatch(
                key -> declared(side).map(DeclaredTable::name).equals(Optional.of(key.parent())));
  }

  private static boolean isOnly(List<String> names, Column column) {
    return names.size() == 1 && names.get(0).equalsIgnoreCase(column.name());
  }

  private boolean canBeNull(Expr expr, Place place, int depth) {
    Predicate<Expr> operand = child -> canBeNull(child, place, depth);
    if (expr instanceof Expr.Ref) {
      return resolve(expr, place.select())
          .map(column -> canBeNull(column, place, depth))
          .orElse(true);
    } else if (expr instanceof Expr.Literal literal) {
      return literal.sql().equalsIgnoreCase("null");
    } else if (NEVER_NULL.matcher(nameOf(expr)).matches()) {
      return false;
    } else if (expr.isCall("coalesce", "ifnull")) {
      return Sequences.all(expr.children(), operand);
    }
    return expr instanceof Expr.Parameter
        || expr instanceof Expr.Subquery
        || MAKES_NULL.matcher(nameOf(expr)).matches()
        || (expr instanceof Expr.Aggregate call
            && (call.filter() != null || place.select().grouping().keys().isEmpty()))
        || (expr instanceof Expr.Call call
            && expr.isCall("case", "simple case")
            && !call.form().sql().toUpperCase(Locale.ROOT).contains("ELSE"))
        || Sequences.any(expr.children(), operand);
  }

  private boolean canBeNull(Column column, Place place, int depth) {
    if (place.present().contains(column)) {
      return false;
    }
    boolean matched =
        place.present().stream().anyMatch(other -> other.table().equals(column.table()));
    if (depth > MAX_DEPTH || (!matched && isNullExtended(column.table(), place.from()))) {
      return true;
    }
    Optional<Query> inner = definition(column.table());
    return inner.isPresent()
        ? outputCanBeNull(inner.get(), column.name(), depth + 1)
        : declared(column.table())
            .flatMap(table -> table.column(column.name()))
            .filter(DeclaredColumn::notNull)
            .isEmpty();
  }

  private boolean outputCanBeNull(Query inner, String name, int depth) {
    if (inner instanceof Query.With with) {
      return outputCanBeNull(with.body(), name, depth);
    }
    if (!(inner instanceof Query.Select select)) {
      return true;
    }
    Expr value =
        select.outputs().stream()
            .filter(output -> Token.wordOf(output.name()).equals(name))
            .map(Query.Output::expr)
            .findFirst()
            .orElse(new Expr.Ref("", name));
    return canBeNull(
        value, new Place(select, select.from(), rejected(filters(select), select)), depth);
  }

  private static boolean isNullExtended(From table, From from) {
    return Sequences.any(
        joins(from),
        join ->
            (isOuter(join, "LEFT") && join.right().leaves().contains(table))
                || (isOuter(join, "RIGHT") && join.left().leaves().contains(table)));
  }

  private static boolean isOuter(From.Join join, String side) {
    return join.operator().toUpperCase(Locale.ROOT).matches(".*(FULL|" + side + ").*");
  }

  /** Those of one FROM clause, without those of its subqueries. */
  static List<From.Join> joins(From from) {
    return from instanceof From.Nested nested
        ? joins(nested.inner())
        : from instanceof From.Join join
            ? Sequences.concat(
                Sequences.concat(joins(join.left()), joins(join.right())), List.of(join))
            : List.of();
  }

  /** The conditions that every row of the result has passed. */
  private static List<Expr> filters(Query.Select select) {
    return Stream.concat(
            conjuncts(select.where()).stream(),
            joins(select.from()).stream()
                .filter(join -> !isOuter(join, "LEFT|RIGHT|ANTI"))
                .flatMap(join -> conjuncts(join.on()).stream()))
        .toList();
  }

  private static List<Expr> conjuncts(@Nullable Expr condition) {
    return condition == null
        ? List.of()
        : condition.isCall("and", Form.PARENTHESES)
            ? condition.children().stream().flatMap(part -> conjuncts(part).stream()).toList()
            : List.of(condition);
  }

  /** The columns in which these conditions let no NULL pass. */
  private Set<Column> rejected(List<Expr> conditions, Query.Select select) {
    return conditions.stream()
        .flatMap(
            condition ->
                condition.isCall("not") && condition.children().get(0).isCall("is null")
                    ? Stream.of(condition.children().get(0).children().get(0))
                    : condition.isCall("is not null", "in", "not in", "between", "= any")
                        ? condition.children().stream().limit(1)
                        : Stream.of(condition))
        .flatMap(Nullability::strictOperands)
        .flatMap(operand -> resolve(operand, select).stream())
        .collect(toSet());
  }

  private static Stream<Expr> strictOperands(Expr expr) {
    return expr instanceof Expr.Call && STRICT.matcher(nameOf(expr)).matches()
        ? expr.children().stream().flatMap(Nullability::strictOperands)
        : Stream.of(expr);
  }

  /** The SELECT's own tables come first, and then those of the queries around it. */
  private Optional<Column> resolve(Expr expr, Query.Select select) {
    if (!(expr instanceof Expr.Ref ref)) {
      return Optional.empty();
    }
    String name = Token.wordOf(ref.column());
    List<From> own = select.from().leaves();
    Stream<From> tables =
        ref.relation().isEmpty()
            ? own.stream().filter(table -> own.size() == 1 || hasColumn(table, name))
            : Stream.concat(own.stream(), Trees.froms(query).stream())
                .filter(table -> Token.wordOf(table.alias()).equals(Token.wordOf(ref.relation())));
    return tables.findFirst().map(table -> new Column(table, name));
  }

  private boolean hasColumn(From table, String name) {
    return definition(table)
        .map(
            inner ->
                Sequences.any(inner.outputs(), output -> Token.wordOf(output.name()).equals(name)))
        .orElseGet(() -> declared(table).flatMap(own -> own.column(name)).isPresent());
  }

  private Optional<Query> definition(From table) {
    if (table instanceof From.Named named) {
      for (Query part : Trees.queries(query)) {
        if (part instanceof Query.With with && with.name().equalsIgnoreCase(named.name())) {
          return Optional.of(with.definition());
        }
      }
    }
    return table instanceof From.Derived derived ? Optional.of(derived.query()) : Optional.empty();
  }

  private Optional<DeclaredTable> declared(From table) {
    return table instanceof From.Named named && definition(table).isEmpty()
        ? schema.find(Token.wordOf(named.name()))
        : Optional.empty();
  }

  /** The name of its operator or function; empty if it has none. */
  static String nameOf(Expr expr) {
    return expr instanceof Expr.Call call
        ? call.form().name()
        : expr instanceof Expr.Aggregate call
            ? call.form().name()
            : expr instanceof Expr.Window window
                ? nameOf(window.function())
                : expr instanceof Expr.Subquery subquery ? subquery.form().name() : "";
  }
}
