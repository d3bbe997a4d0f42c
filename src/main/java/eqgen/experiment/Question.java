package eqgen.experiment;

import java.io.Serializable;

/**
 * A step as a worker is sent it: each side's text, and how to compare the answers.
 *
 * @param ordered whether the order of the rows counts
 * @param outside whether it came from outside, and so may add floats up in any order
 */
public record Question(
    String base, String equivalent, Comparison.Policy policy, boolean ordered, boolean outside)
    implements Serializable {
  /** The same text on both sides, whose rows must be identical but may come in any order. */
  public static Question unordered(String sql) {
    return new Question(sql, sql, Comparison.Policy.EXACT, false, false);
  }

  public String sql(SideName side) {
    return side == SideName.BASE ? base : equivalent;
  }
}
