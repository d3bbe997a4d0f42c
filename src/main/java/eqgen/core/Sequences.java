package eqgen.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Work on short lists, for the code that every query passes through: there, setting a stream up
 * costs more than the work. No result is changed afterwards.
 */
public final class Sequences {
  private Sequences() {}

  public static <T> List<T> concat(List<T> first, List<T> second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first.isEmpty() ? second : first;
    }
    List<T> both = new ArrayList<>(first.size() + second.size());
    both.addAll(first);
    both.addAll(second);
    return both;
  }

  public static <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> change) {
    List<R> changed = new ArrayList<>(items.size());
    for (int i = 0; i < items.size(); i++) {
      changed.add(change.apply(items.get(i)));
    }
    return changed;
  }

  public static <T> List<T> filter(List<T> items, Predicate<? super T> test) {
    List<T> kept = new ArrayList<>(items.size());
    for (int i = 0; i < items.size(); i++) {
      if (test.test(items.get(i))) {
        kept.add(items.get(i));
      }
    }
    return kept;
  }

  public static <T> boolean any(List<T> items, Predicate<? super T> test) {
    for (int i = 0; i < items.size(); i++) {
      if (test.test(items.get(i))) {
        return true;
      }
    }
    return false;
  }

  public static <T> boolean all(List<T> items, Predicate<? super T> test) {
    return !any(items, test.negate());
  }

  public static <T> T last(List<T> items) {
    return items.get(items.size() - 1);
  }
}
