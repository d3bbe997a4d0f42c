package eqgen.data.reach;

import static java.lang.Integer.parseInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Streams;
import eqgen.core.Sequences;
import eqgen.data.RowHints;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.ForeignKey;
import eqgen.sql.Expr;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One way for a query to return something, with no nesting left: some rows, which of their cells
 * are equal, and the other conditions on those cells. {@link Flattener} fills it in.
 */
final class FlatQuery {
  private static final String CELL = "#";

  /** The table of each row. */
  final List<DeclaredTable> rows = new ArrayList<>();

  final List<Expr> conditions = new ArrayList<>();

  /** For each cell that something is asked of, the one that stands for all that are equal to it. */
  private final Map<Cell, Cell> leaders = new LinkedHashMap<>();

  /** A column of one of the rows, both by index. */
  record Cell(int row, int column) {
    Expr expr() {
      return new Expr.Ref(CELL + row, Integer.toString(column));
    }

    static List<Cell> in(Expr expr) {
      return expr.walk()
          .filter(Cell::is)
          .map(Expr.Ref.class::cast)
          .map(ref -> new Cell(parseInt(ref.relation().substring(1)), parseInt(ref.column())))
          .toList();
    }

    static boolean is(Expr expr) {
      return expr instanceof Expr.Ref ref && ref.relation().startsWith(CELL);
    }
  }

  DeclaredColumn column(Cell cell) {
    return rows.get(cell.row()).columns().get(cell.column());
  }

  RowHints.Slot slot(Cell cell) {
    return new RowHints.Slot(rows.get(cell.row()).name(), column(cell).name());
  }

  Cell leader(Cell cell) {
    return leaders.computeIfAbsent(cell, self -> self);
  }

  /** The cells that something is asked of, by their leader. */
  Map<Cell, List<Cell>> classes() {
    return leaders.keySet().stream()
        .collect(groupingBy(this::leader, LinkedHashMap::new, toList()));
  }

  /** False if they were equal already. */
  boolean equate(Cell first, Cell second) {
    Cell kept = leader(first);
    Cell dropped = leader(second);
    leaders.replaceAll((cell, leader) -> leader.equals(dropped) ? kept : leader);
    return !kept.equals(dropped);
  }

  void require(Expr condition) {
    Cell.in(condition).forEach(this::leader);
    conditions.add(condition);
  }

  /** Adds the parent rows that foreign keys call for, and makes rows with one key the same row. */
  void applyKeys(DeclaredSchema schema) {
    boolean changed = true;
    while (changed && rows.size() < 2 * Flattener.MAX_ROWS) {
      changed = false;
      for (int row = 0; row < rows.size() && row < 2 * Flattener.MAX_ROWS; row++) {
        changed |= mergeWithFirst(row);
        for (ForeignKey key : rows.get(row).foreignKeys()) {
          DeclaredTable parent = schema.find(key.parent()).orElse(null);
          changed |=
              parent != null && addParent(cells(row, key.columns()), parent, key.parentColumns());
        }
      }
    }
  }

  /** The earliest row that has a key in common with this one, which may be itself. */
  int first(int row) {
    return rows.get(row).keys().stream()
        .flatMapToInt(key -> having(rows.get(row), key, cells(row, key)))
        .min()
        .orElse(row);
  }

  private boolean mergeWithFirst(int row) {
    int first = first(row);
    boolean changed = false;
    for (int column = 0; first != row && column < rows.get(row).columns().size(); column++) {
      Cell own = new Cell(row, column);
      Cell other = new Cell(first, column);
      changed |= (leaders.containsKey(own) || leaders.containsKey(other)) && equate(other, own);
    }
    return changed;
  }

  private boolean addParent(List<Cell> pointing, DeclaredTable parent, List<String> key) {
    if (!Sequences.any(pointing, leaders::containsKey)
        || key.size() != pointing.size()
        || parent.indexesOf(key).contains(-1)
        || having(parent, key, pointing).findAny().isPresent()) {
      return false;
    }
    rows.add(parent);
    Streams.forEachPair(pointing.stream(), cells(rows.size() - 1, key).stream(), this::equate);
    return true;
  }

  /** The rows of the table whose columns are known to equal those cells. */
  private IntStream having(DeclaredTable table, List<String> columns, List<Cell> cells) {
    return IntStream.range(0, rows.size())
        .filter(
            row ->
                rows.get(row).name().equals(table.name())
                    && known(cells(row, columns)).equals(known(cells)));
  }

  private List<Cell> known(List<Cell> cells) {
    return Sequences.map(cells, cell -> leaders.getOrDefault(cell, cell));
  }

  private List<Cell> cells(int row, List<String> columns) {
    return Sequences.map(rows.get(row).indexesOf(columns), column -> new Cell(row, column));
  }
}
