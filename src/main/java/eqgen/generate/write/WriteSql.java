package eqgen.generate.write;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import eqgen.core.Sequences;
import eqgen.dialect.WriteForm;
import eqgen.dialect.WriteRules;
import eqgen.dialect.WriteSyntax;
import eqgen.sql.Expr;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Template;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Spells a write, and the clauses that it shares with the queries that predict it. */
record WriteSql(Write write, WriteSyntax syntax) {
  /** The write itself, and what makes it visible on an engine that shows writes late. */
  List<String> lines() {
    return syntax.tables().complete(Template.fill(write.form().sql(), this::part));
  }

  private String part(String placeholder) {
    Write.Changes target = write.target();
    return switch (placeholder) {
      case "t" -> cased(write.table().name(), WriteRules.Trait.CASE_SENSITIVE_TABLES);
      case "key" -> column(Write.KEY);
      case "second" -> column(Sequences.last(write.table().keys()).name());
      case "columns" -> columns(inserted().columns());
      case "rows" -> rows();
      case "excluded" -> String.join(", ", Sequences.map(inserted().columns(), this::excluded));
      case "set" -> set("");
      case "qualified" -> set(write.table().name() + ".");
      case "targets" -> columns(List.copyOf(assignments(this::excluded).keySet()));
      case "values" -> String.join(", ", assignments(this::excluded).values());
      case "where" -> after(" WHERE ");
      case "and" -> after(" AND ");
      case "condition" -> condition().orElse("1 = 1");
      case "partner" -> Printer.print(requireNonNull(target.partner()).right());
      case "on" -> Printer.print(requireNonNull(requireNonNull(target.partner()).on()));
      case "returned" ->
          String.join(
              ", ",
              Sequences.map(
                  write.returned(),
                  item ->
                      item instanceof Expr.Ref ref && target.partner() == null
                          ? column(ref.column())
                          : print(item)));
      default -> throw new IllegalArgumentException(placeholder);
    };
  }

  private String set(String qualifier) {
    return assignments(this::excluded).entrySet().stream()
        .map(entry -> qualifier + column(entry.getKey()) + " = " + entry.getValue())
        .collect(joining(", "));
  }

  Write.Inserted inserted() {
    return requireNonNull(write.inserted());
  }

  String rows() {
    Query query = inserted().query();
    return query != null
        ? Printer.print(query)
        : inserted().values().stream()
            .map(row -> row.stream().map(Printer::print).collect(joining(", ", "(", ")")))
            .collect(joining(", ", "VALUES ", ""));
  }

  /** The new value of each column that it assigns. */
  Map<String, String> assignments(UnaryOperator<String> excluded) {
    Write.Changes target = write.target();
    Map<String, String> values = new LinkedHashMap<>();
    target.assignments().forEach(output -> values.put(output.name(), print(output.expr())));
    target.taken().forEach(column -> values.put(column, excluded.apply(column)));
    if (target.keys() != null && target.keys().moves()) {
      values.put(Write.KEY, key() + " + " + target.keys().width());
    }
    return values;
  }

  Optional<String> condition() {
    Write.KeyRange keys = write.target().keys();
    List<String> tests = new ArrayList<>();
    Stream.ofNullable(write.target().where()).map(this::print).forEach(tests::add);
    if (keys != null) {
      tests.add(
          keys.width() == 1
              ? key() + " = " + keys.first()
              : key()
                  + " >= "
                  + keys.first()
                  + " AND "
                  + key()
                  + " < "
                  + (keys.first() + keys.width()));
    }
    return tests.isEmpty() ? Optional.empty() : Optional.of(String.join(" AND ", tests));
  }

  private String print(Expr expr) {
    return Printer.print(
        write.form().is(WriteForm.Flag.BARE_NAMES)
            ? expr.rewrite(
                node -> node instanceof Expr.Ref ref ? new Expr.Ref("", ref.column()) : node)
            : expr);
  }

  /** Its condition after the keyword; nothing if it has none. */
  String after(String keyword) {
    return condition().map(test -> keyword + test).orElse("");
  }

  String key() {
    return write.table().name() + "." + Write.KEY;
  }

  private String excluded(String name) {
    return syntax.spellings().excluded().replace("{c}", column(name));
  }

  private String columns(List<String> names) {
    return String.join(", ", Sequences.map(names, this::column));
  }

  private String column(String name) {
    return cased(name, WriteRules.Trait.CASE_SENSITIVE_COLUMNS);
  }

  private String cased(String name, WriteRules.Trait sensitive) {
    return write.capitals() && !syntax.has(sensitive) ? name.toUpperCase(Locale.ROOT) : name;
  }
}
