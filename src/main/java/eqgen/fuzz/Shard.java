package eqgen.fuzz;

/** One machine's share of the rounds: those that leave {@code index} when divided by the count. */
public record Shard(int index, int count) {

  /** The number of its {@code turn}th round. */
  long round(long turn) {
    return turn * count + index;
  }

  /** How many of a seed's first rounds are its own. */
  public long share(long rounds) {
    return rounds / count + (index < rounds % count ? 1 : 0);
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
