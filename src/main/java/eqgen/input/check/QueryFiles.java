package eqgen.input.check;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import eqgen.core.BadInputException;
import eqgen.core.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pairs of query files: those of one name in two folders. */
public final class QueryFiles {
  private QueryFiles() {}

  /** A side is null if the file is only on the other. {@code oldName} is that of a renamed file. */
  public record Named(String name, String oldName, @Nullable String left, @Nullable String right) {}

  public static List<Named> inFolders(Path left, Path right) {
    Set<Path> names = new TreeSet<>(Sets.union(queriesIn(left), queriesIn(right)));
    if (names.isEmpty()) {
      throw new BadInputException("there is no .sql file in " + left + " or " + right);
    }
    return names.stream()
        .map(
            name ->
                new Named(
                    name.toString(),
                    name.toString(),
                    textOf(left.resolve(name)),
                    textOf(right.resolve(name))))
        .toList();
  }

  private static Set<Path> queriesIn(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> Files.isRegularFile(file) && isSql(file.toString()))
          .map(folder::relativize)
          .collect(toSet());
    } catch (IOException e) {
      throw new BadInputException("cannot read the folder " + folder + ": " + TextFiles.reason(e));
    }
  }

  static boolean isSql(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".sql");
  }

  static @Nullable String textOf(Path file) {
    return Files.isRegularFile(file) ? TextFiles.read(file) : null;
  }
}
