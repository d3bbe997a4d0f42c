package eqgen.input.check;

import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import eqgen.core.TextFiles;
import eqgen.input.Folders;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The files around a query, among which are the models that it may refer to. Paths have forward
 * slashes.
 *
 * @param file the query's own
 * @param files all that there are; they are listed only if one is needed
 */
public record Project(String file, Supplier<List<String>> files, UnaryOperator<String> read) {
  public static final Project NONE = new Project("", List::of, path -> "");

  static final String DBT_PROJECT = "dbt_project.yml";

  /** The dbt project that the file is part of, or else the folder, down to that depth. */
  public static Project onDisk(Path file, Path folder, int depth) {
    Path absolute = file.toAbsolutePath().normalize();
    Optional<Path> dbt = dbtRoot(absolute);
    Path root = dbt.orElse(folder.toAbsolutePath().normalize());
    Function<Path, String> name =
        path -> root.relativize(path).toString().replace(File.separatorChar, '/');
    int levels = dbt.isPresent() ? Integer.MAX_VALUE : depth;
    // A pipe, such as /dev/fd/63, has no files around it.
    Supplier<List<Path>> all =
        () -> Files.isRegularFile(file) ? Folders.filesUnder(root, levels) : List.of();
    return new Project(
        name.apply(absolute),
        Suppliers.memoize(() -> all.get().stream().map(name).sorted().toList()),
        path -> TextFiles.read(root.resolve(path)));
  }

  public static Optional<Path> dbtRoot(Path path) {
    return Stream.iterate(path.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
        .filter(folder -> Files.isRegularFile(folder.resolve(DBT_PROJECT)))
        .findFirst();
  }

  /**
   * The other file of this name that is nearest to the query's. What dbt has compiled is not a
   * source.
   */
  Optional<String> nearest(String name) {
    return files.get().stream()
        .filter(
            path ->
                path.substring(path.lastIndexOf('/') + 1).equalsIgnoreCase(name)
                    && !path.equals(file)
                    && !path.matches("(.*/)?target/(compiled|run)/.*"))
        .max(Comparator.comparingInt(path -> Strings.commonPrefix(path, file).lastIndexOf('/')));
  }

  String text() {
    return read.apply(file);
  }

  Project at(String other) {
    return new Project(other, files, read);
  }
}
