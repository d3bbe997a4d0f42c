package eqgen.check.search;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.experiment.Argument;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One case as people see it: the tables as the engine holds them, and both results.
 *
 * @param headings for each of two writes, the names of the columns in each part of its answer; else
 *     empty
 */
public record Case(
    int number,
    Agreement agreement,
    List<Grid> tables,
    Map<String, Argument> parameters,
    Grid left,
    Grid right,
    List<Map<String, List<String>>> headings) {

  /**
   * The two results, side by side. Those of two writes come in parts: the number of affected rows,
   * the rows that are returned, and each table. If any part differs, the others are left out.
   */
  public List<List<Grid>> results() {
    if (headings.isEmpty()) {
      return List.of(List.of(left, right));
    } else if (!left.failure().isEmpty() || !right.failure().isEmpty()) {
      return List.of(List.of(left.part("", Map.of()), right.part("", Map.of())));
    }
    List<List<Grid>> parts =
        Sequences.map(
            List.copyOf(Sets.union(headings.get(0).keySet(), headings.get(1).keySet())),
            tag -> List.of(left.part(tag, headings.get(0)), right.part(tag, headings.get(1))));
    List<List<Grid>> differing =
        Sequences.filter(
            parts, pair -> Sequences.any(pair, grid -> Sequences.any(grid.rows(), Row::differs)));
    return differing.isEmpty()
        ? Sequences.filter(parts, pair -> pair.get(0).size() > 0)
        : differing;
  }

  /**
   * A table or a result.
   *
   * @param size how many rows it has, of which {@code rows} may be only some; -1 if they are not
   *     shown
   * @param failure why a query has no rows; empty if it finished
   */
  public record Grid(String name, List<String> columns, List<Row> rows, int size, String failure) {
    /** With no more than so many rows, those that differ first if some must go. */
    public Grid cut(int most) {
      Stream<Row> sorted = rows.stream().sorted(Comparator.comparing(row -> !row.differs()));
      return rows.size() <= most
          ? this
          : new Grid(name, columns, sorted.limit(most).toList(), size, failure);
    }

    /**
     * The places at which a differing row of the other result is unlike the differing row here that
     * is most like it.
     */
    public Set<Integer> changedCells(Row row) {
      return rows.stream()
          .filter(own -> row.differs() && own.differs())
          .filter(own -> own.values().size() == row.values().size())
          .map(row::cellsUnlike)
          .min(Comparator.comparingInt(Set::size))
          .orElse(Set.of());
    }

    private Grid part(String tag, Map<String, List<String>> headings) {
      List<Row> own =
          rows.stream()
              .filter(row -> row.values().get(0).show().equals(tag))
              .map(row -> new Row(row.values().subList(1, row.values().size()), row.differs()))
              .toList();
      return new Grid(
          name + (tag.isEmpty() ? "" : tag.startsWith("(") ? " " + tag : " leaves in " + tag),
          headings.getOrDefault(tag, List.of()),
          own,
          tag.isEmpty() ? -1 : own.size(),
          failure);
    }

    public String summary() {
      if (!failure.isEmpty() || size < 0) {
        return failure.isEmpty() ? "finished" : failure;
      }
      return size == 0
          ? "no rows"
          : Words.count(size, "row") + (rows.size() < size ? ", " + rows.size() + " shown" : "");
    }
  }

  /** A row; {@code differs} if the other result does not have it, or has it elsewhere. */
  public record Row(List<Value> values, boolean differs) {
    private Set<Integer> cellsUnlike(Row other) {
      return IntStream.range(0, values.size())
          .filter(i -> !values.get(i).show().equals(other.values.get(i).show()))
          .boxed()
          .collect(toSet());
    }
  }

  public Case cut(int rows) {
    List<Grid> fewer = Sequences.map(tables, table -> table.cut(rows));
    return new Case(
        number, agreement, fewer, parameters, left.cut(rows), right.cut(rows), headings);
  }
}
