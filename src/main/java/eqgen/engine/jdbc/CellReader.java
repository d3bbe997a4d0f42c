package eqgen.engine.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Ordering;
import eqgen.core.Value;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Array;
import java.sql.Blob;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Struct;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a driver's objects as values, losing nothing that tells two of them apart. */
public final class CellReader {
  private static final char UNREADABLE = 0xFFFD;

  private CellReader() {}

  public static Value read(ResultSet result, int column) throws SQLException {
    Object cell;
    try {
      cell = result.getObject(column);
    } catch (DateTimeException e) {
      return new Value.Other(endOfDay(result, column, e));
    }
    if (cell instanceof String text) {
      return text.indexOf(UNREADABLE) < 0 ? new Value.Text(text) : exactText(result, column, text);
    }
    // Timestamp merges the instants of a calendar gap: it reads 1582-10-10 as 1582-10-20.
    if (cell instanceof Timestamp) {
      return of(result.getObject(column, LocalDateTime.class));
    }
    boolean nested = cell instanceof Array || cell instanceof Struct || cell instanceof Map;
    return nested && result.getMetaData().getColumnTypeName(column).contains("TIMESTAMP")
        ? new Value.Other(result.getString(column))
        : of(cell);
  }

  /** The engine's own text for the value. */
  static Value text(ResultSet result, int column) throws SQLException {
    try {
      return of(result.getString(column));
    } catch (DateTimeException e) {
      return new Value.Text(endOfDay(result, column, e));
    }
  }

  /** The one time of day that SQL has and Java lacks. */
  private static String endOfDay(ResultSet result, int column, DateTimeException failure)
      throws SQLException {
    if (result.getMetaData().getColumnType(column) != Types.TIME) {
      throw failure;
    }
    return "24:00:00";
  }

  /**
   * Text that is not UTF-8 is decoded with one stand-in for every bad byte, so its bytes are read.
   */
  private static Value exactText(ResultSet result, int column, String text) {
    try {
      byte[] bytes = result.getBytes(column);
      return Arrays.equals(bytes, text.getBytes(UTF_8))
          ? new Value.Text(text)
          : new Value.Other("CAST(" + of(bytes).show() + " AS TEXT)");
    } catch (SQLException onlyUtf8) {
      // An engine whose driver has no bytes for a string holds none but valid ones.
      return new Value.Text(text);
    }
  }

  static Value of(@Nullable Object cell) throws SQLException {
    if (cell == null) {
      return Value.NULL;
    } else if (cell instanceof Value value) {
      return value;
    } else if (cell instanceof String text) {
      return new Value.Text(text);
    } else if (cell instanceof Double || cell instanceof Float) {
      return new Value.Real(((Number) cell).doubleValue());
    } else if (cell instanceof BigDecimal decimal) {
      return new Value.Decimal(decimal);
    } else if (cell instanceof BigInteger integer) {
      return new Value.Int(integer);
    } else if (cell instanceof Number integer) {
      return Value.of(integer.longValue());
    } else if (cell instanceof Boolean truth) {
      return new Value.Bool(truth);
    } else if (cell instanceof byte[] bytes) {
      return new Value.Bytes(HexFormat.of().withUpperCase().formatHex(bytes));
    } else if (cell instanceof Blob blob) {
      return of(bytes(blob));
    } else if (cell instanceof Array array) {
      return of(array.getArray());
    } else if (cell.getClass().isArray()) {
      return nested(
          "[",
          IntStream.range(0, java.lang.reflect.Array.getLength(cell))
              .mapToObj(i -> java.lang.reflect.Array.get(cell, i))
              .toList(),
          "]");
    } else if (cell instanceof Collection<?> items) {
      return nested("[", items, "]");
    } else if (cell instanceof Struct struct) {
      return nested("(", Arrays.asList(struct.getAttributes()), ")");
    } else if (cell instanceof Map<?, ?> map) {
      // The order of a hash map may depend on addresses, and then differs between two reads.
      List<String> entries = shown(map.entrySet());
      return joined(
          "{",
          map instanceof LinkedHashMap<?, ?> ? entries : Ordering.natural().sortedCopy(entries),
          "}");
    } else if (cell instanceof Map.Entry<?, ?> entry) {
      return new Value.Other(of(entry.getKey()).show() + ": " + of(entry.getValue()).show());
    }
    return new Value.Other(cell.toString());
  }

  private static byte[] bytes(Blob blob) throws SQLException {
    try (InputStream stream = blob.getBinaryStream()) {
      return blob.length() == 0 ? new byte[0] : stream.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Value nested(String open, Collection<?> items, String close) throws SQLException {
    return joined(open, shown(items), close);
  }

  private static List<String> shown(Collection<?> items) throws SQLException {
    List<String> shown = new ArrayList<>();
    for (Object item : items) {
      shown.add(of(item).show());
    }
    return shown;
  }

  private static Value joined(String open, List<String> items, String close) {
    return new Value.Other(open + String.join(", ", items) + close);
  }
}
