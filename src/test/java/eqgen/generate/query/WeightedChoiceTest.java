package eqgen.generate.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.core.Dice;
import eqgen.core.Seed;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WeightedChoiceTest {
  private final Dice dice = new Seed(5).dice();

  /** Under a heavy option that does not fit, the quick draws mostly fail. */
  @ParameterizedTest
  @ValueSource(ints = {4, 1000})
  void theOptionsThatFitAreDrawnByTheirWeights(int unfit) {
    WeightedChoice<Integer> lottery =
        new WeightedChoice<>(List.of(0, 1, unfit, 3), option -> option);
    Multiset<Integer> drawn = HashMultiset.create();
    for (int i = 0; i < 20_000; i++) {
      drawn.add(lottery.draw(option -> option != unfit, dice).orElseThrow());
    }

    assertThat(drawn.elementSet()).containsExactlyInAnyOrder(1, 3);
    assertThat(drawn.count(1)).isCloseTo(5000, withinPercentage(5));
  }

  @Test
  void nothingIsDrawnIfNothingFitsOrWeighs() {
    assertThat(new WeightedChoice<>(List.of(1, 2), option -> 1).draw(option -> false, dice))
        .isEmpty();
    assertThat(new WeightedChoice<>(List.of(1, 2), option -> 0).draw(option -> true, dice))
        .isEmpty();
  }
}
