package eqgen.input.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The query files of a git checkout that have changed since a commit, each with its old text. */
public final class ChangedQueries {
  /** A new file that shares this much of its names with a deleted one is that file, renamed. */
  private static final double SIMILAR = 0.5;

  private static final Set<String> KEYWORDS =
      Set.of(
          "select",
          "from",
          "where",
          "and",
          "or",
          "not",
          "in",
          "is",
          "null",
          "as",
          "on",
          "join",
          "left",
          "inner",
          "group",
          "order",
          "by",
          "having",
          "limit",
          "distinct",
          "with",
          "union",
          "all",
          "case",
          "when",
          "then",
          "else",
          "end",
          "asc",
          "desc",
          "count",
          "insert",
          "into",
          "values",
          "update",
          "set",
          "delete");

  private final Path root;
  private final String commit;
  private final List<Path> notQueries;
  private final Supplier<List<String>> oldFiles;
  private final Supplier<List<String>> newFiles;
  private final UnaryOperator<String> readOld = this::oldText;
  private final UnaryOperator<String> readNew;

  private ChangedQueries(Path root, String commit, List<Path> notQueries) {
    this.root = root;
    this.commit = commit;
    this.notQueries = Sequences.map(notQueries, ChangedQueries::real);
    oldFiles = Suppliers.memoize(() -> listed("ls-tree", "-r", "--name-only", "-z", commit));
    newFiles =
        Suppliers.memoize(
            () ->
                Sequences.filter(
                    listed("ls-files", "--cached", "--others", "--exclude-standard", "-z"),
                    name -> Files.isRegularFile(root.resolve(name))));
    readNew = name -> TextFiles.read(root.resolve(name));
  }

  /** Those under the paths, but for the files and folders that are {@code notQueries}. */
  public static List<QueryFiles.Named> since(
      String commit, List<Path> paths, List<Path> notQueries) {
    if (commit.startsWith("-")) {
      throw new BadInputException("--git takes a commit, not " + commit);
    } else if (commit.contains("..")) {
      throw new BadInputException(
          "--git compares one commit with the working tree, and "
              + commit
              + " is a range; for the changes of a branch, pass $(git merge-base main HEAD)");
    }
    Map<String, QueryFiles.Named> pairs = new LinkedHashMap<>();
    for (Path path : paths) {
      Path root = Path.of(git(existingFolder(real(path)), "rev-parse", "--show-toplevel").strip());
      new ChangedQueries(root, commit, notQueries)
          .under(path)
          .forEach(pair -> pairs.putIfAbsent(pair.name(), pair));
    }
    return List.copyOf(pairs.values());
  }

  private List<QueryFiles.Named> under(Path path) {
    String spec = real(path).toString();
    Set<String> changed = diff("ACDMRTUXB", spec);
    Set<String> untracked = untracked(spec);
    if (changed.isEmpty() && untracked.isEmpty() && files("ls-files", "-z", "--", spec).isEmpty()) {
      throw new BadInputException(
          "--git: git knows no query file under " + path + ", now or in " + commit);
    }
    // A file may have come from anywhere in the repository.
    Set<String> added = Sets.union(diff("A", "."), untracked("."));
    Map<String, String> oldNames = renames(diff("D", "."), added);
    Set<String> wanted = new TreeSet<>(Sets.union(changed, untracked));
    oldNames.forEach(
        (name, old) -> {
          if (wanted.remove(old)) {
            wanted.add(name);
          }
        });
    List<QueryFiles.Named> pairs = new ArrayList<>();
    for (String name : wanted) {
      String old = oldNames.getOrDefault(name, name);
      pairs.add(
          new QueryFiles.Named(
              shown(name),
              shown(old),
              added.contains(old) ? null : oldText(old),
              QueryFiles.textOf(root.resolve(name)),
              List.of(new Project(old, oldFiles, readOld), new Project(name, newFiles, readNew))));
    }
    return pairs;
  }

