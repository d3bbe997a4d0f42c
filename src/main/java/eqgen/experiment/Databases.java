package eqgen.experiment;

import eqgen.engine.Outcome;
import java.time.Duration;
import java.util.Optional;

/**
 * Where experiments run: two databases in a worker process, or the one session of {@code check}.
 */
public interface Databases {
  /** Brings a side to where the experiment's last step runs. It may find itself there already. */
  Optional<BuildFailure> prepare(Experiment experiment, SideName side);

  /** Runs a step on a side that has been prepared. */
  Outcome ask(Step step, SideName side, Duration timeout);
}
