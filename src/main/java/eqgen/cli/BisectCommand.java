package eqgen.cli;

import eqgen.cli.BuildTrials.Trial;
import eqgen.core.Sequences;
import eqgen.core.Versions;
import eqgen.core.Words;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Replay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Replays one finding on several builds. */
@Command(
    name = "bisect",
    description =
        "Replay a finding on each build, and name the first bad one and the first fixed one. Exits"
            + " 1 if the last that can run it is bad.")
final class BisectCommand extends BaseCommand {

  @Mixin EngineOptions engine = new EngineOptions();

  @Parameters(index = "0", paramLabel = "FILE", description = "A finding.")
  Path path = Path.of("");

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "BUILD",
      description = "Drivers' jars, programs or JDBC URLs, oldest first.")
  List<String> builds = new ArrayList<>();

  @Option(names = "--json", description = "Print the result as one line of JSON.")
  boolean json;

  @Override
  public Integer call() {
    BuildTrials replays = new BuildTrials(engine);
    FindingFile file = FindingFile.read(path);
    return Signals.guard(
        replays::abort,
        () -> {
          List<Trial> trials = new ArrayList<>();
          for (String build : builds) {
            Trial trial = replays.on(build, List.of(path), List.of(file)).get(0);
            trials.add(trial);
            if (!json) {
              String status = trial.status().name().replace('_', ' ');
              say(
                  String.format(
                          "%-10s %-12s %s %s",
                          status, trial.version(), trial.build(), trial.detail())
                      .strip());
            }
          }
          return report(trials);
        });
  }

  private int report(List<Trial> trials) {
    List<Trial> ran = Sequences.filter(trials, trial -> trial.status() != Replay.Status.CANNOT_RUN);
    Optional<String> firstBad = BuildTrials.firstBad(trials).map(Trial::build);
    Optional<String> firstFixed = BuildTrials.firstFixed(trials).map(Trial::build);
    if (json) {
      ObjectNode result =
          JsonMapper.shared()
              .createObjectNode()
              .put("first_bad", firstBad.orElse(null))
              .put("first_fixed", firstFixed.orElse(null));
      for (Trial trial : trials) {
        result
            .withArray("builds")
            .addObject()
            .put("build", trial.build())
            .put("version", trial.version())
            .put("status", Words.of(trial.status()))
            .put("detail", trial.detail());
      }
      out().println(result);
    } else {
      say("first bad  : " + firstBad.orElse("none"));
      say("first fixed: " + firstFixed.orElse("none"));
    }
    if (IntStream.range(1, ran.size())
        .anyMatch(i -> Versions.isNewer(ran.get(i - 1).version(), ran.get(i).version()))) {
      err()
          .println(
              "eqgen: the builds were taken in the order given, which is not that of their"
                  + " versions");
    }
    return ran.isEmpty()
        ? Main.CANNOT_TEST
        : Sequences.last(ran).status() == Replay.Status.FAILS ? Main.FOUND : Main.NOTHING_NEW;
  }
}
