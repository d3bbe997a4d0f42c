package eqgen.input;

import com.google.common.base.Strings;
import com.google.common.collect.Streams;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses and orders the files of a folder of migrations as the tool that owns it would. */
record MigrationFolder(Path folder, Consumer<SavedSchema.Skipped> skipped) {
  /** golang-migrate, sqlx, Diesel, Prisma, yoyo and Postgrator mark a down file beyond doubt. */
  private static final Pattern DOWN_FILE =
      Pattern.compile("(?i)(.*\\.)?(down|undo|rollback)\\.sql|\\d+\\.undo\\..*");

  /** This may also end a description, as in 2_allow_thumbs_down.sql. */
  private static final Pattern DOWN_ENDING =
      Pattern.compile("(?i)(.*)[_-](down|undo|rollback)\\.sql");

  private static final Set<String> UP_FOLDERS = Set.of("up", "deploy");
  private static final Set<String> DOWN_FOLDERS =
      Set.of("down", "revert", "rollback", "undo", "verify");
  private static final Pattern CODE =
      Pattern.compile("V?\\d.*\\.(java|kt|go|py|[cm]?js|ts|rb|php|cs|exs|rs|xml|ya?ml)");
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** Diesel takes the dashes out of a version, so its two styles of name sort together. */
  private static final Pattern DASHED_TIME = Pattern.compile("(\\d{4})-(\\d\\d)-(\\d\\d)-(\\d{6})");

  /** {@code skipped} hears of each migration file that is not among the result. */
  static List<Path> inOrder(Path folder, Consumer<SavedSchema.Skipped> skipped) {
    List<Path> files =
        new MigrationFolder(folder, skipped)
            .inOrder(Folders.filesUnder(folder, FileVisitOption.FOLLOW_LINKS));
    if (files.isEmpty()) {
      throw new BadInputException(folder + ": there is no .sql file in this folder");
    }
    return files;
  }

  private List<Path> inOrder(List<Path> all) {
    // SQLDelight's .sq files hold the whole schema, and its .sqm files only lead up to that.
    String ending =
        Stream.of(".sq", ".sqm")
            .filter(end -> Sequences.any(all, file -> name(file).endsWith(end)))
            .findFirst()
            .orElse(".sql");
    List<Path> files = new ArrayList<>();
    for (Path file : all) {
      String lowerCase = name(file).toLowerCase(Locale.ROOT);
      if (CODE.matcher(name(file)).matches()) {
        skip(file, "it is not SQL, so whatever it changes is missing");
      } else if (lowerCase.matches(".*\\.sq[lm]?") && !lowerCase.endsWith(ending)) {
        skip(file, "the " + ending + " files hold the schema");
      } else if (lowerCase.endsWith(ending)
          && Sequences.any(parts(file), part -> part.startsWith("."))) {
        skip(file, "it is hidden");
      } else if (lowerCase.endsWith(ending)) {
        files.add(file);
      }
    }
    if (FlywayOrder.owns(files)) {
      return FlywayOrder.of(files, this::skip);
    }
    List<Path> up = new ArrayList<>();
    for (Path file : files) {
      if (isDown(file, files)) {
        skip(file, "it undoes or verifies a migration");
      } else {
        up.add(file);
      }
    }
    return Files.isRegularFile(folder.resolve("sqitch.plan")) ? asPlanned(up) : sorted(up);
  }

  private void skip(Path file, String reason) {
    skipped.accept(new SavedSchema.Skipped(file.toString(), reason));
  }

  private boolean isDown(Path file, List<Path> files) {
    for (Path parent = file.getParent();
        parent != null && !parent.equals(folder);
        parent = parent.getParent()) {
      Path own = parent;
      if (DOWN_FOLDERS.contains(name(own))
          && UP_FOLDERS.stream().anyMatch(up -> Files.isDirectory(own.resolveSibling(up)))) {
        return true;
      }
    }
    Matcher ending = DOWN_ENDING.matcher(name(file));
    return DOWN_FILE.matcher(name(file)).matches()
        || (ending.matches()
            && Sequences.any(
                files, other -> !other.equals(file) && isUpFileFor(other, ending.group(1))));
  }

  /** Whether the file has the name that a down file begins with, or the same number. */
  private static boolean isUpFileFor(Path file, String stem) {
    Matcher version = Pattern.compile("\\d+(?=[_-]\\D)").matcher(stem);
    return name(file).matches("(?i)" + Pattern.quote(stem) + "([._-](up|do))?\\.sql")
        || (version.lookingAt() && name(file).matches(version.group() + "[_-].*(?i)[_-]up\\.sql"));
  }

  /** Prisma and dbmate sort names as text. The others go by the value of their numbers. */
  private List<Path> sorted(List<Path> files) {
    boolean asText =
        Sequences.all(files, file -> name(file).equals("migration.sql"))
            || Sequences.all(files, file -> TextFiles.read(file).contains("migrate:up"));
    Function<Path, String> key =
        file -> {
          String path = String.join("\0", parts(file));
          return asText ? path : padded(DASHED_TIME.matcher(path).replaceAll("$1$2$3$4"));
        };
    return files.stream().sorted(Comparator.comparing(key)).toList();
  }

  /**
   * Sqitch runs deploy/NAME.sql for each change in its plan. A reworked one first runs as it was
   * tagged.
   */
  private List<Path> asPlanned(List<Path> files) {
    List<String> plan =
        TextFiles.read(folder.resolve("sqitch.plan"))
            .lines()
            .map(line -> line.strip().split("\\s", 2)[0])
            .toList();
    List<Path> planned = new ArrayList<>();
    for (int i = 0; i < plan.size(); i++) {
      String change = plan.get(i);
      Stream.concat(plan.stream().skip(i).filter(line -> line.startsWith("@")), Stream.of(""))
          .map(tag -> folder.resolve("deploy").resolve(change + tag + ".sql"))
          .filter(files::contains)
          .findFirst()
          .ifPresent(planned::add);
    }
    files.stream()
        .filter(file -> !planned.contains(file))
        .forEach(file -> skip(file, "sqitch.plan does not list it"));
    return planned;
  }

  private List<String> parts(Path file) {
    return Streams.stream(folder.relativize(file)).map(Path::toString).toList();
  }

  /** The text with numbers that sort by their value, so that 2 comes before 10. */
  static String padded(String text) {
    return NUMBER.matcher(text).replaceAll(number -> Strings.padStart(number.group(), 30, '0'));
  }

  static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
