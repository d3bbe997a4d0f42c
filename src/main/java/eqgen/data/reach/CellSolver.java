package eqgen.data.reach;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Table;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dataset;
import eqgen.data.PartialRow;
import eqgen.data.RowHints;
import eqgen.data.RowHints.Link;
import eqgen.data.RowHints.Pool;
import eqgen.data.RowHints.Slot;
import eqgen.data.aim.Aim;
import eqgen.data.reach.FlatQuery.Cell;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.Literals;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.sql.Expr;
import eqgen.sql.Lexer;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Token;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Chooses values for the cells of a {@link FlatQuery}, one at a time. With the earlier values
 * written in, {@code a < b} becomes {@code 5 < b}: a condition on one column, for which {@link Aim}
 * finds values that pass. It never goes back on a choice, so a condition may be left unmet.
 */
public final class CellSolver {
  /** A value that no condition decides is at least some random distance from the plainest one. */
  private static final int SPREAD = 20;

  private static final double SMALL = 999;
  private static final Duration TIMEOUT = Duration.ofMillis(500);

  private final Session session;
  private final SchemaRules rules;
  private final Literals literals;
  private final RowHints base;
  private final Table<Slot, String, Pool> pools = HashBasedTable.create();
  private final Map<String, Expr> constants = new HashMap<>();
  private final Set<Link> links = new LinkedHashSet<>();

  /** {@code base} is what the schema's types and CHECKs allow. */
  public CellSolver(Session session, SchemaRules rules, Literals literals, RowHints base) {
    this.base = base;
    this.session = session;
    this.rules = rules;
    this.literals = literals;
  }

  /**
   * Where it is free to, it avoids the values of the {@code earlier} rows, so as not to join them.
   */
  public List<PartialRow> solve(Query whole, DeclaredSchema schema, Dataset earlier, Dice dice) {
    FlatQuery query = Flattener.flatten(whole, schema, rules, dice);
    Map<Cell, List<Cell>> classes = query.classes();
    Map<Cell, Value> values = new HashMap<>();
    List<Cell> order = dice.shuffled(classes.keySet());
    // A cell with conditions of its own has the least room, so it chooses first.
    order.sort(Comparator.comparing(leader -> decidedBy(leader, query, Map.of()).isEmpty()));
    // A list can be made to hold any value, so it chooses last.
    order.sort(Comparator.comparing(leader -> query.column(leader).kind() == Kind.LIST));
    SetMultimap<Slot, Value> taken = HashMultimap.create();
    for (Cell leader : order) {
      DeclaredTable table = query.rows.get(leader.row());
      List<Cell> cells = classes.getOrDefault(leader, List.of());
      Set<Value> avoided = new HashSet<>();
      for (Cell cell : cells) {
        avoided.addAll(taken.get(query.slot(cell)));
        if (!query.slot(cell).equals(query.slot(leader))) {
          links.add(new Link(query.slot(leader), query.slot(cell), true));
        }
        earlier
            .rows(query.rows.get(cell.row()).name())
            .forEach(row -> avoided.add(row.get(cell.column())));
      }
      String conditions =
          decidedBy(leader, query, values).stream()
              .map(condition -> "(" + sql(condition, leader, query, values) + ")")
              .distinct()
              .collect(joining(" AND "));
      Value value = choose(table, query.column(leader), conditions, avoided, dice);
      values.put(leader, value);
      cells.forEach(cell -> taken.put(query.slot(cell), value));
    }
    List<PartialRow> rows =
        Sequences.map(query.rows, table -> new PartialRow(table.name(), new HashMap<>()));
    values.forEach(
        (leader, value) -> {
          for (Cell cell : classes.getOrDefault(leader, List.of())) {
            new ColumnDomain(query.column(cell), rules)
                .fit(value)
                .filter(fitted -> !(fitted instanceof Value.Null && query.column(cell).notNull()))
                .ifPresent(fitted -> rows.get(cell.row()).cells().put(cell.column(), fitted));
          }
        });
    return IntStream.range(0, rows.size())
        .filter(row -> query.first(row) == row)
        .mapToObj(rows::get)
        .toList();
  }

  /** The conditions in which this is the only cell that has no value yet. */
  private static List<Expr> decidedBy(Cell leader, FlatQuery query, Map<Cell, Value> values) {
    return Sequences.filter(
        query.conditions,
        condition ->
            Cell.in(condition).stream()
                .map(query::leader)
                .filter(cell -> !values.containsKey(cell))
                .distinct()
                .toList()
                .equals(List.of(leader)));
  }

  /** The condition on the leader's column alone, with each other operand worked out. */
  private String sql(Expr condition, Cell leader, FlatQuery query, Map<Cell, Value> values) {
    Expr written =
        condition.rewrite(
            node -> {
              if (!Cell.is(node)) {
                return node;
              }
              Cell cell = Cell.in(node).get(0);
              Value value = values.get(query.leader(cell));
              return value == null
                  ? new Expr.Ref(query.rows.get(leader.row()).sql(), query.column(leader).sql())
                  : new Expr.Opaque(typed(value, query.column(cell)));
            });
    return Printer.print(written.with(Sequences.map(written.children(), this::folded)));
  }

