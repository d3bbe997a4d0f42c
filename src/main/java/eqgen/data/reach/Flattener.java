package eqgen.data.reach;

import static eqgen.data.reach.CellScope.renamed;
import static eqgen.data.reach.CellScope.values;
import static eqgen.sql.Token.wordOf;

import com.google.common.collect.Streams;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.data.RowHints;
import eqgen.data.reach.CellScope.Column;
import eqgen.data.reach.FlatQuery.Cell;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.SchemaRules;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out which rows would make a query return something. Each mention of a table gets a row of
 * its own, and subqueries are replaced by their rows and conditions:
 *
 * <pre>
 * SELECT * FROM t WHERE t.a IN (SELECT b FROM u WHERE c > 5 OR c < 0)
 * a row of t and a row of u, with t.a = u.b and u.c > 5
 * </pre>
 *
 * The dice choose among the arms of an OR or a UNION. What must be absent, as under NOT EXISTS, is
 * left out. The result is only a guess, which the engine confirms or not.
 */
final class Flattener {
  static final int MAX_ROWS = 80;
  private static final int TRIES = 2000;
  private static final Set<String> RANKS = Set.of("row_number", "rank", "dense_rank");
  private static final Set<String> MATCHING = Set.of("exists", "in", "= any", "= some");
  private static final String PARENTHESES = "({0})";
  private static final Expr NULL = new Expr.Literal(Kind.ANY, "NULL");

  /** A value that we cannot work out. A condition on it is left to chance. */
  private static final Expr UNKNOWN = new Expr.Opaque("");

  private final DeclaredSchema schema;
  private final SchemaRules rules;
  private final Dice dice;
  private final FlatQuery flat = new FlatQuery();

  /** Whether to meet the first WHEN of a CASE too, which may contradict the WHERE. */
  private final boolean entersCases;

  /**
   * If mentions of a common table are to share their rows, the columns that each has been given.
   */
  private final @Nullable Map<Query.With, List<Column>> shared;

  private @Nullable List<Column> parameters;
  private int relations;
  private boolean impossible;

  private Flattener(DeclaredSchema schema, SchemaRules rules, Dice dice) {
    this.schema = schema;
    this.rules = rules;
    shared = dice.chance(0.4) ? new HashMap<>() : null;
    this.dice = dice;
    entersCases = dice.chance(0.5);
  }

  /** Chooses again if the arms that it took ask for the likes of {@code 'web' = 'store'}. */
  static FlatQuery flatten(Query query, DeclaredSchema schema, SchemaRules rules, Dice dice) {
    for (int tries = 1; ; tries++) {
      Flattener flattener = new Flattener(schema, rules, dice);
      flattener.query(query, CellScope.EMPTY);
      if (!flattener.impossible || tries == TRIES) {
        flattener.flat.applyKeys(schema);
        return flattener.flat;
      }
    }
  }

  private List<Column> query(Query query, CellScope scope) {
    if (query instanceof Query.With with) {
      return query(with.body(), new CellScope(List.of(), with, scope));
    } else if (query instanceof Query.Compound compound) {
      String operator = compound.operator().toLowerCase(Locale.ROOT);
      if (operator.startsWith("union") && dice.chance(1.0 / arms(compound))) {
        return renamed(
            query(compound.right(), scope), Sequences.map(query.outputs(), Query.Output::name));
      }
      List<Column> left = query(compound.left(), scope);
      if (operator.startsWith("intersect")) {
        equate(values(left), values(query(compound.right(), scope)));
      }
      return left;
    }
    if (query instanceof Query.Nested nested) {
      return query(nested.inner(), scope);
    }
    return query instanceof Query.Select select ? select(select, scope) : List.of();
  }

  private static int arms(Query query) {
    return query instanceof Query.Compound compound ? 1 + arms(compound.left()) : 1;
  }

