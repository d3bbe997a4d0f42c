package eqgen.data;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.SchemaRules;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes rows that satisfy a schema's keys, NOT NULLs and foreign keys. A table gets fewer than it
 * was meant to if its keys leave no room for more.
 */
public final class RowGenerator {
  private static final List<Integer> GROWTHS = List.of(-1, -1, 0, 0, 0, 1, 2);

  private final List<TableSpec> specs = new ArrayList<>();
  private final References references;
  private final List<RowHints.WantedRows> goals;
  private final boolean cycles;

  public RowGenerator(DeclaredSchema schema, SchemaRules rules, RowHints hints) {
    this(schema, rules, hints, Dataset.EMPTY);
  }

  /** The tables that are {@code given} always have those rows, and others may point at them. */
  public RowGenerator(DeclaredSchema schema, SchemaRules rules, RowHints hints, Dataset given) {
    references = new References(schema);
    goals = hints.goals();
    cycles = rules.load().cycles() != SchemaRules.Cycles.NONE;
    List<DeclaredTable> tables = schema.tables();
    Map<String, Integer> places = new HashMap<>();
    tables.forEach(table -> places.put(table.name(), places.size()));
    ListMultimap<RowHints.Slot, ColumnValues.Partner> partners = ArrayListMultimap.create();
    for (RowHints.Link link : hints.links()) {
      for (List<RowHints.Slot> pair :
          List.of(List.of(link.first(), link.second()), List.of(link.second(), link.first()))) {
        Integer place = places.get(pair.get(1).table());
        // A table that is filled later has no values to share yet.
        if (place != null && place <= places.getOrDefault(pair.get(0).table(), -1)) {
          partners.put(
              pair.get(0),
              new ColumnValues.Partner(
                  pair.get(1).table(),
                  tables.get(place).indexOf(pair.get(1).column()),
                  link.equal()));
        }
      }
    }
    for (DeclaredTable table : tables) {
      List<ColumnValues.Source> sources = new ArrayList<>();
      for (DeclaredColumn column : table.columns()) {
        RowHints.Slot slot = new RowHints.Slot(table.name(), column.name());
        ColumnDomain domain = new ColumnDomain(column, rules);
        RowHints.Pool pool = hints.pools().get(slot);
        if (pool == null) {
          pool =
              new RowHints.Pool(
                  column.kind() == null && !column.notNull() && !rules.values().flexible()
                      ? List.of()
                      : List.of(domain.plain()),
                  List.of());
        }
        sources.add(
            new ColumnValues.Source(
                slot,
                column,
                domain,
                pool,
                table.keys().contains(List.of(column.name())),
                hints.counted().contains(slot),
                domain.kind().isNumber() && !hasNegative(pool),
                domain.kind() == Kind.TEXT && isClosed(pool, domain),
                List.copyOf(partners.get(slot))));
      }
      specs.add(
          new TableSpec(
              table.name(),
              sources,
              table.keys().stream().map(table::indexesOf).toList(),
              references.of(table.name()),
              hints.valid().stream()
                  .filter(options -> options.get(0).slots().get(0).table().equals(table.name()))
                  .toList(),
              given.tables().containsKey(table.name()),
              given.rows(table.name())));
    }
  }

