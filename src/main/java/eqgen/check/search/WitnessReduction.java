package eqgen.check.search;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dataset;
import eqgen.data.Dates;
import eqgen.data.References;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.ForeignKey;
import eqgen.dialect.SchemaRules;
import eqgen.edit.Edits;
import eqgen.edit.Reducer;
import eqgen.edit.RowEdits;
import eqgen.experiment.Argument;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Makes a case smaller for as long as it shows the same: fewer rows first, then plainer values. */
final class WitnessReduction {
  private static final Duration BUDGET = Duration.ofSeconds(20);

  private static final int MAX_LENGTH_BY_CHARACTER = 16;
  private static final int PLAIN_VALUES = 4;
  private static final int PLAIN_KEYS = 12;

  private final List<DeclaredTable> tables;
  private final DeclaredTable parameters;
  private final References references;
  private final SchemaRules rules;
  private final Set<DeclaredColumn> keys = new HashSet<>();
  private final Map<DeclaredColumn, List<Value>> plainest = new HashMap<>();

  /** {@code tables} are those whose rows may change. */
  WitnessReduction(List<DeclaredTable> tables, DeclaredTable parameters, CheckDatabase database) {
    this.tables = tables;
    this.parameters = parameters;
    this.references = database.loader.inserts().references();
    this.rules = database.dialect.schema();
    for (DeclaredTable table : tables) {
      Stream.concat(table.keys().stream(), table.foreignKeys().stream().map(ForeignKey::columns))
          .flatMap(List::stream)
          .forEach(name -> table.column(name).ifPresent(keys::add));
    }
  }

  /** {@code shows} runs a case, and gives what it saw if that is still the difference. */
  Observation reduce(Observation start, Function<Experiment, Optional<Observation>> shows) {
    RowEdits rows = new RowEdits(new SchemaLimits(false));
    return new Reducer(
            start,
            candidate ->
                references.withoutOrphans(candidate.data()).size() == candidate.data().size()
                    ? shows.apply(candidate)
                    : Optional.empty(),
            BUDGET)
        .run(
            List.of(
                rows::fewerRows,
                this::plainerTables,
                this::mergedRows,
                rows::plainerColumns,
                rows::plainerEverywhere,
                new RowEdits(new SchemaLimits(true))::plainerEverywhere,
                rows::plainerCells,
                this::plainerArguments));
  }

  /**
   * What the user's schema allows. A number may have to change in keys alone, and stay in others.
   */
  private final class SchemaLimits implements RowEdits.Rules {
    private final boolean keysOnly;
    private final Map<String, DeclaredTable> byName = Maps.uniqueIndex(tables, DeclaredTable::name);

    SchemaLimits(boolean keysOnly) {
      this.keysOnly = keysOnly;
    }

    @Override
    public List<String> tables(Dataset data) {
      return List.copyOf(byName.keySet());
    }

    @Override
    public List<Value> plainer(Dataset data, String table, int column, Value value) {
      DeclaredColumn declared = requireNonNull(byName.get(table)).columns().get(column);
      return keysOnly && !keys.contains(declared)
          ? List.of()
          : WitnessReduction.this.plainer(declared, value);
    }

    @Override
    public List<UnaryOperator<Dataset>> repairs(String table) {
      boolean parent =
          tables.stream()
              .flatMap(child -> child.foreignKeys().stream())
              .anyMatch(key -> key.parent().equals(table));
      return parent
          ? List.of(references::withoutOrphans, references::withOrphansDetached)
          : List.of(references::withoutOrphans);
    }

    @Override
    public Experiment follow(Experiment experiment, Set<Value> old, Value plain) {
      Experiment result = experiment;
      for (DeclaredColumn parameter : parameters.columns()) {
        UnaryOperator<Value> change =
            value ->
                old.contains(value)
                        && WitnessReduction.this.plainer(parameter, value).contains(plain)
                    ? plain
                    : value;
        List<Value> values = argument(experiment, parameter).values();
        result = with(result, parameter, Sequences.map(values, change));
      }
      return result;
    }
  }

