package eqgen.data;

import eqgen.core.Value;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The values that make some queries and CHECKs come out one way or the other.
 *
 * @param pools the values to draw from, by column; a column without one gets the plain values of
 *     its type
 * @param links columns that are compared with each other
 * @param goals values that put a condition on several columns, such as {@code a + b > 10}, at its
 *     boundary
 * @param valid for each CHECK on several columns, values that pass it together
 * @param counted columns that decide whether a row adds to a count
 */
public record RowHints(
    Map<Slot, Pool> pools,
    List<Link> links,
    List<WantedRows> goals,
    List<List<WantedRows>> valid,
    Set<Slot> counted) {
  /** The name of the table that has a column for each bind parameter. */
  public static final String PARAMETERS = "?";

  /** A column of a table. */
  public record Slot(String table, String column) {}

  /**
   * Values in groups that the queries treat alike. Each group is as likely as any other, so a lone
   * value at a boundary comes up as often as all those beyond it.
   *
   * @param aimed the groups that pass as many of a query's conditions as can be passed at once
   */
  public record Pool(List<List<Value>> groups, List<List<Value>> aimed) {}

  /** Two columns that are compared: {@code equal} for {@code a = b}, but not for {@code a < b}. */
  public record Link(Slot first, Slot second, boolean equal) {}

  /** A value for each slot, wanted in {@code rows} rows; 0 if any number will do. */
  public record WantedRows(List<Slot> slots, List<Value> values, int rows) {}
}
