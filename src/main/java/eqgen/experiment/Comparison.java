package eqgen.experiment;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import eqgen.core.Seed;
import eqgen.core.Value;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Two outcomes in, one verdict out. NULL matches NULL, and rows are a multiset unless ordered. */
public final class Comparison {
  /** When two answers count as the same. */
  public enum Policy {
    /** One query ran twice, so values must be identical: 1 is not 1.0. */
    EXACT,
    /**
     * As exact, but on two builds: a fault that both have is no difference, and a feature that only
     * the equivalent side lacks is one.
     */
    BUILDS,
    /** Two queries may choose their types freely, so 1 = 1.0; but both must finish, or neither. */
    BY_VALUE,
    /** As by value, on an engine that has no comparison of a truth value with a number. */
    BY_KIND;

    private boolean isByValue() {
      return this == BY_VALUE || this == BY_KIND;
    }

    private List<List<Value>> normal(List<List<Value>> rows) {
      return !isByValue() ? rows : NumbersByValue.normal(rows, this == BY_VALUE);
    }
  }

  private Comparison() {}

  public static Verdict of(Question question, Outcome base, Outcome equivalent) {
    if (base instanceof Outcome.Rows left && equivalent instanceof Outcome.Rows right) {
      return ofRows(question, left, right);
    } else if (question.policy() == Policy.BUILDS && base.isFault() && equivalent.isFault()) {
      return Verdict.Skip.ON_BOTH_BUILDS;
    } else if (base.is(ErrorClass.CRASH) || equivalent.is(ErrorClass.CRASH)) {
      return new Verdict.Differ(Difference.CRASH, base, equivalent);
    } else if (base.isFault() || equivalent.isFault()) {
      return new Verdict.Differ(Difference.ERROR, base, equivalent);
    }
    Outcome.Failure failure = (Outcome.Failure) (base instanceof Outcome.Rows ? equivalent : base);
    boolean oneSided = base instanceof Outcome.Rows || equivalent instanceof Outcome.Rows;
    if (oneSided && failure.is(ErrorClass.TIMEOUT)) {
      return new Verdict.Differ(Difference.HANG, base, equivalent);
    }
    if (oneSided && failure.is(ErrorClass.TOO_MANY_ROWS)) {
      return new Verdict.Differ(Difference.WRONG_ROWS, base, equivalent);
    }
    boolean withdrawn = question.policy() == Policy.BUILDS && equivalent.is(ErrorClass.UNSUPPORTED);
    return oneSided && (withdrawn || !mayRightlyDiffer(failure, question))
        ? new Verdict.Differ(Difference.ERROR, base, equivalent)
        : Verdict.Skip.of(
            failure, base instanceof Outcome.Rows ? SideName.EQUIVALENT : SideName.BASE);
  }

  /** Two plans of one query may rightly differ in an overflow or a limit. Two queries may not. */
  private static boolean mayRightlyDiffer(Outcome.Failure failure, Question question) {
    if (question.policy().isByValue()) {
      return failure.is(ErrorClass.DRIVER) || failure.equals(Outcome.Failure.TOO_LARGE);
    }
    return switch (failure.errorClass()) {
      case VALUE, LIMIT, UNSUPPORTED -> true;
      case PHYSICAL, OUTSIDE_ONLY -> question.outside() || question.partial();
      case ERROR -> question.partial();
      default -> false;
    };
  }

  private static Verdict ofRows(Question question, Outcome.Rows base, Outcome.Rows equivalent) {
    if (base.equals(equivalent)) {
      return pass(question, base);
    } else if (base.count() != equivalent.count()) {
      return new Verdict.Differ(Difference.WRONG_ROWS, base, equivalent);
    } else if (base.digest() != null && equivalent.digest() != null) {
      return base.digest().firstDifference(equivalent.digest()).isPresent()
          ? new Verdict.Differ(Difference.WRONG_ROWS, base, equivalent)
          : question.ordered() && base.digest().sequence() != equivalent.digest().sequence()
              ? new Verdict.Differ(Difference.WRONG_ORDER, base, equivalent)
              : Verdict.Pass.WITH_ROWS;
    }
    List<List<Value>> left = question.policy().normal(base.rows());
    List<List<Value>> right = question.policy().normal(equivalent.rows());
    if (HashMultiset.create(left).equals(HashMultiset.create(right))) {
      return question.ordered() && !left.equals(right)
          ? new Verdict.Differ(Difference.WRONG_ORDER, base, equivalent)
          : pass(question, base);
    }
    boolean rounded =
        !question.policy().isByValue()
            ? question.outside() && Rounding.explains(left, right)
            : Rounding.explains(left, right, NumbersByValue::close);
    return rounded
        ? Verdict.Skip.ROUNDING
        : new Verdict.Differ(Difference.WRONG_ROWS, base, equivalent);
  }

  private static Verdict pass(Question question, Outcome.Rows answer) {
    if (answer.count() == 0) {
      return Verdict.Pass.EMPTY;
    } else if (!question.outside() || question.policy().isByValue()) {
      return Verdict.Pass.WITH_ROWS;
    }
    // A sum, so that the order of the rows does not count.
    long digest = 0;
    for (List<Value> row : answer.rows()) {
      digest += new Seed(Lists.transform(row, Value::show).hashCode()).split(0).value();
    }
    return new Verdict.Pass(true, digest);
  }

  /**
   * For each row, whether it is part of the difference: the other side lacks it, or has it
   * elsewhere.
   */
  public static List<Boolean> marks(
      List<List<Value>> rows, List<List<Value>> others, Policy policy, boolean ordered) {
    List<List<Value>> mine = policy.normal(rows);
    List<List<Value>> theirs = policy.normal(others);
    List<Boolean> unmatched = unmatched(mine, theirs);
    return ordered && mine.size() == theirs.size() && !unmatched.contains(true)
        ? IntStream.range(0, mine.size()).mapToObj(i -> !mine.get(i).equals(theirs.get(i))).toList()
        : unmatched;
  }

  /** For each row, whether it is one too many: {@code others} has no copy left to match it. */
  static List<Boolean> unmatched(List<List<Value>> rows, List<List<Value>> others) {
    Multiset<List<Value>> left = HashMultiset.create(others);
    List<Boolean> marks = new ArrayList<>();
    rows.forEach(row -> marks.add(!left.remove(row)));
    return marks;
  }
}
