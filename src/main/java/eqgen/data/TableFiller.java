package eqgen.data;

import eqgen.core.Dice;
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

/** One table's rows while they are being made. */
final class TableFiller {
  private static final int ATTEMPTS = 12;

  private final TableSpec plan;
  private final RowStyle style;
  private final Dice dice;
  private final List<TableFiller> byPlace;
  private final Map<String, TableFiller> byName;
  private final Set<Integer> pointing = new HashSet<>();
  private final List<ColumnValues> supplies = new ArrayList<>();
  private final TakenKeys taken;
  private final List<List<RowHints.Goal>> valid = new ArrayList<>();
  private final List<List<Value>> rows = new ArrayList<>();
  private int inherited;

  /** The tables that were begun so far, this one included, are in both of the collections. */
  TableFiller(
      TableSpec plan,
      RowStyle style,
      RowHints.@Nullable Goal goal,
      Dice dice,
      List<TableFiller> byPlace,
      Map<String, TableFiller> byName) {
    this.plan = plan;
    this.style = style;
    this.dice = dice;
    this.byPlace = byPlace;
    this.byName = byName;
    taken = new TakenKeys(plan.keys());
    rows.addAll(plan.given());
    if (plan.isGiven()) {
      return;
    }
    for (ColumnValues.Source source : plan.sources()) {
      supplies.add(
          new ColumnValues(
              source, style, goal == null ? List.of() : valuesFor(goal, source), dice));
    }

    plan.references().forEach(reference -> pointing.addAll(reference.columns()));
    for (List<RowHints.Goal> options : plan.valid()) {
      // Now and then the engine gets to judge, or only the sampled values would ever be seen.
      if (dice.chance(0.9)
          && (goal == null || Collections.disjoint(goal.slots(), options.get(0).slots()))) {
        valid.add(
            dice.chance(style.distinct()) || style.survey()
                ? options
                : List.of(dice.pick(options), dice.pick(options)));
      }
    }
  }

  private static List<Value> valuesFor(RowHints.Goal goal, ColumnValues.Source source) {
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

  /** Starts from up to so many earlier rows, with a few of their cells dealt anew. */
  void inherit(List<List<Value>> earlier, int count) {
    if (plan.isGiven() || earlier.isEmpty()) {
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
        ColumnValues supply = supplies.get(column);
        if (!supply.source().unique()
            && (column == chosen || (supply.isPinned() && dice.chance(0.7)))) {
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

  /** Adds rows, until there would be so many if each found room. */
  void fill(int count) {
    for (int i = inherited; i < count && !plan.isGiven(); i++) {
      Value[] cells = new Value[supplies.size()];
      if (!rows.isEmpty() && dice.chance(style.copies())) {
        dice.pick(rows).toArray(cells);
        if (dice.chance(0.5)) {
          forget(cells, dice.below(cells.length));
        }
      } else {
        for (List<RowHints.Goal> options : valid) {
          RowHints.Goal passing = dice.pick(options);
          for (int column = 0; column < cells.length; column++) {
            for (Value value : valuesFor(passing, plan.sources().get(column))) {
              // Only a parent can give a foreign key its value.
              if (value instanceof Value.Null || !pointing.contains(column)) {
                cells[column] = value;
              }
            }
          }
        }
      }
      add(cells);
    }
  }

  /** Fills the empty cells, and empties one of a key for as long as another row has that key. */
  private void add(Value[] cells) {
    for (int attempt = 0; attempt < ATTEMPTS && complete(cells, attempt); attempt++) {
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
    for (Reference reference : plan.references()) {
      if (reference.columns().contains(column)) {
        reference.columns().forEach(other -> cells[other] = null);
      }
    }
  }

  private boolean complete(Value[] cells, int attempt) {
    for (Reference reference : plan.references()) {
      if (!reference.backward() && !point(cells, reference, parents(reference), attempt)) {
        return false;
      }
    }
    for (int column = 0; column < cells.length; column++) {
      if (cells[column] == null) {
        cells[column] = value(cells, supplies.get(column), attempt);
      }
    }
    return true;
  }

  private List<List<Value>> parents(Reference reference) {
    TableFiller parent = byName.get(reference.parent());
    return parent == null || reference.parentColumns().isEmpty() ? List.of() : parent.rows;
  }

  private Value value(Value[] cells, ColumnValues supply, int attempt) {
    ColumnValues.Source source = supply.source();
    if (source.column().generated() || (attempt == 0 && supply.wantsNull(rows.size()))) {
      return Value.NULL;
    }
    Optional<Value> shared =
        source.partners().isEmpty() || attempt > 3
            ? Optional.empty()
            : shared(cells, supply, attempt);
    Value value = shared.isPresent() ? shared.get() : supply.next(rows.size(), attempt);
    return value instanceof Value.Null && source.column().notNull()
        ? dice.pick(source.domain().plain())
        : value;
  }

  /** A value that a column which this one is compared with already holds, or one next to it. */
  private Optional<Value> shared(Value[] cells, ColumnValues supply, int attempt) {
    ColumnValues.Source source = supply.source();
    List<ColumnValues.Partner> partners = source.partners();
    ColumnValues.Partner partner = dice.pick(partners);
    List<List<Value>> others = byPlace.get(partner.table()).rows;
    boolean sameTable = isOwn(partner);
    double chance = style.joins() / (partner.equal() && !sameTable ? 1 : supply.isAimed() ? 6 : 2);
    if (!dice.chance(chance) || (others.isEmpty() && !sameTable)) {
      return Optional.empty();
    }
    Value value =
        sameTable && (others.isEmpty() || dice.chance(0.5))
            ? cells[partner.column()]
            : others.get(supply.choose(others.size(), rows.size(), attempt)).get(partner.column());
    if (value == null || value instanceof Value.Null) {
      return Optional.empty();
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
    return partner.table() == byPlace.size() - 1;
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
          cells[column] == null && !supplies.get(column).source().column().notNull()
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
            || (attempt == 0 && supplies.get(optional).wantsNull(rows.size())))) {
      cells[optional] = Value.NULL;
      return true;
    } else if (keys.isEmpty()) {
      return false;
    }
    ColumnValues supply = supplies.get(columns.get(0));
    if (attempt == 0
        && (supply.isAimed() || supply.source().partners().stream().anyMatch(this::isOwn))) {
      Value wanted =
          supply.isAimed()
              ? supply.next(rows.size(), 0)
              : shared(cells, supply, 0).orElse(Value.NULL);
      List<List<Value>> fitting = keys.stream().filter(key -> key.get(0).equals(wanted)).toList();
      keys = fitting.isEmpty() ? keys : fitting;
    }
    List<Value> key = keys.get(supply.choose(keys.size(), rows.size(), attempt));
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
    for (Reference reference : plan.references()) {
      if (!reference.backward() || plan.isGiven()) {
        continue;
      }
      boolean own = reference.parent().equals(plan.table());
      List<Integer> free =
          reference.columns().stream().filter(column -> !isBound(reference, column)).toList();
      boolean rooted =
          free.stream().anyMatch(column -> !supplies.get(column).source().column().notNull());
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
              attempt == 0 && !(tree && chain) && dice.chance(style.survey() ? 0.2 : style.nulls());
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

  /** Whether another foreign key has a say in the column. */
  private boolean isBound(Reference reference, int column) {
    return plan.references().stream()
            .anyMatch(other -> !other.equals(reference) && other.columns().contains(column))
        || (reference.parent().equals(plan.table()) && reference.parentColumns().contains(column));
  }
}
