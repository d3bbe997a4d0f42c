package eqgen.fuzz.object;

import static java.util.stream.Collectors.joining;

import eqgen.core.Column;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Literals;
import java.util.List;

/** The portable statements that tables are made with. */
public final class Ddl {
  private Ddl() {}

  /** The statements that create and fill the table. */
  public static List<String> table(Table table, Literals literals) {
    String create = create(table.name(), table.columns());
    List<String> portable =
        table.rows().isEmpty()
            ? List.of(create)
            : List.of(create, "INSERT INTO " + table.name() + " " + values(table.rows(), literals));
    return portable.stream().flatMap(sql -> literals.tables().complete(sql).stream()).toList();
  }

  public static String selectAll(String relation, List<Column> columns) {
    return "SELECT " + names("", columns) + " FROM " + relation;
  }

  static String create(String name, List<Column> columns) {
    return "CREATE TABLE " + name + " (" + definitions(columns) + ")";
  }

  static String values(List<List<Value>> rows, Literals literals) {
    return rows.stream()
        .map(row -> row.stream().map(literals::sql).collect(joining(", ", "(", ")")))
        .collect(joining(", ", "VALUES ", ""));
  }

  static String names(String prefix, List<Column> columns) {
    return columns.stream().map(column -> prefix + column.name()).collect(joining(", "));
  }

  static String definitions(List<Column> columns) {
    return columns.stream().map(Column::definition).collect(joining(", "));
  }
}
