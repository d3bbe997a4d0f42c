package eqgen.experiment;

import eqgen.core.Sequences;
import java.io.Serializable;
import java.util.List;

/**
 * A step as a worker is sent it: each side's text, and how to compare the answers.
 *
 * @param ordered whether the order of the rows counts
 * @param outside whether it came from outside, and so may add floats up in any order
 * @param partial whether it calls a function that may refuse a value with any error
 * @param baseFirst what the base side runs before its text
 */
public record Question(
    String base,
    String equivalent,
    Comparison.Policy policy,
    boolean ordered,
    boolean outside,
    boolean partial,
    List<String> baseFirst,
    List<String> equivalentFirst)
    implements Serializable {
  public Question(
      String base, String equivalent, Comparison.Policy policy, boolean ordered, boolean outside) {
    this(base, equivalent, policy, ordered, outside, false, List.of(), List.of());
  }

  /** The same text on both sides, whose rows must be identical but may come in any order. */
  public static Question unordered(String sql) {
    return new Question(sql, sql, Comparison.Policy.EXACT, false, false);
  }

  public List<String> lines(SideName side) {
    return side == SideName.BASE
        ? Sequences.concat(baseFirst, List.of(base))
        : Sequences.concat(equivalentFirst, List.of(equivalent));
  }
}
