package eqgen.lab;

import eqgen.compare.Question;
import eqgen.dialect.Connector;
import eqgen.engine.Outcome;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** What a parent asks of its worker. */
sealed interface Request extends Serializable {
  /** Loads the driver. */
  record Start(Connector connector, List<String> jars, boolean readOnly) implements Request {}

  /** Gives a side a new, empty database: on a server, the namespace {@code name}. */
  record Open(Side side, String name) implements Request {}

  /** The answer to {@link Open}, with the namespaces that the worker has not dropped yet. */
  record Opened(Outcome outcome, Set<String> namespaces) implements Serializable {}

  /** Answered by what the job returns. It gets the base side's session. */
  record Perform(Job<?> job) implements Request {}

  /** Runs the statements until one fails. Answered by {@link Ran}. */
  record Script(Side side, List<String> statements, Duration timeout) implements Request {}

  /** The outcome of the last statement that was run. */
  record Ran(int index, Outcome outcome) implements Serializable {}

  /** Answered by an outcome. */
  record Ask(Side side, String sql, Duration timeout) implements Request {}

  /**
   * Answered by verdicts; they stop short after a fault or a time-out, or once the budget is spent.
   */
  record Compare(List<Question> questions, Duration timeout, Duration budget) implements Request {}
}
