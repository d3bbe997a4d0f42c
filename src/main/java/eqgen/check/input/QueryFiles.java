package eqgen.check.input;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Pairs of query files: those of one name in two folders, or each file against its old text in git.
 */
public final class QueryFiles {
  private QueryFiles() {}

  /** A side is null if the file is only on the other. */
  public record Named(String name, @Nullable String left, @Nullable String right) {}

  public static List<Named> inFolders(Path left, Path right) {
    Set<Path> names = new TreeSet<>(Sets.union(queriesIn(left), queriesIn(right)));
    if (names.isEmpty()) {
      throw new BadInputException("there is no .sql file in " + left + " or " + right);
    }
    return names.stream()
        .map(
            name ->
                new Named(name.toString(), textOf(left.resolve(name)), textOf(right.resolve(name))))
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

  private static boolean isSql(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".sql");
  }

  private static @Nullable String textOf(Path file) {
    return Files.isRegularFile(file) ? TextFiles.read(file) : null;
  }

  /**
   * The .sql files under the paths that have changed since the commit, but for those that are
   * {@code notQueries}.
   */
  public static List<Named> changedSince(String commit, List<Path> paths, List<Path> notQueries) {
    if (commit.startsWith("-")) {
      throw new BadInputException("--git takes a commit, not " + commit);
    }
    List<Named> pairs = new ArrayList<>();
    for (Path path : paths) {
      Path folder =
          Files.isDirectory(path) ? path : requireNonNull(path.toAbsolutePath().getParent());
      Iterator<String> fields =
          Splitter.on('\0')
              .omitEmptyStrings()
              .split(
                  git(
                      folder,
                      "diff",
                      "--relative",
                      "--name-status",
                      "-M",
                      "-z",
                      commit,
                      "--",
                      path.toAbsolutePath().toString()))
              .iterator();
      while (fields.hasNext()) {
        String status = fields.next();
        String before = fields.next();
        Path file = folder.resolve(status.startsWith("R") ? fields.next() : before);
        if (isSql(file.toString())
            && !Sequences.any(
                notQueries,
                other ->
                    file.toAbsolutePath()
                        .normalize()
                        .startsWith(other.toAbsolutePath().normalize()))) {
          pairs.add(
              new Named(
                  Path.of("")
                      .toAbsolutePath()
                      .relativize(file.toAbsolutePath().normalize())
                      .toString(),
                  status.equals("A") ? null : git(folder, "show", commit + ":./" + before),
                  textOf(file)));
        }
      }
    }
    return pairs;
  }

  private static String git(Path folder, String... arguments) {
    try {
      Process git =
          new ProcessBuilder(
                  Sequences.concat(List.of("git", "-C", folder.toString()), List.of(arguments)))
              .start();
      String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      String complaint = git.errorReader().lines().findFirst().orElse("");
      if (git.onExit().join().exitValue() != 0) {
        throw new BadInputException("--git: " + complaint);
      }
      return output;
    } catch (IOException e) {
      throw new BadInputException("--git: cannot run git: " + TextFiles.reason(e));
    }
  }
}
