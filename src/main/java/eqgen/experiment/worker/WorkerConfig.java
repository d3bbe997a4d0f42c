package eqgen.experiment.worker;

import eqgen.dialect.Connector;
import eqgen.engine.Backend;
import eqgen.engine.RunNames;
import eqgen.engine.jdbc.JdbcBackend;
import java.nio.file.Path;
import java.util.List;

/**
 * What a worker is started with.
 *
 * @param backend how the worker reaches the engine that {@code connector} describes
 * @param readOnly whether queries run in read-only mode, since some are not our own
 * @param outages shared by all workers that are started with this
 */
public record WorkerConfig(
    Connector connector,
    Backend.Factory backend,
    boolean readOnly,
    ServerOutages outages,
    RunNames names) {
  /** For an engine behind a JDBC driver. */
  public WorkerConfig(
      Connector connector, List<Path> driverJars, boolean readOnly, RunNames names) {
    this(
        connector,
        JdbcBackend.factory(connector, driverJars),
        readOnly,
        new ServerOutages(),
        names);
  }
}
