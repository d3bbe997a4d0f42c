package eqgen.experiment;

import java.io.Serializable;

/**
 * A statement to run on both sides.
 *
 * @param ordered whether it orders its rows totally, so that their order counts
 * @param outside whether it came from outside, with no promise of one right answer
 */
public record Question(String sql, boolean ordered, boolean outside) implements Serializable {
  public static Question unordered(String sql) {
    return new Question(sql, false, false);
  }
}
