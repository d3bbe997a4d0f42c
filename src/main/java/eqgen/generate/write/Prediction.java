package eqgen.generate.write;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.WriteForm;
import eqgen.dialect.WriteSyntax;
import eqgen.generate.object.Ddl;
import eqgen.sql.From;
import eqgen.sql.Printer;
import eqgen.sql.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Queries that work out beforehand what a write will do. They store their rows in a scratch table
 * with the same columns, so that the engine converts each value as it will for the write.
 */
record Prediction(Write write, WriteSyntax syntax) {
  private static final String EXPECTED = "expected";
  private static final String INCOMING = "incoming";

  /** Some of the rows that a write has to do with. */
  enum Part {
    UNTOUCHED,
    /** Those that it updates or deletes, as they were. */
    OLD,
    /** Those that it updates, as they become. */
    UPDATED,
    INSERTED
  }

  /**
   * With a second key, a row may conflict in two ways; the other forms say for themselves what they
   * do.
   */
  static boolean isPossible(Write write, WriteSyntax syntax) {
    return !syntax.spellings().scratch().isEmpty()
        && !write.form().is(WriteForm.Flag.ONE_ROW)
        && !write.form().is(WriteForm.Flag.UNPREDICTED)
        && (!write.effect().resolvesConflicts() || write.table().keys().size() == 1);
  }

  /** The parts that the table holds afterwards. */
  List<Part> left() {
    return Sequences.concat(
        List.of(Part.UNTOUCHED), write.effect() == WriteForm.Effect.DELETE ? List.of() : changed());
  }

  /** The parts that it counts, and returns. */
  List<Part> changed() {
    return switch (write.effect()) {
      case INSERT, IGNORE, REPLACE -> List.of(Part.INSERTED);
      case UPSERT -> List.of(Part.UPDATED, Part.INSERTED);
      case UPDATE -> List.of(Part.UPDATED);
      case DELETE -> List.of(Part.OLD);
    };
  }

  /** Statements of which the last selects {@code outputs} from the rows of these parts. */
  List<String> select(String outputs, List<Part> parts) {
    List<String> lines = new ArrayList<>();
    WriteSql sql = new WriteSql(write, syntax);
    if (write.effect().resolvesConflicts()) {
      lines.addAll(List.of(scratch(INCOMING), given(INCOMING, sql)));
    }
    if (parts.size() == 1
        && !write.effect().inserts()
        && parts.get(0) != Part.UPDATED
        && write.target().partner() == null) {
      return List.of("SELECT " + outputs + source(parts.get(0), sql));
    }
    lines.add(scratch(EXPECTED));
    for (Part part : parts) {
      lines.add(
          part == Part.INSERTED && write.effect() == WriteForm.Effect.INSERT
              ? given(EXPECTED, sql)
              : "INSERT INTO " + EXPECTED + " SELECT " + columns(part, sql) + source(part, sql));
    }
    lines.add("SELECT " + outputs + " FROM " + EXPECTED + " AS " + write.table().name());
    return lines;
  }

  /** What removes the scratch tables, whether they were made or not. */
  static List<String> cleanUp(List<String> prediction) {
    return Stream.of(EXPECTED, INCOMING)
        .filter(name -> Sequences.any(prediction, line -> line.startsWith("INSERT INTO " + name)))
        .map(name -> "DROP TABLE IF EXISTS " + name)
        .toList();
  }

  /**
   * It keeps NOT NULL and CHECK: where OR IGNORE would pass over a row for those, the prediction
   * fails.
   */
  private String scratch(String name) {
    Table plain =
        write
            .table()
            .withConstraints(
                constraint ->
                    !Set.of(Column.Sort.PRIMARY_KEY, Column.Sort.UNIQUE, Column.Sort.REFERENCE)
                        .contains(constraint.sort()));
    return Template.fill(
        syntax.spellings().scratch(),
        hole -> hole.equals("t") ? name : Ddl.definitions(plain.columns()));
  }

  private static String given(String table, WriteSql sql) {
    return "INSERT INTO "
        + table
        + " ("
        + String.join(", ", sql.inserted().columns())
        + ") "
        + sql.rows();
  }

  private String columns(Part part, WriteSql sql) {
    Map<String, String> assigned =
        part == Part.UPDATED ? sql.assignments(name -> INCOMING + "." + name) : Map.of();
    String from = part == Part.INSERTED ? INCOMING : write.table().name();
    return write.table().columns().stream()
        .map(column -> assigned.getOrDefault(column.name(), from + "." + column.name()))
        .collect(joining(", "));
  }

  private String source(Part part, WriteSql sql) {
    String table = write.table().name();
    From.Join join = write.target().partner();
    String partner =
        write.effect().resolvesConflicts()
            ? INCOMING
            : join == null ? "" : Printer.print(join.right());
    String on =
        join == null
            ? sql.key() + " = " + INCOMING + "." + Write.KEY
            : Printer.print(requireNonNull(join.on()));
    return switch (part) {
      case OLD, UPDATED ->
          " FROM "
              + table
              + (partner.isEmpty() ? "" : " JOIN " + partner + " ON " + on)
              + sql.after(" WHERE ");
      case INSERTED ->
          " FROM "
              + INCOMING
              + (write.effect() == WriteForm.Effect.REPLACE ? "" : unless(table, on));
      case UNTOUCHED ->
          " FROM "
              + table
              + switch (write.effect()) {
                case INSERT, IGNORE -> "";
                default ->
                    partner.isEmpty()
                        ? " WHERE "
                            + sql.condition()
                                .map(test -> "CASE WHEN " + test + " THEN 0 ELSE 1 END = 1")
                                .orElse("1 = 0")
                        : unless(partner, on + sql.after(" AND "));
              };
    };
  }

  private static String unless(String relation, String condition) {
    return " WHERE NOT EXISTS (SELECT 1 FROM " + relation + " WHERE " + condition + ")";
  }
}
