package eqgen.data.aim;

import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dates;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/**
 * An ordered range of numbers, dates or string lengths, in which bisection finds the values where a
 * condition changes its result. That needs no knowledge of the functions in the condition.
 *
 * @param valueAt the value at a position in the range
 * @param landmarks the positions to try first
 * @param home where there are many boundaries, those nearest to this position are kept
 */
record BisectionRange(LongFunction<Value> valueAt, List<Long> landmarks, long home) {
  static final int MAX_LENGTH = 4096;

  private static final int BRANCHES = 12;
  private static final int MAX_BOUNDARIES = 6;
  private static final int MAX_ROUNDS = 16;
  private static final long DAY = 86_400;

  /** Both ends of a day, a week, a month and a year, so that each field of a date changes. */
  private static final List<String> MOMENTS =
      List.of(
          "1800-01-01T00:00",
          "1970-01-01T00:00",
          "2020-01-01T00:00",
          "2020-01-01T23:59:59",
          "2020-01-04T00:00",
          "2020-01-05T00:00",
          "2020-01-31T00:00",
          "2020-12-31T00:00",
          "2200-01-01T00:00");

  static final BisectionRange COUNTS =
      new BisectionRange(Value::of, List.of(1L, 4L, 16L, 64L, 256L, 1L << 20), 0);
  static final BisectionRange LENGTHS =
      new BisectionRange(
          length -> ColumnDomain.letters((int) length),
          List.of(0L, 1L, 8L, 32L, 256L, (long) MAX_LENGTH),
          0);

  /** Numbers with up to {@code scale} digits after the point. */
  static BisectionRange numbers(int scale, List<Value> literals) {
    long unit = (long) Math.pow(10, scale);
    List<Long> landmarks = new ArrayList<>();
    for (long size :
        new long[] {0, 1, 2, 10, 100, 10_000, 1_000_000, 2_000_000_000, 10_000_000_000_000L}) {
      landmarks.add(size * unit);
      landmarks.add(-size * unit);
    }
    literals.stream()
        .flatMap(literal -> ColumnDomain.number(literal).stream())
        .filter(number -> number.abs().doubleValue() < 1e13)
        .limit(8)
        .forEach(number -> landmarks.add(number.longValue() * unit));
    return new BisectionRange(
        place -> ColumnDomain.of(BigDecimal.valueOf(place, scale)), landmarks, 0);
  }

  static BisectionRange moments(boolean withTime) {
    long unit = withTime ? 1 : DAY;
    List<Long> landmarks =
        MOMENTS.stream()
            .map(text -> LocalDateTime.parse(text).toEpochSecond(ZoneOffset.UTC) / unit)
            .toList();
    return new BisectionRange(
        place -> {
          LocalDateTime moment = LocalDateTime.ofEpochSecond(place * unit, 0, ZoneOffset.UTC);
          return withTime ? Dates.second(moment) : Dates.day(moment);
        },
        landmarks,
        landmarks.get(2));
  }

  /** The values on both sides of each place where the sign changes. */
  List<Value> boundaries(UnaryOperator<List<Value>> signsOf) {
    TreeMap<Long, Value> signs = new TreeMap<>();
    List<Long> ask = landmarks.stream().distinct().toList();
    List<long[]> changes = List.of();
    for (int round = 0; round < MAX_ROUNDS && !ask.isEmpty(); round++) {
      List<Value> answers = signsOf.apply(ask.stream().map(valueAt::apply).toList());
      for (int i = 0; i < ask.size(); i++) {
        if (answers.get(i) instanceof Value.Int) {
          signs.put(ask.get(i), answers.get(i));
        }
      }
      changes = changes(signs);
      List<Long> next =
          changes.stream()
              .flatMap(
                  ends ->
                      LongStream.range(1, BRANCHES)
                          .mapToObj(i -> ends[0] + (ends[1] - ends[0]) * i / BRANCHES))
              .filter(place -> !signs.containsKey(place))
              .distinct()
              .toList();
      ask = next.equals(ask) ? List.of() : next;
    }
    return changes.stream().flatMapToLong(Arrays::stream).distinct().mapToObj(valueAt).toList();
  }

  private List<long[]> changes(TreeMap<Long, Value> signs) {
    List<long[]> changes = new ArrayList<>();
    Map.Entry<Long, Value> before = null;
    for (Map.Entry<Long, Value> entry : signs.entrySet()) {
      if (before != null && !before.getValue().equals(entry.getValue())) {
        changes.add(new long[] {before.getKey(), entry.getKey()});
      }
      before = entry;
    }
    changes.sort(
        Comparator.comparingLong(
            ends -> Math.min(Math.abs(ends[0] - home), Math.abs(ends[1] - home))));
    return changes.subList(0, Math.min(MAX_BOUNDARIES, changes.size()));
  }
}
