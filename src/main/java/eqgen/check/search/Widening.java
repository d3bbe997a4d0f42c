package eqgen.check.search;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import com.google.common.graph.Traverser;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dataset;
import eqgen.data.RowHints;
import eqgen.data.RowHints.Slot;
import eqgen.data.WideValues;
import eqgen.data.aim.Aim;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.StatementTokens;
import eqgen.dialect.SchemaRules;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gives a few columns of a case {@link WideValues}. The columns that are joined with those follow,
 * so that the rows still match.
 */
final class Widening {
  /** What real strings hold, and so cannot keep the parts of a joined key apart. */
  private static final Pattern WEAK_SEPARATOR = Pattern.compile("'[ _.,-]'");

  private final SchemaRules rules;
  private final Map<String, DeclaredTable> tables;
  private final Set<String> fixed;
  private final List<Slot> used = new ArrayList<>();
  private final List<Slot> unfiltered;
  private final List<String> separators;
  private final SetMultimap<Slot, Slot> byKey = LinkedHashMultimap.create();
  private final SetMultimap<Slot, Slot> byKeyOrJoin = LinkedHashMultimap.create();
  private boolean keepsNumbersSmall;

  /** Rows in which one value is the last that its type holds, and words for which. */
  record AtLimit(Dataset rows, String what) {}

  /**
   * {@code read} names the tables that the queries read, {@code fixed} those whose rows never
   * change, and {@code sql} is all that reads them.
   */
  Widening(
      DeclaredSchema schema,
      Set<String> read,
      Set<String> fixed,
      RowHints hints,
      List<Token> sql,
      SchemaRules rules) {
    this.rules = rules;
    this.fixed = fixed;
    tables = Maps.uniqueIndex(schema.tables(), DeclaredTable::name);
    Set<String> words = sql.stream().map(Token::word).collect(toSet());
    boolean star =
        Pattern.compile("(select|distinct|returning|[,.]) \\* ").matcher(Token.words(sql)).find();
    for (DeclaredTable table : schema.tables()) {
      for (DeclaredColumn column : table.columns()) {
        if (table.name().equals(RowHints.PARAMETERS)
            || (read.contains(table.name())
                && (star || words.contains(column.name().toLowerCase(Locale.ROOT))))) {
          used.add(new Slot(table.name(), column.name()));
        }
      }
      Aim.keyLinks(table, schema).forEach(link -> byKey.put(link.first(), link.second()));
    }
    byKeyOrJoin.putAll(byKey);
    hints.links().forEach(link -> byKeyOrJoin.put(link.first(), link.second()));
    Stream.of(byKey, byKeyOrJoin)
        .forEach(links -> links.putAll(ImmutableSetMultimap.copyOf(links).inverse()));
    unfiltered =
        Sequences.filter(
            used,
            slot -> !hints.pools().containsKey(slot) || hints.pools().get(slot).aimed().isEmpty());
    separators =
        Stream.of("||", "concat", "concat_ws").noneMatch(words::contains)
            ? List.of()
            : Stream.concat(
                    Stream.of(""),
                    sql.stream()
                        .filter(token -> WEAK_SEPARATOR.matcher(token.text()).matches())
                        .map(StatementTokens::unquoted))
                .distinct()
                .toList();
  }

  /** Beside large numbers, a difference in rounding would be too large to be told as one. */
  void keepNumbersSmall() {
    keepsNumbersSmall = true;
  }

  Dataset widened(Dataset data, Dice dice) {
    if (!separators.isEmpty() && dice.chance(0.4)) {
      return colliding(data, dice);
    }
    List<Slot> compared =
        Sequences.filter(
            used,
            slot ->
                column(slot).kind() == Kind.TEXT
                    && !linked(slot, byKeyOrJoin).equals(linked(slot, byKey)));
    if (!compared.isEmpty() && dice.chance(0.2)) {
      // Only one side of the comparison changes, so that the collation decides whether they match.
      Slot slot = dice.pick(compared);
      return changed(
          data, linked(slot, byKey), new WideValues(column(slot), rules).nearlyEqual(dice));
    }
    List<Slot> chosen =
        dice.chance(0.3)
            ? unfiltered
            : dice.shuffled(used).subList(0, Math.min(used.size(), dice.between(1, 3)));
    Dataset rows = data;
    Set<Slot> done = new HashSet<>();
    for (Slot slot : chosen) {
      int size = rows.rows(slot.table()).size();
      Set<Slot> together = linked(slot, dice.chance(0.7) ? byKeyOrJoin : byKey);
      Kind kind = column(slot).kind();
      if (size > 0 && done.add(slot) && !(keepsNumbersSmall && kind != null && kind.isNumber())) {
        done.addAll(together);
        UnaryOperator<Value> change = new WideValues(column(slot), rules).plausible(dice);
        int row = dice.below(size);
        rows =
            dice.chance(0.5)
                ? changed(rows, together, change)
                : withCell(rows, slot, row, together, change.apply(cell(rows, slot, row)));
      }
    }
    return rows;
  }