  /**
   * Many columns of a table get their plainest value at once, since most columns of a wide table
   * play no part.
   */
  private List<Experiment> plainerTables(Experiment experiment) {
    List<Experiment> candidates = new ArrayList<>();
    for (DeclaredTable table : tables) {
      List<List<Value>> rows = experiment.data().rows(table.name());
      List<Integer> free =
          IntStream.range(0, table.columns().size())
              .filter(
                  i -> !(keys.contains(table.columns().get(i)) && table.columns().get(i).notNull()))
              .filter(i -> Sequences.any(rows, row -> !plainest(table, row, i).equals(row.get(i))))
              .boxed()
              .toList();
      for (List<Integer> kept : Edits.removals(free)) {
        List<Integer> changed = Sequences.filter(free, i -> !kept.contains(i));
        if (changed.size() > 1) {
          List<List<Value>> plain = Sequences.map(rows, row -> plainerRow(table, row, changed));
          candidates.add(experiment.withData(experiment.data().with(table.name(), plain)));
        }
      }
    }
    return candidates;
  }

  private List<Value> plainerRow(DeclaredTable table, List<Value> row, List<Integer> columns) {
    List<Value> plain = new ArrayList<>(row);
    columns.forEach(i -> plain.set(i, plainest(table, row, i)));
    return plain;
  }

  private Value plainest(DeclaredTable table, List<Value> row, int column) {
    return row.get(column) instanceof Value.Null
        ? Value.NULL
        : plainValues(table.columns().get(column), row.get(column)).stream()
            .findFirst()
            .orElse(row.get(column));
  }

  /** A parent row is dropped, and its children go to another. */
  private List<Experiment> mergedRows(Experiment experiment) {
    List<Experiment> candidates = new ArrayList<>();
    for (DeclaredTable table :
        experiment.data().size() > RowEdits.MOST_ROWS_BY_CELL ? List.<DeclaredTable>of() : tables) {
      List<List<Value>> rows = experiment.data().rows(table.name());
      for (int gone = 0; gone < rows.size() && rows.size() > 1; gone++) {
        Dataset fewer = experiment.data().with(table.name(), Sequences.without(rows, gone));
        Dataset merged =
            references.redirected(fewer, table.name(), rows.get(gone), rows.get(gone == 0 ? 1 : 0));
        if (!merged.equals(fewer)) {
          candidates.add(experiment.withData(merged));
        }
      }
    }
    return candidates;
  }

  /** Here NULL is the least plain value: few callers ever pass it. */
  private List<Experiment> plainerArguments(Experiment experiment) {
    List<Experiment> candidates = new ArrayList<>();
    for (DeclaredColumn parameter : parameters.columns()) {
      List<Value> values = argument(experiment, parameter).values();
      if (argument(experiment, parameter).list()) {
        Edits.removals(values).forEach(fewer -> candidates.add(with(experiment, parameter, fewer)));
      }
      Function<Value, List<Value>> others =
          value ->
              Sequences.filter(
                  value instanceof Value.Null
                      ? plainValues(parameter, value)
                      : plainer(parameter, value),
                  plain -> !(plain instanceof Value.Null));
      Edits.inEach(values, others).forEach(own -> candidates.add(with(experiment, parameter, own)));
    }
    return candidates;
  }

  private static Argument argument(Experiment experiment, DeclaredColumn parameter) {
    return requireNonNull(experiment.last().arguments().get(parameter.name()));
  }

  private static Experiment with(
      Experiment experiment, DeclaredColumn parameter, List<Value> values) {
    Map<String, Argument> arguments = new LinkedHashMap<>(experiment.last().arguments());
    arguments.put(parameter.name(), new Argument(values, argument(experiment, parameter).list()));
    return experiment.withArguments(arguments);
  }

