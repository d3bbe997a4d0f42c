package eqgen.input.fuzz;

import static java.util.stream.Collectors.joining;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Printable;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.data.reach.ReachingRows;
import eqgen.data.schema.DeclaredColumn;
import eqgen.dialect.Dialect;
import eqgen.dialect.SchemaRules;
import eqgen.experiment.worker.WorkerClient;
import eqgen.generate.query.LiteralGenerator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The user's own tables, as plain tables with their declared types and rows that fit them. */
public final class UserSchema {
  /** How many of a corpus's queries one round's rows are aimed at. */
  public static final int AIMED_QUERIES = 6;

  private static final List<Integer> ROW_COUNTS = List.of(2, 4, 6, 8, 8, 8, 10, 12);
  private static final Set<Kind> PLAIN_KINDS = Set.of(Kind.DATE, Kind.TIME, Kind.UUID);
  private static final int SCALE = 2;

  private final Path file;
  private final SchemaFile contents;
  private @Nullable RoundTables given;

  public UserSchema(Path file, SchemaFile contents) {
    this.file = file;
    this.contents = contents;
  }

  public String describe() {
    return "the tables of "
        + file
        + (contents.hasRows() ? ", with its rows; " : ", with new rows each round; ")
        + Words.count(contents.skipped(), "statement")
        + " skipped, never run"
        + contents.skippedParts().stream()
            .map(part -> "; left out " + part.place() + " (" + part.reason() + ")")
            .collect(joining());
  }

  /**
   * A round's tables. New rows are aimed at the {@code queries}; {@code rows} is how many each
   * table gets, if the user chose a number.
   */
  public RoundTables data(
      Dialect dialect,
      Seed seed,
      @Nullable Integer rows,
      List<String> queries,
      WorkerClient worker) {
    if (contents.hasRows()) {
      synchronized (this) {
        if (given == null) {
          given = tables(dialect, null, worker);
        }
        return given;
      }
    }
    int count = rows == null ? seed.split("count").dice().pick(ROW_COUNTS) : rows;
    ReachingRows.Request aim =
        new ReachingRows.Request(
            seed.split("order").dice().shuffled(queries),
            rows,
            true,
            dialect.connector().server() != null,
            dialect.limits().timeout(),
            dialect.unstable().varying());
    for (ReachingRows.Request request :
        queries.isEmpty() ? List.<ReachingRows.Request>of() : List.of(aim, aim.unconfirmed())) {
      try {
        return tables(dialect, new SchemaSampler.NewRows(seed.value(), count, request), worker);
      } catch (CannotTestException | BadInputException crashOrHang) {
        // It is for the round to report that, so it gets rows that are made with less of its SQL:
        // first the same rows without running the queries, and then rows aimed at nothing.
      }
    }
    return tables(dialect, new SchemaSampler.NewRows(seed.value(), count, null), worker);
  }

  private RoundTables tables(
      Dialect dialect, SchemaSampler.@Nullable NewRows rows, WorkerClient worker) {
    try {
      SchemaSampler sampler =
          new SchemaSampler(contents.steps(), dialect.schema(), dialect.literals(), rows);
      return new RoundTables(
          contents.definitions(),
          worker.perform(sampler, SchemaSampler.Result.class).tables().stream()
              .map(filled -> table(dialect, filled))
              .toList());
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage());
    }
  }

  static Table table(Dialect dialect, SchemaSampler.Filled filled) {
    List<DeclaredColumn> declared = filled.declared().columns();
    List<Column> columns = new ArrayList<>();
    List<List<Value>> byColumn = new ArrayList<>();
    for (int i = 0; i < declared.size(); i++) {
      int index = i;
      DeclaredColumn column = declared.get(i);
      List<Value> values =
          filled.rows().stream()
              .map(row -> value(dialect, column, row.get(index), row.get(index + declared.size())))
              .toList();
      byColumn.add(values);
      columns.add(new Column(onOneLine(column.sql()), type(dialect, column, values)));
    }
    return new Table(
        onOneLine(filled.declared().sql()),
        columns,
        IntStream.range(0, filled.rows().size())
            .mapToObj(row -> byColumn.stream().map(values -> values.get(row)).toList())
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