  /** Against a literal, {@link Aim} needs two statements; against {@code 2000 + 1}, dozens. */
  private Expr folded(Expr operand) {
    if (operand instanceof Expr.Literal || operand.has(Expr.Ref.class::isInstance)) {
      return operand;
    }
    return constants.computeIfAbsent(
        Printer.print(operand),
        sql -> {
          Value value =
              session.run("SELECT " + sql, TIMEOUT) instanceof Outcome.Rows result
                      && result.rows().size() == 1
                  ? result.rows().get(0).get(0)
                  : Value.NULL;
          Value plain =
              value instanceof Value.Other other
                  ? new Value.Text(other.text())
                  : value instanceof Value.Real
                      ? ColumnDomain.number(value).map(ColumnDomain::of).orElse(value)
                      : value;
          return value instanceof Value.Null ? operand : new Expr.Opaque(literals.sql(plain));
        });
  }

  /** A date is held as a string, on which the engine could do no arithmetic. */
  private String typed(Value value, DeclaredColumn column) {
    String literal = literals.sql(value);
    return rules.values().flexible() || column.kind() == Kind.TEXT || !(value instanceof Value.Text)
        ? "(" + literal + ")"
        : rules.values().cast().replace("{type}", column.type()).replace("{0}", literal);
  }

  private Value choose(
      DeclaredTable table,
      DeclaredColumn column,
      String conditions,
      Set<Value> avoided,
      Dice dice) {
    ColumnDomain domain = new ColumnDomain(column, rules);
    Pool pool = pool(table, column, conditions);
    List<Value> allowed = pool.groups().stream().flatMap(List::stream).toList();
    if (pool.aimed().isEmpty()
        && !domain.plain().isEmpty()
        && allowed.containsAll(domain.plain())) {
      int first = dice.below(SPREAD);
      allowed =
          IntStream.rangeClosed(first, first + avoided.size())
              .mapToObj(step -> domain.near(domain.plain().get(0), step))
              .toList();
    } else if (!pool.aimed().isEmpty()) {
      allowed = dice.pick(pool.aimed());
    }
    List<Value> unused = Sequences.filter(allowed, value -> !avoided.contains(value));
    return allowed.isEmpty() ? Value.NULL : dice.pick(unused.isEmpty() ? allowed : unused);
  }

  /** Aims at a table that has only this column, since each column costs a statement or more. */
  private Pool pool(DeclaredTable table, DeclaredColumn column, String conditions) {
    Slot slot = new Slot(table.name(), column.name());
    ColumnDomain domain = new ColumnDomain(column, rules);
    Pool usual = base.pools().getOrDefault(slot, new Pool(List.of(domain.plain()), List.of()));
    Pool known = conditions.isEmpty() ? usual : pools.get(slot, conditions);
    if (known != null) {
      return known;
    }
    // Each number that overflows the declared type would cost Aim a dozen statements.
    DeclaredColumn wide =
        domain.kind().isNumber()
            ? new DeclaredColumn(
                column.name(),
                column.sql(),
                "",
                "",
                column.kind(),
                column.notNull(),
                column.origin())
            : column;
    DeclaredTable narrow =
        DeclaredTable.keyless(table.name(), table.sql(), List.of(wide), table.definitions());
    List<Token> query = Lexer.code("SELECT 1 FROM " + table.sql() + " WHERE " + conditions);
    Aim aim = Aim.at(List.of(query), new DeclaredSchema(List.of(narrow)), session, rules, literals);
    Pool pool = fitted(aim.usual().pools().getOrDefault(slot, usual), domain);
    pools.put(slot, conditions, pool);
    return pool;
  }

  /** Without the numbers that are far larger than the conditions call for. */
  private static Pool fitted(Pool pool, ColumnDomain domain) {
    ToDoubleFunction<Value> size =
        value -> Math.abs(ColumnDomain.number(value).orElse(BigDecimal.ZERO).doubleValue());
    double least = pool.aimed().stream().flatMap(List::stream).mapToDouble(size).min().orElse(0);
    double limit = Math.max(SMALL, 2 * least);
    Predicate<Value> fits =
        value ->
            !domain.kind().isNumber()
                || (size.applyAsDouble(value) <= limit && domain.fit(value).isPresent());
    return new Pool(filtered(pool.groups(), fits), filtered(pool.aimed(), fits));
  }

  private static List<List<Value>> filtered(List<List<Value>> groups, Predicate<Value> test) {
    return groups.stream()
        .map(group -> Sequences.filter(group, test))
        .filter(group -> !group.isEmpty())
        .toList();
  }

  /** For more rows, which come near to the conditions and joins that it has been given so far. */
  RowHints hints() {
    Map<Slot, Pool> merged = new HashMap<>(base.pools());
    for (Slot slot : pools.rowKeySet()) {
      Collection<Pool> own = pools.row(slot).values();
      merged.put(
          slot,
          new Pool(
              own.stream().flatMap(pool -> pool.groups().stream()).toList(),
              own.stream().flatMap(pool -> pool.aimed().stream()).toList()));
    }
    List<Link> all = Sequences.concat(base.links(), List.copyOf(links));
    return new RowHints(merged, all, base.goals(), base.valid(), base.counted());
  }
}
