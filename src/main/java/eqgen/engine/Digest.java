package eqgen.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import eqgen.core.Seed;
import eqgen.core.Value;
import java.io.Serializable;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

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
                  : checksum(value instanceof Value.Other other ? other.text() : Value.bare(value));
      hash = hash.split(own).split(value.getClass().getName().hashCode());
    }
    return hash.value();
  }

  /** The processor computes this one, and a column may hold megabytes of text. */
  private static long checksum(String text) {
    CRC32C checksum = new CRC32C();
    checksum.update(text.getBytes(UTF_8));
    return checksum.getValue() << Integer.SIZE | text.length();
  }
}