  /** The plain numbers have some, so a pool has none only if a type or a CHECK refuses them. */
  private static boolean hasNegative(RowHints.Pool pool) {
    for (List<Value> group : pool.groups()) {
      for (Value value : group) {
        if (ColumnDomain.number(value).orElse(BigDecimal.ZERO).signum() < 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** Most plain strings are missing from a pool only if a CHECK refuses them, or it holds dates. */
  private static boolean isClosed(RowHints.Pool pool, ColumnDomain domain) {
    List<Value> values = pool.groups().stream().flatMap(List::stream).toList();
    List<Value> plain = domain.plain();
    return 2 * plain.stream().filter(values::contains).count() < plain.size()
        && values.stream().noneMatch(value -> Dates.parse(value).isPresent());
  }

  /** So many rows for each table, in a style that the seed chooses. */
  public Dataset rows(Seed seed, int count) {
    Dice dice = seed.dice();
    return rows(dice, RowStyle.any(dice), table -> count, 0);
  }

  /** A goal that needs a number of rows gets them, up to {@code maxRows}. */
  public Dataset rows(Dice dice, RowStyle style, ToIntFunction<String> counts, int maxRows) {
    return rows(dice, style, counts, maxRows, Dataset.EMPTY);
  }

  /**
   * Rows that are much like the earlier ones: a few are dropped, changed or copied. No table grows
   * beyond {@code maxRows}.
   */
  public Dataset varied(Dataset earlier, Dice dice, int maxRows) {
    ToIntFunction<String> counts =
        table -> {
          int size = earlier.rows(table).size();
          return table.equals(RowHints.PARAMETERS)
              ? size
              : Math.max(0, Math.min(size + dice.pick(GROWTHS), Math.max(maxRows, size)));
        };
    return references.withoutOrphans(rows(dice, RowStyle.copying(dice), counts, 0, earlier));
  }

  /** The earlier rows unchanged, then the partial ones completed, then more up to the counts. */
  public Dataset extended(
      Dataset earlier,
      List<PartialRow> partial,
      Dice dice,
      RowStyle style,
      ToIntFunction<String> counts) {
    Set<String> parents = references.ancestors(Sequences.map(partial, PartialRow::table));
    return fill(
        dice,
        style,
        null,
        table -> Math.max(counts.applyAsInt(table), parents.contains(table) ? 1 : 0),
        (table, filler, count) ->
            filler.extend(
                earlier.rows(table), Sequences.filter(partial, row -> row.table().equals(table))));
  }

  private Dataset rows(
      Dice dice, RowStyle usual, ToIntFunction<String> counts, int maxRows, Dataset earlier) {
    RowHints.WantedRows goal =
        !goals.isEmpty() && dice.chance(usual.goals()) ? dice.pick(goals) : null;
    int summands = goal != null && goal.rows() <= maxRows && dice.chance(0.7) ? goal.rows() : 0;
    // The rows of a sum must all get past the filters, and its joins may call for as many parents.
    boolean crowded = summands > 1 && dice.chance(0.5);
    RowStyle style = crowded ? RowStyle.crowded(dice) : usual;
    ToIntFunction<String> wanted =
        table -> {
          int count = counts.applyAsInt(table);
          if (goal != null && summands > 0 && goal.slots().get(0).table().equals(table)) {
            return summands;
          } else if (crowded && !table.equals(RowHints.PARAMETERS)) {
            return dice.chance(0.5) ? 1 : Math.max(count, summands);
          }
          return count;
        };
    return fill(
        dice,
        style,
        goal,
        wanted,
        (table, filler, count) -> filler.inherit(earlier.rows(table), count));
  }

  /** Puts the first rows into a table that is to get {@code count} in all. */
  private interface Start {
    void apply(String table, TableFiller filler, int count);
  }

  private Dataset fill(
      Dice dice,
      RowStyle style,
      RowHints.@Nullable WantedRows goal,
      ToIntFunction<String> counts,
      Start start) {
    Map<String, TableFiller> done = new LinkedHashMap<>();
    for (TableSpec spec : specs) {
      int count = counts.applyAsInt(spec.table());
      TableFiller filler = new TableFiller(spec, style, goal, dice, done);
      done.put(spec.table(), filler);
      start.apply(spec.table(), filler, count);
      filler.fill(count);
    }
    if (references.cyclic()) {
      done.values().forEach(filler -> filler.pointBack(cycles));
    }
    Map<String, List<List<Value>>> rows = new LinkedHashMap<>();
    done.forEach((table, filler) -> rows.put(table, filler.rows()));
    Dataset data = new Dataset(rows);
    return references.cyclic() ? references.withOrphansDetached(data) : data;
  }
}