  /** Empty if the column that comes up has no limit, or no value. */
  Optional<AtLimit> atLimit(Dataset data, Dice dice) {
    if (used.isEmpty()) {
      return Optional.empty();
    }
    Slot slot = dice.pick(used);
    List<Value> limits = new WideValues(column(slot), rules).limits();
    int size = data.rows(slot.table()).size();
    if (limits.isEmpty() || size == 0) {
      return Optional.empty();
    }
    Value limit = dice.pick(limits);
    String name =
        slot.table().equals(RowHints.PARAMETERS)
            ? Token.spelledAsParameter(slot.column())
            : slot.table() + "." + slot.column();
    return Optional.of(
        new AtLimit(
            withCell(data, slot, dice.below(size), linked(slot, byKeyOrJoin), limit),
            name + " = " + limit.show()));
  }

  /** Two rows that differ in two columns, but not once those are joined: (7, 78) and (77, 8). */
  private Dataset colliding(Dataset data, Dice dice) {
    List<Slot> slots =
        dice.shuffled(
            Sequences.filter(
                used,
                slot ->
                    data.rows(slot.table()).size() > 1
                        && (column(slot).kind() == Kind.INT || column(slot).kind() == Kind.TEXT)));
    if (slots.size() < 2) {
      return data;
    }
    String separator = dice.pick(separators);
    List<String> values = List.of("7", "7" + separator + "8", "7" + separator + "7", "8");
    Dataset rows = data;
    for (int i = 0; i < values.size(); i++) {
      Slot slot = slots.get(i % 2);
      rows = withCell(rows, slot, i / 2, linked(slot, byKey), new Value.Text(values.get(i)));
    }
    return rows;
  }

  /**
   * If other columns go together with the cell's, its value is replaced wherever it stands in any
   * of them.
   */
  private Dataset withCell(Dataset data, Slot slot, int row, Set<Slot> together, Value value) {
    Value old = cell(data, slot, row);
    if (together.size() > 1) {
      return changed(data, together, other -> other.equals(old) ? value : other);
    }
    List<List<Value>> rows = data.rows(slot.table());
    return data.with(
        slot.table(), Sequences.with(rows, row, changed(rows.get(row), slot, any -> value)));
  }

  private Dataset changed(Dataset data, Set<Slot> slots, UnaryOperator<Value> change) {
    Dataset rows = data;
    for (Slot slot :
        slots.stream().anyMatch(own -> fixed.contains(own.table())) ? Set.<Slot>of() : slots) {
      rows =
          rows.with(
              slot.table(),
              Sequences.map(rows.rows(slot.table()), row -> changed(row, slot, change)));
    }
    return rows;
  }

  private List<Value> changed(List<Value> row, Slot slot, UnaryOperator<Value> change) {
    int place = table(slot).indexOf(slot.column());
    return row.get(place) instanceof Value.Null
        ? row
        : new ColumnDomain(column(slot), rules)
            .fit(change.apply(row.get(place)))
            .map(value -> Sequences.with(row, place, value))
            .orElse(row);
  }

  private Set<Slot> linked(Slot slot, SetMultimap<Slot, Slot> links) {
    return ImmutableSet.copyOf(
        Traverser.<Slot>forGraph(
                from -> Sets.filter(links.get(from), to -> tables.containsKey(to.table())))
            .breadthFirst(slot));
  }

  private Value cell(Dataset data, Slot slot, int row) {
    return data.rows(slot.table()).get(row).get(table(slot).indexOf(slot.column()));
  }

  private DeclaredTable table(Slot slot) {
    return requireNonNull(tables.get(slot.table()));
  }

  private DeclaredColumn column(Slot slot) {
    return table(slot).column(slot.column()).orElseThrow();
  }
}