  /**
   * The plain values that come before this one. A value that is not plain may also be shortened.
   */
  private List<Value> plainer(DeclaredColumn column, Value value) {
    List<Value> plainValues = plainValues(column, value);
    int place = value instanceof Value.Null ? 0 : plainValues.indexOf(value);
    if (place >= 0) {
      return plainValues.subList(0, place);
    }
    List<Value> values = new ArrayList<>(plainValues);
    if (Dates.parse(value).isPresent()) {
      Value whole = Dates.second(Dates.parse(value).orElseThrow());
      if (Value.bare(value).contains(".")) {
        values.addAll(List.of(whole, new Value.Text(Value.bare(whole) + ".5")));
        values.remove(value);
      }
      if (Dates.hasTime(value) && column.kind() != Kind.TIMESTAMP) {
        values.add(Dates.day(Dates.parse(value).orElseThrow()));
      }
    } else if (value instanceof Value.Text text
        && column.kind() == Kind.TEXT
        && text.value().length() > 1
        && text.value().chars().noneMatch(unit -> Character.isSurrogate((char) unit))) {
      String string = text.value();
      Stream.of(
              string.substring(0, string.length() / 2),
              string.substring(0, string.length() * 7 / 8),
              string.substring(0, string.length() - 1),
              string.substring(1))
          .forEach(part -> values.add(new Value.Text(part)));
      for (int i = 1; i < string.length() - 1 && string.length() <= MAX_LENGTH_BY_CHARACTER; i++) {
        values.add(new Value.Text(string.substring(0, i) + string.substring(i + 1)));
      }
      values.add(ColumnDomain.letters(string.length()));
    } else if (value instanceof Value.Decimal decimal) {
      values.add(
          ColumnDomain.of(
              decimal.value().setScale(decimal.value().scale() - 1, RoundingMode.DOWN)));
    }
    if (column.kind() != null && column.kind().isNumber()) {
      ColumnDomain.number(value).ifPresent(number -> values.addAll(rounder(number)));
    }
    return values;
  }

  /** Round numbers that are nearer to zero: for 5432 they are 10, 100, 1000 and 5000. */
  private static List<Value> rounder(BigDecimal number) {
    List<BigDecimal> round = new ArrayList<>();
    for (BigDecimal power = BigDecimal.TEN;
        power.compareTo(number.abs()) < 0;
        power = power.multiply(BigDecimal.TEN)) {
      round.add(number.signum() < 0 ? power.negate() : power);
    }
    if (!round.isEmpty()) {
      round.add(number.round(new MathContext(1, RoundingMode.DOWN)));
    }
    return round.stream()
        .filter(other -> other.compareTo(number) != 0)
        .map(ColumnDomain::of)
        .toList();
  }

  /** The plainest values for a cell, in order. A date stays a date, and a document a document. */
  private List<Value> plainValues(DeclaredColumn column, Value value) {
    List<Value> plainValues = new ArrayList<>(column.notNull() ? List.of() : List.of(Value.NULL));

    if (Dates.parse(value).isPresent()) {
      ColumnDomain.moments().stream()
          .filter(moment -> Dates.hasTime(moment) == (column.kind() == Kind.TIMESTAMP))
          .limit(PLAIN_VALUES)
          .forEach(plainValues::add);
    } else if (value instanceof Value.Text text && text.value().startsWith("{")) {
      plainValues.add(new Value.Text("{}"));
    } else if (column.kind() != null && column.kind() != Kind.ENUM) {
      plainValues.addAll(plainest.computeIfAbsent(column, this::plainest));
    }
    return plainValues;
  }

  private List<Value> plainest(DeclaredColumn column) {
    return column.kind() == Kind.INT && keys.contains(column)
        ? LongStream.rangeClosed(1, PLAIN_KEYS).mapToObj(Value::of).toList()
        : new ColumnDomain(column, rules).plain().stream().limit(PLAIN_VALUES).toList();
  }
}