  /** {@code kinds} are git's letters for kinds of change. */
  private Set<String> diff(String kinds, String spec) {
    return files(
        "diff", "--name-only", "--no-renames", "--diff-filter=" + kinds, "-z", commit, "--", spec);
  }

  private Set<String> untracked(String spec) {
    return files("ls-files", "--others", "--exclude-standard", "-z", "--", spec);
  }

  private String newText(String name) {
    return Objects.requireNonNullElse(QueryFiles.textOf(root.resolve(name)), "");
  }

  /**
   * The old name of each renamed file, best matches first. Git's own guess goes by whole lines, of
   * which a short query that was edited has none in common.
   */
  private Map<String, String> renames(Set<String> deleted, Set<String> added) {
    record Candidate(String old, String name, double likeness) {}
    Map<String, Set<String>> before =
        added.isEmpty() ? Map.of() : Maps.toMap(deleted, old -> names(oldText(old)));
    List<Candidate> candidates = new ArrayList<>();
    for (String name : before.isEmpty() ? Set.<String>of() : added) {
      Set<String> now = names(newText(name));
      before.forEach(
          (old, then) -> {
            double shared =
                2.0 * Sets.intersection(now, then).size() / Math.max(1, now.size() + then.size());
            boolean moved = Objects.equals(Path.of(old).getFileName(), Path.of(name).getFileName());
            candidates.add(new Candidate(old, name, shared + (moved ? SIMILAR : 0)));
          });
    }
    Map<String, String> oldNames = new HashMap<>();
    candidates.sort(Comparator.comparing(Candidate::likeness).reversed());
    for (Candidate candidate : candidates) {
      if (candidate.likeness() > SIMILAR && !oldNames.containsValue(candidate.old())) {
        oldNames.putIfAbsent(candidate.name(), candidate.old());
      }
    }
    return oldNames;
  }

  private static Set<String> names(String sql) {
    return Splitter.onPattern("\\W+")
        .omitEmptyStrings()
        .splitToStream(sql.replaceAll("(?s)--[^\\n]*|/\\*.*?\\*/", " ").toLowerCase(Locale.ROOT))
        .filter(word -> !KEYWORDS.contains(word) && !Character.isDigit(word.charAt(0)))
        .collect(toSet());
  }

  private String oldText(String name) {
    return git(root, "show", commit + ":" + name);
  }

  /** The queries among the files that a git command lists, from the repository's root. */
  private Set<String> files(String... command) {
    return listed(command).stream().filter(this::holdsQueries).collect(toCollection(TreeSet::new));
  }

  private List<String> listed(String... command) {
    return Splitter.on('\0').omitEmptyStrings().splitToList(git(root, command));
  }

  /** SQLDelight and some users of sqlc keep a table's definition and its queries in one file. */
  private boolean holdsQueries(String name) {
    return QueryFiles.isSql(name)
        && (!Sequences.any(notQueries, root.resolve(name)::startsWith)
            || NamedQueries.areIn(name, newText(name)));
  }

  private String shown(String name) {
    return real(Path.of("")).relativize(root.resolve(name)).toString();
  }

  /** Without symbolic links, as git gives its root. The path need not exist. */
  private static Path real(Path path) {
    Path absolute = path.toAbsolutePath().normalize();
    Path folder = existingFolder(absolute);
    try {
      return folder.toRealPath().resolve(folder.relativize(absolute));
    } catch (IOException e) {
      throw new BadInputException("cannot read " + path + ": " + TextFiles.reason(e));
    }
  }

  private static Path existingFolder(Path absolute) {
    return Files.isDirectory(absolute)
        ? absolute
        : existingFolder(requireNonNull(absolute.getParent()));
  }

  private static String git(Path folder, String... arguments) {
    try {
      List<String> command =
          Sequences.concat(List.of("git", "-C", folder.toString()), List.of(arguments));
      Process git = new ProcessBuilder(command).start();
      String output = new String(git.getInputStream().readAllBytes(), UTF_8);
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
