package eqgen.experiment.worker;

import eqgen.dialect.Connector;
import eqgen.engine.Backend;
import eqgen.engine.RunNames;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.experiment.SideName;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a worker is started with.
 *
 * @param backend how the worker reaches the engine that {@code connector} describes
 * @param readOnly whether queries run in read-only mode, since some are not our own
 * @param outages shared by all workers that are started with this
 * @param other the build that the base side runs on, if that is another
 */
public record WorkerConfig(
    Connector connector,
    Backend.Factory backend,
    boolean readOnly,
    ServerOutages outages,
    RunNames names,
    @Nullable OtherBuild other) {
  /**
   * Another build. {@code sameRoute} is false if one build is a program and the other a driver,
   * which spell dates, lists and the like in their own ways
   */
  public record OtherBuild(Backend.Factory backend, RunNames names, boolean sameRoute) {}

  public WorkerConfig(
      Connector connector, Backend.Factory backend, boolean readOnly, RunNames names) {
    this(connector, backend, readOnly, new ServerOutages(), names, null);
  }

  /** For an engine behind a JDBC driver. */
  public WorkerConfig(
      Connector connector, List<Path> driverJars, boolean readOnly, RunNames names) {
    this(connector, JdbcBackend.factory(connector, driverJars), readOnly, names);
  }

  public WorkerConfig against(OtherBuild build) {
    return new WorkerConfig(connector, backend, readOnly, outages, names, build);
  }

  RunNames names(SideName side) {
    return side == SideName.BASE && other != null ? other.names() : names;
  }
}
