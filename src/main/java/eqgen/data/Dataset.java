package eqgen.data;

import com.google.common.collect.Maps;
import eqgen.core.Column;
import eqgen.core.Table;
import eqgen.core.Value;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The rows of an experiment, by the name of their table. A row has a value for every column; that
 * of a generated column is NULL, and is never inserted.
 *
 * @param columns for the tables that we define; those of a user's schema are not listed
 */
public record Dataset(Map<String, List<List<Value>>> tables, Map<String, List<Column>> columns)
    implements Serializable {
  public static final Dataset EMPTY = new Dataset(Map.of());

  public Dataset(Map<String, List<List<Value>>> tables) {
    this(tables, Map.of());
  }

  public static Dataset ofTables(List<Table> tables) {
    Map<String, List<List<Value>>> rows = new LinkedHashMap<>();
    Map<String, List<Column>> columns = new LinkedHashMap<>();
    for (Table table : tables) {
      rows.put(table.name(), table.rows());
      columns.put(table.name(), table.columns());
    }
    return new Dataset(rows, columns);
  }

  /** The tables that we define, with their rows. */
  public List<Table> asTables() {
    return columns.entrySet().stream()
        .map(table -> new Table(table.getKey(), table.getValue(), rows(table.getKey())))
        .toList();
  }

  /** One row, and the table that holds it. */
  public record Row(String table, List<Value> values) {}

  public static Dataset of(List<Row> rows) {
    Map<String, List<List<Value>>> tables = new LinkedHashMap<>();
    rows.forEach(
        row -> tables.computeIfAbsent(row.table(), name -> new ArrayList<>()).add(row.values()));
    return new Dataset(tables);
  }

  public List<List<Value>> rows(String table) {
    return tables.getOrDefault(table, List.of());
  }

  public List<Row> rows() {
    List<Row> all = new ArrayList<>();
    tables.forEach((table, rows) -> rows.forEach(row -> all.add(new Row(table, row))));
    return all;
  }

  /** Whether the engine computes the rows of any of its tables. */
  public boolean isBig() {
    return columns.values().stream().anyMatch(table -> table.get(0).recipe() != null);
  }

  public int size() {
    int size = 0;
    for (List<List<Value>> rows : tables.values()) {
      size += rows.size();
    }
    return size;
  }

  public Dataset with(String table, List<List<Value>> rows) {
    Map<String, List<List<Value>>> changed = new LinkedHashMap<>(tables);
    changed.put(table, rows);
    return new Dataset(changed, columns);
  }

  public Dataset only(Set<String> names) {
    return new Dataset(new LinkedHashMap<>(Maps.filterKeys(tables, names::contains)));
  }

  public Dataset without(Set<String> names) {
    Map<String, List<List<Value>>> rest = new LinkedHashMap<>(tables);
    rest.keySet().removeAll(names);
    return new Dataset(rest);
  }

  /** These tables and the other's, which win. */
  public Dataset plus(Dataset other) {
    Map<String, List<List<Value>>> both = new LinkedHashMap<>(tables);
    both.putAll(other.tables);
    return new Dataset(both);
  }

  public Dataset eachTable(UnaryOperator<List<List<Value>>> change) {
    return new Dataset(new LinkedHashMap<>(Maps.transformValues(tables, change::apply)), columns);
  }
}
