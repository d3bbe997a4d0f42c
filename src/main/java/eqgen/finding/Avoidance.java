package eqgen.finding;

import com.google.common.collect.Sets;
import eqgen.experiment.Experiment;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/**
 * Keeps frequent crashes and hangs from taking the run. While their hits have cost more than a
 * share of its time, statements that have all the parts of one of them are skipped. A rare crash
 * therefore skips nothing. Safe for any thread.
 */
final class Avoidance {
  private static final double SHARE = 0.1;

  private final DoubleSupplier elapsedSeconds;
  private final Map<String, Costly> byGroup = new ConcurrentHashMap<>();
  private final AtomicLong spentNanos = new AtomicLong();

  /** {@code parts} are those that all its hits have had, and {@code cost} is that of one hit. */
  private record Costly(Set<String> parts, Duration cost) {
    Costly within(Set<String> others) {
      return new Costly(Set.copyOf(Sets.intersection(parts, others)), cost);
    }
  }

  Avoidance(DoubleSupplier elapsedSeconds) {
    this.elapsedSeconds = elapsedSeconds;
  }

  /** The {@code cost} of a group's first hit counts for each of its hits. */
  void hit(String group, Set<String> parts, Duration cost) {
    Costly costly =
        byGroup.merge(
            group,
            new Costly(Cause.essential(parts), cost),
            (earlier, latest) -> earlier.within(parts));
    spentNanos.addAndGet(costly.cost().toNanos());
  }

  /** The group's case has been reduced to these parts, and may have got a new name. */
  void narrow(String group, String renamed, Set<String> parts) {
    Costly earlier = byGroup.remove(group);
    if (earlier != null) {
      byGroup.put(renamed, earlier.within(parts));
    }
  }

  /** The group that the experiment would probably only hit again. */
  Optional<String> of(Supplier<Experiment> experiment) {
    if (spentNanos.get() / 1e9 <= SHARE * elapsedSeconds.getAsDouble()) {
      return Optional.empty();
    }
    Set<String> parts = Outline.of(experiment.get()).parts();
    return byGroup.entrySet().stream()
        // With no part to go by, every statement would be skipped.
        .filter(entry -> !entry.getValue().parts().isEmpty())
        .filter(entry -> parts.containsAll(entry.getValue().parts()))
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