  /** A query that aggregates gets its FROM and WHERE once for each row of a group or a window. */
  private List<Column> select(Query.Select select, CellScope outer) {
    List<Expr> keys = Groups.keys(select);
    List<CellScope> group = new ArrayList<>();
    for (int size = Groups.size(select, dice); size > 0; size--) {
      CellScope row = outer.inner(from(select.from(), outer));
      require(select.where(), List.of(row));
      group.add(row);

      if (group.size() > 1) {
        equate(evaluated(keys, group.subList(0, 1)), evaluated(keys, List.of(row)));
      }
    }
    List<Column> outputs = new ArrayList<>();
    for (Query.Output output : select.outputs()) {
      if (output.expr() instanceof Expr.Ref star && star.isStar()) {
        outputs.addAll(
            Sequences.filter(group.get(0).columns(), column -> column.isIn(star.relation())));
      } else {
        // Beside a window function, each of the rows is a group of its own.
        boolean alone =
            select.hasLate(Expr.Window.class) && !output.expr().has(Expr.Window.class::isInstance);
        Expr value = value(output.expr(), alone ? group.subList(0, 1) : group);
        outputs.add(new Column("", wordOf(output.name()), value));
      }
    }
    List<CellScope> late =
        Sequences.map(group, row -> outer.inner(Sequences.concat(row.columns(), outputs)));
    require(select.having(), late);
    require(select.qualify(), late);
    return outputs;
  }

  private List<Column> from(From from, CellScope scope) {
    List<Column> columns = List.of();
    if (from instanceof From.Join join) {
      return join(join, scope);
    } else if (from instanceof From.Nested nested) {
      return from(nested.inner(), scope);
    } else if (++relations > MAX_ROWS) {
      return columns;
    } else if (from instanceof From.Derived derived) {
      columns = query(derived.query(), scope);
    } else if (from instanceof From.Named named) {
      columns = table(wordOf(named.name()), scope);
    }
    return Sequences.map(
        renamed(columns, from.label().columns()),
        column -> new Column(wordOf(from.alias()), column.name(), column.value()));
  }

  private List<Column> table(String name, CellScope scope) {
    for (CellScope at = scope; at.outer() != null; at = at.outer()) {
      if (at.with() != null && wordOf(at.with().name()).equals(name)) {
        List<Column> columns = shared == null ? null : shared.get(at.with());
        if (columns == null) {
          columns = renamed(query(at.with().definition(), at.outer()), at.with().columns());
        }
        if (shared != null) {
          shared.put(at.with(), columns);
        }
        return columns;
      }
    }
    DeclaredTable table = schema.find(name).orElse(null);
    if (table == null) {
      return List.of();
    } else if (table.view()) {
      List<Query> definition = table.queries(rules);
      List<String> names = Sequences.map(table.columns(), DeclaredColumn::sql);
      return definition.isEmpty()
          ? List.of()
          : renamed(query(definition.get(0), CellScope.EMPTY), names);
    }
    int row = flat.rows.size();
    flat.rows.add(table);
    List<Column> columns = new ArrayList<>();
    for (DeclaredColumn column : table.columns()) {
      Cell cell = new Cell(row, columns.size());
      columns.add(new Column("", column.name().toLowerCase(Locale.ROOT), cell.expr()));
    }
    return columns;
  }

  private List<Column> join(From.Join join, CellScope scope) {
    String operator = join.operator().toLowerCase(Locale.ROOT);
    // The query may ask for a row without a match, with IS NULL.
    if (operator.matches(".*(right|full).*") && dice.chance(0.3)) {
      return Sequences.concat(absent(join.left(), scope), from(join.right(), scope));
    }
    List<Column> left = from(join.left(), scope);
    if (operator.contains("anti") || (operator.matches(".*(left|full).*") && dice.chance(0.3))) {
      return Sequences.concat(left, absent(join.right(), scope));
    }
    boolean lateral = join.right() instanceof From.Derived derived && derived.lateral();
    List<Column> right = from(join.right(), lateral ? scope.inner(left) : scope);
    List<Column> both = Sequences.concat(left, right);
    require(join.on(), List.of(scope.inner(both)));
    for (Column column : right) {
      if (operator.contains("natural")
          || Sequences.map(join.using(), Token::wordOf).contains(column.name())) {
        equate(
            values(Sequences.filter(left, other -> other.name().equals(column.name()))),
            List.of(column.value()));
      }
    }
    return both;
  }

  private List<Column> absent(From side, CellScope scope) {
    return Sequences.map(
        new Flattener(schema, rules, dice).from(side, scope),
        column -> new Column(column.relation(), column.name(), NULL));
  }

