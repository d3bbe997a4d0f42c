package eqgen.generate.query;

import eqgen.core.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Weighted options that are drawn from many times. */
final class WeightedChoice<T> {
  private static final int QUICK_DRAWS = 6;

  private final List<T> options = new ArrayList<>();
  private final double[] runningTotals;
  private final ToDoubleFunction<T> weight;

  WeightedChoice(List<T> candidates, ToDoubleFunction<T> weight) {
    this.weight = weight;
    double[] totals = new double[candidates.size()];
    double total = 0;
    for (T candidate : candidates) {
      if (weight.applyAsDouble(candidate) > 0) {
        total += weight.applyAsDouble(candidate);
        totals[options.size()] = total;
        options.add(candidate);
      }
    }
    runningTotals = Arrays.copyOf(totals, options.size());
  }

  /** One of the options that fit, in proportion to its weight; empty if none does. */
  Optional<T> draw(Predicate<T> fits, Dice dice) {
    // Most options fit, so drawing again is cheaper than testing them all, and has the same odds.
    for (int i = 0; i < QUICK_DRAWS && !options.isEmpty(); i++) {
      int found =
          Arrays.binarySearch(runningTotals, dice.fraction() * runningTotals[options.size() - 1]);
      T option = options.get(found < 0 ? -found - 1 : found);
      if (fits.test(option)) {
        return Optional.of(option);
      }
    }
    return dice.weighted(options, option -> fits.test(option) ? weight.applyAsDouble(option) : 0);
  }
}
