package eqgen.edit;

import com.google.common.collect.Lists;
import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Copies of a list with one change each. Those of long lists are made only when asked for. */
public final class Edits {
  private Edits() {}

  /** The list without all of it, each half, each quarter, and so on down to single items. */
  public static <T> List<List<T>> removals(List<T> items) {
    List<Map.Entry<Integer, Integer>> ranges = new ArrayList<>();
    for (int size = items.size(); size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
      for (int start = 0; start < items.size(); start += size) {
        ranges.add(Map.entry(start, Math.min(start + size, items.size())));
      }
    }
    return Lists.transform(
        ranges, range -> Sequences.spliced(items, range.getKey(), range.getValue(), List.of()));
  }

  /** Every list that has one item replaced by one of its own candidates. */
  public static <T> List<List<T>> inEach(List<T> items, Function<T, List<T>> candidates) {
    List<List<T>> result = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      for (T candidate : candidates.apply(items.get(i))) {
        result.add(Sequences.with(items, i, candidate));
      }
    }
    return result;
  }
}
