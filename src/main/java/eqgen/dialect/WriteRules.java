package eqgen.dialect;

import com.google.common.collect.Maps;
import eqgen.core.Column;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How an engine writes: the {@code writes} section, which docs/dialects.md explains.
 *
 * @param share how many of a default run's rounds are histories
 * @param steps the length of one
 * @param setup what both sides run first
 * @param file what puts the equivalent side's database into a file; empty on a server
 * @param constraints templates for what may follow a column's type
 */
public record WriteRules(
    @Setting(required = true, max = 1) double share,
    @Setting(required = true, min = 1, max = 10_000) int steps,
    List<String> setup,
    List<String> file,
    Spellings spellings,
    Set<Trait> traits,
    Map<Column.Sort, String> constraints,
    List<WriteForm> forms,
    List<Routine> routines) {

  /**
   * Templates, each empty where the engine has no such thing.
   *
   * @param count a query for the number of rows that the last write changed
   * @param excluded the column {c} of the row that an upsert could not insert
   * @param longText a string of several pages, made of {0}
   * @param scratch makes the table {t} with the columns {D}, and leaves a transaction open
   */
  public record Spellings(String count, String excluded, String longText, String scratch) {}

  /** Where an engine rightly departs from the others. */
  public enum Trait {
    /** After an error, a transaction takes nothing but ROLLBACK. */
    ERROR_ENDS_TRANSACTION,
    /** In {@code SET a = 1, b = a}, b gets the new a. */
    ASSIGNS_IN_ORDER,
    /** A subquery in SET sees the rows that its own UPDATE has changed so far. */
    SET_SEES_CHANGES,
    /** A write may not read its own table. */
    NO_SELF_READS,
    /** UPDATE and DELETE take no subquery. */
    NO_SUBQUERIES,
    /**
     * A refused write may leave some of its rows, or be tried again later, so a history drops it.
     */
    NOT_ATOMIC,
    /** It does not tell how many rows a write changed. */
    NO_COUNTS,
    /** A default may be an expression in parentheses. */
    COMPUTED_DEFAULTS,
    CASE_SENSITIVE_TABLES,
    CASE_SENSITIVE_COLUMNS
  }

  /** Whether the dialect describes writes at all. */
  public boolean isPresent() {
    return !forms.isEmpty();
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  public WriteRules limitedTo(
      List<String> someFile, List<WriteForm> someForms, List<Routine> someRoutines) {
    return new WriteRules(
        share, steps, setup, someFile, spellings, traits, constraints, someForms, someRoutines);
  }

  public WriteRules without(Column.Sort constraint) {
    return new WriteRules(
        share,
        steps,
        setup,
        file,
        spellings,
        traits,
        Map.copyOf(Maps.filterKeys(constraints, sort -> sort != constraint)),
        forms,
        routines);
  }

  public WriteRules none() {
    return limitedTo(List.of(), List.of(), List.of());
  }
}
