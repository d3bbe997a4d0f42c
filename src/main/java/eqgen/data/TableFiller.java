package eqgen.data;

import static java.util.Objects.requireNonNull;

import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.References.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Generates one table's rows for one dataset, keeping its keys unique and its foreign keys valid.
 */
final class TableFiller {
  private static final int ATTEMPTS = 12;

  private final TableSpec spec;
  private final RowStyle style;
  private final Dice dice;
  private final Map<String, TableFiller> byName;
  private final Set<Integer> pointing = new HashSet<>();
  private final List<ColumnValues> byColumn = new ArrayList<>();
  private final TakenKeys taken;
  private final List<List<RowHints.WantedRows>> valid = new ArrayList<>();
  private final List<List<Value>> rows = new ArrayList<>();
  private int inherited;

  /** {@code byName} holds the fillers so far; the caller adds this one. */
  TableFiller(
      TableSpec spec,
      RowStyle style,
      RowHints.@Nullable WantedRows goal,
      Dice dice,
      Map<String, TableFiller> byName) {
    this.spec = spec;
    this.style = style;
    this.dice = dice;
    this.byName = byName;
    taken = new TakenKeys(spec.keys());
    rows.addAll(spec.given());
    if (spec.isGiven()) {
      return;
    }
    for (ColumnValues.Source source : spec.sources()) {
      byColumn.add(
          new ColumnValues(
              source, style, goal == null ? List.of() : valuesFor(goal, source), dice));
    }
    spec.references().forEach(reference -> pointing.addAll(reference.columns()));
    for (List<RowHints.WantedRows> options : spec.valid()) {
      // Sometimes the engine judges a CHECK, or only the values known to pass it would occur.
      if (dice.chance(0.9)
          && (goal == null || Collections.disjoint(goal.slots(), options.get(0).slots()))) {
        valid.add(
            dice.chance(style.distinct()) || style.covering()
                ? options
                : List.of(dice.pick(options), dice.pick(options)));
      }
    }
  }

