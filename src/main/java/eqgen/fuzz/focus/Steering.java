package eqgen.fuzz.focus;

import com.google.common.primitives.Doubles;
import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.generate.weights.Bias;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Learns which features go with a changed plan, and favours them. Safe for any thread.
 *
 * <p>A feature's lift is how much likelier a query's plan is to change with it than without. Both
 * are counted against the share that changed at the time, since a feature that is merely favoured
 * later, when more plans change anyway, must not get the credit.
 */
final class Steering {
  /** Beyond this share of changed plans, variety is worth more than a sharper aim. */
  static final double ENOUGH = 0.5;

  private static final double MOST_STRENGTH = 3;
  private static final double MOST_FACTOR = 60;
  private static final double LEAST_FACTOR = 0.1;

  /** Changed plans that each count starts with, so that one or two prove little. */
  private static final double PRIOR = 2;

  /** Until so many plans have changed, each round also favours some features at random. */
  private static final int FEW = 30;

  private final List<String> features;
  private final Map<String, Tally> tallies = new HashMap<>();
  private final Tally all = new Tally();
  private double share;
  private double strength = 1;

  /** Plans that changed, and how many would have if the feature made no difference. */
  private static final class Tally {
    double changed;
    double expected;

    void add(boolean hit, double chance) {
      changed += hit ? 1 : 0;
      expected += chance;
    }
  }

  /** One query's features, and whether the switch changed its plan. */
  record Sample(Set<String> features, boolean changed) {}

  Steering(List<String> features) {
    this.features = features;
  }

  synchronized void learn(List<Sample> round) {
    if (round.isEmpty()) {
      return;
    }
    double latest = round.stream().filter(Sample::changed).count() / (double) round.size();
    share = all.changed == 0 ? latest : 0.75 * share + 0.25 * latest;
    strength = Doubles.constrainToRange(strength + 0.3 * (ENOUGH - share), 0, MOST_STRENGTH);
    for (Sample sample : round) {
      all.add(sample.changed(), share);
      sample
          .features()
          .forEach(
              feature ->
                  tallies
                      .computeIfAbsent(feature, unseen -> new Tally())
                      .add(sample.changed(), share));
    }
  }

  synchronized Bias bias(Seed seed) {
    Dice dice = seed.dice();
    Map<String, Double> factors = new HashMap<>();
    for (String feature : features) {
      Tally with = tallies.getOrDefault(feature, new Tally());
      double lift =
          (with.changed + PRIOR)
              / (with.expected + PRIOR)
              / ((all.changed - with.changed + PRIOR) / (all.expected - with.expected + PRIOR));
      double factor = Math.pow(lift, strength) * (all.changed < FEW && dice.chance(0.12) ? 10 : 1);
      // Rounded, so that a round's log holds it exactly.
      factor = Math.round(Doubles.constrainToRange(factor, LEAST_FACTOR, MOST_FACTOR) * 10) / 10.0;
      if (factor != 1) {
        factors.put(feature, factor);
      }
    }
    return new Bias(factors, null);
  }
}
