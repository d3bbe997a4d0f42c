package eqgen.sql;

import eqgen.core.Sequences;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What follows an OVER, or defines a named window.
 *
 * @param base the named window that it builds on, or empty
 * @param parenthesized false only for a bare {@code OVER w}
 * @param frame such as "ROWS 1 PRECEDING", or empty
 */
public record WindowSpec(
    String base, boolean parenthesized, List<Expr> partition, List<SortKey> order, String frame) {
  /** The partition keys, then the sort keys. */
  public List<Expr> keys() {
    return Sequences.concat(partition, Sequences.map(order, SortKey::expr));
  }

  /** This window over other keys, given in the order of {@link #keys}. */
  WindowSpec with(List<Expr> keys) {
    int split = partition.size();
    return new WindowSpec(
        base,
        parenthesized,
        keys.subList(0, split),
        IntStream.range(0, order.size())
            .mapToObj(i -> order.get(i).on(keys.get(split + i)))
            .toList(),
        frame);
  }
}