  /**
   * A bind parameter is a cell of the one row of parameters, if the schema has a table for those.
   */
  private Expr parameter(Expr.Parameter parameter) {
    if (parameters == null) {
      parameters = table(RowHints.PARAMETERS, CellScope.EMPTY);
    }
    return parameters.stream()
        .filter(column -> column.name().equalsIgnoreCase(parameter.sql().substring(1)))
        .map(Column::value)
        .findFirst()
        .orElse(UNKNOWN);
  }

  private void require(@Nullable Expr condition, List<CellScope> group) {
    if (condition == null) {
      return;
    }

    List<Expr> args = condition.children();
    if (condition.isCall("and", Form.PARENTHESES)) {
      args.forEach(arg -> require(arg, group));
    } else if (condition.isCall("or")) {
      require(dice.pick(args), group);
    } else if (condition.isCall("=", "==")) {
      equate(List.of(value(args.get(0), group)), List.of(value(args.get(1), group)));
    } else if (condition instanceof Expr.Subquery test && MATCHING.contains(test.form().name())) {
      List<Expr> fields =
          args.size() == 1 && args.get(0).isCall("row") ? args.get(0).children() : args;
      equate(evaluated(fields, group), values(query(test.query(), group.get(0))));
    } else {
      Expr test = value(condition, group);
      add(
          test instanceof Expr.Call call && call.form().sql().equals(PARENTHESES)
              ? call.args().get(0)
              : test);
    }
  }

  private void equate(List<Expr> firsts, List<Expr> seconds) {
    Streams.forEachPair(
        firsts.stream(),
        seconds.stream(),
        (first, second) -> {
          if (Cell.is(first) && Cell.is(second)) {
            flat.equate(Cell.in(first).get(0), Cell.in(second).get(0));
          } else {
            impossible |=
                first.equals(NULL)
                    || second.equals(NULL)
                    || (isString(first) && isString(second) && !first.equals(second));
            add(Operators.compare(first, "=", second));
          }
        });
  }

  private void add(Expr condition) {
    if (!condition.has(Expr.Opaque.class::isInstance)) {
      flat.require(condition);
    }
  }

  /** The expression over the cells. Only an aggregate sees more than the first row of the group. */
  private Expr value(Expr expr, List<CellScope> group) {
    if (expr instanceof Expr.Ref ref) {
      return group.get(0).find(ref).orElse(ref.relation().isEmpty() ? ref : UNKNOWN);
    } else if (expr instanceof Expr.Parameter parameter) {
      return parameter(parameter);
    } else if (expr.isCall("::", "cast")
        && expr.children().stream().anyMatch(Expr.Parameter.class::isInstance)) {
      return value(expr.children().get(0), group);
    } else if (expr instanceof Expr.Aggregate call) {
      return aggregate(call, group);
    } else if (expr instanceof Expr.Window window) {
      return RANKS.contains(window.function().form().name())
          ? Operators.number(1)
          : aggregate(window.function(), group);
    } else if (expr instanceof Expr.Subquery subquery) {
      return subquery.form().role() == Form.Role.SINGLE_ROW
          ? values(query(subquery.query(), group.get(0))).stream().findFirst().orElse(UNKNOWN)
          : UNKNOWN;
    } else if (expr.children().isEmpty()) {
      return expr;
    }
    if (expr.isCall("case") && entersCases && dice.chance(0.7)) {
      require(expr.children().get(0), group);
    }
    List<Expr> args = evaluated(expr.children(), group);
    return expr.isCall(Form.PARENTHESES) ? args.get(0) : Groups.call(PARENTHESES, expr.with(args));
  }

  private List<Expr> evaluated(List<Expr> exprs, List<CellScope> group) {
    return Sequences.map(exprs, expr -> value(expr, group));
  }

  private Expr aggregate(Expr.Aggregate call, List<CellScope> group) {
    return Groups.aggregate(
            call,
            Sequences.map(
                group,
                row -> call.args().isEmpty() ? UNKNOWN : value(call.args().get(0), List.of(row))))
        .orElse(UNKNOWN);
  }

  private static boolean isString(Expr expr) {
    return expr instanceof Expr.Literal literal && literal.sql().startsWith("'");
  }
}
