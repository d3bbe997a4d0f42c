package eqgen.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** Draws from one seed. */
public final class Dice {
  private final SplittableRandom random;

  Dice(SplittableRandom random) {
    this.random = random;
  }

  public boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  /** At least 0, and less than 1. */
  public double fraction() {
    return random.nextDouble();
  }

  public int below(int bound) {
    return random.nextInt(bound);
  }

  /** Both ends are included. */
  public int between(int low, int high) {
    return random.nextInt(low, high + 1);
  }

  public <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** One option in proportion to its weight; empty when none has any. */
  public <T> Optional<T> weighted(List<T> options, ToDoubleFunction<T> weight) {
    double[] weights = new double[options.size()];
    double total = 0;
    for (int i = 0; i < weights.length; i++) {
      weights[i] = weight.applyAsDouble(options.get(i));
      total += weights[i];
    }
    double left = random.nextDouble() * total;
    for (int i = 0; i < weights.length; i++) {
      left -= weights[i];
      if (left < 0) {
        return Optional.of(options.get(i));
      }
    }
    return Optional.empty();
  }

  public <T> List<T> shuffled(Collection<T> items) {
    List<T> result = new ArrayList<>(items);
    for (int i = result.size() - 1; i > 0; i--) {
      Collections.swap(result, i, random.nextInt(i + 1));
    }
    return result;
  }
}
