package eqgen.finding;

import com.google.common.collect.Sets;
import eqgen.experiment.Experiment;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Keeps a frequent crash or hang from taking the run. After each hit, statements that have all the
 * parts of that cause are skipped for many times as long as the hit has cost. Safe for any thread.
 */
final class Avoidance {
  private static final int QUIET_FACTOR = 40;

  private final LongSupplier clock;
  private final Map<String, Costly> byGroup = new ConcurrentHashMap<>();

  /** {@code parts} are those that all its hits have had; the times are in nanoseconds. */
  private record Costly(Set<String> parts, long cost, long quietUntil) {}

  Avoidance(LongSupplier clock) {
    this.clock = clock;
  }

  /** {@code cost} counts only the first time: it is what one hit of the group takes. */
  void hit(String group, Set<String> parts, Duration cost) {
    byGroup.compute(
        group,
        (key, earlier) -> {
          long each = earlier == null ? cost.toNanos() : earlier.cost();
          return new Costly(
              Cause.essential(earlier == null ? parts : Sets.intersection(earlier.parts(), parts)),
              each,
              clock.getAsLong() + QUIET_FACTOR * each);
        });
  }

  /** The group's case has been reduced to these parts, and may have got a new name. */
  void narrow(String group, String renamed, Set<String> parts) {
    Costly earlier = byGroup.remove(group);
    if (earlier != null) {
      byGroup.put(
          renamed,
          new Costly(
              Set.copyOf(Sets.intersection(earlier.parts(), parts)),
              earlier.cost(),
              earlier.quietUntil()));
    }
  }

  /** The group that the experiment would probably only hit again. */
  Optional<String> of(Supplier<Experiment> experiment) {
    Set<String> parts = null;
    for (Map.Entry<String, Costly> entry : byGroup.entrySet()) {
      Costly costly = entry.getValue();
      // With no part to go by, every statement would be skipped.
      if (clock.getAsLong() - costly.quietUntil() < 0 && !costly.parts().isEmpty()) {
        parts = parts == null ? Outline.of(experiment.get()).parts() : parts;
        if (parts.containsAll(costly.parts())) {
          return Optional.of(entry.getKey());
        }
      }
    }
    return Optional.empty();
  }
}