  private static List<Value> valuesFor(RowHints.WantedRows goal, ColumnValues.Source source) {
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < goal.slots().size(); i++) {
      if (goal.slots().get(i).equals(source.slot())) {
        values.add(goal.values().get(i));
      }
    }
    return values;
  }

  List<List<Value>> rows() {
    return rows;
  }

  /** Starts from up to so many earlier rows, and gives a few of their cells new values. */
  void inherit(List<List<Value>> earlier, int count) {
    if (spec.isGiven() || earlier.isEmpty()) {
      return;
    }
    rows.addAll(earlier);
    while (rows.size() > count) {
      rows.remove(dice.below(rows.size()));
    }
    rows.forEach(taken::claim);
    inherited = rows.size();
    for (int i = 0; i < inherited; i++) {
      Value[] cells = rows.get(i).toArray(Value[]::new);
      int chosen = dice.chance(1.0 / inherited) ? dice.below(cells.length) : -1;
      for (int column = 0; column < cells.length; column++) {
        ColumnValues values = byColumn.get(column);
        if (!values.source().unique()
            && (column == chosen || (values.isPinned() && dice.chance(0.7)))) {
          forget(cells, column);
        }
      }
      taken.release(rows.get(i));
      if (complete(cells, 0) && taken.clash(Arrays.asList(cells)).isEmpty()) {
        rows.set(i, Arrays.asList(cells));
      }
      taken.claim(rows.get(i));
    }
  }

  /** Starts from the earlier rows as they are, and adds the partial ones with their gaps filled. */
  void extend(List<List<Value>> earlier, List<PartialRow> partial) {
    rows.addAll(earlier);
    rows.forEach(taken::claim);
    partial.forEach(row -> add(new Value[byColumn.size()], row.cells()));
    inherited = rows.size();
  }

  /** Adds rows up to the count. A row for which no free key or no parent is found is left out. */
  void fill(int count) {
    for (int i = inherited; i < count && !spec.isGiven(); i++) {
      Value[] cells = new Value[byColumn.size()];
      if (!rows.isEmpty() && dice.chance(style.copies())) {
        dice.pick(rows).toArray(cells);
        if (dice.chance(0.5)) {
          forget(cells, dice.below(cells.length));
        }
      } else {
        for (List<RowHints.WantedRows> options : valid) {
          RowHints.WantedRows passing = dice.pick(options);
          for (int column = 0; column < cells.length; column++) {
            for (Value value : valuesFor(passing, spec.sources().get(column))) {
              // Only a parent can give a foreign key its value.
              if (value instanceof Value.Null || !pointing.contains(column)) {
                cells[column] = value;
              }
            }
          }
        }
      }
      add(cells, Map.of());
    }
  }

  /** Fills the empty cells and adds the row, drawing its key again while that is taken. */
  private void add(Value[] cells, Map<Integer, Value> fixed) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      fixed.forEach((column, value) -> cells[column] = value);
      if (!complete(cells, attempt)) {
        return;
      }
      List<Value> row = Arrays.asList(cells);
      List<Integer> clash = taken.clash(row);
      if (clash.isEmpty()) {
        taken.claim(row);
        rows.add(row);
        return;
      }
      forget(cells, dice.pick(clash));
    }
  }

  @SuppressWarnings("NullAway") // An empty cell is null only until complete() has run.
  private void forget(Value[] cells, int column) {
    cells[column] = null;
    for (Reference reference : spec.references()) {
      if (reference.columns().contains(column)) {
        reference.columns().forEach(other -> cells[other] = null);
      }
    }
  }

  private boolean complete(Value[] cells, int attempt) {
    for (Reference reference : spec.references()) {
      if (!reference.backward() && !point(cells, reference, parents(reference), attempt)) {
        return false;
      }
    }
    for (int column = 0; column < cells.length; column++) {
      if (cells[column] == null) {
        cells[column] = value(cells, byColumn.get(column), attempt);
      }
    }
    return true;
  }

  private List<List<Value>> parents(Reference reference) {
    TableFiller parent = byName.get(reference.parent());
    return parent == null || reference.parentColumns().isEmpty() ? List.of() : parent.rows;
  }

  private Value value(Value[] cells, ColumnValues values, int attempt) {
    ColumnValues.Source source = values.source();
    if (source.column().generated() || (attempt == 0 && values.wantsNull(rows.size()))) {
      return Value.NULL;
    }
    Optional<Value> shared =
        source.partners().isEmpty() || attempt > 3
            ? Optional.empty()
            : shared(cells, values, attempt);
    Value value = shared.isPresent() ? shared.get() : values.next(rows.size(), attempt);
    return value instanceof Value.Null && source.column().notNull()
        ? dice.pick(source.domain().plain())
        : value;
  }

  /** A value that a column which this one is compared with already holds, or one next to it. */
  private Optional<Value> shared(Value[] cells, ColumnValues values, int attempt) {
    ColumnValues.Source source = values.source();
    List<ColumnValues.Partner> partners = source.partners();
    ColumnValues.Partner partner = dice.pick(partners);
    TableFiller other = requireNonNull(byName.get(partner.table()));
    List<List<Value>> others = other.rows;
    boolean sameTable = isOwn(partner);
    double chance = style.joins() / (partner.equal() && !sameTable ? 1 : values.isAimed() ? 6 : 2);
    if (!dice.chance(chance) || (others.isEmpty() && !sameTable)) {
      return Optional.empty();
    }
    Value value =
        sameTable && (others.isEmpty() || dice.chance(0.5))
            ? cells[partner.column()]
            : others.get(values.choose(others.size(), rows.size(), attempt)).get(partner.column());
    if (value == null || value instanceof Value.Null) {
      return Optional.empty();
    }
    if (source.domain().kind() == Kind.LIST
        && other.spec.sources().get(partner.column()).domain().kind() != Kind.LIST) {
      // As in id = ANY(:ids), where the list is to hold values of the column.
      List<Value> items = new ArrayList<>(List.of(value));
      while (!others.isEmpty() && dice.chance(0.5)) {
        items.add(dice.pick(others).get(partner.column()));
      }
      return source.domain().listOf(Sequences.filter(items, item -> !(item instanceof Value.Null)));
    }
    return source
        .domain()
        .fit(value)
        .map(
            same ->
                partner.equal() || dice.chance(0.5)
                    ? same
                    : source.domain().near(same, dice.chance(0.5) ? 1 : -1));
  }

  private boolean isOwn(ColumnValues.Partner partner) {
    return partner.table().equals(spec.table());
  }

  /** Points the row at a parent that agrees with its filled cells, or nowhere. False if neither. */
  private boolean point(
      Value[] cells, Reference reference, List<List<Value>> parents, int attempt) {
    List<Integer> columns = reference.columns();
    int optional = -1;
    for (int column : columns) {
      if (cells[column] instanceof Value.Null) {
        return true;
      }
      optional =
          cells[column] == null && !byColumn.get(column).source().column().notNull()
              ? column
              : optional;
    }
    List<List<Value>> keys = new ArrayList<>(parents.size());
    for (List<Value> parent : parents) {
      List<Value> key = reference.key(parent);
      if (agrees(cells, columns, key)) {
        keys.add(key);
      }
    }
    if (optional >= 0
        && (keys.isEmpty()
            || attempt == ATTEMPTS - 1
            || (attempt == 0 && byColumn.get(optional).wantsNull(rows.size())))) {
      cells[optional] = Value.NULL;
      return true;
    } else if (keys.isEmpty()) {
      return false;
    }
    ColumnValues values = byColumn.get(columns.get(0));
    if (attempt == 0
        && (values.isAimed() || values.source().partners().stream().anyMatch(this::isOwn))) {
      Value wanted =
          values.isAimed()
              ? values.next(rows.size(), 0)
              : shared(cells, values, 0).orElse(Value.NULL);
      List<List<Value>> fitting = keys.stream().filter(key -> key.get(0).equals(wanted)).toList();
      keys = fitting.isEmpty() ? keys : fitting;
    }
    List<Value> key = keys.get(values.choose(keys.size(), rows.size(), attempt));
    for (int i = 0; i < columns.size(); i++) {
      cells[columns.get(i)] = key.get(i);
    }
    return true;
  }

  private static boolean agrees(Value[] cells, List<Integer> columns, List<Value> key) {
    for (int i = 0; i < columns.size(); i++) {
      Value cell = cells[columns.get(i)];
      if (key.get(i) instanceof Value.Null || (cell != null && !cell.equals(key.get(i)))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Sets the keys that point at this table or a later one, now that those have rows: as a chain, as
   * a tree, or freely. A row for which that fails is left an orphan.
   */
  @SuppressWarnings("NullAway") // As in forget().
  void pointBack(boolean cycles) {
    for (Reference reference : spec.references()) {
      if (!reference.backward() || spec.isGiven()) {
        continue;
      }
      boolean own = reference.parent().equals(spec.table());
      List<Integer> free =
          reference.columns().stream().filter(column -> !isBound(reference, column)).toList();
      boolean rooted =
          free.stream().anyMatch(column -> !byColumn.get(column).source().column().notNull());
      boolean chain = dice.chance(0.3);
      boolean tree = !cycles || (own && (chain || dice.chance(0.5)));
      for (int i = inherited; i < rows.size(); i++) {
        List<Value> row = rows.get(i);
        List<List<Value>> parents =
            !tree
                ? parents(reference)
                : !own
                    ? List.of()
                    : rows.subList(chain ? Math.max(0, i - 1) : 0, i == 0 && !rooted ? 1 : i);
        taken.release(row);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
          Value[] cells = row.toArray(Value[]::new);
          free.forEach(column -> cells[column] = null);
          boolean detach =
              attempt == 0
                  && !(tree && chain)
                  && dice.chance(style.covering() ? 0.2 : style.nulls());
          if (point(cells, reference, detach ? List.of() : parents, attempt + 1)) {
            free.forEach(
                column -> cells[column] = cells[column] == null ? row.get(column) : cells[column]);
            if (taken.clash(Arrays.asList(cells)).isEmpty()) {
              rows.set(i, Arrays.asList(cells));
              break;
            }
          }
        }
        taken.claim(rows.get(i));
      }
    }
  }

  /** Whether the column is also in another foreign key, or in the key that this one points at. */
  private boolean isBound(Reference reference, int column) {
    return spec.references().stream()
            .anyMatch(other -> !other.equals(reference) && other.columns().contains(column))
        || (reference.parent().equals(spec.table()) && reference.parentColumns().contains(column));
  }
}
