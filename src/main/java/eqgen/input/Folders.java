package eqgen.input;

import static java.util.Objects.requireNonNull;

import eqgen.core.BadInputException;
import eqgen.core.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Lists the files of a folder that the user has named. */
public final class Folders {
  private Folders() {}

  /** Those down to that depth, sorted. The root may be a link, or a file. */
  public static List<Path> filesUnder(Path root, int depth, FileVisitOption... options) {
    try {
      Path real = root.toRealPath();
      try (Stream<Path> all = Files.walk(real, depth, options)) {
        return all.filter(Files::isRegularFile)
            .map(real::relativize)
            .map(root::resolve)
            .sorted()
            .toList();
      } catch (UncheckedIOException e) {
        throw requireNonNull(e.getCause());
      }
    } catch (IOException e) {
      String what = Files.isDirectory(root) ? "the folder " : "";
      throw new BadInputException("cannot read " + what + root + ": " + TextFiles.reason(e));
    }
  }

  public static List<Path> filesUnder(Path root, FileVisitOption... options) {
    return filesUnder(root, Integer.MAX_VALUE, options);
  }
}
