package eqgen.data.random;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Samples a round's tables and their awkward rows. */
public final class TableGenerator {
  /** A table with more rows is not written out, but computed by the engine. */
  public static final int MOST_ROWS = 10_000;

  private static final List<Integer> TABLE_COUNTS = List.of(1, 1, 2, 2, 2, 2, 3, 3, 4);
  private static final List<Integer> COLUMN_COUNTS = List.of(1, 2, 2, 3, 3, 3, 4, 5);
  private static final List<Integer> ROW_COUNTS =
      List.of(1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 8, 8, 8, 8, 9, 9, 10, 12);

  private final Dialect dialect;
  private final Shape shape;
  private final List<ColumnType> types;
  private final Dice dice;
  private final ValuePool pool;

  /** What the user fixed; null leaves it to each round. */
  public record Shape(Catalog catalog, @Nullable Integer rows, @Nullable Integer forks) {}

  /** Some columns are made fit for a key or a constraint, since builders need those to be true. */
  private enum Style {
    NULLABLE,
    NOT_NULL,
    KEY,
    SPARSE_KEY,
    CONSTANT
  }

  private TableGenerator(Dialect dialect, Shape shape, List<ColumnType> types, Dice dice) {
    this.types = types;
    this.dialect = dialect;
    this.shape = shape;
    this.dice = dice;
    this.pool = new ValuePool(dialect.literals(), types, dice);
  }

  public static List<Table> tables(Dialect dialect, Shape shape, Seed seed) {
    Dice dice = seed.dice();
    List<ColumnType> types = new ArrayList<>();
    if (shape.catalog() == Catalog.RANDOM) {
      for (int i = dice.between(2, 5); i > 0; i--) {
        dice.weighted(dialect.types(), ColumnType::weight).ifPresent(types::add);
      }
    } else {
      types.addAll(dialect.catalog(Words.of(shape.catalog())));
    }
    return new TableGenerator(dialect, shape, types, dice).tables();
  }

  /** One table, with a column of each of these types. */
  public static Table of(Dialect dialect, List<ColumnType> types, int rows, Dice dice) {
    return new TableGenerator(dialect, new Shape(Catalog.RANDOM, rows, 1), types, dice)
        .table("t", named(types), false);
  }

  private List<Table> tables() {
    int count = shape.forks() != null ? shape.forks() : dice.pick(TABLE_COUNTS);

    List<Table> tables = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String name = count == 1 ? "t" : "t" + i;
      boolean fork = i > 0 && (shape.forks() != null || dice.chance(0.2));
      tables.add(fork ? dice.pick(tables).named(name) : table(name, columns(), i == 0));
    }
    return tables;
  }

  private List<Column> columns() {
    return named(
        shape.catalog() == Catalog.RANDOM
            ? Stream.generate(() -> dice.pick(types))
                .limit(
                    dice.pick(
                        dialect.limits().manyColumns().isEmpty() || !dice.chance(0.004)
                            ? COLUMN_COUNTS
                            : dialect.limits().manyColumns()))
                .toList()
            : types);
  }

  private static List<Column> named(List<ColumnType> types) {
    Multiset<String> used = HashMultiset.create();
    List<Column> columns = new ArrayList<>();
    for (ColumnType type : types) {
      int earlier = used.add(type.name(), 1);
      columns.add(new Column(Column.nameFor(type, earlier + 1), type));
    }
    return columns;
  }

  private Table table(String name, List<Column> columns, boolean mayBeLarge) {
    int count =
        shape.rows() != null && shape.rows() <= MOST_ROWS ? shape.rows() : rowCount(mayBeLarge);
    boolean repeats = count > 1 && dice.chance(0.3);
    boolean nullRow = count > 2 && dice.chance(0.2);
    List<List<Value>> byColumn =
        columns.stream().map(column -> values(column.type(), count)).toList();
    List<List<Value>> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int row = i;
      rows.add(
          repeats && i > 0 && dice.chance(0.3)
              ? dice.pick(rows)
              : byColumn.stream().map(values -> values.get(row)).toList());
    }
    if (nullRow) {
      int row = dice.below(count);
      rows.set(
          row,
          IntStream.range(0, columns.size())
              .mapToObj(
                  i -> columns.get(i).type().notNull() ? byColumn.get(i).get(row) : Value.NULL)
              .toList());
    }
    return new Table(name, columns, List.copyOf(rows));
  }

  private int rowCount(boolean mayBeLarge) {
    if (mayBeLarge && !dialect.limits().manyRows().isEmpty() && dice.chance(0.03)) {
      return dice.pick(dialect.limits().manyRows());
    }
    return dice.chance(0.025) ? 0 : dice.pick(ROW_COUNTS);
  }

  private List<Value> values(ColumnType type, int count) {
    Style style =
        dice.weighted(
                List.of(Style.values()),
                option ->
                    switch (option) {
                      case NULLABLE -> 10;
                      case NOT_NULL, KEY -> 3;
                      case SPARSE_KEY, CONSTANT -> 1.5;
                    })
            .orElseThrow();
    if (style == Style.CONSTANT) {
      return Collections.nCopies(
          count, !type.notNull() && dice.chance(0.15) ? Value.NULL : pool.draw(type, 0));
    }
    double nullChance = style == Style.NULLABLE || style == Style.SPARSE_KEY ? 0.2 : 0;
    boolean key = style == Style.KEY || style == Style.SPARSE_KEY;
    int spread = count > 20 && dice.chance(0.6) ? count / 4 : 0;
    Set<Value> taken = new HashSet<>();
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Value value = pool.draw(type, spread);
      for (int tries = 1; key && !taken.add(value) && tries < 12; tries++) {
        value = pool.draw(type, count * tries / 2 + 1);
      }
      values.add(!type.notNull() && dice.chance(nullChance) ? Value.NULL : value);
    }
    return values;
  }
}
