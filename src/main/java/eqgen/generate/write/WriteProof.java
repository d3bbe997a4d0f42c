package eqgen.generate.write;

import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.Dialect;
import eqgen.dialect.WriteForm;
import eqgen.dialect.WriteRules;
import eqgen.dialect.WriteSyntax;
import eqgen.experiment.answer.ExprType;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.answer.TypeInference;
import eqgen.generate.query.TypedQueries;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Proves that a write has one right result, whatever rows the tables hold and in whatever order
 * they are visited. It judges each write as it is generated, and each step of a reduction.
 */
record WriteProof(Dialect dialect, List<Table> tables, TableTypes types) {
  WriteProof(Dialect dialect, List<Table> tables) {
    this(dialect, tables, TableTypes.ofAnyRows(tables));
  }

  boolean holds(Write write) {
    WriteForm form = write.form();
    Write.Inserted inserted = write.inserted();
    return suits(form, write.table())
        && (!form.returnsRows() || returnsSafely(write))
        && form.effect().inserts() == (inserted != null)
        && (inserted == null || holds(write, inserted))
        && targetHolds(write);
  }

  /** Engines differ on how much of the write a subquery in RETURNING sees. */
  private boolean returnsSafely(Write write) {
    Query.Select items = write.returning();
    return !items.outputs().isEmpty()
        && !items.aggregates()
        && TypedQueries.statement(items, types, dialect).isPresent()
        && (!has(WriteRules.Trait.NO_SUBQUERIES) || Trees.queries(items).size() == 1)
        && readsSafely(items, write.table(), false);
  }

  static boolean suits(WriteForm form, Table table) {
    boolean needsKey = form.effect().resolvesConflicts() || form.is(WriteForm.Flag.ONE_ROW);
    return (!needsKey || isKeyed(table))
        && (!form.is(WriteForm.Flag.ONE_KEY) || table.keys().size() == 1);
  }

  static boolean isKeyed(Table table) {
    return table.column(Write.KEY).filter(Column::isKey).isPresent();
  }

  private boolean holds(Write write, Write.Inserted inserted) {
    Table table = write.table();
    List<String> columns = inserted.columns();
    Query query = inserted.query();
    // With two keys, one new row could push out another, and which goes first would count.
    boolean oneRow = write.effect().resolvesConflicts() && table.keys().size() > 1;
    if (columns.isEmpty()
        || (isKeyed(table) && !columns.contains(Write.KEY))
        // Engines differ on what REPLACE does with a column that it is not given.
        || (write.effect() == WriteForm.Effect.REPLACE && columns.size() < table.columns().size())
        || !columns.containsAll(write.target().taken())
        || write.form().is(query == null ? WriteForm.Flag.QUERY : WriteForm.Flag.VALUES)) {
      return false;
    } else if (query == null) {
      int key = isKeyed(table) ? columns.indexOf(Write.KEY) : -1;
      List<String> keys =
          key < 0
              ? List.of()
              : Sequences.map(inserted.values(), row -> Printer.print(row.get(key)));
      return !inserted.values().isEmpty()
          && (!oneRow || inserted.values().size() == 1)
          && Sequences.all(keys, text -> text.matches("-?\\d+"))
          && Set.copyOf(keys).size() == keys.size()
          && Sequences.all(inserted.values(), row -> mayStore(table, columns, select(row)));
    }
    return !oneRow
        && !(query instanceof Query.With)
        && TypedQueries.statement(query, types, dialect).isPresent()
        && mayStore(table, columns, query)
        && (!isKeyed(table) || hasDistinctKeys(query, columns.indexOf(Write.KEY)))
        && readsSafely(
            query,
            table,
            !write.effect().resolvesConflicts() || !has(WriteRules.Trait.NO_SELF_READS));
  }

  private static Query select(List<Expr> row) {
    return Query.Select.of(
        Sequences.map(row, expr -> new Query.Output(expr, "")), new From.None(), null);
  }

  private boolean mayStore(Table table, List<String> columns, Query query) {
    List<ExprType> found = new TypeInference(types).outputs(query);
    return found.size() == columns.size()
        && IntStream.range(0, found.size())
            .allMatch(
                i ->
                    (query instanceof Query.Select
                            && Printer.print(query.outputExprs().get(i)).equals("NULL"))
                        || found
                            .get(i)
                            .mayBeStoredIn(table.column(columns.get(i)).orElseThrow().type()));
  }

