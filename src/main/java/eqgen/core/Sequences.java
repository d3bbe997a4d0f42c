package eqgen.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What lists lack before Java 21. Guava's version may return null, so NullAway refuses it. */
public final class Sequences {
  private Sequences() {}

  public static <T> List<T> concat(List<T> first, List<T> second) {
    List<T> both = new ArrayList<>(first.size() + second.size());
    both.addAll(first);
    both.addAll(second);
    return Collections.unmodifiableList(both);
  }

  public static <T> T last(List<T> items) {
    return items.get(items.size() - 1);
  }
}
