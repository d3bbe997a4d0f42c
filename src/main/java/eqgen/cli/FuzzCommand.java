package eqgen.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.core.BadInputException;
import eqgen.core.Plugins;
import eqgen.core.Printable;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.WorkerPool;
import eqgen.fuzz.FuzzOptions;
import eqgen.fuzz.FuzzRun;
import eqgen.fuzz.RunContext;
import eqgen.fuzz.RunListener;
import eqgen.fuzz.Sources;
import eqgen.fuzz.Summary;
import eqgen.fuzz.focus.Focus;
import eqgen.fuzz.report.Console;
import eqgen.fuzz.report.RunFolder;
import eqgen.probe.Sweep;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The main command: fuzz, or sweep the builders. */
@Command(
    name = "eqgen",
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    description =
        "Finds bugs in a SQL engine: runs identical queries on tables and on objects that hold"
            + " exactly the same rows, and reports different answers.%n",
    subcommands = {
      ReplayCommand.class,
      ReduceCommand.class,
      ExportCommand.class,
      ReportCommand.class,
      BuildersCommand.class,
      CleanCommand.class,
      BisectCommand.class,
      InitCommand.class
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:nothing new found",
      "1:a new finding, or a builder that fails its sweep",
      "2:wrong call or bad input",
      "3:could not test"
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  eqgen --dialect duckdb --rounds 20",
      "  eqgen --dialect sqlite --driver sqlite-jdbc-3.28.0.jar --duration 90s",
      "  eqgen --shell build/sqlite3 --against /usr/bin/sqlite3 --duration 5m",
      "  eqgen --shell build/sqlite3 --baseline main/sqlite3 --duration 5m --fail-fast",
      "  eqgen --dialect duckdb --focus top_n --duration 2m",
      "  eqgen --dialect sqlite --seed 4242 --round 3",
      "  eqgen --dialect duckdb --sweep parity-split",
      "  eqgen replay log/sqlite_*/findings/*.sql",
      "  eqgen report log/sqlite_* --out merged"
    })
final class FuzzCommand extends BaseCommand {
  static final String DEFAULT_DIALECT = "duckdb";
  private static final int MAX_JOBS = 1024;

  private final long start = System.nanoTime();

  /** Which round logs stay. */
  enum KeepLogs {
    ALL,
    FINDINGS
  }

  @Mixin EngineOptions engine = new EngineOptions();

  @Mixin AgainstOption against = new AgainstOption();

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Stop after N rounds. Default: until Ctrl-C.")
  @Nullable Long rounds;

  @Option(
      names = "--duration",
      paramLabel = "90s|30m|2h",
      converter = Ranges.class,
      description = "Stop after this long.")
  @Nullable Duration duration;

