package eqgen.finding;

import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Replay;
import java.time.Duration;

/**
 * A build of an engine, as triage uses it: its dialect, and the databases that one worker has on
 * it. Each statement gets the dialect's time limit.
 */
public record RunningBuild(Dialect dialect, DatabasePair databases) {
  Duration timeout() {
    return dialect.limits().timeout();
  }

  String version() {
    return databases.version().get(0);
  }

  Observation run(Experiment experiment) {
    return databases.runner().run(experiment, timeout());
  }

  Outcome answer(Experiment experiment, SideName side) {
    return databases.runner().answer(experiment, side, timeout());
  }

  /** Sets the side up, and returns whether that worked. */
  boolean prepares(Experiment experiment, SideName side) {
    return databases.prepare(experiment, side).isEmpty();
  }

  /** Runs a statement on a side as it was last prepared. */
  Outcome ask(SideName side, String sql) {
    return databases.ask(side, sql, timeout());
  }

  Replay replay(FindingFile file) {
    return Replay.of(file, dialect, databases);
  }

  boolean fails(FindingFile file) {
    return replay(file).status() == Replay.Status.FAILS;
  }

  /** Makes the next use of either side start from a new database. */
  void forget() {
    databases.forget();
  }
}
