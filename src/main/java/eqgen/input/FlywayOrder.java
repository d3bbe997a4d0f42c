package eqgen.input;

import static eqgen.input.MigrationFolder.name;

import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import eqgen.core.Sequences;
import java.nio.file.Path;
import java.util.ArrayList;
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
    return Sequences.any(named(files, VERSIONED), file -> name(file).contains("__"))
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
    List<Path> run = new ArrayList<>(named(files, BEFORE));
    baseline.ifPresent(run::add);
    String after = baseline.map(FlywayOrder::version).orElse("");
    run.addAll(
        Sequences.filter(
            versioned, file -> prefix(file) == 'V' && version(file).compareTo(after) > 0));
    run.addAll(named(files, REPEATABLE));
    run.addAll(named(files, AFTER));
    for (Path file : Sets.difference(new LinkedHashSet<>(files), Set.copyOf(run))) {
      if (!versioned.contains(file)) {
        skipped.accept(file, "Flyway runs no migration of such a name");
      } else if (prefix(file) == 'U') {
        skipped.accept(file, "it undoes a migration");
      } else {
        skipped.accept(file, "the baseline " + name(baseline.orElseThrow()) + " takes its place");
      }
    }
    return run;
  }

  /** In the order of their descriptions, in which an underscore is a space. */
  private static List<Path> named(List<Path> files, Pattern kind) {
    return files.stream()
        .filter(file -> kind.matcher(name(file)).matches())
        .sorted(
            Comparator.comparing(file -> name(file).replaceFirst("\\.\\w+$", "").replace('_', ' ')))
        .toList();
  }

  private static char prefix(Path file) {
    return name(file).charAt(0);
  }

  /** A text that sorts as the version does: 1.0 is 1, and 1_2 is 1.2. */
  private static String version(Path file) {
    String digits = VERSIONED.matcher(name(file)).replaceFirst("$2");
    return MigrationFolder.padded(digits.replace('_', '.').replaceFirst("(\\.0+)+$", ""));
  }
}
