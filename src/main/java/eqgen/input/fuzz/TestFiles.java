package eqgen.input.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import eqgen.core.BadInputException;
import eqgen.core.Dice;
import eqgen.core.Printable;
import eqgen.core.Seed;
import eqgen.input.Folders;
import eqgen.sql.Token;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files that {@code --mutate} names. Each is read only when a round needs it. Safe for any
 * thread.
 */
public final class TestFiles {
  private static final Pattern NAME =
      Pattern.compile("(?i).*\\.(test|test_slow|test_coverage|slt|sql)");

  /** PostgreSQL's scripts read tables that this one has made. */
  private static final String SHARED_SETUP = "test_setup.sql";

  private static final int MOST_BYTES = 16 << 20;
  private static final int CACHED_STATEMENTS = 30_000;
  private static final int TRIES = 50;

  private final List<Entry> files = new ArrayList<>();
  private final OutsideSql outside;
  private final LoadingCache<Entry, TestScript> scripts =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(CACHED_STATEMENTS)
          .weigher((Entry file, TestScript script) -> script.size() + 1)
          .build(CacheLoader.from(this::read));

  /** A longer file has more tests, but they are much alike, so its weight grows slowly. */
  private record Entry(Path path, String name, double weight) {}

  public TestFiles(List<Path> roots, OutsideSql outside) {
    this.outside = outside;
    for (Path root : roots) {
      List<Entry> own = inside(root);
      Dice dice = new Seed(0).dice();
      if (dice.shuffled(own).stream().noneMatch(file -> scripts.getUnchecked(file).size() > 0)) {
        throw new BadInputException(
            root
                + (own.isEmpty()
                    ? ": holds no .test, .slt or .sql file"
                    : ": holds no statement that can be mutated"));
      }
      files.addAll(own);
    }
  }

  private static List<Entry> inside(Path root) {
    Path parent = Objects.requireNonNullElse(root.toAbsolutePath().normalize().getParent(), root);
    List<Entry> entries = new ArrayList<>();
    for (Path path : Folders.filesUnder(root, FileVisitOption.FOLLOW_LINKS)) {
      if (path.equals(root) || NAME.matcher(path.toString()).matches()) {
        String name = parent.relativize(path.toAbsolutePath().normalize()).toString();
        double weight = Math.sqrt(Math.min(100_000, path.toFile().length() + 1.0));
        entries.add(new Entry(path, Printable.line(name), weight));
      }
    }
    return entries;
  }

  private TestScript read(Entry file) {
    Path shared = file.path().resolveSibling(SHARED_SETUP);
    return new TestScript(
        file.name(),
        shared.equals(file.path()) || !Files.isRegularFile(shared) ? List.of() : statements(shared),
        statements(file.path()),
        outside);
  }

  /** Tests hold malformed UTF-8 on purpose. Of a very long file, the start is enough. */
  private List<List<Token>> statements(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return TestFormats.statements(
          file.toString(), new String(in.readNBytes(MOST_BYTES), UTF_8), outside.dialect());
    } catch (IOException | BadInputException unusable) {
      return List.of();
    }
  }

  public int size() {
    return files.size();
  }

  public OutsideSql outside() {
    return outside;
  }

  /** A file with statements in it; empty if the seed meets only files without. */
  public Optional<TestScript> pick(Seed seed) {
    Dice dice = seed.dice();
    return Stream.generate(() -> dice.weighted(files, Entry::weight))
        .limit(TRIES)
        .flatMap(Optional::stream)
        .map(scripts::getUnchecked)
        .filter(script -> script.size() > 0)
        .findFirst();
  }
}
