package eqgen.finding;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Sorts findings into groups, one for each bug. */
public final class Grouping {
  /**
   * Each shape that a group remembers lets it take in more, so a long run must not add them for
   * ever.
   */
  static final int MOST_SHAPES = 8;

  private final SetMultimap<String, Cause> shapes = LinkedHashMultimap.create();

  private final Set<String> retired = new HashSet<>();

  /** {@code newShape} if the group now remembers this finding's cause, and did not before. */
  public record Membership(String id, boolean newShape) {}

  /**
   * Puts the finding into the first of the eligible groups that has the same cause, or into a new
   * one with about this name.
   */
  public Membership add(Cause cause, String name, Predicate<String> eligible) {
    String id =
        shapes.entries().stream()
            .filter(shape -> eligible.test(shape.getKey()) && shape.getValue().isSameAs(cause))
            .map(Map.Entry::getKey)
            .findFirst()
            .orElseGet(() -> unused(name));
    return new Membership(id, shapes.get(id).size() < MOST_SHAPES && shapes.put(id, cause));
  }

  /** Whether the test holds for some shape of the first group and some shape of the second. */
  boolean relates(String id, String other, BiPredicate<Cause, Cause> test) {
    return shapes.get(id).stream()
        .anyMatch(own -> shapes.get(other).stream().anyMatch(its -> test.test(own, its)));
  }

  /**
   * The shapes of the group that goes are not handed on, so that a group cannot spread step by
   * step.
   */
  void remove(String id) {
    shapes.removeAll(id);
    retired.add(id);
  }

  private String unused(String id) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> number == 1 ? id : id + "-" + number)
        .filter(option -> !shapes.containsKey(option) && !retired.contains(option))
        .findFirst()
        .orElseThrow();
  }
}
