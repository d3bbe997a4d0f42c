package eqgen.cli;

import eqgen.core.BadInputException;
import eqgen.core.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Refuses a call whose output would destroy one of its inputs, or another output. */
final class OutputFiles {
  private OutputFiles() {}

  /** {@code outputs} are by option. An input that is a folder stands for the SQL files in it. */
  static void requireApart(Map<String, Path> outputs, List<Path> inputs) {
    Map<String, Path> earlier = new HashMap<>();
    outputs.forEach(
        (option, output) -> {
          // Several outputs may go to one pipe or terminal.
          if (Files.exists(output) && !Files.isRegularFile(output)) {
            return;
          }
          for (Path input : inputs) {
            if (isSame(output, input) || isSqlFileIn(output, input)) {
              throw new BadInputException(
                  option + " " + output + " would overwrite an input; choose another file");
            }
          }
          earlier.forEach(
              (otherOption, other) -> {
                if (isSame(output, other)) {
                  throw new BadInputException(
                      otherOption + " and " + option + " name the same file, " + output);
                }
              });
          earlier.put(option, output);
        });
  }

  private static boolean isSame(Path first, Path second) {
    try {
      return Files.isSameFile(
          first.toAbsolutePath().normalize(), second.toAbsolutePath().normalize());
    } catch (IOException oneIsMissing) {
      return false;
    }
  }

  /** A finding that an earlier check left there may be replaced. */
  private static boolean isSqlFileIn(Path file, Path folder) {
    try {
      Path real = file.toRealPath();
      return real.startsWith(folder.toRealPath())
          && real.toString().matches("(?i).*\\.sq[lm]?")
          && !TextFiles.read(real).startsWith("-- eqgen finding");
    } catch (IOException oneIsMissing) {
      return false;
    }
  }
}
