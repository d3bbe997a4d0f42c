package eqgen.core;

import java.util.SplittableRandom;

/** A source of randomness that is split, never shared, so that any part can be made alone. */
public record Seed(long value) {
  public Seed split(long branch) {
    return new Seed(mix(mix(value) + 0x9E3779B97F4A7C15L * (branch + 1)));
  }

  public Seed split(String branch) {
    return split(branch.hashCode());
  }

  public Dice dice() {
    return new Dice(new SplittableRandom(value));
  }

  private static long mix(long bits) {
    return new SplittableRandom(bits).nextLong();
  }
}
