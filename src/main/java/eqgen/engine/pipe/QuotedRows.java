package eqgen.engine.pipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import com.google.common.primitives.Doubles;
import eqgen.core.Sequences;
import eqgen.core.Value;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads rows of SQL literals, such as {@code 1,'a''b',NULL}, up to a line that is the marker. */
final class QuotedRows {
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|\\\\)");
  private static final Pattern INTEGER = Pattern.compile("-?\\d+");
  private static final String ESCAPED = "unistr(";

  private static final Pattern SUCCESS = Pattern.compile("changes: +\\d+ +total_changes: \\d+$");

  private final InputStream input;
  private final String marker;
  private final byte[] buffer = new byte[1 << 14];
  private int position;
  private int end;
  private boolean succeeded;

  QuotedRows(InputStream input, String marker) {
    this.input = input;
    this.marker = marker;
  }

  /** Begins to read the answer to another statement. */
  void expectAnswer() {
    succeeded = false;
  }

  /** Whether the line that {@code .changes on} prints after a successful statement came last. */
  boolean succeeded() {
    return succeeded;
  }

  /**
   * The cells of the next row, a character for each byte; null at the marker. A {@code drawn} line
   * is one string.
   */
  @Nullable List<String> next(boolean drawn) throws IOException {
    while (true) {
      List<String> cells = line(drawn);
      // A drawing may end with a colour code and no line break.
      String last = Sequences.last(cells);
      if (last.endsWith(marker)) {
        return null;
      }
      succeeded =
          cells.size() == 1 && last.contains("total_changes: ") && SUCCESS.matcher(last).find();
      if (!succeeded) {
        return drawn ? List.of("'" + last.replace("'", "''") + "'") : cells;
      }
    }
  }

  private List<String> line(boolean drawn) throws IOException {
    List<String> cells = new ArrayList<>();
    StringBuilder cell = new StringBuilder();
    boolean inString = false;
    for (char next = take(); next != '\n' || inString; next = take()) {
      inString ^= next == '\'' && !drawn;
      if (next == ',' && !inString && !drawn) {
        cells.add(cell.toString());
        cell.setLength(0);
      } else {
        cell.append(next);
      }
    }
    cells.add(cell.toString());
    return cells;
  }

  private char take() throws IOException {
    if (position == end) {
      position = 0;
      end = input.read(buffer);
      if (end < 0) {
        end = 0;
        throw new EOFException();
      }
    }
    return (char) (buffer[position++] & 0xFF);
  }

  /** A cell, by the look of its literal. */
  static Value value(String cell) {
    if (cell.equals("NULL")) {
      return Value.NULL;
    } else if (cell.startsWith("'") || cell.startsWith(ESCAPED)) {
      return text(cell);
    } else if (INTEGER.matcher(cell).matches()) {
      return new Value.Int(new BigInteger(cell));
    } else if (cell.regionMatches(true, 0, "x'", 0, 2)) {
      return new Value.Bytes(cell.substring(2, cell.length() - 1).toUpperCase(Locale.ROOT));
    } else if (cell.equals("true") || cell.equals("false")) {
      return new Value.Bool(cell.equals("true"));
    }
    Double real =
        Doubles.tryParse(cell.replaceFirst("(?i)inf$", "Infinity").replaceFirst("-?nan", "NaN"));
    return real == null ? new Value.Other(cell) : new Value.Real(real);
  }

  /**
   * A string's literal. Newer builds of SQLite write control characters as {@code unistr} escapes.
   */
  static Value text(String cell) {
    int open = cell.indexOf('\'');
    String bytes =
        open < 0 ? cell : cell.substring(open + 1, cell.lastIndexOf('\'')).replace("''", "'");
    if (cell.startsWith(ESCAPED)) {
      bytes =
          ESCAPE
              .matcher(bytes)
              .replaceAll(
                  escape ->
                      Matcher.quoteReplacement(
                          escape.group(1) == null
                              ? "\\"
                              : Character.toString(Integer.parseInt(escape.group(1), 16))));
    }
    return text(bytes.getBytes(StandardCharsets.ISO_8859_1));
  }

  /** Bytes that are not UTF-8 would all decode to one stand-in, so they are kept as bytes. */
  static Value text(byte[] bytes) {
    return Utf8.isWellFormed(bytes)
        ? new Value.Text(new String(bytes, UTF_8))
        : new Value.Other(
            "CAST(x'" + HexFormat.of().withUpperCase().formatHex(bytes) + "' AS TEXT)");
  }
}
