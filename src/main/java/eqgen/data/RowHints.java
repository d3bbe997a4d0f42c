package eqgen.data;

import eqgen.core.Value;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What some queries and CHECKs ask of the rows.
 *
 * @param pools for a column, its values; one that has no pool gets the plain ones of its type
 * @param links columns that are compared with each other
 * @param goals values that reach a boundary together
 * @param valid for each CHECK on several columns, values that pass it together
 * @param counted columns that decide whether a row adds to a count
 */
public record RowHints(
    Map<Slot, Pool> pools,
    List<Link> links,
    List<Goal> goals,
    List<List<Goal>> valid,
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

  /** {@code equal} if the rows meet when the values are the same, and not just near. */
  public record Link(Slot first, Slot second, boolean equal) {}

  /** A value for each slot, wanted in {@code rows} rows; 0 if any number will do. */
  public record Goal(List<Slot> slots, List<Value> values, int rows) {}
}
