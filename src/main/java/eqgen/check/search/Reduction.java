package eqgen.check.search;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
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
import eqgen.reduce.Edits;
import eqgen.reduce.Shrinker;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Makes a trial smaller for as long as it shows the same: fewer rows first, then plainer values.
 */
public final class Reduction {
  private static final Duration BUDGET = Duration.ofSeconds(20);

  /** Past this many rows, only whole columns are made plainer. */
  private static final int MAX_ROWS_BY_CELL = 40;

  private static final int MAX_LENGTH_BY_CHARACTER = 16;
  private static final int RUNGS = 4;
  private static final int KEY_RUNGS = 12;

  private final List<DeclaredTable> tables;
  private final DeclaredTable parameters;
  private final References references;
  private final SchemaRules rules;
  private final Set<DeclaredColumn> keys = new HashSet<>();
  private final Map<DeclaredColumn, List<Value>> plainest = new HashMap<>();

  /** {@code tables} are those whose rows may change. */
  public Reduction(
      List<DeclaredTable> tables,
      DeclaredTable parameters,
      References references,
      SchemaRules rules) {
    this.tables = tables;
    this.parameters = parameters;
    this.references = references;
    this.rules = rules;
    for (DeclaredTable table : tables) {
      Stream.concat(table.keys().stream(), table.foreignKeys().stream().map(ForeignKey::columns))
          .flatMap(List::stream)
          .forEach(name -> table.column(name).ifPresent(keys::add));
    }
  }

  /** {@code shows} gives the run of a trial that still shows the difference. */
  Run reduce(Run start, Function<Trial, Optional<Run>> shows) {
    AtomicReference<Run> best = new AtomicReference<>(start);
    Predicate<Trial> stillShows =
        trial -> {
          Optional<Run> run =
              references.withoutOrphans(trial.data()).size() == trial.data().size()
                  ? shows.apply(trial)
                  : Optional.empty();
          run.ifPresent(best::set);
          return run.isPresent();
        };
    new Shrinker<>(start.trial(), stillShows, BUDGET)
        .run(
            List.of(
                this::fewerRows,
                this::mergedRows,
                this::plainerColumns,
                trial -> plainerEverywhere(trial, false),
                trial -> plainerEverywhere(trial, true),
                this::plainerCells,
                this::plainerArguments));
    return requireNonNull(best.get());
  }

  private List<Trial> fewerRows(Trial trial) {
    List<Supplier<Trial>> candidates = new ArrayList<>();
    for (DeclaredTable table : Lists.reverse(tables)) {
      List<List<List<Value>>> removals = Edits.removals(trial.data().rows(table.name()));
      for (int i = 0; i < removals.size(); i++) {
        int which = i;
        Supplier<Dataset> fewer = () -> trial.data().with(table.name(), removals.get(which));
        candidates.add(() -> trial.with(references.withoutOrphans(fewer.get())));
        if (tables.stream()
            .flatMap(child -> child.foreignKeys().stream())
            .anyMatch(key -> key.parent().equals(table.name()))) {
          candidates.add(() -> trial.with(references.withOrphansDetached(fewer.get())));
        }
      }
    }
    return Lists.transform(candidates, Supplier::get);
  }

  /** A parent row is dropped, and its children go to another. */
  private List<Trial> mergedRows(Trial trial) {
    List<Trial> candidates = new ArrayList<>();
    for (DeclaredTable table :
        trial.data().size() > MAX_ROWS_BY_CELL ? List.<DeclaredTable>of() : tables) {
      List<List<Value>> rows = trial.data().rows(table.name());
      for (int gone = 0; gone < rows.size() && rows.size() > 1; gone++) {
        Dataset fewer = trial.data().with(table.name(), Sequences.without(rows, gone));
        Dataset merged =
            references.redirected(fewer, table.name(), rows.get(gone), rows.get(gone == 0 ? 1 : 0));
        if (!merged.equals(fewer)) {
          candidates.add(trial.with(merged));
        }
      }
    }
    return candidates;
  }

  private List<Trial> plainerColumns(Trial trial) {
    List<Supplier<Trial>> candidates = new ArrayList<>();
    for (DeclaredTable table : tables) {
      List<List<Value>> rows = trial.data().rows(table.name());
      for (int i = 0; i < table.columns().size() && rows.size() > 1; i++) {
        int column = i;
        List<Value> common =
            new ArrayList<>(ladder(table.columns().get(column), rows.get(0).get(column)));
        rows.forEach(
            row ->
                common.retainAll(
                    Sequences.concat(
                        List.of(row.get(column)),
                        plainer(table.columns().get(column), row.get(column)))));
        for (Value plain : common) {
          candidates.add(
              () ->
                  trial.with(
                      trial
                          .data()
                          .with(
                              table.name(),
                              rows.stream()
                                  .map(row -> Sequences.with(row, column, plain))
                                  .toList())));
        }
      }
    }
    return Lists.transform(candidates, Supplier::get);
  }

