package eqgen.input.fuzz;

import com.google.common.base.Splitter;
import eqgen.core.BadInputException;
import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.generate.weights.Bias;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A table as one comment line of a round log, so that the log can be run on its own rows. */
public final class LoggedTables {
  private static final String LABEL = "table: ";
  private static final String DEFINITION = "definition: ";

  private LoggedTables() {}

  /** Cells are null, or a letter for their kind, a colon, and their text. */
  private record Stored(
      String name, List<String> columns, List<String> types, List<List<@Nullable String>> rows) {}

  /** The comment lines that hold the data. */
  public static List<String> print(RoundTables data) {
    return Stream.concat(
            data.definitions().stream()
                .map(sql -> DEFINITION + JsonMapper.shared().writeValueAsString(sql)),
            data.tables().stream().map(LoggedTables::print))
        .toList();
  }

  private static String print(Table table) {
    List<List<@Nullable String>> rows =
        table.rows().stream().map(row -> row.stream().map(LoggedTables::cell).toList()).toList();
    List<String> names = Sequences.map(table.columns(), Column::name);
    List<String> types = Sequences.map(table.columns(), column -> column.type().name());
    return LABEL
        + JsonMapper.shared().writeValueAsString(new Stored(table.name(), names, types, rows));
  }

  private static @Nullable String cell(Value value) {
    if (value instanceof Value.Text text) {
      return "t:" + text.value();
    } else if (value instanceof Value.Bytes bytes) {
      return "x:" + bytes.hex();
    } else if (value instanceof Value.Int) {
      return "i:" + value.show();
    } else if (value instanceof Value.Decimal) {
      return "d:" + value.show();
    } else if (value instanceof Value.Real) {
      return "f:" + value.show();
    } else if (value instanceof Value.Bool) {
      return "b:" + value.show();
    }
    return value instanceof Value.Other other ? "s:" + other.text() : null;
  }

  /** Collects the tables of a log from its comments. */
  static final class Reader {
    private final OutsideSql outside;
    private final List<String> definitions = new ArrayList<>();
    private final List<Table> tables = new ArrayList<>();

    private Bias bias = Bias.NONE;

    Reader(OutsideSql outside) {
      this.outside = outside;
    }

    void read(String comment) {
      try {
        bias = Bias.parse(comment).orElse(bias);
        if (comment.startsWith(DEFINITION + '"')) {
          String json = comment.substring(DEFINITION.length());
          definitions.add(harmless(JsonMapper.shared().readValue(json, String.class)));
        } else if (comment.startsWith(LABEL + "{")) {
          Table table = parse(comment, outside.dialect());
          table.columns().forEach(column -> harmless(column.definition()));
          table.rows().stream()
              .flatMap(List::stream)
              .forEach(value -> harmless(outside.dialect().literals().sql(value)));
          tables.add(table);
        }
      } catch (JacksonException | IllegalArgumentException | IndexOutOfBoundsException e) {
        throw new BadInputException(
            "a \"-- " + comment.substring(0, comment.indexOf(':')) + ":\" line is damaged");
      }
    }

    /** A log may come from anywhere, and these pieces of it are run. */
    private String harmless(String sql) {
      if (!outside.isConfined(sql)) {
        throw new IllegalArgumentException(sql);
      }
      return sql;
    }

    Bias bias() {
      return bias;
    }

    Optional<RoundTables> data() {
      return tables.isEmpty()
          ? Optional.empty()
          : Optional.of(new RoundTables(List.copyOf(definitions), List.copyOf(tables)));
    }
  }

  private static Table parse(String comment, Dialect dialect) {
    Stored stored =
        JsonMapper.shared()
            .readerFor(Stored.class)
            .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .readValue(comment.substring(LABEL.length()));
    List<Column> columns =
        IntStream.range(0, stored.columns().size())
            .mapToObj(
                i ->
                    new Column(name(stored.columns().get(i)), type(stored.types().get(i), dialect)))
            .toList();
    if (columns.isEmpty() || stored.rows().stream().anyMatch(row -> row.size() != columns.size())) {
      throw new IllegalArgumentException("a row does not match the columns");
    }
    List<List<Value>> rows =
        stored.rows().stream().map(row -> row.stream().map(LoggedTables::value).toList()).toList();
    return new Table(name(stored.name()), columns, rows);
  }

  private static String name(String name) {
    List<Token> tokens = Lexer.code(name);
    if (tokens.size() != 1 || !tokens.get(0).isName() || !tokens.get(0).text().equals(name)) {
      throw new IllegalArgumentException(name);
    }
    return name;
  }

  private static ColumnType type(String name, Dialect dialect) {
    List<String> parts = Splitter.on(':').limit(3).splitToList(name);
    if (parts.size() == 3) {
      return ColumnType.foreign(
          parts.get(2),
          Words.parse(Kind.class, parts.get(0)).orElse(Kind.OPAQUE),
          !parts.get(1).isEmpty());
    }
    for (ColumnType type : dialect.types()) {
      if (type.name().equals(name)) {
        return type;
      }
    }
    throw new BadInputException(
        String.format(
            "its tables use the type %s, which %s lacks; is --dialect right?",
            name, dialect.name()));
  }

  private static Value value(@Nullable String cell) {
    if (cell == null) {
      return Value.NULL;
    }
    String text = cell.substring(2);
    return switch (cell.charAt(0)) {
      case 't' -> new Value.Text(text);
      case 'x' -> new Value.Bytes(text);
      case 'i' -> new Value.Int(new BigInteger(text));
      case 'd' -> new Value.Decimal(new BigDecimal(text));
      case 'f' -> new Value.Real(Double.parseDouble(text));
      case 'b' -> new Value.Bool(Boolean.parseBoolean(text));
      case 's' -> new Value.Other(text);
      default -> throw new IllegalArgumentException(cell);
    };
  }
}
