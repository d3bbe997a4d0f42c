package eqgen.core;

import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compares engines' versions, such as "v2.0.0" and "10.11.19-MariaDB", by their numbers. */
public final class Versions {
  private static final Pattern NUMBERS = Pattern.compile("\\d{1,9}(\\.\\d{1,9})*");

  private Versions() {}

  /** False if either has no number. */
  public static boolean isNewer(String version, String other) {
    List<Integer> first = numbers(version);
    List<Integer> second = numbers(other);
    return !first.isEmpty()
        && !second.isEmpty()
        && Comparators.lexicographical(Comparator.<Integer>naturalOrder()).compare(first, second)
            > 0;
  }

  /** Likewise. */
  public static boolean isAtLeast(String version, String other) {
    return !numbers(version).isEmpty()
        && !numbers(other).isEmpty()
        && !isNewer(/* version= */ other, /* other= */ version);
  }

  /** Without the zeros at the end, since 3.41 is 3.41.0. */
  private static List<Integer> numbers(String version) {
    Matcher match = NUMBERS.matcher(version);
    return match.find()
        ? Splitter.on('.')
            .splitToStream(match.group().replaceFirst("(\\.0+)+$", ""))
            .map(Integer::valueOf)
            .toList()
        : List.of();
  }
}
