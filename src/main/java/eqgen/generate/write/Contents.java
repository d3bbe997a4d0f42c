package eqgen.generate.write;

import com.google.common.collect.Lists;
import eqgen.core.Column;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.generate.query.LiteralGenerator;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * What the tables of a history hold at one moment, as far as the generator needs it to aim.
 *
 * @param first the tables as they were loaded
 * @param hasLongTexts whether this history writes strings that take several pages
 */
record Contents(List<Table> first, List<Table> tables, boolean hasLongTexts) {
  private static final int LONGEST_REUSED = 600;
  private static final int GAPS = 12;

  /** With the rows that were just read from the table, in an order that no engine decides. */
  Contents with(Table table, List<List<Value>> read) {
    int place = Lists.transform(tables, Table::name).indexOf(table.name());
    List<List<Value>> rows =
        read.stream()
            .map(
                row ->
                    IntStream.range(0, row.size())
                        .mapToObj(i -> reusable(row.get(i), table.columns().get(i)))
                        .toList())
            .sorted(Comparator.comparingInt(List::hashCode))
            .toList();
    return new Contents(first, Sequences.with(tables, place, table.withRows(rows)), hasLongTexts);
  }

  /** A date or a list comes back as the driver's text, which is no literal. */
  private static Value reusable(Value value, Column column) {
    Kind kind = column.type().kind();
    boolean plain =
        (value instanceof Value.Text text
                && text.value().length() <= LONGEST_REUSED
                && text.value().indexOf(0xFFFD) < 0)
            || (value instanceof Value.Bytes bytes && bytes.hex().length() <= LONGEST_REUSED)
            || (value instanceof Value.Real real
                && Double.isFinite(real.value())
                && real.value() != 0)
            || value instanceof Value.Int
            || value instanceof Value.Bool;
    return plain && (kind == Kind.ANY || kind == LiteralGenerator.kindOf(value))
        ? value
        : Value.NULL;
  }

  Table table(String name) {
    return tables.stream().filter(table -> table.name().equals(name)).findFirst().orElseThrow();
  }

  /**
   * The tables for queries to aim at: a column of which nothing could be reused has its first
   * values.
   */
  List<Table> aimed() {
    return IntStream.range(0, tables.size())
        .mapToObj(
            t -> {
              List<List<Value>> old = first.get(t).rows();
              List<List<Value>> rows = tables.get(t).rows();
              return tables
                  .get(t)
                  .withRows(
                      IntStream.range(0, rows.size())
                          .mapToObj(
                              r ->
                                  old.isEmpty()
                                      ? rows.get(r)
                                      : filled(rows.get(r), old.get(r % old.size())))
                          .toList());
            })
        .toList();
  }

  private static List<Value> filled(List<Value> row, List<Value> old) {
    return IntStream.range(0, row.size())
        .mapToObj(i -> row.get(i) instanceof Value.Null ? old.get(i) : row.get(i))
        .toList();
  }

  /** What the column holds now, and held at first. */
  List<Value> values(Table table, Column column) {
    int place = Lists.transform(tables, Table::name).indexOf(table.name());
    int index = table.columns().indexOf(column);
    return Sequences.concat(tables.get(place).values(index), first.get(place).values(index));
  }

  private List<Long> keys(Table table) {
    int index = Lists.transform(table.columns(), Column::name).indexOf(Write.KEY);
    return index < 0
        ? List.of()
        : table(table.name()).values(index).stream()
            .flatMap(
                value ->
                    value instanceof Value.Int whole
                        ? Stream.of(whole.value().longValue())
                        : Stream.empty())
            .toList();
  }

  long takenKey(Table table, Dice dice) {
    List<Long> keys = keys(table);
    return keys.isEmpty() ? 1 : dice.pick(keys);
  }

  long freeKey(Table table, Dice dice) {
    List<Long> keys = keys(table);
    return LongStream.iterate(dice.below(keys.size() + GAPS), key -> key + 1)
        .filter(key -> !keys.contains(key))
        .findFirst()
        .orElseThrow();
  }

  /** More than any key of the table. */
  long pastKeys(Table table) {
    return keys(table).stream().mapToLong(Long::longValue).max().orElse(0) + 1;
  }
}
