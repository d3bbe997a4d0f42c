package eqgen.core;

import java.util.List;

/** What lists lack before Java 21. Guava's version may return null, so NullAway refuses it. */
public final class Sequences {
  private Sequences() {}

  public static <T> T last(List<T> items) {
    return items.get(items.size() - 1);
  }
}
