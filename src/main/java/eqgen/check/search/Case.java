package eqgen.check.search;

import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.experiment.Argument;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** One case as people see it: the tables as the engine holds them, and both results. */
public record Case(
    int number,
    Agreement agreement,
    List<Grid> tables,
    Map<String, Argument> parameters,
    Grid left,
    Grid right) {
  /**
   * A table or a result.
   *
   * @param size how many rows it has, of which {@code rows} may be only some
   * @param failure why a query has no rows; empty if it finished
   */
  public record Grid(String name, List<String> columns, List<Row> rows, int size, String failure) {
    /** With no more than so many rows, those that differ first if some must go. */
    public Grid cut(int most) {
      return rows.size() <= most
          ? this
          : new Grid(
              name,
              columns,
              rows.stream()
                  .sorted(Comparator.comparing(row -> !row.differs()))
                  .limit(most)
                  .toList(),
              size,
              failure);
    }

    public String summary() {
      if (!failure.isEmpty()) {
        return failure;
      }
      return size == 0
          ? "no rows"
          : Words.count(size, "row") + (rows.size() < size ? ", " + rows.size() + " shown" : "");
    }
  }

  /** A row; {@code differs} if the other result does not have it, or has it elsewhere. */
  public record Row(List<Value> values, boolean differs) {}

  public Case cut(int rows) {
    return new Case(
        number,
        agreement,
        tables.stream().map(table -> table.cut(rows)).toList(),
        parameters,
        left.cut(rows),
        right.cut(rows));
  }
}
