package eqgen.experiment.worker;

import eqgen.dialect.Connector;
import eqgen.engine.Backend;
import eqgen.engine.Outcome;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a parent asks of its worker. */
sealed interface WorkerRequest extends Serializable {
  /** Loads the driver, and {@code base} if that side has a build of its own. */
  record Start(
      Connector connector,
      Backend.Factory backend,
      Backend.@Nullable Factory base,
      boolean readOnly,
      boolean sameRoute)
      implements WorkerRequest {}

  /** Gives a side a new, empty database: on a server, the namespace {@code name}. */
  record Open(SideName side, String name) implements WorkerRequest {}

  /** The answer to {@link Open}, with the namespaces that the worker has not dropped yet. */
  record Opened(Outcome outcome, Set<String> namespaces) implements Serializable {}

  /** Answered by what the job returns. It gets the base side's session. */
  record Perform(SessionJob<?> job) implements WorkerRequest {}

  /** Runs the statements until one fails. Answered by {@link Ran}. */
  record Script(SideName side, List<String> statements, Duration timeout)
      implements WorkerRequest {}

  /**
   * Runs each script as {@link Script} does, until one ends in a fault. Answered by an outcome for
   * each.
   */
  record Scripts(SideName side, List<List<String>> scripts, Duration timeout)
      implements WorkerRequest {}

  /** The outcome of the last statement that was run. */
  record Ran(int index, Outcome outcome) implements Serializable {}

  /** Answered by an outcome. */
  record Ask(SideName side, String sql, Duration timeout) implements WorkerRequest {}

  /**
   * Answered by verdicts; they stop short after a fault or a time-out, or once the budget is spent.
   */
  record Compare(List<Question> questions, Duration timeout, Duration budget)
      implements WorkerRequest {}
}
