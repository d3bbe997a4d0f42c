package eqgen.cli;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.TextFiles;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.GuardedDatabases;
import eqgen.experiment.file.ScriptGuard;
import eqgen.experiment.worker.WorkerClient;
import eqgen.finding.RunningBuild;
import eqgen.finding.StoredFinding;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reduces a finding file. */
@Command(
    name = "reduce",
    description = "Remove from a finding all that it does not need in order to fail, and print it.")
final class ReduceCommand extends BaseCommand {

  @Mixin EngineOptions engine = new EngineOptions();

  @Mixin AgainstOption against = new AgainstOption();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write the reduced finding to this file. Default: standard output.")
  @Nullable Path out;

  @Parameters(paramLabel = "FILE", description = "A finding, from a run or written by hand.")
  Path path = Path.of("");

  @Override
  public Integer call() {
    FindingFile file = FindingFile.read(path);
    if (file.oracle().equals(FindingFile.CHECK)) {
      throw new BadInputException(
          path + " is from check, which has already reduced it as far as your schema allows");
    } else if (file.comparesBuilds() != (against.build != null)) {
      throw new BadInputException(
          path
              + (against.build == null
                  ? " compares two builds: give the other one with --against"
                  : " is about one build, so it does not go with --against"));
    }
    if (out != null) {
      OutputFiles.requireApart(Map.of("--out", out), List.of(path));
    }
    String reduced = reduce(file).print();
    if (out == null) {
      out().print(reduced);
      out().flush();
    } else {
      TextFiles.writeInPlace(out, reduced);
    }
    return Main.NOTHING_NEW;
  }

  private FindingFile reduce(FindingFile file) {
    try (Target target =
            engine.reach(engine.load(file, path, engine.build()), true, against.build);
        WorkerClient worker = new WorkerClient(target.workers(false));
        BundledReferees referees = new BundledReferees()) {
      target.requireConfined(path, file);
      DatabasePair databases =
          new GuardedDatabases(worker, new ScriptGuard(target.dialect(), target.namespaces()));
      return Signals.guard(
          worker::abort,
          new StoredFinding(
                  file, new RunningBuild(target.dialect(), databases), referees.of(target, true))
              ::reduce);
    } catch (CannotTestException e) {
      throw new CannotTestException(path + ": " + e.getMessage());
    }
  }
}
