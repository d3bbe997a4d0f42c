package eqgen.edit;

import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.experiment.Experiment;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Experiments with fewer rows, or with plainer values in them. */
public final class RowEdits {
  /** Past this many rows, only whole columns are made plainer. */
  public static final int MOST_ROWS_BY_CELL = 40;

  /** So many of {@link Edits#removals} take a quarter of a list, or more. */
  private static final int HALVES_AND_QUARTERS = 7;

  private final Rules rules;

  /** What the tables allow. */
  public interface Rules {
    /** The tables whose rows may change, each after those that it refers to. */
    List<String> tables(Dataset data);

    /** The values that may take this one's place in the column, the plainest first. */
    List<Value> plainer(Dataset data, String table, int column, Value value);

    /** The ways to make rows valid again after some of this table's were dropped. */
    default List<UnaryOperator<Dataset>> repairs(String table) {
      return List.of(UnaryOperator.identity());
    }

    /** Changes what else holds values that the rows have just lost, such as a query's constants. */
    Experiment follow(Experiment experiment, Set<Value> old, Value plain);
  }

  public RowEdits(Rules rules) {
    this.rules = rules;
  }

  public List<Experiment> fewerRows(Experiment experiment) {
    return fewerRows(experiment, Edits::removals);
  }

  /**
   * Without half or a quarter of a table of many rows, on which every other trial would be slow.
   */
  public List<Experiment> farFewerRows(Experiment experiment) {
    return fewerRows(
        experiment,
        rows ->
            rows.size() > MOST_ROWS_BY_CELL
                ? Edits.removals(rows).subList(0, HALVES_AND_QUARTERS)
                : List.of());
  }

  private List<Experiment> fewerRows(
      Experiment experiment, Function<List<List<Value>>, List<List<List<Value>>>> removing) {
    Dataset data = experiment.data();
    List<Supplier<Dataset>> edits = new ArrayList<>();
    for (String table : Lists.reverse(rules.tables(data))) {
      List<List<List<Value>>> removals = removing.apply(data.rows(table));
      List<UnaryOperator<Dataset>> repairs = rules.repairs(table);
      for (int i : indexes(removals)) {
        for (UnaryOperator<Dataset> repair : repairs) {
          edits.add(() -> repair.apply(data.with(table, removals.get(i))));
        }
      }
    }
    return Lists.transform(edits, edit -> experiment.withData(edit.get()));
  }

  /** One plain value in every row of a column. */
  public List<Experiment> plainerColumns(Experiment experiment) {
    Dataset data = experiment.data();
    List<Supplier<Dataset>> edits = new ArrayList<>();
    for (String table : rules.tables(data)) {
      List<List<Value>> rows = data.rows(table);
      for (int i = 0; rows.size() > 1 && i < rows.get(0).size(); i++) {
        int column = i;
        Function<List<Value>, List<Value>> options =
            row ->
                Sequences.concat(
                    rules.plainer(data, table, column, row.get(column)), List.of(row.get(column)));
        List<Value> common = new ArrayList<>(options.apply(rows.get(0)));
        rows.forEach(row -> common.retainAll(options.apply(row)));
        for (Value plain : common) {
          edits.add(
              () ->
                  data.with(table, Sequences.map(rows, row -> Sequences.with(row, column, plain))));
        }
      }
    }
    return Lists.transform(edits, edit -> experiment.withData(edit.get()));
  }

  /**
   * A value is replaced by a plainer one wherever it stands, so that joins and filters still match.
   */
  public List<Experiment> plainerEverywhere(Experiment experiment) {
    Dataset data = experiment.data();
    Set<Map.Entry<Value, Value>> changes = new LinkedHashSet<>();
    for (String table : data.size() > MOST_ROWS_BY_CELL ? List.<String>of() : rules.tables(data)) {
      for (List<Value> row : data.rows(table)) {
        for (int column = 0; column < row.size(); column++) {
          Value value = row.get(column);
          rules.plainer(data, table, column, value).stream()
              .filter(plain -> !(plain instanceof Value.Null))
              .forEach(plain -> changes.add(Map.entry(value, plain)));
        }
      }
    }
    return Lists.transform(
        List.copyOf(changes),
        change -> replaced(experiment, Set.of(change.getKey()), change.getValue()));
  }

  /** With the plain value in the place of each of the old ones, wherever that is plainer. */
  public Experiment replaced(Experiment experiment, Set<Value> old, Value plain) {
    Dataset data = experiment.data();
    Dataset changed = data;
    for (String table : Sequences.filter(rules.tables(data), name -> !data.rows(name).isEmpty())) {
      List<List<Value>> rows = new ArrayList<>();
      for (List<Value> row : data.rows(table)) {
        IntPredicate changes =
            i ->
                old.contains(row.get(i))
                    && rules.plainer(data, table, i, row.get(i)).contains(plain);
        rows.add(Sequences.map(indexes(row), i -> changes.test(i) ? plain : row.get(i)));
      }
      changed = changed.with(table, rows);
    }
    return changed.equals(data)
        ? experiment
        : rules.follow(experiment.withData(changed), old, plain);
  }

  public List<Experiment> plainerCells(Experiment experiment) {
    Dataset data = experiment.data();
    List<Supplier<Dataset>> edits = new ArrayList<>();
    for (String table : rules.tables(data)) {
      List<List<Value>> rows = data.rows(table);
      for (int i : rows.size() <= MOST_ROWS_BY_CELL ? indexes(rows) : List.<Integer>of()) {
        List<Value> row = rows.get(i);
        for (int column : indexes(row)) {
          for (Value plain : rules.plainer(data, table, column, row.get(column))) {
            edits.add(
                () ->
                    data.with(table, Sequences.with(rows, i, Sequences.with(row, column, plain))));
          }
        }
      }
    }
    return Lists.transform(edits, edit -> experiment.withData(edit.get()));
  }

  private static List<Integer> indexes(List<?> items) {
    return IntStream.range(0, items.size()).boxed().toList();
  }
}
