package eqgen.experiment.worker;

import eqgen.dialect.Connector;
import eqgen.engine.Backend;
import eqgen.engine.Outcome;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.Verdict;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a parent asks of its worker, which replies with an {@code R}. */
sealed interface WorkerRequest<R> extends Serializable {
  /** Loads the driver, and {@code base} if that side has a build of its own. */
  record Start(
      Connector connector,
      Backend.Factory backend,
      Backend.@Nullable Factory base,
      boolean readOnly,
      boolean sameRoute)
      implements WorkerRequest<Outcome> {}

  /**
   * Gives a side a new, empty database: on a server, the namespace {@code name}. With {@code
   * reuse}, it may be the old one, emptied.
   */
  record Open(SideName side, String name, boolean reuse) implements WorkerRequest<Opened> {}

  /** The reply to {@link Open}, with the namespaces that the worker has not dropped yet. */
  record Opened(Outcome outcome, Set<String> namespaces) implements Serializable {}

  /** Runs the job on the base side's session. */
  record Perform<R extends Serializable>(SessionJob<R> job) implements WorkerRequest<R> {}

  /** Runs each script until one of its statements fails. After a fault, no further one is run. */
  record Run(SideName side, List<List<String>> scripts, Duration timeout)
      implements WorkerRequest<List<Ran>> {}

  /** The last statement of a script that was run, and its outcome. */
  record Ran(int index, Outcome outcome) implements Serializable {}

  /** The verdicts stop short after a fault or a time-out, or once the budget is spent. */
  record Compare(List<Question> questions, Duration timeout, Duration budget)
      implements WorkerRequest<List<Verdict>> {}
}
