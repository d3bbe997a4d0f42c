package eqgen.check.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import eqgen.core.Seed;
import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Question;
import eqgen.experiment.Side;
import eqgen.experiment.Verdict;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.NotEmpty;
import org.junit.jupiter.api.Test;

class AgreementTest {
  private static <T> Outcome column(List<T> values, Function<T, Value> cell) {
    return new Outcome.Rows(values.stream().map(cell).map(List::of).toList());
  }

  private static Agreement of(Value left, Value right) {
    return compare(
        column(List.of(left), value -> value), column(List.of(right), value -> value), false);
  }

  @Property(seed = "1", tries = 200)
  void numbersAreComparedByValueAsAMultiset(
      @ForAll @NotEmpty List<@IntRange(min = -3, max = 3) Integer> numbers, @ForAll long seed) {
    List<Integer> shuffled = new Seed(seed).dice().shuffled(numbers);
    Outcome integers = column(numbers, number -> Value.of(number));
    Outcome floats = column(shuffled, number -> new Value.Real(number));
    assertThat(compare(integers, floats, false)).isEqualTo(Agreement.SAME);
    assertThat(compare(integers, floats, true))
        .isEqualTo(shuffled.equals(numbers) ? Agreement.SAME : Agreement.ORDER_ONLY);
    assertThat(
            compare(integers, column(numbers, number -> new Value.Text(number.toString())), false))
        .isEqualTo(Agreement.DIFFERENT);
    shuffled.set(0, shuffled.get(0) + 1);
    assertThat(compare(integers, column(shuffled, number -> Value.of(number)), false))
        .isEqualTo(Agreement.DIFFERENT);
  }

  @Property(seed = "1", tries = 200)
  void lastDigitsAreRoundingInAnyOrder(
      @ForAll @NotEmpty List<@IntRange(min = 1, max = 1000) Integer> numbers) {
    Outcome exact = column(numbers, number -> new Value.Real(number / 10.0));
    assertThat(
            compare(
                exact,
                column(
                    Lists.reverse(numbers), number -> new Value.Real(Math.nextUp(number / 10.0))),
                true))
        .isEqualTo(Agreement.ROUNDING_ONLY);
  }

  @Test
  void aSmallDifferenceIsNotRoundingUnlessDigitsRanOut() {
    assertThat(of(new Value.Real(0.1 + 0.2 - 0.3), Value.of(0))).isEqualTo(Agreement.ROUNDING_ONLY);
    assertThat(of(new Value.Real(0.1f), new Value.Real(0.1))).isEqualTo(Agreement.ROUNDING_ONLY);
    assertThat(of(new Value.Real(1_700_000_000_000.0), new Value.Real(1_700_000_000_001.0)))
        .isEqualTo(Agreement.DIFFERENT);
    assertThat(of(new Value.Real(1.0 / 3), new Value.Real(0.333333)))
        .isEqualTo(Agreement.DIFFERENT);
    assertThat(of(new Value.Real(1e300), new Value.Real(Double.POSITIVE_INFINITY)))
        .isEqualTo(Agreement.DIFFERENT);
    assertThat(of(new Value.Real(-0.0), new Value.Decimal(new BigDecimal("0.00"))))
        .isEqualTo(Agreement.SAME);
  }

  private static Agreement compare(Outcome left, Outcome right, boolean ordered) {
    Verdict verdict =
        Comparison.of(new Question("", "", Comparison.Policy.BY_VALUE, ordered, true), left, right);
    return Agreement.of(
        new Observation(
            new Experiment(Dataset.EMPTY, Side.EMPTY, Side.EMPTY, List.of()),
            left,
            right,
            verdict));
  }
}
