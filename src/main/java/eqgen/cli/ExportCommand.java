package eqgen.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import eqgen.core.BadInputException;
import eqgen.core.TextFiles;
import eqgen.core.Words;
import eqgen.experiment.SideName;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.FindingFile;
import eqgen.finding.export.Bug;
import eqgen.finding.export.Format;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a finding for the engine's maintainers. It runs nothing. */
@Command(
    name = "export",
    description =
        "Print a finding as a script on one database, a report to paste, or a regression test.")
final class ExportCommand extends BaseCommand {

  @Parameters(paramLabel = "FILE", description = "A finding.")
  Path path = Path.of("");

  @Option(
      names = "--format",
      paramLabel = "F",
      description = "sql, markdown, sqllogictest, tcl, pg-regress or mysqltest. Default: sql.")
  String format = "sql";

  @Option(
      names = "--wrong-side",
      paramLabel = "base|equivalent",
      description = "Take this side for the wrong one. Default: the one that the file names.")
  @Nullable SideName side;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the files into this folder, as their runner wants them.")
  @Nullable Path folder;

  @Override
  public Integer call() {
    Format chosen = Words.parse(Format.class, format).orElse(null);
    if (chosen == null) {
      String all = Stream.of(Format.values()).map(Words::of).collect(joining(", "));
      throw new BadInputException("unknown format '" + format + "': --format takes " + all);
    }
    FindingFile file = FindingFile.read(path);
    if (file.get("base answer").isEmpty() || file.get("equivalent answer").isEmpty()) {
      throw new BadInputException(
          path
              + ": it has no \"base answer\" and \"equivalent answer\" headers, as a file from a"
              + " run has");
    }
    Bug bug = Bug.of(file, side == null ? file.wrongSide() : WrongSide.of(side));
    if (folder == null) {
      out().print(chosen.text(bug));
      out().flush();
      return Main.NOTHING_NEW;
    }
    for (Map.Entry<String, String> entry : chosen.files(bug).entrySet()) {
      Path target = folder.resolve(entry.getKey());
      TextFiles.createFolder(requireNonNull(target.toAbsolutePath().getParent()));
      TextFiles.writeInPlace(target, entry.getValue());
      out().println(target);
    }
    return Main.NOTHING_NEW;
  }
}
