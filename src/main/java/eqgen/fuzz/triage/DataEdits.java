package eqgen.fuzz.triage;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Literals;
import eqgen.fuzz.object.Layer;
import eqgen.reduce.Edits;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Sketches whose tables are one step smaller or plainer. */
final class DataEdits {
  private static final List<Value> PLAIN_VALUES =
      List.of(Value.of(1), Value.of(0), new Value.Text("a"), new Value.Text("b"), Value.NULL);
  private static final int FEW_ROWS = 12;

  private DataEdits() {}

  /** Without a table that the query does not name, or with the query reading an earlier one. */
  static List<Sketch> ofTables(Sketch sketch) {
    List<Sketch> edits = new ArrayList<>();
    Set<String> words = words(sketch.sql());
    for (int i = 0; i < sketch.tables().size() && sketch.tables().size() > 1; i++) {
      String name = sketch.tables().get(i).name();
      Sketch fewer =
          sketch
              .withTables(Sequences.without(sketch.tables(), i))
              .withLayers(Sequences.without(sketch.layers(), i));
      if (!words.contains(Token.wordOf(name))) {
        edits.add(fewer);
      } else if (sketch.tree() != null) {
        for (Table other : fewer.tables()) {
          UnaryOperator<From> swap =
              from ->
                  from instanceof From.Named named && named.name().equals(name)
                      ? new From.Named(other.name(), named.alias())
                      : from;
          edits.add(fewer.withQuery(Trees.rewriteFroms(sketch.tree(), swap)));
        }
      }
    }
    return edits;
  }

  private static Set<String> words(String sql) {
    return Lexer.code(sql).stream().map(Token::word).collect(toSet());
  }

  static List<Sketch> ofRows(Sketch sketch) {
    List<Supplier<Sketch>> edits = new ArrayList<>();
    for (int i = 0; i < sketch.tables().size(); i++) {
      int index = i;
      Table table = sketch.tables().get(i);
      List<List<List<Value>>> removals = Edits.removals(table.rows());
      IntStream.range(0, removals.size())
          .forEach(
              removal ->
                  edits.add(
                      () ->
                          sketch.withTables(
                              Sequences.with(
                                  sketch.tables(), index, table.withRows(removals.get(removal))))));
    }
    return Lists.transform(edits, Supplier::get);
  }

  static List<Sketch> ofColumns(Sketch sketch) {
    return inEachTable(
        sketch,
        table ->
            IntStream.range(0, table.columns().size() > 1 ? table.columns().size() : 0)
                .mapToObj(
                    i ->
                        new Table(
                            table.name(),
                            Sequences.without(table.columns(), i),
                            table.rows().stream().map(row -> Sequences.without(row, i)).toList()))
                .toList());
  }

  /**
   * A column of the first type that holds its values: a collation that stays is then one that
   * matters.
   */
  static List<Sketch> ofTypes(Sketch sketch, Dialect dialect) {
    List<Sketch> edits = new ArrayList<>();
    Set<Column> columns =
        sketch.tables().stream()
            .flatMap(table -> table.columns().stream())
            .collect(toCollection(LinkedHashSet::new));
    Set<String> taken = columns.stream().map(Column::name).collect(toSet());
    for (Column column : sketch.tree() == null ? Set.<Column>of() : columns) {
      List<Value> values =
          sketch.tables().stream()
              .filter(table -> table.columns().contains(column))
              .flatMap(table -> table.values(table.columns().indexOf(column)).stream())
              .toList();
      for (Kind kind : List.of(Kind.INT, Kind.TEXT)) {
        Optional<ColumnType> plain =
            dialect.types().stream().filter(type -> type.kind() == kind).findFirst();
        if (plain.isPresent()
            && dialect.types().indexOf(plain.get()) < dialect.types().indexOf(column.type())) {
          String name =
              IntStream.iterate(1, n -> n + 1)
                  .mapToObj(n -> Column.nameFor(plain.get(), n))
                  .filter(option -> !taken.contains(option))
                  .findFirst()
                  .orElseThrow();
          edits.add(
              retyped(
                  sketch,
                  column,
                  new Column(name, plain.get()),
                  values.stream().distinct().toList()));
        }
      }
    }
    return edits;
  }

