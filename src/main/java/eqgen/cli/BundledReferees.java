package eqgen.cli;

import com.google.common.base.Suppliers;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialects;
import eqgen.engine.Backend;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerConfig;
import eqgen.finding.Referees;
import eqgen.finding.RunningBuild;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** The engines that are in the jar, as referees for the findings of a command. */
final class BundledReferees implements AutoCloseable {
  private static final List<String> EMBEDDED = List.of("sqlite", "duckdb");

  private final List<WorkerClient> started = new CopyOnWriteArrayList<>();

  /**
   * SQLite's driver loads another library if a system property names one. That is a way to name the
   * build under test, and every worker inherits it through JAVA_TOOL_OPTIONS.
   */
  private record OwnLibrary(Backend.Factory driver) implements Backend.Factory {
    @Override
    public Backend start() {
      System.clearProperty("org.sqlite.lib.path");
      System.clearProperty("org.sqlite.lib.name");
      return driver.start();
    }
  }

  /**
   * With {@code usersSql}, only a build of the same engine is asked, since the guards that the SQL
   * has passed are that engine's.
   */
  Referees of(Target target, boolean usersSql) {
    if (target.other() != null) {
      return Referees.NONE;
    }
    List<Supplier<RunningBuild>> sameEngine = new ArrayList<>();
    List<Supplier<RunningBuild>> otherEngines = new ArrayList<>();
    for (String name : EMBEDDED) {
      // A dialect that inherits from one of them has its driver, even if it runs by a bridge.
      boolean same = target.dialect().connector().driver().startsWith("org." + name + ".");
      Supplier<RunningBuild> referee = Suppliers.memoize(() -> start(name, usersSql));
      if (same && !target.build().equals(Build.BUNDLED)) {
        sameEngine.add(referee);
      } else if (!same && !usersSql) {
        otherEngines.add(referee);
      }
    }
    return new Referees(sameEngine, otherEngines);
  }

  private RunningBuild start(String name, boolean usersSql) {
    Target target = Target.of(Dialects.load(name, null), Build.BUNDLED, usersSql);
    Connector connector = target.dialect().connector();
    WorkerClient worker =
        new WorkerClient(
            new WorkerConfig(
                connector,
                new OwnLibrary(Build.BUNDLED.backend(target.dialect())),
                false,
                target.names()));
    started.add(worker);
    return new RunningBuild(target.dialect(), worker);
  }

  @Override
  public void close() {
    started.forEach(WorkerClient::close);
  }
}
