package eqgen.input;

import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import eqgen.core.Sequences;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that Flyway runs on a new database, under its default settings, and their order. */
final class FlywayOrder {
  private static final Pattern VERSIONED =
      Pattern.compile("([VBU])(\\d+(?:[._]\\d+)*)(?:__.*)?\\.(?i:sql)");
  private static final Pattern REPEATABLE = Pattern.compile("R__.*");
  private static final Pattern CALLBACK = Pattern.compile("(before|after)[A-Z]\\w*(__.*)?\\.sql");
  private static final Pattern BEFORE = Pattern.compile("beforeMigrate(__.*)?\\.sql");
  private static final Pattern AFTER = Pattern.compile("afterMigrate(Applied)?(__.*)?\\.sql");

  private FlywayOrder() {}

  /** Whether most of the files are named as Flyway's are. */
  static boolean owns(List<Path> files) {
    long flyways =
        Stream.of(VERSIONED, REPEATABLE, CALLBACK)
            .mapToLong(kind -> named(files, kind).size())
            .sum();
    return Sequences.any(named(files, VERSIONED), file -> MigrationFolder.name(file).contains("__"))
        && 2 * flyways >= files.size();
  }

  /**
   * It goes by the version alone, whatever the folder. {@code skipped} hears of the others, and
   * why.
   */
  static List<Path> of(List<Path> files, BiConsumer<Path, String> skipped) {
    List<Path> versioned =
        named(files, VERSIONED).stream()
            .sorted(Comparator.comparing(FlywayOrder::version))
            .toList();
    Optional<Path> baseline =
        Streams.findLast(versioned.stream().filter(file -> prefix(file) == 'B'));
    List<Path> run =
        Stream.of(
                named(files, BEFORE),
                baseline.stream().toList(),
                Sequences.filter(
                    versioned,
                    file ->
                        prefix(file) == 'V'
                            && baseline
                                .map(latest -> version(file).compareTo(version(latest)) > 0)
                                .orElse(true)),
                named(files, REPEATABLE),
                named(files, AFTER))
            .flatMap(List::stream)
            .toList();
    for (Path file : Sets.difference(new LinkedHashSet<>(files), Set.copyOf(run))) {
      skipped.accept(
          file,
          !versioned.contains(file)
              ? "Flyway runs no migration of such a name"
              : prefix(file) == 'U'
                  ? "it undoes a migration"
                  : "the baseline "
                      + MigrationFolder.name(baseline.orElseThrow())
                      + " takes its place");
    }
    return run;
  }

  /** In the order of their descriptions, in which an underscore is a space. */
  private static List<Path> named(List<Path> files, Pattern kind) {
    return files.stream()
        .filter(file -> kind.matcher(MigrationFolder.name(file)).matches())
        .sorted(
            Comparator.comparing(
                file -> MigrationFolder.name(file).replaceFirst("\\.\\w+$", "").replace('_', ' ')))
        .toList();
  }

  private static char prefix(Path file) {
    return MigrationFolder.name(file).charAt(0);
  }

  /** A text that sorts as the version does: 1.0 is 1, and 1_2 is 1.2. */
  private static String version(Path file) {
    String digits = VERSIONED.matcher(MigrationFolder.name(file)).replaceFirst("$2");
    return MigrationFolder.padded(digits.replace('_', '.').replaceFirst("(\\.0+)+$", ""));
  }
}
