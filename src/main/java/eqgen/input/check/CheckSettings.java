package eqgen.input.check;

import eqgen.core.BadInputException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * How a pair is checked.
 *
 * @param rows the most rows that a table gets; null to let the queries' thresholds decide
 * @param allCases whether to go on after a difference
 * @param keepsCases whether the result holds every case, and not just the witness
 */
public record CheckSettings(
    int cases,
    @Nullable Integer rows,
    long seed,
    Duration timeout,
    boolean ignoreOrder,
    boolean matchNames,
    boolean allCases,
    boolean keepsCases,
    Terms terms) {
  /**
   * On what terms the two are to agree.
   *
   * @param writes whether they may write, and the tables that they leave are compared too
   * @param leastCoverage a pass that reached a smaller percentage of its goals is inconclusive
   * @param settings statements that the session runs first
   * @param assumptions conditions that all rows meet, each as "TABLE: CONDITION", and conditions on
   *     the parameters
   * @param ignoredColumns those that are not compared after writes, each as "TABLE.COLUMN"
   */
  public record Terms(
      boolean writes,
      int leastCoverage,
      List<String> settings,
      List<String> assumptions,
      List<String> ignoredColumns,
      boolean ignoreRowCounts) {
    public static final Terms USUAL = new Terms(false, 0, List.of(), List.of(), List.of(), false);

    Terms withWrites() {
      return new Terms(true, leastCoverage, settings, assumptions, ignoredColumns, ignoreRowCounts);
    }
  }

  public static final Duration USUAL_TIMEOUT = Duration.ofSeconds(2);
  public static final int USUAL_CASES = 1_000;
  public static final int MAX_ROWS = 2_000;
  private static final int MAX_CASES = 10_000_000;
  private static final int MAX_KEPT_CASES = 20_000;

  public CheckSettings {
    int most = keepsCases ? MAX_KEPT_CASES : MAX_CASES;
    if (cases < 1 || cases > most) {
      String where = keepsCases ? " on a page" : "";
      throw new BadInputException("--cases must be from 1 to " + most + where + ", not " + cases);
    } else if (rows != null && (rows < 1 || rows > MAX_ROWS)) {
      throw new BadInputException("--rows must be from 1 to " + MAX_ROWS + ", not " + rows);
    } else if (timeout.toMillis() < 1) {
      throw new BadInputException("--timeout must be at least a millisecond");
    }
  }

  public CheckSettings withSeed(long other) {
    return new CheckSettings(
        cases, rows, other, timeout, ignoreOrder, matchNames, allCases, keepsCases, terms);
  }

  /**
   * Where the queries are not known beforehand, as in a repository, those that write are compared
   * as writes.
   */
  public CheckSettings suitedTo(Pair pair) {
    boolean writes = WrittenQuery.writes(pair.left()) || WrittenQuery.writes(pair.right());
    Terms suited = writes ? terms.withWrites() : terms;
    return new CheckSettings(
        cases, rows, seed, timeout, ignoreOrder, matchNames, allCases, keepsCases, suited);
  }

  /** A seed that is short enough to type. */
  public static long anySeed() {
    return ThreadLocalRandom.current().nextInt(1_000_000);
  }
}
