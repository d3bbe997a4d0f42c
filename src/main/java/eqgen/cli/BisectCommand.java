package eqgen.cli;

import static java.util.Objects.requireNonNull;

import eqgen.cli.BuildTrials.Trial;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Versions;
import eqgen.core.Words;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Replay;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Replays one finding on several builds. */
@Command(
    name = "bisect",
    mixinStandardHelpOptions = true,
    versionProvider = FuzzCommand.Version.class,
    description =
        "Replay a finding on each build, and name the first bad one and the first fixed one. Exits"
            + " 1 if the last that can run it is bad.")
final class BisectCommand implements Callable<Integer> {
  @Spec @Nullable CommandSpec spec;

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
    PrintWriter out = requireNonNull(spec).commandLine().getOut();
    return Signals.guard(
        replays::abort,
        () -> {
          List<Trial> trials = new ArrayList<>();
          for (String build : builds) {
            Trial trial = replays.on(build, List.of(path), List.of(file)).get(0);
            trials.add(trial);
            if (!json) {
              out.println(
                  Printable.line(
                      String.format(
                              "%-10s %-12s %s %s",
                              trial.status().name().replace('_', ' '),
                              trial.version(),
                              trial.build(),
                              trial.detail())
                          .strip()));
            }
          }
          return report(trials, out);
        });
  }

  private int report(List<Trial> trials, PrintWriter out) {
    List<Trial> ran = Sequences.filter(trials, trial -> trial.status() != Replay.Status.CANNOT_RUN);
    Optional<String> firstBad = BuildTrials.firstBad(trials).map(Trial::build);
    Optional<String> firstFixed = BuildTrials.firstFixed(trials).map(Trial::build);
    if (json) {
      ObjectNode result =
          JsonMapper.shared()
              .createObjectNode()
              .put("first_bad", firstBad.orElse(null))
              .put("first_fixed", firstFixed.orElse(null));
      trials.forEach(
          trial ->
              result
                  .withArray("builds")
                  .addObject()
                  .put("build", trial.build())
                  .put("version", trial.version())
                  .put("status", Words.of(trial.status()))
                  .put("detail", trial.detail()));
      out.println(result);
    } else {
      out.println(Printable.line("first bad  : " + firstBad.orElse("none")));
      out.println(Printable.line("first fixed: " + firstFixed.orElse("none")));
    }
    if (IntStream.range(1, ran.size())
        .anyMatch(i -> Versions.isNewer(ran.get(i - 1).version(), ran.get(i).version()))) {
      requireNonNull(spec)
          .commandLine()
          .getErr()
          .println(
              "eqgen: the builds were taken in the order given, which is not that of their"
                  + " versions");
    }
    return ran.isEmpty()
        ? Main.CANNOT_TEST
        : Sequences.last(ran).status() == Replay.Status.FAILS ? Main.FOUND : Main.NOTHING_NEW;
  }
}
