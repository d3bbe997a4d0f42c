package eqgen.generate.object;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import eqgen.core.Column;
import eqgen.core.Recipe;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Literals;
import eqgen.sql.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The portable statements that tables are made with. */
public final class Ddl {
  /** In characters. SQLite's driver refuses a statement of over a million bytes. */
  private static final int LONGEST_INSERT = 200_000;

  private static final int SHORT_LITERAL = 12;

  private Ddl() {}

  /** The statements that create and fill the table. */
  public static List<String> table(Table table, Literals literals) {
    List<String> portable = new ArrayList<>(List.of(create(table.name(), table.columns())));
    List<List<Value>> rows = table.isComputed() ? List.of() : table.rows();
    if (table.isComputed()) {
      portable.add("INSERT INTO " + table.name() + " " + series(table, literals));
    }
    int start = 0;
    long size = 0;
    for (int end = 1; end <= rows.size(); end++) {
      size += rows.get(end - 1).stream().mapToInt(Ddl::roughLength).sum();
      if (end == rows.size() || size > LONGEST_INSERT) {
        portable.add(
            "INSERT INTO " + table.name() + " " + values(rows.subList(start, end), literals));
        start = end;
        size = 0;
      }
    }
    return portable.stream().flatMap(sql -> literals.tables().complete(sql).stream()).toList();
  }

  private static String series(Table table, Literals literals) {
    return Template.fill(
        literals.tables().series(),
        hole ->
            switch (hole) {
              case "count" -> Integer.toString(table.size());
              case "last" -> Integer.toString(table.size() - 1);
              default ->
                  table.columns().stream()
                      .map(column -> computed(requireNonNull(column.recipe()), literals))
                      .collect(joining(", "));
            });
  }

  private static String computed(Recipe recipe, Literals literals) {
    String number = recipe.number();
    String value;
    if (recipe.mapping() instanceof Recipe.Numbers numbers) {
      value = numbers.quarters() ? number + " * 0.25" : number;
    } else if (recipe.mapping() instanceof Recipe.Texts texts) {
      value =
          literals
              .tables()
              .numberedText()
              .replace("{length}", Integer.toString(texts.prefix()))
              .replace("{0}", number);
    } else if (recipe.mapping() instanceof Recipe.Choices choices) {
      List<String> all = Sequences.map(choices.values(), literals::sql);
      value =
          all.size() == 1
              ? all.get(0)
              : IntStream.range(1, all.size())
                  .mapToObj(i -> " WHEN " + i + " THEN " + all.get(i))
                  .collect(
                      joining(
                          "",
                          "CASE " + number + " % " + all.size(),
                          " ELSE " + all.get(0) + " END"));
    } else {
      value = ((Recipe.Computed) recipe.mapping()).template().replace("{0}", number);
    }
    // PostgreSQL takes a CASE of nothing but NULL for text.
    return recipe.nullBlock() == 0 || value.equals("NULL")
        ? value
        : "CASE WHEN i % "
            + 2L * recipe.nullBlock()
            + " < "
            + recipe.nullBlock()
            + " THEN "
            + value
            + " END";
  }

  private static int roughLength(Value value) {
    return value instanceof Value.Text text
        ? text.value().length()
        : value instanceof Value.Bytes bytes ? bytes.hex().length() : SHORT_LITERAL;
  }

  public static String selectAll(String relation, List<Column> columns) {
    return "SELECT " + names("", columns) + " FROM " + relation;
  }

  public static String create(String name, List<Column> columns) {
    return "CREATE TABLE " + name + " (" + definitions(columns) + ")";
  }

  static String values(List<List<Value>> rows, Literals literals) {
    return rows.stream()
        .map(row -> row.stream().map(literals::sql).collect(joining(", ", "(", ")")))
        .collect(joining(", ", "VALUES ", ""));
  }

  public static String names(String prefix, List<Column> columns) {
    return columns.stream().map(column -> prefix + column.name()).collect(joining(", "));
  }

  public static String definitions(List<Column> columns) {
    return columns.stream().map(Column::definition).collect(joining(", "));
  }
}
