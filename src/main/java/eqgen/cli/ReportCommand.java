package eqgen.cli;

import com.google.common.collect.Iterables;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.core.Versions;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Replay;
import eqgen.fuzz.report.Console;
import eqgen.fuzz.report.Merge;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Merges run folders. */
@Command(
    name = "report",
    description = "Merge run folders into one summary and report. Exits 1 if a finding is new.")
final class ReportCommand extends BaseCommand {

  @Parameters(arity = "1..*", paramLabel = "DIR", description = "Run folders, or folders of them.")
  List<Path> folders = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Where the merged run goes.")
  Path out = Path.of("");

  @Option(
      names = "--build",
      paramLabel = "BUILD",
      description =
          "Replay each finding and its variants on this driver's jar, program or JDBC URL, and part"
              + " those that different builds fix. Repeat it, oldest first.")
  List<String> builds = new ArrayList<>();

  @Mixin EngineOptions engine = new EngineOptions();

  @Override
  public Integer call() {
    BuildTrials replays = new BuildTrials(engine);
    return builds.isEmpty()
        ? write(Merge.of(folders, out, null))
        : Signals.guard(
            replays::abort,
            () -> write(Merge.of(folders, out, paths -> firstFixed(replays, paths))));
  }

  private int write(Merge merge) {
    merge.write(out);
    Console.knownFiles(merge.summary()).forEach(this::say);
    Console.totals(merge.summary(), merge.groups(), out).forEach(this::say);
    if (merge.summary().pass() == 0 && merge.groups().isEmpty()) {
      throw new CannotTestException("no query was compared in these runs");
    }
    return merge.summary().newFindings() > 0 ? Main.FOUND : Main.NOTHING_NEW;
  }

  private Map<Path, String> firstFixed(BuildTrials replays, List<Path> paths) {
    List<FindingFile> files = Sequences.map(paths, FindingFile::read);
    List<List<BuildTrials.Trial>> byBuild =
        Sequences.map(builds, build -> replays.on(build, paths, files));
    for (List<BuildTrials.Trial> trials : byBuild) {
      if (trials.get(0).version().isEmpty()) {
        throw new CannotTestException(
            "--build " + trials.get(0).build() + ": " + trials.get(0).detail());
      }
    }
    Map<Path, String> fixes = new HashMap<>();
    for (int i = 0; i < paths.size(); i++) {
      int file = i;
      List<BuildTrials.Trial> own =
          withOwnBuild(Sequences.map(byBuild, trials -> trials.get(file)), files.get(file));
      if (BuildTrials.firstBad(own).isPresent()) {
        fixes.put(
            paths.get(file),
            BuildTrials.firstFixed(own).map(BuildTrials.Trial::version).orElse("none"));
      }
    }
    return fixes;
  }

  /** A finding fails on the build that it names, which the user need not have given. */
  private static List<BuildTrials.Trial> withOwnBuild(
      List<BuildTrials.Trial> trials, FindingFile file) {
    String version = file.get("version");
    int newer = Iterables.indexOf(trials, trial -> Versions.isNewer(trial.version(), version));
    return newer < 0
        ? trials
        : Sequences.spliced(
            trials,
            newer,
            newer,
            List.of(new BuildTrials.Trial("", version, Replay.Status.FAILS, "")));
  }
}
