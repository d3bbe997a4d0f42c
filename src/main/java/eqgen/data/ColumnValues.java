package eqgen.data;

import eqgen.core.Dice;
import eqgen.core.Value;
import eqgen.data.schema.DeclaredColumn;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws the values of one column for one dataset, mostly from a few favourites so that they repeat.
 */
final class ColumnValues {
  private static final int COVERING_ROWS = 5;
  private static final int SIMPLEST = 3;

  private final Source source;
  private final RowStyle style;
  private final Dice dice;
  private final boolean pinned;
  private final boolean aimed;
  private final boolean distinct;
  private final double nulls;

  /** The probability of the first favourite rather than the second; 0 if all are as likely. */
  private final double firstShare;

  private final int offset;
  private final int direction;

  /** Distinct values repeat after this many rows, which gives GROUP BY groups of equal size. */
  private final int period;

  private final List<Value> favourites = new ArrayList<>(4);

  /**
   * What is known of a column before any rows are made.
   *
   * @param unique whether it is a key by itself
   * @param counted whether it decides which rows add to a count
   * @param neverNegative whether its type or a CHECK seems to refuse negative numbers
   * @param onlyFromPool whether it takes only the strings of its pool, as with CHECK (c IN (...))
   * @param partners the columns that it is compared with
   */
  record Source(
      RowHints.Slot slot,
      DeclaredColumn column,
      ColumnDomain domain,
      RowHints.Pool pool,
      boolean unique,
      boolean counted,
      boolean neverNegative,
      boolean onlyFromPool,
      List<Partner> partners) {}

  /** A column, by its table and its index in that table. */
  record Partner(String table, int column, boolean equal) {}

  /** {@code pinned} are the values that a goal asks for, if any. */
  ColumnValues(Source source, RowStyle style, List<Value> pinned, Dice dice) {
    this.source = source;
    this.style = style;
    this.dice = dice;
    this.pinned = !pinned.isEmpty();
    // A filtered count should come out at any number, so two values share the rows in a random
    // ratio.
    boolean split =
        style.layout() == RowStyle.Layout.CROWDED
            && source.counted()
            && pinned.isEmpty()
            && !source.unique()
            && dice.chance(0.7);
    boolean splitByNull =
        split
            && !source.column().notNull()
            && (source.pool().aimed().isEmpty() || dice.chance(0.2));
    firstShare = split && !splitByNull ? dice.between(1, 19) / 20.0 : 0;
    aimed =
        !pinned.isEmpty()
            || (!split && !source.pool().aimed().isEmpty() && dice.chance(style.aim()));
    distinct =
        pinned.isEmpty() && !split && dice.chance(aimed ? style.distinct() / 3 : style.distinct());
    nulls =
        splitByNull
            ? dice.between(1, 19) / 20.0
            : source.column().notNull() || split ? 0 : aimed ? style.nulls() / 8 : style.nulls();
    offset = dice.below(1 << 16);
    direction = dice.chance(0.7) || source.neverNegative() ? 1 : -1;
    period =
        distinct && !source.unique() && dice.chance(0.3) ? dice.between(2, 6) : Integer.MAX_VALUE;
    favourites.addAll(pinned);
    if (!pinned.isEmpty() && dice.chance(0.4)) {
      favourites.add(source.domain().near(pinned.get(0), direction));
    } else if (firstShare > 0) {
      favourites.add(
          source.pool().aimed().isEmpty() ? fromPool() : from(dice.pick(source.pool().aimed())));
      favourites.add(fromPool());
    } else if (pinned.isEmpty()) {
      boolean alike = style.layout() == RowStyle.Layout.CROWDED && dice.chance(0.6);
      for (int size = alike ? 1 : dice.between(1, 3); size > 0; size--) {
        favourites.add(fromPool());
      }
    }
  }

  Source source() {
    return source;
  }

  /** Whether the queries or a goal want particular values of it. */
  boolean isAimed() {
    return aimed;
  }

  /** Whether a goal sets it. */
  boolean isPinned() {
    return pinned;
  }

  boolean wantsNull(int row) {
    return !source.column().notNull()
        && (style.covering() ? (row + offset) % COVERING_ROWS == 0 : dice.chance(nulls));
  }

  /**
   * The index of one of so many candidates: each in turn if values are distinct, else one of a few.
   */
  int choose(int candidates, int row, int attempt) {
    if (distinct || source.unique()) {
      return (row % period + attempt) % candidates;
    }
    return style.covering() || attempt > 0
        ? dice.below(candidates)
        : (offset + dice.below(favourites.size())) % candidates;
  }

  /**
   * A value for the row. Each further attempt, made because a key was taken, ranges more widely.
   */
  Value next(int row, int attempt) {
    List<List<Value>> groups = source.pool().groups();
    if (attempt > 2) {
      return source.domain().near(fromPool(), direction * dice.between(1, (row + 1) * attempt));
    } else if (attempt > 0) {
      return fromPool();
    } else if (style.covering() && !groups.isEmpty()) {
      return from(groups.get((row + offset / COVERING_ROWS) % groups.size()));
    }
    if (firstShare > 0) {
      return favourites.get(dice.chance(firstShare) ? 0 : 1);
    }
    if (distinct && source.onlyFromPool()) {
      return fromPool();
    }
    return distinct
        ? source.domain().near(favourites.get(0), direction * (row % period))
        : dice.pick(favourites);
  }

  private Value fromPool() {
    RowHints.Pool pool = source.pool();
    if (pool.groups().isEmpty()) {
      return Value.NULL;
    }
    boolean passing = !pool.aimed().isEmpty() && (aimed || dice.chance(0.3));
    return from(dice.pick(passing ? pool.aimed() : pool.groups()));
  }

  private Value from(List<Value> group) {
    return group.get(
        dice.below(dice.chance(0.4) ? Math.min(SIMPLEST, group.size()) : group.size()));
  }
}
