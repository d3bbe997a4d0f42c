package eqgen.probe;

import static java.util.stream.Collectors.joining;

import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.generate.object.Ddl;
import eqgen.sql.Form;
import eqgen.sql.Template;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The smallest queries that show whether an engine has a type, a function or a clause.
 *
 * @param needsFrom whether its SELECT must read a table, as in standard SQL
 */
record TrialQueries(Dialect dialect, boolean needsFrom) {
  private static final String ONE_ROW = "eqgen_one";

  /** What must be run before any of them. */
  List<String> setup() {
    return needsFrom
        ? Ddl.table(
            new Table(
                ONE_ROW,
                List.of(new Column("one", dialect.keyType())),
                List.of(List.of(Value.of(1)))),
            dialect.literals())
        : List.of();
  }

  private String select(String outputs) {
    return "SELECT " + outputs + (needsFrom ? " FROM " + ONE_ROW : "");
  }

  String of(ColumnType type) {
    String cast = Objects.requireNonNullElse(type.restore(), "{0}");
    // A build may know a collation's name and still lack the library behind it.
    return select(
        type.kind() == Kind.TEXT && type.sql().contains("COLLATE")
            ? "CASE WHEN " + cast.replace("{0}", "'a'") + " < 'b' THEN 1 END"
            : cast.replace("{0}", "NULL"));
  }

  String of(List<Form> forms) {
    return select(String.join(", ", Sequences.map(forms, this::call)));
  }

  String asFilter(Form test) {
    return onOneRow("SELECT 1 FROM t WHERE ") + call(test);
  }

  /** A query over {@code t(c)}, with a derived table in the place of t. */
  String onOneRow(String query) {
    return query
        .replaceAll("\\bt\\b(?!\\.)( AS \\w)?", "(" + select("1 AS c") + ") AS t$1")
        .replace(" AS t AS", " AS");
  }

  private String call(Form form) {
    List<String> args = Sequences.map(form.args(), this::sample);
    if (form.role() == Form.Role.TABLE) {
      return lateral(form, args);
    }
    String query = select(args.isEmpty() ? "1" : String.join(", ", args));
    String call =
        Template.fill(
            form.settled(options -> options.get(0)).sql(),
            hole -> hole.equals("q") ? query : args.get(Integer.parseInt(hole)));
    // Some engines rank rows only in an ordered window.
    return form.role() == Form.Role.WINDOW ? call + " OVER (ORDER BY lower('1'))" : call;
  }

  /** Some builds give a table function constants, but no columns. */
  private String lateral(Form form, List<String> args) {
    return "(SELECT count(*) FROM ("
        + select(
            IntStream.range(0, args.size())
                .mapToObj(i -> args.get(i) + " AS c" + i)
                .collect(joining(", ")))
        + ") AS v, "
        + Template.fill(form.settled(options -> options.get(0)).sql(), hole -> "v.c" + hole)
        + " AS u)";
  }

  private String sample(Kind kind) {
    return switch (kind) {
      case INT, ANY, SAME -> "1";
      case TEXT, LIKE, GLOB -> "lower('1')";
      default -> dialect.literals().literal(kind, Value.NULL).sql();
    };
  }
}
