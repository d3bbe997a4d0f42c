package eqgen.experiment;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.core.Value;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import java.util.ArrayList;
import java.util.List;

/** The oracle: two outcomes in, one verdict out. */
public final class Comparison {
  private Comparison() {}

  public static Verdict of(Question question, Outcome base, Outcome equivalent) {
    if (base instanceof Outcome.Rows left && equivalent instanceof Outcome.Rows right) {
      return ofRows(question, left, right);
    } else if (base.is(ErrorClass.CRASH) || equivalent.is(ErrorClass.CRASH)) {
      return new Verdict.Differ(Difference.CRASH, base, equivalent);
    } else if (base.isFault() || equivalent.isFault()) {
      return new Verdict.Differ(Difference.ERROR, base, equivalent);
    }
    Outcome.Failure failure =
        (Outcome.Failure)
            (base instanceof Outcome.Rows || equivalent.is(ErrorClass.LOST) ? equivalent : base);
    boolean oneSided = base instanceof Outcome.Rows || equivalent instanceof Outcome.Rows;
    if (oneSided && failure.errorClass() == ErrorClass.ERROR) {
      return new Verdict.Differ(Difference.ERROR, base, equivalent);
    } else if (oneSided && failure.errorClass() == ErrorClass.TIMEOUT) {
      return new Verdict.Differ(Difference.HANG, base, equivalent);
    }
    return Verdict.Skip.of(failure);
  }

  private static Verdict ofRows(Question question, Outcome.Rows base, Outcome.Rows equivalent) {
    List<List<Value>> left = base.rows();
    List<List<Value>> right = equivalent.rows();
    if (left.equals(right)) {
      return left.isEmpty() ? Verdict.Pass.EMPTY : Verdict.Pass.WITH_ROWS;
    } else if (HashMultiset.create(left).equals(HashMultiset.create(right))) {
      return question.ordered()
          ? new Verdict.Differ(Difference.WRONG_ORDER, base, equivalent)
          : Verdict.Pass.WITH_ROWS;
    } else if (question.outside() && Rounding.explains(left, right)) {
      return new Verdict.Skip("rounding", "floats differ in their last digits");
    }
    return new Verdict.Differ(Difference.WRONG_ROWS, base, equivalent);
  }

  /** For each row, whether it is one too many: {@code others} has no copy left to match it. */
  public static List<Boolean> unmatched(List<List<Value>> rows, List<List<Value>> others) {
    Multiset<List<Value>> left = HashMultiset.create(others);
    List<Boolean> marks = new ArrayList<>();
    rows.forEach(row -> marks.add(!left.remove(row)));
    return marks;
  }
}
