package eqgen.cli;

import eqgen.core.BadInputException;
import eqgen.core.Passwords;
import eqgen.dialect.Dialect;
import eqgen.experiment.file.FindingFile;
import eqgen.finding.KnownFindings;
import eqgen.fuzz.FuzzOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what fails a run. */
final class GateOptions {
  /** As a value of --known, the findings that come with the dialect. */
  private static final Path BUNDLED = Path.of("bundled");

  @Option(
      names = "--known",
      paramLabel = "DIR",
      description =
          "Earlier findings: while one still fails, its repeats do not fail the run. Repeatable."
              + " The word bundled names the dialect's own, which are the default without"
              + " --baseline.")
  List<Path> known = new ArrayList<>();

  @Option(
      names = "--baseline",
      paramLabel = "BUILD",
      description =
          "A finding that fails in the same way on this build does not fail the run: a driver's"
              + " jar, a program or a JDBC URL.")
  @Nullable String baseline;

  @Option(
      names = "--strict",
      description =
          "Any feature of the dialect that this build refuses is a finding, whatever its version.")
  boolean strict;

  @Option(names = "--fail-fast", description = "Stop once the first new finding is reduced.")
  boolean failFast;

  @Option(
      names = "--min-queries",
      paramLabel = "N",
      description = "Exit with 3 if fewer queries were compared.")
  long minQueries = 1;

  FuzzOptions.Gate gate() {
    Ranges.check("--min-queries", minQueries, 0, Long.MAX_VALUE);
    return new FuzzOptions.Gate(
        known, baseline == null ? null : Passwords.removed(baseline), strict, failFast, minQueries);
  }

  /**
   * The baseline tells old bugs by running them, which is surer than a resemblance to a bundled
   * file.
   */
  Map<String, FindingFile> knownFiles(Dialect dialect) {
    List<Path> folders =
        new ArrayList<>(known.isEmpty() && baseline == null ? List.of(dialect.known()) : List.of());
    for (Path folder : known) {
      if (!Files.isDirectory(folder) && !folder.equals(BUNDLED)) {
        throw new BadInputException("--known " + folder + ": no such folder");
      }
      folders.add(Files.isDirectory(folder) ? folder : dialect.known());
    }
    return KnownFindings.read(folders, dialect);
  }
}
