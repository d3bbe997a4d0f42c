package eqgen.plugin;

import java.util.List;

/**
 * A relation that queries can name.
 *
 * @param name as it is written in SQL, with its quotes if it needs any
 * @param create a statement that makes an empty table like it
 * @param rows its first rows, at most {@link #MAX_ROWS}, each value an SQL literal
 */
public record Exposed(String name, List<Column> columns, String create, List<List<String>> rows) {
  public static final int MAX_ROWS = 100;

  /**
   * A column.
   *
   * @param type as it is declared, such as {@code DECIMAL(9,2)}
   * @param kind one of bool, int, decimal, float, text, blob, date, time, timestamp, interval,
   *     uuid, enum, list, struct, json, any (mixed) and opaque (unknown); later releases may add
   *     more
   */
  public record Column(String name, String type, String kind) {}
}
