package eqgen.fuzz;

import com.google.common.base.Ascii;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.math.IntMath;
import eqgen.core.Words;
import eqgen.dialect.ErrorClass;
import eqgen.experiment.Verdict;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.write.HistoryRunner;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Counts of queries and objects: of one round, or of a whole run. Not safe for several threads. */
public final class RunCounts {
  private static final double NEARLY_ALL = 0.9;
  private static final int DIFFERENT_ERRORS = 1000;

  private static final int LONGEST_EXAMPLE = 600;

  private final Map<String, Summary.Skipped> skipped = new LinkedHashMap<>();
  private final Multiset<String> errors = LinkedHashMultiset.create();
  private final Map<String, Long> skips = new TreeMap<>();
  private final Map<String, Long> builders = new TreeMap<>();
  private final Map<String, Long> discarded = new TreeMap<>();
  private final Map<String, Long> oracles = new TreeMap<>();
  private final Map<String, Long> writes = new TreeMap<>();
  private final Map<String, Long> mutants = new TreeMap<>();
  private String oracle = "";
  private long rounds;
  private long queries;
  private long pass;
  private long nonEmpty;
  private long findings;
  private String lastError = "";

  void countRound() {
    rounds++;
  }

  /** The next comparisons count to this oracle. */
  void countTo(String name) {
    oracle = name;
  }

  /** A valid one got an answer from both sides, or showed a fault. */
  void countMutant(boolean valid) {
    mutants.merge("run", 1L, Long::sum);
    mutants.merge("valid", valid ? 1L : 0L, Long::sum);
  }

  void countMutationTime(Duration time) {
    mutants.merge("milliseconds", time.toMillis(), Long::sum);
  }

  Map<String, Long> mutants() {
    return new TreeMap<>(mutants);
  }

  void countRound(Round round) {
    countRound();
    countTo(round.oracle());
    ObjectLayout.builders(round.experiment())
        .forEach(builder -> builders.merge(builder, 1L, Long::sum));
  }

  void countDiscard(String builder, String reason) {
    discarded.merge(builder, 1L, Long::sum);
    lastError = builder + ": " + reason;
  }

  void countPass(boolean anyRows) {
    queries++;
    pass++;
    oracles.merge(oracle, 1L, Long::sum);
    nonEmpty += anyRows ? 1 : 0;
  }

  void countWrite(HistoryRunner.Fate fate) {
    writes.merge(Words.of(fate).replace('-', '_'), 1L, Long::sum);
  }

  void countSkip(Verdict.Skip skip, String query, Supplier<String> script) {
    countSkip(skip.reason(), skip.detail());
    countSkipped(
        new Summary.Skipped(
            skip.reason(),
            skip.detail(),
            1,
            Ascii.truncate(query, LONGEST_EXAMPLE, "..."),
            skip.reason().equals(Words.of(ErrorClass.ERROR)) ? script.get() : ""));
  }

  private void countSkipped(Summary.Skipped some) {
    String key = some.key();
    if (skipped.size() < DIFFERENT_ERRORS || skipped.containsKey(key)) {
      skipped.merge(key, some, Summary.Skipped::plus);
    }
  }

  List<Summary.Skipped> skipDetails() {
    return Summary.Skipped.commonest(skipped.values().stream());
  }

  void countSkip(String reason, String detail) {
    queries++;
    skips.merge(reason, 1L, Long::sum);
    lastError = detail;
    if (reason.equals(Words.of(ErrorClass.ERROR))) {
      countError(detail, 1);
    }
  }

  private void countError(String error, int times) {
    if (errors.contains(error) || errors.elementSet().size() < DIFFERENT_ERRORS) {
      errors.setCount(error, IntMath.saturatedAdd(errors.count(error), times));
    }
  }

  void countGeneratorFailure(String message) {
    discarded.merge("generator", 1L, Long::sum);
    lastError = message;
  }

  /** If nearly every query failed on both sides, a line that says so, with the commonest error. */
  Optional<String> commonFailure() {
    long failed = skips.getOrDefault(Words.of(ErrorClass.ERROR), 0L);
    return errors.entrySet().stream()
        .filter(error -> failed >= NEARLY_ALL * queries)
        .max(Comparator.comparing(Multiset.Entry::getCount))
        .map(
            error ->
                failed
                    + " of "
                    + queries
                    + " queries failed on both sides, most often with: "
                    + error.getElement());
  }

  /** A finding in a query, or else in building or reading an object. */
  void countFinding(boolean inQuery) {
    queries += inQuery ? 1 : 0;
    oracles.merge(oracle, inQuery ? 1L : 0L, Long::sum);
    findings++;
  }

  void add(RunCounts other) {
    other.errors.forEachEntry(this::countError);
    other.skipped.values().forEach(this::countSkipped);
    other.skips.forEach((key, count) -> skips.merge(key, count, Long::sum));
    other.builders.forEach((key, count) -> builders.merge(key, count, Long::sum));
    other.discarded.forEach((key, count) -> discarded.merge(key, count, Long::sum));
    other.oracles.forEach((key, count) -> oracles.merge(key, count, Long::sum));
    other.writes.forEach((key, count) -> writes.merge(key, count, Long::sum));
    other.mutants.forEach((key, count) -> mutants.merge(key, count, Long::sum));
    rounds += other.rounds;
    queries += other.queries;
    pass += other.pass;
    nonEmpty += other.nonEmpty;
    findings += other.findings;
    lastError = other.lastError.isEmpty() ? lastError : other.lastError;
  }

  public long rounds() {
    return rounds;
  }

  public long queries() {
    return queries;
  }

  public long pass() {
    return pass;
  }

  public long nonEmpty() {
    return nonEmpty;
  }

  public long findings() {
    return findings;
  }

  public long skipped() {
    return skips.values().stream().mapToLong(Long::longValue).sum();
  }

  public Map<String, Long> skips() {
    return new TreeMap<>(skips);
  }

  /** The comparisons that were made, by oracle. */
  public Map<String, Long> oracles() {
    return new TreeMap<>(oracles);
  }

  public Map<String, Long> writes() {
    return new TreeMap<>(writes);
  }

  public Map<String, Long> builders() {
    return new TreeMap<>(builders);
  }

  public Map<String, Long> discarded() {
    return new TreeMap<>(discarded);
  }

  /** Why the last round was discarded, or the last query skipped. */
  public String lastError() {
    return lastError;
  }
}
