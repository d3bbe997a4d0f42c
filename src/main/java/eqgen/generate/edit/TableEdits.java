package eqgen.generate.edit;

import static java.util.Objects.requireNonNull;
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
import eqgen.data.Dataset;
import eqgen.dialect.Dialect;
import eqgen.edit.Edits;
import eqgen.edit.Reducer;
import eqgen.edit.RowEdits;
import eqgen.edit.StatementEdits;
import eqgen.experiment.Experiment;
import eqgen.experiment.Statement;
import eqgen.generate.object.ObjectLayout;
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

/** Experiments whose tables, columns or types are one step smaller or plainer. */
public record TableEdits(Dialect dialect, StatementEdits statements, ObjectEdits objects)
    implements RowEdits.Rules {
  private static final List<Value> PLAIN_VALUES =
      List.of(Value.of(1), Value.of(0), new Value.Text("a"), new Value.Text("b"), Value.NULL);
  private static final int FEW_ROWS = 12;

  /**
   * Without a table that the query does not name, or with the query reading another in its place.
   */
  public List<Experiment> fewerTables(Experiment experiment) {
    List<Experiment> edits = new ArrayList<>();
    List<Table> tables = experiment.data().asTables();
    edits.add(withoutUnreadTables(experiment));
    for (int i = 0; i < tables.size() && tables.size() > 1; i++) {
      String name = tables.get(i).name();
      Experiment fewer =
          ObjectLayout.withLayers(
              withTables(experiment, Sequences.without(tables, i)),
              Sequences.without(ObjectLayout.layers(experiment), i));
      if (!reads(experiment.query(), tables.get(i))) {
        edits.add(fewer);
        continue;
      }
      for (Table other : fewer.data().asTables()) {
        UnaryOperator<From> swap =
            from ->
                from instanceof From.Named named && named.name().equals(name)
                    ? new From.Named(other.name(), named.alias())
                    : from;
        edits.add(
            fewer.withQuery(
                statements.changed(experiment, query -> Trees.rewriteFroms(query, swap)).query()));
      }
    }
    return edits;
  }

  /** With only the tables that the query names, if that query is all that the experiment runs. */
  public static Experiment withoutUnreadTables(Experiment experiment) {
    if (experiment.steps().size() != 1 || !experiment.last().hasQuery()) {
      return experiment;
    }
    List<Table> tables = experiment.data().asTables();
    List<Table> read = Sequences.filter(tables, table -> reads(experiment.query(), table));
    return read.isEmpty() || read.size() == tables.size()
        ? experiment
        : ObjectLayout.withLayers(
            withTables(experiment, read),
            Sequences.map(
                read, table -> ObjectLayout.layers(experiment).get(tables.indexOf(table))));
  }

  /** By its words, since the table may be named in a part that is opaque. */
  public static boolean reads(Statement query, Table table) {
    return Sequences.any(
        Lexer.code(query.text()), token -> token.word().equals(Token.wordOf(table.name())));
  }

  private static Experiment withTables(Experiment experiment, List<Table> tables) {
    return experiment.withData(Dataset.ofTables(tables));
  }

  public static List<Experiment> fewerColumns(Experiment experiment) {
    Function<Table, List<Table>> narrower =
        table ->
            IntStream.range(0, table.columns().size() > 1 ? table.columns().size() : 0)
                .mapToObj(
                    i ->
                        new Table(
                            table.name(),
                            Sequences.without(table.columns(), i),
                            Sequences.map(table.rows(), row -> Sequences.without(row, i))))
                .toList();
    return Lists.transform(
        Edits.inEach(experiment.data().asTables(), narrower),
        tables -> withTables(experiment, tables));
  }

  /**
   * A column gets the first type that holds its values, so a collation that stays is one that
   * matters.
   */
  public List<Experiment> plainerTypes(Experiment experiment) {
    List<Supplier<Experiment>> edits = new ArrayList<>();
    Set<Column> columns =
        experiment.data().columns().values().stream()
            .flatMap(List::stream)
            .collect(toCollection(LinkedHashSet::new));
    Set<String> taken = columns.stream().map(Column::name).collect(toSet());
    for (Column column : experiment.data().isBig() ? Set.<Column>of() : columns) {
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
          edits.add(() -> retyped(experiment, column, new Column(name, plain.get())));
        }
      }
    }
    return Lists.transform(edits, Supplier::get);
  }

  private Experiment retyped(Experiment experiment, Column old, Column plain) {
    UnaryOperator<String> rename = name -> name.equals(old.name()) ? plain.name() : name;
    List<Value> values =
        experiment.data().asTables().stream()
            .filter(table -> table.columns().contains(old))
            .flatMap(table -> table.values(table.columns().indexOf(old)).stream())
            .distinct()
            .toList();
    List<Table> tables = new ArrayList<>();
    for (Table table : experiment.data().asTables()) {
      int index = table.columns().indexOf(old);
      tables.add(
          index < 0
              ? table
              : new Table(
                  table.name(),
                  Sequences.with(table.columns(), index, plain),
                  Sequences.map(
                      table.rows(),
                      row ->
                          Sequences.with(
                              row,
                              index,
                              converted(row.get(index), plain.type().kind(), values)))));
    }
    Experiment renamed =
        objects.rewritten(
            experiment,
            node ->
                node instanceof Expr.Ref ref
                    ? new Expr.Ref(ref.relation(), rename.apply(ref.column()))
                    : node);
    return ObjectLayout.withLayers(
        withTables(renamed, tables),
        Sequences.map(
            ObjectLayout.layers(renamed),
            top ->
                top.rewrite(layer -> layer.withColumns(Sequences.map(layer.columns(), rename)))));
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

  /** Each change of a value costs a new database, so the pass waits until few rows are left. */
  public static Reducer.Pass onFewRows(Reducer.Pass pass) {
    return experiment ->
        experiment.data().size() > FEW_ROWS ? List.of() : pass.candidates(experiment);
  }

  public static Set<Value> values(Experiment experiment) {
    return experiment.data().rows().stream()
        .flatMap(row -> row.values().stream())
        .collect(toCollection(LinkedHashSet::new));
  }

  /** Values that must tie, as under a collation, can only change together. */
  public List<Experiment> allValuesAlike(Experiment experiment) {
    return Sequences.map(
        List.of(Value.of(1), new Value.Text("a")),
        plain ->
            new RowEdits(this)
                .replaced(
                    experiment,
                    Sets.filter(values(experiment), plain.getClass()::isInstance),
                    plain));
  }

  @Override
  public List<String> tables(Dataset data) {
    return data.asTables().stream().filter(table -> !table.isComputed()).map(Table::name).toList();
  }

  /** Only what the column is meant to hold: on other values its builders need not be identities. */
  @Override
  public List<Value> plainer(Dataset data, String table, int column, Value value) {
    List<Kind> holds = requireNonNull(data.columns().get(table)).get(column).type().holds();
    return PLAIN_VALUES.stream()
        .takeWhile(plain -> !plain.equals(value))
        .filter(
            plain ->
                plain instanceof Value.Null
                    || plain.getClass().isInstance(value)
                    || holds.contains(plain instanceof Value.Int ? Kind.INT : Kind.TEXT))
        .toList();
  }

  @Override
  public Experiment follow(Experiment experiment, Set<Value> old, Value plain) {
    Set<String> spellings =
        old.stream()
            .filter(plain.getClass()::isInstance)
            .map(dialect.literals()::sql)
            .collect(toSet());
    return objects.rewritten(
        experiment,
        node ->
            node instanceof Expr.Literal literal && spellings.contains(literal.sql())
                ? dialect.literals().literal(literal.kind(), plain)
                : node);
  }
}