  private static Sketch retyped(Sketch sketch, Column old, Column plain, List<Value> values) {
    UnaryOperator<String> rename = name -> name.equals(old.name()) ? plain.name() : name;
    List<Table> tables = new ArrayList<>();
    for (Table table : sketch.tables()) {
      int index = table.columns().indexOf(old);
      tables.add(
          index < 0
              ? table
              : new Table(
                  table.name(),
                  Sequences.with(table.columns(), index, plain),
                  table.rows().stream()
                      .map(
                          row ->
                              Sequences.with(
                                  row,
                                  index,
                                  converted(row.get(index), plain.type().kind(), values)))
                      .toList()));
    }
    List<Layer> layers =
        sketch.layers().stream()
            .map(
                top ->
                    top.rewrite(
                        layer -> layer.withColumns(layer.columns().stream().map(rename).toList())))
            .toList();
    return sketch
        .withTables(tables)
        .withLayers(layers)
        .rewrite(
            node ->
                node instanceof Expr.Ref ref
                    ? new Expr.Ref(ref.relation(), rename.apply(ref.column()))
                    : node);
  }

  /** A value that the plain type does not hold becomes its number among the column's values. */
  private static Value converted(Value value, Kind kind, List<Value> values) {
    int number = values.indexOf(value) + 1;
    if (value instanceof Value.Null
        || (kind == Kind.INT ? value instanceof Value.Int : value instanceof Value.Text)) {
      return value;
    }
    return kind == Kind.INT ? Value.of(number) : new Value.Text("v" + number);
  }

  /** One value made plainer: wherever it stands, the query included, then cell by cell. */
  static List<Sketch> ofValues(Sketch sketch, Literals literals) {
    if (sketch.tables().stream().mapToInt(table -> table.rows().size()).sum() > FEW_ROWS) {
      return List.of();
    }
    List<Sketch> edits = new ArrayList<>();
    Set<Value> values =
        sketch.tables().stream()
            .flatMap(table -> table.rows().stream())
            .flatMap(List::stream)
            .collect(toCollection(LinkedHashSet::new));
    for (Value plain : List.of(Value.of(1), new Value.Text("a"))) {
      // Values that must tie, as under a collation, can only change together.
      edits.add(
          replaced(sketch, Sets.filter(values, plain.getClass()::isInstance), plain, literals));
    }
    for (Value old : values) {
      plainer(old, List.of(Kind.INT, Kind.TEXT)).stream()
          .filter(old.getClass()::isInstance)
          .forEach(plain -> edits.add(replaced(sketch, Set.of(old), plain, literals)));
    }
    edits.addAll(
        inEachTable(
            sketch,
            table ->
                Lists.transform(
                    Edits.inEach(table.rows(), row -> plainerRows(row, table)), table::withRows)));
    return edits;
  }

  private static Sketch replaced(Sketch sketch, Set<Value> old, Value plain, Literals literals) {
    Set<String> spellings = old.stream().map(literals::sql).collect(toSet());
    UnaryOperator<List<Value>> inRow =
        row -> row.stream().map(value -> old.contains(value) ? plain : value).toList();
    return sketch
        .withTables(
            sketch.tables().stream()
                .map(table -> table.withRows(table.rows().stream().map(inRow).toList()))
                .toList())
        .rewrite(
            node ->
                node instanceof Expr.Literal literal && spellings.contains(literal.sql())
                    ? literals.literal(literal.kind(), plain)
                    : node);
  }

  private static List<List<Value>> plainerRows(List<Value> row, Table table) {
    List<List<Value>> rows = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      for (Value plain : plainer(row.get(i), table.columns().get(i).type().holds())) {
        rows.add(Sequences.with(row, i, plain));
      }
    }
    return rows;
  }

  /** Only what the column is meant to hold: on other values its builders need not be identities. */
  private static List<Value> plainer(Value value, List<Kind> holds) {
    return PLAIN_VALUES.stream()
        .takeWhile(plain -> !plain.equals(value))
        .filter(
            plain ->
                plain instanceof Value.Null
                    || holds.contains(plain instanceof Value.Int ? Kind.INT : Kind.TEXT))
        .toList();
  }

  private static List<Sketch> inEachTable(Sketch sketch, Function<Table, List<Table>> edit) {
    return Lists.transform(Edits.inEach(sketch.tables(), edit), sketch::withTables);
  }
}
