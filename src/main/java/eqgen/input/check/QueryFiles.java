package eqgen.input.check;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import eqgen.core.BadInputException;
import eqgen.core.TextFiles;
import eqgen.input.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Pairs of query files: those of one name in two folders. */
public final class QueryFiles {
  private QueryFiles() {}

  /** A side is null if the file is only on the other. {@code oldName} is that of a renamed file. */
  public record Named(
      String name,
      String oldName,
      @Nullable String left,
      @Nullable String right,
      List<Project> projects) {
    /** One query of the files. */
    Named part(String query, @Nullable String old, @Nullable String now) {
      String suffix = query.isEmpty() || name.isEmpty() ? query : ":" + query;
      return new Named(name + suffix, oldName + suffix, old, now, projects);
    }

    /** Why they are not compared, if they are not. */
    public Optional<String> whySkipped() {
      if (left == null && right == null) {
        return Optional.of(
            "what stands outside the named queries has changed, and is not compared");
      } else if (left == null || right == null) {
        return Optional.of(
            "there is no "
                + (left == null ? "left" : "right")
                + (isSql(name) ? " file" : " query")
                + " to compare it with");
      }
      return DbtTemplates.definesMacros(right)
          ? Optional.of(
              "it holds dbt macros, which are checked only through the models that have changed")
          : Optional.empty();
    }
  }

  public static List<Named> inFolders(Path left, Path right) {
    Set<Path> names = new TreeSet<>(Sets.union(queriesIn(left), queriesIn(right)));
    if (names.isEmpty()) {
      throw new BadInputException("there is no .sql file in " + left + " or " + right);
    }
    List<Named> pairs = new ArrayList<>();
    for (Path name : names) {
      Path old = left.resolve(name);
      Path now = right.resolve(name);
      List<Project> projects =
          List.of(
              Project.onDisk(old, left, Integer.MAX_VALUE),
              Project.onDisk(now, right, Integer.MAX_VALUE));
      pairs.add(new Named(name.toString(), name.toString(), textOf(old), textOf(now), projects));
    }
    return pairs;
  }

  private static Set<Path> queriesIn(Path folder) {
    return Folders.filesUnder(folder).stream()
        .filter(file -> isSql(file.toString()))
        .map(folder::relativize)
        .collect(toSet());
  }

  static boolean isSql(String name) {
    return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.sql?");
  }

  static @Nullable String textOf(Path file) {
    return Files.isRegularFile(file) ? TextFiles.read(file) : null;
  }
}
