package eqgen.engine;

import eqgen.core.CannotTestException;
import eqgen.core.Value;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** One connection to a database of its own. A statement that fails is an outcome, never thrown. */
public interface Session extends AutoCloseable {
  Outcome run(String sql, Duration timeout);

  /**
   * Drops all that is stored, if that is quicker than a new session, and returns whether it did.
   */
  default boolean empty() {
    return false;
  }

  /** Runs the statements until one fails, and gives that failure. */
  default Optional<Outcome.Failure> runAll(List<String> statements, Duration timeout) {
    for (String sql : statements) {
      if (run(sql, timeout) instanceof Outcome.Failure failure) {
        return Optional.of(failure);
      }
    }
    return Optional.empty();
  }

  /**
   * Runs a write, and gives the number of rows that it changed. A bridge may answer a write with
   * that number.
   */
  default Outcome count(String sql, Duration timeout) {
    Outcome outcome = run(sql, timeout);
    return outcome instanceof Outcome.Rows answer
            && !(answer.rows().size() == 1 && answer.rows().get(0).size() == 1)
        ? new Outcome.Rows(List.of(List.of(Value.UNREAD)))
        : outcome;
  }

  /** Runs the statement with a value bound to each {@code ?}. */
  Outcome run(String sql, List<Value> values, Duration timeout);

  /**
   * As {@link #run(String, Duration)}, with each row followed by the engine's text for its values.
   */
  Outcome runWithText(String sql, Duration timeout);

  /** The names of a query's columns, without running it; none if the engine cannot tell. */
  List<String> columns(String sql);

  /**
   * From now on, an answer with too many rows is a {@link Digest}, with the rows of this bucket.
   * Returns whether this route can do that.
   */
  default boolean digest(int bucket) {
    return false;
  }

  /**
   * Makes sure that each answer so far belonged to its statement, where the route cannot tell that
   * from the answer itself.
   *
   * @throws EngineUnusableException if one did not
   */
  default void requireInStep() {}

  /** Makes the engine refuse writes, where it can, or take them again. */
  Outcome readOnly(boolean wanted);

  /** Throws a {@link CannotTestException} if the engine will not close the database. */
  @Override
  void close();
}
