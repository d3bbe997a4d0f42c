package eqgen.engine;

import com.google.common.hash.Hashing;
import eqgen.core.Seed;
import eqgen.core.Value;
import java.io.Serializable;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Stands for more rows than are kept. Each row's hash is added to one of a thousand buckets, so the
 * order of the rows does not count, and a bucket in which two answers differ tells which few rows
 * to fetch.
 *
 * @param sequence a hash in which their order does count
 */
public record Digest(long rows, List<Long> buckets, long sequence) implements Serializable {
  static final int BUCKETS = 1024;

  /** The first bucket in which the other has other rows. */
  public OptionalInt firstDifference(Digest other) {
    return IntStream.range(0, BUCKETS)
        .filter(i -> !buckets.get(i).equals(other.buckets.get(i)))
        .findFirst();
  }

  static long hash(List<Value> row) {
    Seed hash = new Seed(row.size());
    for (Value value : row) {
      long own =
          value instanceof Value.Int whole && whole.value().bitLength() < Long.SIZE
              ? whole.value().longValue()
              : value instanceof Value.Real real
                  ? Double.doubleToLongBits(real.value())
                  : Hashing.murmur3_128()
                      .hashUnencodedChars(
                          value instanceof Value.Other other ? other.text() : Value.bare(value))
                      .asLong();
      hash = hash.split(own).split(value.getClass().getName());
    }
    return hash.value();
  }
}
