package eqgen.cli;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Printable;
import eqgen.dialect.Dialect;
import eqgen.experiment.SideName;
import eqgen.experiment.file.Answer;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Replay;
import eqgen.experiment.worker.WorkerClient;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Runs finding files again. */
@Command(
    name = "replay",
    description =
        "Run finding files on empty databases and show both answers. Exits 1 if one still fails.")
final class ReplayCommand extends BaseCommand {

  @Mixin EngineOptions engine = new EngineOptions();

  @Mixin AgainstOption against = new AgainstOption();

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Finding or case files.")
  List<Path> files = new ArrayList<>();

  private final Map<String, Target> targets = new HashMap<>();
  private final Map<String, WorkerClient> workers = new ConcurrentHashMap<>();

  @Override
  public Integer call() {
    try {
      return Signals.guard(
          () -> workers.values().forEach(WorkerClient::abort),
          () -> files.stream().mapToInt(this::replay).reduce(Main.NOTHING_NEW, Main::worst));
    } finally {
      workers.values().forEach(WorkerClient::close);
      targets.values().forEach(Target::close);
    }
  }

  /** One bad file does not stop the others. */
  private int replay(Path path) {
    try {
      return replay(path, FindingFile.read(path));
    } catch (BadInputException | CannotTestException e) {
      return Main.explain(err(), e);
    }
  }

  private int replay(Path path, FindingFile file) {
    String name = engine.dialect != null ? engine.dialect : file.get("engine");
    Target target =
        targets.computeIfAbsent(
            name,
            key -> engine.reach(engine.load(file, path, engine.build()), true, against.build));
    Dialect dialect = target.dialect();
    target.requireConfined(path, file);
    WorkerClient worker =
        workers.computeIfAbsent(name, key -> new WorkerClient(target.workers(false)));
    int deaths = worker.deaths();
    Replay replay = Replay.of(file, dialect, worker);
    String verdict = replay.status().name().replace('_', ' ');
    say(path + ": " + verdict + " on " + dialect.name() + " " + worker.version().get(0));
    String found = file.get("version");
    if (!found.isEmpty() && !found.equals(worker.version().get(0))) {
      out()
          .println(
              Printable.line(
                  "  the file is from another build, "
                      + found
                      + (engine.build().equals(Build.BUNDLED)
                          ? "; --driver, --shell or --url chooses the build"
                          : "")));
    }
    show("base", Answer.of(replay.base(), replay.equivalent(), file.question()));
    show("equivalent", Answer.of(replay.equivalent(), replay.base(), file.question()));
    Stream.of(replay.base(), replay.equivalent())
        .flatMap(outcome -> outcome.report().stream())
        .findFirst()
        .ifPresent(report -> report.forEach(line -> say("    " + line)));
    if (worker.deaths() > deaths && dialect.connector().server() != null) {
      awaitServer(worker);
    }
    return switch (replay.status()) {
      case FAILS -> Main.FOUND;
      case PASSES -> Main.NOTHING_NEW;
      case CANNOT_RUN -> Main.CANNOT_TEST;
    };
  }

  /** The next file needs it, and so does dropping our namespaces. */
  private void awaitServer(WorkerClient worker) {
    try {
      worker.build(SideName.BASE, List.of());
    } catch (CannotTestException e) {
      Main.explain(err(), e);
    }
  }

  private void show(String side, Answer answer) {
    out().println("  " + side + " answer: " + answer.summary());
    answer.table().forEach(row -> out().println("    " + row));
  }
}
