package eqgen.input.fuzz;

import static java.util.stream.Collectors.joining;

import eqgen.core.BadInputException;
import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.generate.query.LiteralGenerator;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A user's table as the engine holds it.
 *
 * @param rows each has its values, and then the engine's own text for each
 */
record SampledTable(DeclaredTable declared, List<List<Value>> rows) implements Serializable {
  private static final Duration TIMEOUT = Duration.ofSeconds(60);
  private static final Set<Kind> PLAIN_KINDS = Set.of(Kind.DATE, Kind.TIME, Kind.UUID);
  private static final int SCALE = 2;

  static SampledTable read(Session session, DeclaredTable table) {
    String columns = table.columns().stream().map(DeclaredColumn::sql).collect(joining(", "));
    Outcome outcome = session.runWithText("SELECT " + columns + " FROM " + table.sql(), TIMEOUT);
    if (outcome instanceof Outcome.Failure failure) {
      String limit = failure.is(ErrorClass.TOO_MANY_ROWS) ? ", which is the limit" : "";
      throw new BadInputException(
          "cannot take the rows of " + table.sql() + ": " + failure.firstLine() + limit);
    }
    return new SampledTable(table, ((Outcome.Rows) outcome).rows());
  }

  /** As a plain table of ours, with its declared types. */
  Table asTable(Dialect dialect) {
    int width = declared.columns().size();
    List<Column> columns = new ArrayList<>();
    List<List<Value>> byColumn = new ArrayList<>();
    for (DeclaredColumn column : declared.columns()) {
      int i = columns.size();
      List<Value> values =
          Sequences.map(rows, row -> value(dialect, column, row.get(i), row.get(i + width)));
      byColumn.add(values);
      columns.add(new Column(onOneLine(column.sql()), type(dialect, column, values)));
    }
    return new Table(
        onOneLine(declared.sql()),
        columns,
        IntStream.range(0, rows.size())
            .mapToObj(row -> Sequences.map(byColumn, values -> values.get(row)))
            .toList());
  }

  private static String onOneLine(String name) {
    if (!Printable.isPrintable(name)) {
      throw new BadInputException(
          "the name " + name + " holds a line break or a control character");
    }
    return name;
  }

  /**
   * A value of a type that we have no literal for is written as the engine printed it, cast back to
   * its type.
   */
  private static Value value(Dialect dialect, DeclaredColumn column, Value read, Value printed) {
    SchemaRules.Values rules = dialect.schema().values();
    if (read instanceof Value.Real real && rules.flexible() && Double.isInfinite(real.value())) {
      return new Value.Other(real.value() > 0 ? "9e999" : "-9e999");
    } else if (read instanceof Value.Null
        || rules.flexible()
        || (column.kind() != null && column.kind() == kindOf(read))) {
      return read;
    }
    return new Value.Other(
        rules
            .cast()
            .replace("{type}", column.type())
            .replace("{0}", dialect.literals().sql(printed)));
  }

  private static Kind kindOf(Value value) {
    return value instanceof Value.Real real && real.value() == 0 && 1 / real.value() < 0
        ? Kind.OPAQUE
        : LiteralGenerator.kindOf(value);
  }

  /** The dialect's own type where that is what was declared, so that all its builders apply. */
  private static ColumnType type(Dialect dialect, DeclaredColumn column, List<Value> values) {
    List<Value> present = values.stream().filter(value -> !(value instanceof Value.Null)).toList();
    String collation = column.collation();
    String declared =
        (column.type() + (collation.isEmpty() ? "" : " COLLATE " + collation)).strip();
    for (ColumnType type : dialect.types()) {
      if (type.sql().equalsIgnoreCase(declared)
          && (type.kind() == Kind.ANY || fits(type.kind(), present, dialect))) {
        return type;
      }
    }
    Kind kind = column.kind();
    boolean usable =
        kind != null
            && dialect.types().stream().anyMatch(type -> type.kind() == kind)
            && fits(kind, present, dialect);
    boolean padded = column.type().matches("(?i)(n?char|character|bpchar)(\\(.*)?");
    String quote = dialect.schema().read().quote();
    return ColumnType.foreign(
        (column.type() + (collation.isEmpty() ? "" : " COLLATE " + quote + collation + quote))
            .strip(),
        kind != null && usable ? kind : dialect.workload().lenient() ? Kind.ANY : Kind.OPAQUE,
        padded || !collation.isEmpty());
  }

  /** Whether our own queries can rely on the values being of the kind, as generated ones are. */
  private static boolean fits(Kind kind, List<Value> values, Dialect dialect) {
    return switch (kind) {
      case BOOL, INT, FLOAT, TEXT, BLOB -> values.stream().allMatch(value -> kindOf(value) == kind);
      case DECIMAL ->
          values.stream()
              .allMatch(
                  value ->
                      value instanceof Value.Decimal decimal && decimal.value().scale() == SCALE);
      default -> PLAIN_KINDS.contains(kind) && !dialect.workload().lenient();
    };
  }
}
