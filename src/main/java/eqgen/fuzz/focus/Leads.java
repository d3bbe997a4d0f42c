package eqgen.fuzz.focus;

import eqgen.core.Dice;
import eqgen.experiment.Statement;
import eqgen.generate.weights.Bias;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The latest rounds in which a plan changed. A rule that needs one rare shape of query, or one kind
 * of index, is reached more surely by going back to such a round than by any weights. Safe for any
 * thread.
 */
public final class Leads {
  private static final int KEPT = 20;

  /** The most of the rounds that go back to a lead; the others look for new ones. */
  private static final double MOST_REVISITS = 0.7;

  private final Map<Long, Lead> byStage = new LinkedHashMap<>();
  private double freshShare;

  /** The tables and objects that {@code bias} gives, and queries on them whose plans changed. */
  public record Lead(Bias bias, List<Statement> queries) {}

  Leads() {}

  synchronized void learn(long round, Bias bias, List<Statement> changed, int queries) {
    if (bias.stage() == null) {
      freshShare = 0.75 * freshShare + 0.25 * changed.size() / Math.max(1, queries);
    }
    long stage = Objects.requireNonNullElse(bias.stage(), round);
    if (!changed.isEmpty()) {
      byStage.put(stage, new Lead(new Bias(bias.factors(), stage), changed));
    }
    if (byStage.size() > KEPT) {
      byStage.remove(byStage.keySet().iterator().next());
    }
  }

  /** Seldom one, where new rounds change enough plans by themselves. */
  synchronized Optional<Lead> pick(Dice dice) {
    return byStage.isEmpty() || !dice.chance(MOST_REVISITS * (1 - freshShare / Steering.ENOUGH))
        ? Optional.empty()
        : Optional.of(dice.pick(List.copyOf(byStage.values())));
  }
}