  /**
   * As in {@code SELECT s.id + 100 FROM t s WHERE ..}. Without the WHERE, SQLite would read ON
   * CONFLICT as a join's.
   */
  private boolean hasDistinctKeys(Query query, int position) {
    return query instanceof Query.Select select
        && select.from() instanceof From.Named named
        && isKeyed(named)
        && select.where() != null
        && !select.aggregates()
        && Printer.print(select.outputExprs().get(position))
            .matches("\\(?" + named.alias() + "\\." + Write.KEY + "( \\+ \\d+\\))?");
  }

  private boolean isKeyed(From.Named named) {
    return Sequences.any(tables, table -> table.name().equals(named.name()) && isKeyed(table));
  }

  private boolean targetHolds(Write write) {
    Write.Changes target = write.target();
    WriteForm form = write.form();
    Table table = write.table();
    Query.Select reading = write.reading();
    Write.KeyRange keys = target.keys();
    boolean assigns =
        !target.assignments().isEmpty()
            || !target.taken().isEmpty()
            || (keys != null && keys.moves());
    if (assigns != form.effect().assigns()
        || form.has("partner") != (target.partner() != null)
        || (!form.takesCondition() && (target.where() != null || keys != null))
        || (keys != null && !isKeyed(table))
        || (form.is(WriteForm.Flag.ONE_ROW) && (keys == null || keys.width() > 1))
        || (target.partner() != null
            && target.partner().right() instanceof From.Named named
            && !isKeyed(named))
        || reading.aggregates()
        || TypedQueries.statement(reading, types, dialect).isEmpty()) {
      return false;
    }
    List<String> columns = Sequences.map(target.assignments(), Query.Output::name);
    Query.Select values = reading.withOutputs(target.assignments()).withWhere(null);
    boolean selfReads = !has(WriteRules.Trait.NO_SELF_READS) && !form.effect().inserts();
    return mayStore(table, columns, values)
        && Sequences.all(target.assignments(), output -> isSteady(output, write))
        && (!has(WriteRules.Trait.NO_SUBQUERIES) || Trees.queries(reading).size() == 1)
        && readsSafely(reading, table, selfReads)
        && readsSafely(
            values.withFrom(new From.None()),
            table,
            selfReads && !has(WriteRules.Trait.SET_SEES_CHANGES));
  }

  /**
   * A computed key could meet, for a moment, one that a later row gives up. A constant meets itself
   * in any order.
   */
  private boolean isSteady(Query.Output assignment, Write write) {
    Table table = write.table();
    if (table.column(assignment.name()).orElseThrow().isKey()) {
      return assignment.expr() instanceof Expr.Literal literal
          && (!assignment.name().equals(Write.KEY) || literal.sql().matches("-?\\d+"));
    }
    Set<String> assigned =
        new WriteSql(write, WriteSyntax.of(dialect)).assignments(name -> name).keySet();
    return !has(WriteRules.Trait.ASSIGNS_IN_ORDER)
        || Trees.refs(assignment.expr()).stream()
            .noneMatch(
                ref ->
                    ref.relation().equals(table.name())
                        && !ref.column().equals(assignment.name())
                        && assigned.contains(ref.column()));
  }

  /** What a cascade changes while the write runs may not be read by it. */
  private boolean readsSafely(Query query, Table written, boolean itself) {
    Set<String> readable =
        new HashSet<>(Sequences.map(readable(tables, written, itself), Table::name));
    Trees.queries(query)
        .forEach(
            part ->
                readable.addAll(part instanceof Query.With with ? Set.of(with.name()) : Set.of()));
    return Sequences.all(
        Trees.froms(query),
        from ->
            !(from instanceof From.Named named)
                || named.alias().equals(written.name())
                || readable.contains(named.name()));
  }

  static List<Table> readable(List<Table> tables, Table written, boolean itself) {
    return Sequences.filter(
        tables,
        table -> table.name().equals(written.name()) ? itself : !descends(table, written, tables));
  }

  /**
   * A cascade goes on through the children of children. No table refers to a later one, so there is
   * no circle.
   */
  private static boolean descends(Table table, Table from, List<Table> tables) {
    return table.parents().contains(from.name())
        || Sequences.any(
            tables,
            parent ->
                !parent.equals(table)
                    && table.parents().contains(parent.name())
                    && descends(parent, from, tables));
  }

  private boolean has(WriteRules.Trait trait) {
    return dialect.writes().has(trait);
  }
}
