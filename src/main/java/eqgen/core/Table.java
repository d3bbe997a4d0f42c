package eqgen.core;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A relation that queries can name, with its rows. Of a table whose columns have {@link Recipe}s,
 * those are a sample.
 */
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

  public boolean isComputed() {
    return columns.get(0).recipe() != null;
  }

  /** How many rows it has. */
  public int size() {
    Recipe recipe = columns.get(0).recipe();
    return recipe == null ? rows.size() : recipe.rows();
  }

  /** What is certain of all the values of a column. */
  public Set<Fact> facts(int index) {
    Column column = columns.get(index);
    return column.recipe() == null
        ? Fact.of(column.type(), values(index))
        : column.recipe().facts(column.type());
  }

  /** The table that these columns' recipes give, with these of its rows. */
  public Table computed(List<Column> others, IntStream sampled) {
    return new Table(
        name,
        others,
        sampled
            .mapToObj(
                row ->
                    Sequences.map(
                        others,
                        column -> requireNonNull(column.recipe()).value(column.type().kind(), row)))
            .toList());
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
