package eqgen.finding;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Tells which group a difference probably repeats, before it is reduced, and holds such differences
 * until triage has time to check them. Any of them may be a new bug, so the one that is least well
 * explained comes first. Safe for any thread.
 */
final class Repeats {
  static final int CAPACITY = 200;
  private static final double MOST_WEIGHT = 8;

  /** Old bugs get only the time that new ones leave. */
  private static final double OLD_FACTOR = 1000;

  private final Multiset<Trigger> triggers = LinkedHashMultiset.create();
  private final List<Waiting> waiting = new ArrayList<>();

  /**
   * What the differences of a group have in common.
   *
   * @param needed the essential parts, as a difference has them before it is reduced
   * @param shape all the parts of the reduced case
   * @param cure the switch that makes the reduced case agree, if there is one
   * @param pending whether the case is still to be reduced, so that nothing is known but its error
   */
  record Trigger(
      String group,
      Suspect.Sort sort,
      Set<String> needed,
      Set<String> shape,
      String cure,
      boolean pending) {
    boolean fits(Suspect.Sort other, Outline outline) {
      return sort.equals(other) && outline.parts().containsAll(needed);
    }

    /** What the further parts of a repeat may weigh, once the reducer has failed to remove them. */
    int allowance(boolean frequent) {
      return (frequent
              ? Cause.tolerance(needed, sort.error())
              : Math.min(Cause.MOST_SHARED, Cause.weight(needed)))
          / 2;
    }
  }

  /**
   * {@code rank} counts the differences of its round that have waited, since those mostly share a
   * cause.
   */
  private record Waiting(Suspect suspect, long rank, double explained) {}

  synchronized void learn(Trigger trigger) {
    triggers.add(trigger);
    waiting.replaceAll(entry -> scored(entry.suspect(), entry.rank()));
  }

  /** Drops the trigger that stood for a case while it was being reduced. */
  synchronized void forget(String group) {
    triggers.elementSet().removeIf(trigger -> trigger.group().equals(group));
  }

  /** Of the triggers that fit, the most specific. */
  synchronized Optional<Trigger> likely(Suspect suspect) {
    return fitting(suspect.sort(), suspect.outline()).stream()
        .max(Comparator.comparingInt(trigger -> Cause.weight(trigger.needed())));
  }

  /**
   * The triggers that account for all that a partly reduced case still has, but for further parts
   * of the weight that {@code allowance} gives.
   */
  synchronized List<Trigger> explaining(
      Suspect.Sort sort, Outline reduced, ToIntFunction<Trigger> allowance) {
    return Sequences.filter(
        fitting(sort, reduced),
        trigger ->
            !trigger.pending()
                && Cause.weight(
                        Cause.essential(Sets.difference(reduced.reducible(), trigger.shape())))
                    <= allowance.applyAsInt(trigger));
  }

  private List<Trigger> fitting(Suspect.Sort sort, Outline outline) {
    return triggers.elementSet().stream().filter(trigger -> trigger.fits(sort, outline)).toList();
  }

  /** Returns the best explained difference if there is no room left for it. */
  synchronized Optional<Suspect> add(Suspect suspect) {
    likely(suspect).ifPresent(triggers::add);
    waiting.add(
        scored(
            suspect,
            1
                + waiting.stream()
                    .filter(other -> other.suspect().place().round() == suspect.place().round())
                    .count()));
    return waiting.size() > CAPACITY
        ? Optional.of(
            remove(Collections.max(waiting, Comparator.comparingDouble(Waiting::explained))))
        : Optional.empty();
  }

  /** A trigger explains much if it is hit often, and if few statements have its parts by chance. */
  private Waiting scored(Suspect suspect, long rank) {
    double explained = 1;
    for (Trigger trigger : fitting(suspect.sort(), suspect.outline())) {
      explained +=
          triggers.count(trigger)
              * Math.pow(2, Math.min(MOST_WEIGHT, Cause.weight(trigger.needed())));
    }
    return new Waiting(suspect, rank, explained * rank * rank * (suspect.old() ? OLD_FACTOR : 1));
  }

  /** The least explained of the costly differences, or of the others. */
  synchronized Optional<Suspect> take(boolean costly) {
    return inOrder()
        .filter(entry -> entry.suspect().isCostly() == costly)
        .filter(entry -> likely(entry.suspect()).filter(Trigger::pending).isEmpty())
        .findFirst()
        .map(this::remove);
  }

  /** All that are left, the least explained first. */
  synchronized List<Suspect> takeAll() {
    List<Suspect> all = inOrder().map(Waiting::suspect).toList();
    waiting.clear();
    return all;
  }

  private Stream<Waiting> inOrder() {
    return waiting.stream().sorted(Comparator.comparingDouble(Waiting::explained));
  }

  private Suspect remove(Waiting entry) {
    // An experiment is slow to compare.
    waiting.remove(
        Iterables.indexOf(
            waiting, other -> other.suspect().place().equals(entry.suspect().place())));
    return entry.suspect();
  }
}
