package eqgen.core;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A relation that queries can name, with its rows. */
public record Table(String name, List<Column> columns, List<List<Value>> rows) {
  public Table named(String newName) {
    return new Table(newName, columns, rows);
  }

  public Table withRows(List<List<Value>> newRows) {
    return new Table(name, columns, newRows);
  }

  public Table withColumns(List<Column> others) {
    return new Table(name, others, rows);
  }

  /** This table with only those constraints that pass the test. */
  public Table withConstraints(Predicate<Column.Constraint> test) {
    return withColumns(
        Sequences.map(
            columns,
            column -> column.withConstraints(Sequences.filter(column.constraints(), test))));
  }

  public Optional<Column> column(String wanted) {
    return columns.stream().filter(column -> column.name().equals(wanted)).findFirst();
  }

  public List<Column> keys() {
    return Sequences.filter(columns, Column::isKey);
  }

  /** The tables that its foreign keys refer to. */
  public List<String> parents() {
    return columns.stream()
        .flatMap(column -> column.constraints().stream())
        .map(Column.Constraint::parent)
        .filter(parent -> !parent.isEmpty())
        .toList();
  }

  public List<Value> values(int column) {
    return rows.stream().map(row -> row.get(column)).toList();
  }

  /** What the names of its object's parts start with: its own name, if that needs no quotes. */
  public String stem() {
    return name.matches("\\w{1,40}") ? name : "t" + Integer.toHexString(name.hashCode());
  }
}