  @Option(names = "--round", paramLabel = "N", description = "Run only round N of the seed.")
  @Nullable Long round;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "This machine's share of the seed's rounds, I from 0. Default: 0/1.")
  String shard = "0/1";

  @Mixin GenerationOptions generation = new GenerationOptions();

  @Option(
      names = "--sweep",
      arity = "0..1",
      paramLabel = "BUILDER",
      description = "Try each builder and identity alone, or that one.")
  @Nullable String sweep;

  @Option(
      names = "--sweep-seeds",
      paramLabel = "N",
      description = "Objects for each builder of a sweep. Default: 20.")
  int sweepSeeds = 20;

  @Option(names = "--jobs", paramLabel = "N", description = "Worker processes. Default: the cores.")
  int jobs = Runtime.getRuntime().availableProcessors();

  @Mixin GateOptions gate = new GateOptions();

  @Option(
      names = "--keep-logs",
      paramLabel = "all|findings",
      description = "Which round logs stay. Default: all with --rounds or --round, else findings.")
  @Nullable KeepLogs keepLogs;

  @Option(
      names = "--workdir",
      paramLabel = "DIR",
      description = "Where run folders go. Default: log.")
  Path workdir = Path.of("log");

  @Override
  public Integer call() {
    Ranges.check("--rounds", rounds, 1, Long.MAX_VALUE);
    Ranges.check("--round", round, 0, Integer.MAX_VALUE);
    Ranges.check("--jobs", jobs, 1, MAX_JOBS);
    Ranges.check("--sweep-seeds", sweepSeeds, 1, 1_000_000);
    generation.takeUpLog().ifPresent(number -> round = number);
    FuzzOptions.Extent extent =
        new FuzzOptions.Extent(rounds, duration, round, Ranges.shard(shard));
    if (sweep == null) {
      JvmTuning.expect(extent);
    }
    Dialect whole = engine.load(DEFAULT_DIALECT);
    FuzzOptions.Generation shape = generation.generation(against.build != null, whole);
    requireCompatible(shape);
    if (engine.build().namedServer().isPresent() && !shape.bigTables()) {
      whole = whole.with(whole.execution().upTo(TableGenerator.MOST_ROWS));
    }
    Dialect loaded = narrowed(whole, shape);
    boolean keepAll = keepLogs == null ? rounds != null || round != null : keepLogs == KeepLogs.ALL;
    FuzzOptions options =
        new FuzzOptions(
            engine.engine(loaded, against.build), shape, extent, gate.gate(), jobs, keepAll);
    try (Target target =
            engine.reach(
                shape.outside().schema() == null ? loaded : loaded.readingSchemas(),
                shape.hasUsersSql() || !gate.known.isEmpty(),
                against.build);
        Target baseline =
            gate.baseline == null
                ? null
                : engine.reachOther("--baseline", gate.baseline, loaded, shape.hasUsersSql());
        WorkerPool pool = new WorkerPool(target.workers(shape.outside().any()), jobs);
        WorkerPool baselinePool =
            baseline == null
                ? null
                : new WorkerPool(baseline.workers(shape.outside().any()), jobs);
        BundledReferees referees = new BundledReferees();
        Sources sources =
            new Sources(
                target.dialect(), shape, new Plugins(engine.plugins), target.namespaces())) {
      RunContext context =
          new RunContext(
              options,
              target.dialect(),
              sources,
              pool,
              baselinePool,
              referees.of(target, shape.hasUsersSql()),
              target.namespaces());
      return Signals.guard(
          context::abort, () -> sweep == null ? fuzz(context, target, baseline) : sweep(context));
    }
  }

  /** Without what the chosen oracles and builders do not use. */
  private Dialect narrowed(Dialect whole, FuzzOptions.Generation shape) {
    return whole
        .with(
            shape.oracles().contains(FindingFile.EXECUTION) && !shape.outside().any()
                ? whole.execution()
                : whole.execution().withModes(List.of()))
        .with(shape.oracles().contains(FindingFile.WRITE) ? whole.writes() : whole.writes().none())
        .onlyBuilders(
            sweep == null || sweep.isEmpty() || sweep.startsWith(Sweep.IDENTITY)
                ? shape.builders()
                : List.of(sweep));
  }

  private void requireCompatible(FuzzOptions.Generation shape) {
    if (sweep != null
        && (against.build != null || shape.focus() != null || gate.baseline != null)) {
      throw new BadInputException(
          "--sweep tries builders on one build, so it goes with neither --against nor --focus nor"
              + " --baseline");
    } else if (against.build != null && gate.baseline != null) {
      throw new BadInputException(
          "--against reports where two builds differ, and --baseline passes over the bugs that they"
              + " share: choose one");
    }
  }

  private int fuzz(RunContext context, Target target, @Nullable Target baseline) {
    Dialect dialect = context.dialect();
    Map<String, FindingFile> knownFiles = gate.knownFiles(dialect);
    // A file speaks either of two builds or of one, and cannot be tried in the other way.
    knownFiles.values().removeIf(file -> file.comparesBuilds() != (against.build != null));
    Optional.ofNullable(generation.focus).ifPresent(name -> Focus.switchNamed(name, dialect));
    // A driver that will not load should leave no run folder behind.
    context.pool().version();
    Optional.ofNullable(context.baseline()).ifPresent(WorkerPool::version);
    Path folder = RunFolder.create(workdir, dialect.name());
    target.recordIn(folder);
    Optional.ofNullable(baseline).ifPresent(other -> other.recordAsOtherIn(folder));
    RunListener listener =
        new RunFolder(
            folder, new Console(out(), folder, context.options().extent(), Ansi.AUTO.enabled()));
    Summary summary = new FuzzRun(context, knownFiles, folder, listener, start).run();
    return summary.newFindings() > 0 ? Main.FOUND : Main.NOTHING_NEW;
  }

  private int sweep(RunContext context) {
    Multiset<Sweep.Status> marks = HashMultiset.create();
    Consumer<Sweep.Line> listener =
        line -> {
          marks.add(line.status());
          out()
              .printf(
                  "%-28s %-15s %s%n",
                  line.builder(),
                  line.status().name().toLowerCase(Locale.ROOT),
                  Printable.line(line.reason()));
        };
    String only = requireNonNull(sweep);
    FuzzOptions.Generation shape = context.options().generation();
    Sweep trials = new Sweep(context.dialect(), shape.seed(), shape.shape(), sweepSeeds);
    if (!only.startsWith(Sweep.IDENTITY)) {
      trials.tryBuilders(context.pool(), context.sources()::predicates, listener);
    }
    boolean allIdentities =
        only.isEmpty() ? generation.builders.isEmpty() : only.equals(Sweep.IDENTITY);
    for (String name : trials.identities()) {
      if (allIdentities || only.equalsIgnoreCase(Sweep.IDENTITY + name)) {
        listener.accept(trials.tryIdentity(name, context.pool().first()));
      }
    }
    if (marks.isEmpty() && !only.isEmpty()) {
      throw new BadInputException("the dialect has no " + only);
    }
    if (marks.contains(Sweep.Status.FAILED) || marks.contains(Sweep.Status.NOT_EQUIVALENT)) {
      err().println("eqgen: --seed " + shape.seed() + " repeats this sweep");
      return Main.FOUND;
    }
    return Main.NOTHING_NEW;
  }
}
