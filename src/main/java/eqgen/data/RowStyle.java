package eqgen.data;

import eqgen.core.Dice;
import java.util.List;

/**
 * How one dataset is generated: how often it has NULLs, duplicates, matching join columns and
 * values that pass the filters. Each number is the probability of what is said beside it.
 *
 * @param aim that a column holds only values that pass the queries' conditions
 * @param nulls that a cell is NULL where it may be
 * @param copies that a row is a copy of an earlier one, keys aside
 * @param joins that a cell repeats a value of a column that it is compared with
 * @param distinct that a column has a value of its own in each row, rather than a very few
 * @param goals that the rows are built around one {@link RowHints.WantedRows}
 */
public record RowStyle(
    double aim,
    double nulls,
    double copies,
    double joins,
    double distinct,
    double goals,
    Layout layout) {
  /** How a column's values are spread over its rows. */
  public enum Layout {
    /** At random, with the probabilities above. */
    FREE,
    /**
     * Each column gets a NULL, and a value from each group of its {@link RowHints.Pool} in turn.
     */
    COVERING,
    /** Many rows that are mostly alike, so that a count or a sum in one group grows large. */
    CROWDED
  }

  /** A few rows that cover NULL and both sides of each condition, where most mistakes show. */
  public static final RowStyle COVERING = new RowStyle(0, 0, 0, 0.5, 0, 0, Layout.COVERING);

  /** Rows that pass the filters and joins, with no NULL that a condition does not ask for. */
  public static final RowStyle PASSING = new RowStyle(0.8, 0, 0, 0, 0.8, 0, Layout.FREE);

  /** Rows that all pass the filters and joins, and seldom tie under an ORDER BY. */
  public static final RowStyle UNTIED = new RowStyle(1, 0.05, 0, 1, 0.5, 0.2, Layout.FREE);

  /** Large groups of different values: half of the columns repeat theirs, and half do not. */
  public static final RowStyle MIXED_CROWD = new RowStyle(1, 0, 0, 1, 0.5, 0, Layout.CROWDED);

  private static final List<Double> AIMS = List.of(0.0, 0.5, 0.8, 0.8, 0.9, 1.0, 1.0);
  private static final List<Double> NULLS = List.of(0.0, 0.05, 0.2, 0.2, 0.2, 0.3, 0.45);
  private static final List<Double> CROWDED_DISTINCT = List.of(0.1, 0.4, 0.8);
  private static final List<Double> COPIES = List.of(0.0, 0.0, 0.2, 0.5);
  private static final List<Double> JOINS = List.of(0.3, 0.8, 0.9, 1.0);
  private static final List<Double> DISTINCT = List.of(0.0, 0.2, 0.2, 0.6);

  boolean covering() {
    return layout == Layout.COVERING;
  }

  public static RowStyle any(Dice dice) {
    return new RowStyle(
        dice.pick(AIMS),
        dice.pick(NULLS),
        dice.pick(COPIES),
        dice.pick(JOINS),
        dice.pick(DISTINCT),
        0.5,
        Layout.FREE);
  }

  /** For rows that are added to an earlier dataset: most are copies of a row that it has. */
  static RowStyle copying(Dice dice) {
    return new RowStyle(dice.pick(AIMS), 0.15, 0.7, 0.9, 0.2, 0.5, Layout.FREE);
  }

  /** For rows that must nearly all count towards a threshold, as in HAVING count(*) > 20. */
  public static RowStyle crowded(Dice dice) {
    return new RowStyle(
        dice.chance(0.7) ? 1 : 0.7,
        dice.chance(0.7) ? 0 : 0.1,
        0,
        1,
        dice.pick(CROWDED_DISTINCT),
        0.3,
        Layout.CROWDED);
  }
}
