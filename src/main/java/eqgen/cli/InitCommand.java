package eqgen.cli;

import eqgen.core.BadInputException;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.Backend;
import eqgen.engine.Session;
import eqgen.engine.WorkerProcess;
import eqgen.experiment.worker.WorkerPool;
import eqgen.fuzz.FuzzOptions;
import eqgen.probe.init.DialectInit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Writes a dialect for an engine that has none. */
@Command(
    name = "init",
    description =
        "Probe an engine through its JDBC driver or a bridge, and write a dialect folder for it.")
final class InitCommand extends BaseCommand {

  @Option(
      names = "--url",
      paramLabel = "JDBC_URL",
      description = "A scratch database; also EQGEN_URL, with EQGEN_USER and EQGEN_PASSWORD.")
  @Nullable String url;

  @Option(
      names = "--driver",
      paramLabel = "JAR",
      description = "The engine's JDBC driver. Repeat it for the driver's dependencies.")
  List<Path> drivers = new ArrayList<>();

  @Option(
      names = "--bridge",
      paramLabel = "COMMAND",
      description = "The engine's bridge, in the place of --url and --driver.")
  @Nullable String bridge;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write; it must be new or empty.")
  Path out = Path.of("");

  @Override
  public Integer call() {
    Build build = new Build(drivers, url, null, bridge);
    if (build.isJdbc() && build.namedServer().isEmpty()) {
      throw new BadInputException("give --url or --bridge");
    }
    if (Files.exists(out) && !Arrays.equals(out.toFile().list(), new String[0])) {
      throw new BadInputException(
          "--out " + out + " is there already and is not an empty folder; choose another");
    }
    boolean done = false;
    try {
      Dialect dialect = write(build);
      done = true;
      String name = Dialects.names().contains(out.toString()) ? "./" + out : out.toString();
      List<String> next = new ArrayList<>(List.of("--dialect", name));
      next.addAll(suited(build, dialect).arguments(dialect));
      next.addAll(List.of("--duration", "5m"));
      say("wrote " + out + "; next: " + FuzzOptions.call(next));
      return Main.NOTHING_NEW;
    } finally {
      if (!done) {
        // Half a dialect would give false findings. The folder held nothing before.
        WorkerProcess.remove(out);
      }
    }
  }

  /** The dialect of an embedded engine holds its URL. */
  private static Build suited(Build build, Dialect dialect) {
    return dialect.connector().server() == null
        ? new Build(build.drivers(), null, null, build.bridge())
        : build;
  }

  private Dialect write(Build given) {
    DialectInit init = new DialectInit(out, this::say);
    Dialect dialect =
        given.isJdbc()
            ? init.reach(given.namedServer().orElseThrow(), drivers)
            : init.reachBridge();
    Build build = suited(given, dialect);
    try (Target target = Target.of(dialect, build, false);
        Backend backend = build.backend(target.dialect()).start();
        Session session = backend.session(target.names().next())) {
      dialect = init.learnData(session);
    }
    dialect = withWorkers(dialect, build, pool -> init.learnOracles(pool.first(), !build.isJdbc()));
    return withWorkers(dialect, build, init::learnFeatures);
  }

  /** A worker keeps the connection settings that it started with, so each stage gets new ones. */
  private static Dialect withWorkers(
      Dialect dialect, Build build, Function<WorkerPool, Dialect> stage) {
    try (Target target = Target.of(dialect, build, false);
        WorkerPool pool =
            new WorkerPool(target.workers(false), Runtime.getRuntime().availableProcessors())) {
      return Signals.guard(pool::abort, () -> stage.apply(pool));
    }
  }
}
