package eqgen.experiment;

import eqgen.engine.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/**
 * The two databases of the fuzzer's experiments. A crash of the engine comes back as an outcome,
 * and the next call builds the databases again.
 */
public interface DatabasePair extends Databases {
  /** Runs a statement on a side as it was last prepared. */
  Outcome ask(SideName side, String sql, Duration timeout);

  /**
   * Asks the questions on both sides, and gives at least one verdict. It stops after a fault or a
   * time-out, or once the budget is spent.
   */
  List<Verdict> compare(List<Question> questions, Duration timeout, Duration budget);

  /** Makes the next use of either side start from a new database. */
  void forget();

  /** As {@link #forget}, and an engine that is not a server also gets a new process. */
  void restart();

  /** How the answers of the two sides are to be compared. */
  Comparison.Policy policy();

  /** The engine's version, then its source id if it has one. */
  List<String> version();

  /**
   * The number of the server's death that was seen last. All workers that saw it give the same
   * number.
   */
  int lastOutage();

  /** Does the work while no other worker uses the server. */
  <T> T alone(Supplier<T> work);

  /** Throws {@link AbortedException} if the run is over. */
  void checkNotAborted();

  default boolean hasTwoBuilds() {
    return policy() == Comparison.Policy.BUILDS;
  }

  default Runner runner() {
    return new Runner(this, policy());
  }
}
