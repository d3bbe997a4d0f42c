package eqgen.dialect;

import eqgen.core.CannotTestException;
import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Fact;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Words;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A builder as a dialect states it. docs/dialects.md explains the keys and placeholders.
 *
 * @param reason why the weight is 0, or empty
 * @param sql statements; a last one that is a query becomes the result, as a view
 * @param variants texts for {v}; each is tried on the engine apart from the others
 * @param parts queries by name, on which further builders are stacked
 * @param each an expression for every chosen column {c}, or null
 * @param rest what goes before the names of the other columns in {each}
 * @param mark what {marked} adds to the definitions of the chosen columns
 * @param basic whether the reducer tries it in the place of other builders
 * @param writes what its result takes beyond reads
 * @param extraColumns whether its result has more columns than its source, so that only histories
 *     can use it
 * @param bigWeight its weight over a big table; 0 if it may take far longer than reading that
 * @param plugin what writes {@code sql} anew for each use, or null
 */
public record BuilderDefinition(
    String name,
    double weight,
    String reason,
    List<String> sql,
    List<String> variants,
    Map<String, String> parts,
    Columns columns,
    @Nullable String each,
    String rest,
    String mark,
    @Setting(otherwise = "2147483647", max = Integer.MAX_VALUE) int maxRows,
    boolean basic,
    @Setting(otherwise = "none") Writability writes,
    boolean extraColumns,
    double bigWeight,
    eqgen.plugin.@Nullable Builder plugin) {

  /** Every placeholder that a builder may use, beside the names of its parts. */
  static final Set<String> PLACEHOLDERS =
      Set.of(
          "v",
          "s",
          "s2",
          "source",
          "rows",
          "keyed",
          "ks",
          "ks2",
          "dup",
          "junk",
          "empty",
          "r",
          "own",
          "x",
          "y",
          "ix",
          "m",
          "k",
          "g",
          "C",
          "a.C",
          "b.C",
          "NEW.C",
          "assignments",
          "reversed",
          "a.C1",
          "b.C2",
          "C1",
          "C2",
          "D",
          "reversedD",
          "marked",
          "unchosen",
          "unchosenD",
          "each",
          "swapped",
          "nulls",
          "fields",
          "c",
          "d",
          "T",
          "value",
          "p",
          "e");

  /** How many of the fitting columns are chosen. */
  public enum Scope {
    ONE,
    SOME,
    /** All of the relation's columns must fit, or the builder declines. */
    ALL
  }

  /**
   * Which columns fit. An empty list of kinds or types allows any.
   *
   * @param except names of kinds or types that do not fit
   * @param unless names of kinds or types; the builder declines a relation that has any of them
   * @param least it declines if fewer columns fit
   */
  public record Columns(
      @Setting(otherwise = "one") Scope scope,
      List<Kind> kinds,
      List<String> types,
      List<String> except,
      List<Fact> facts,
      List<String> unless,
      @Setting(key = "min-columns", otherwise = "1", min = 1, max = 2) int least) {
    public boolean allow(ColumnType type) {
      // What a builder must avoid is named by the dialect's types, and a user's may be like any of
      // them.
      return type.kind() != Kind.OPAQUE
          && (except.isEmpty() || !type.isForeign())
          && (kinds.isEmpty() || kinds.contains(type.kind()))
          && (types.isEmpty() || types.contains(type.name()))
          && !names(except, type)
          && !declines(type);
    }

    public boolean declines(ColumnType type) {
      return names(unless, type);
    }

    private static boolean names(List<String> words, ColumnType type) {
      return words.contains(type.name()) || words.contains(Words.of(type.kind()));
    }
  }

  /** Whether it names a file, as in {@code COPY t TO '{m}.parquet'}. */
  public boolean writesFiles() {
    return Sequences.any(sql, statement -> statement.matches(".*'\\{\\w+}\\.\\w+'.*"));
  }

  public BuilderDefinition withWeight(double other) {
    return copy(other, sql, variants, plugin);
  }

  public BuilderDefinition withVariants(List<String> some) {
    return copy(weight, sql, some, plugin);
  }

  /** This builder with the statements that its plug-in gives for one use; none if that declines. */
  public BuilderDefinition written(String dialect, List<Column> over, Seed seed) {
    if (plugin == null) {
      return this;
    }
    try {
      List<String> statements =
          plugin.sql(dialect, Sequences.map(over, Column::exposed), seed.value());
      return copy(weight, List.copyOf(statements), variants, null);
    } catch (RuntimeException | LinkageError e) {
      throw new CannotTestException("the plug-in builder " + name + " threw " + e);
    }
  }

  private BuilderDefinition copy(
      double weight,
      List<String> sql,
      List<String> variants,
      eqgen.plugin.@Nullable Builder plugin) {
    return new BuilderDefinition(
        name,
        weight,
        reason,
        sql,
        variants,
        parts,
        columns,
        each,
        rest,
        mark,
        maxRows,
        basic,
        writes,
        extraColumns,
        bigWeight,
        plugin);
  }
}