  /** A value gives way to a plainer one wherever it stands, so that joins and parameters hold. */
  private List<Trial> plainerEverywhere(Trial trial, boolean keysOnly) {
    Set<List<Value>> changes = new LinkedHashSet<>();
    for (DeclaredTable table :
        trial.data().size() > MAX_ROWS_BY_CELL ? List.<DeclaredTable>of() : tables) {
      for (List<Value> row : trial.data().rows(table.name())) {
        for (int i = 0; i < row.size(); i++) {
          Value value = row.get(i);
          plainer(
                  table.columns().get(i),
                  keysOnly && !keys.contains(table.columns().get(i)) ? Value.NULL : value)
              .stream()
              .filter(plain -> !(plain instanceof Value.Null))
              .forEach(plain -> changes.add(List.of(value, plain)));
        }
      }
    }
    return Lists.transform(
        List.copyOf(changes), change -> replaced(trial, change.get(0), change.get(1), keysOnly));
  }

  private Trial replaced(Trial trial, Value old, Value plain, boolean keysOnly) {
    Trial result = trial;
    for (DeclaredTable table : tables) {
      List<List<Value>> rows =
          trial.data().rows(table.name()).stream()
              .map(
                  row ->
                      IntStream.range(0, row.size())
                          .mapToObj(
                              i ->
                                  keysOnly && !keys.contains(table.columns().get(i))
                                      ? row.get(i)
                                      : replaced(table.columns().get(i), row.get(i), old, plain))
                          .toList())
              .toList();
      result = rows.isEmpty() ? result : result.with(result.data().with(table.name(), rows));
    }
    for (DeclaredColumn parameter : parameters.columns()) {
      result =
          result.with(
              parameter.name(),
              values(trial, parameter).stream()
                  .map(value -> replaced(parameter, value, old, plain))
                  .toList());
    }
    return result;
  }

  private Value replaced(DeclaredColumn column, Value value, Value old, Value plain) {
    return value.equals(old) && plainer(column, value).contains(plain) ? plain : value;
  }

  private List<Trial> plainerCells(Trial trial) {
    List<Supplier<Trial>> candidates = new ArrayList<>();
    for (DeclaredTable table : tables) {
      List<List<Value>> rows = trial.data().rows(table.name());
      for (int i = 0; i < rows.size() && rows.size() <= MAX_ROWS_BY_CELL; i++) {
        List<Value> row = rows.get(i);
        for (int column = 0; column < row.size(); column++) {
          for (Value plain : plainer(table.columns().get(column), row.get(column))) {
            List<Value> changed = Sequences.with(row, column, plain);
            List<List<Value>> others = Sequences.with(rows, i, changed);
            candidates.add(() -> trial.with(trial.data().with(table.name(), others)));
          }
        }
      }
    }
    return Lists.transform(candidates, Supplier::get);
  }

  /** Here NULL is the least plain value: few callers ever pass it. */
  private List<Trial> plainerArguments(Trial trial) {
    List<Trial> candidates = new ArrayList<>();
    for (DeclaredColumn parameter : parameters.columns()) {
      List<Value> values = values(trial, parameter);
      if (requireNonNull(trial.arguments().get(parameter.name())).list()) {
        Edits.removals(values)
            .forEach(fewer -> candidates.add(trial.with(parameter.name(), fewer)));
      }
      Edits.inEach(
              values,
              value ->
                  (value instanceof Value.Null
                          ? ladder(parameter, value)
                          : plainer(parameter, value))
                      .stream().filter(plain -> !(plain instanceof Value.Null)).toList())
          .forEach(plain -> candidates.add(trial.with(parameter.name(), plain)));
    }
    return candidates;
  }

  private static List<Value> values(Trial trial, DeclaredColumn parameter) {
    return requireNonNull(trial.arguments().get(parameter.name())).values();
  }

  /** The values below this one on its ladder. One that is on no rung may also lose a part. */
  private List<Value> plainer(DeclaredColumn column, Value value) {
    List<Value> ladder = ladder(column, value);
    int rung = value instanceof Value.Null ? 0 : ladder.indexOf(value);
    if (rung >= 0) {
      return ladder.subList(0, rung);
    }
    List<Value> values = new ArrayList<>(ladder);
    if (Dates.parse(value).isPresent()) {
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
    return values;
  }

  /** The plainest values for a cell, in order. A date stays a date, and a document a document. */
  private List<Value> ladder(DeclaredColumn column, Value value) {
    List<Value> ladder = new ArrayList<>(column.notNull() ? List.of() : List.of(Value.NULL));

    if (Dates.parse(value).isPresent()) {
      ColumnDomain.moments().stream()
          .filter(moment -> Dates.hasTime(moment) == (column.kind() == Kind.TIMESTAMP))
          .limit(RUNGS)
          .forEach(ladder::add);
    } else if (value instanceof Value.Text text && text.value().startsWith("{")) {
      ladder.add(new Value.Text("{}"));
    } else if (column.kind() != null && column.kind() != Kind.ENUM) {
      ladder.addAll(plainest.computeIfAbsent(column, this::plainest));
    }
    return ladder;
  }

  private List<Value> plainest(DeclaredColumn column) {
    return column.kind() == Kind.INT && keys.contains(column)
        ? LongStream.rangeClosed(1, KEY_RUNGS).mapToObj(Value::of).toList()
        : new ColumnDomain(column, rules).plain().stream().limit(RUNGS).toList();
  }
}
