package eqgen.core;

import java.util.List;

/** A relation that queries can name, with its rows. */
public record Table(String name, List<Column> columns, List<List<Value>> rows) {
  public Table named(String newName) {
    return new Table(newName, columns, rows);
  }

  public Table withRows(List<List<Value>> newRows) {
    return new Table(name, columns, newRows);
  }

  public List<Value> values(int column) {
    return rows.stream().map(row -> row.get(column)).toList();
  }

  /** What the names of its object's parts start with: its own name, if that needs no quotes. */
  public String stem() {
    return name.matches("\\w{1,40}") ? name : "t" + Integer.toHexString(name.hashCode());
  }
}
