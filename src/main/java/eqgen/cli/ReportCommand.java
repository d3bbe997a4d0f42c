package eqgen.cli;

import static java.util.Objects.requireNonNull;

import eqgen.core.CannotTestException;
import eqgen.core.Printable;
import eqgen.fuzz.report.Console;
import eqgen.fuzz.report.Merge;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Merges run folders. */
@Command(
    name = "report",
    mixinStandardHelpOptions = true,
    versionProvider = FuzzCommand.Version.class,
    description = "Merge run folders into one summary and report. Exits 1 if a finding is new.")
final class ReportCommand implements Callable<Integer> {
  @Spec @Nullable CommandSpec spec;

  @Parameters(arity = "1..*", paramLabel = "DIR", description = "Run folders, or folders of them.")
  List<Path> folders = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Where the merged run goes.")
  Path out = Path.of("");

  @Override
  public Integer call() {
    Merge merge = Merge.of(folders, out);
    merge.write(out);
    Console.totals(merge.summary(), merge.groups(), out).stream()
        .map(Printable::line)
        .forEach(requireNonNull(spec).commandLine().getOut()::println);
    if (merge.summary().pass() == 0 && merge.groups().isEmpty()) {
      throw new CannotTestException("no query was compared in these runs");
    }
    return merge.summary().newFindings() > 0 ? Main.FOUND : Main.NOTHING_NEW;
  }
}
