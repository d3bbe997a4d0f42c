package eqgen.input.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.worker.WorkerClient;
import eqgen.generate.object.ObjectLayout;
import eqgen.input.Folders;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * An engine's sqllogictest files as a corpus. Each round takes a stretch of one file: its tables,
 * its rows and its queries.
 */
public final class TestSuite {
  private static final Pattern NAME =
      Pattern.compile("(?i).*\\.(test|test_slow|test_coverage|slt)");
  private static final int TRIES = 50;
  private static final int CACHED_FILES = 8;

  private final Path root;
  private final Dialect dialect;
  private final LoadingCache<Path, TestFile> files;
  private final List<Place> places = new ArrayList<>();
  private final List<String> firstQueries = new ArrayList<>();
  private final Set<Place> unusable = ConcurrentHashMap.newKeySet();
  private final List<String> unreadable = new ArrayList<>();
  private int fileCount;
  private long queries;
  private long passedOver;

  /** A stretch of a file; {@code lap} counts those before it in the file. */
  private record Place(Path file, int lap) {}

  /** What a round runs. */
  public record Material(RoundTables tables, List<Statement> queries) {}

  /**
   * Reads every file once, and keeps only a few. {@code namespaces} are those that the server has.
   */
  public TestSuite(Path root, Dialect dialect, List<String> namespaces, int listed) {
    this.root = root;
    this.dialect = dialect.readingSchemas();
    files =
        CacheBuilder.newBuilder()
            .maximumSize(CACHED_FILES)
            .build(CacheLoader.from(file -> new TestFile(file, dialect, namespaces)));
    for (Path path : Files.isDirectory(root) ? inside(root) : List.of(root)) {
      try {
        index(path, new TestFile(path, dialect, namespaces), listed);
      } catch (BadInputException e) {
        unreadable.add(String.valueOf(e.getMessage()));
      }
    }
    if (places.isEmpty()) {
      throw new BadInputException(
          unreadable.isEmpty()
              ? root + ": holds no sqllogictest query that reads a table of its own file"
              : unreadable.get(0));
    }
    // Every file gets a turn before any gets a second.
    places.sort(Comparator.comparing(Place::lap));
  }

  /** Whether it is a folder or a test file, and not a script of SQL. */
  public static boolean isOne(Path path) {
    if (Files.isDirectory(path)) {
      return true;
    } else if (!Files.isRegularFile(path)) {
      return false;
    }
    try (InputStream start = Files.newInputStream(path)) {
      return SqlLogicTest.looksLikeOne(new String(start.readNBytes(1 << 16), UTF_8).lines())
          || NAME.matcher(path.toString()).matches();
    } catch (IOException e) {
      throw new BadInputException("cannot read " + path + ": " + TextFiles.reason(e));
    }
  }

  private static List<Path> inside(Path folder) {
    return Sequences.filter(
        Folders.filesUnder(folder), path -> NAME.matcher(path.toString()).matches());
  }

  private void index(Path path, TestFile file, int listed) {
    fileCount++;
    passedOver += file.passedOver();
    for (int lap = 0; lap < file.stretches().size(); lap++) {
      List<String> own = file.stretches().get(lap).queries();
      places.add(new Place(path, lap));
      queries += own.size();
      own.stream().limit(listed - firstQueries.size()).forEach(firstQueries::add);
    }
  }

  public String describe() {
    return Words.count(queries, "test")
        + " in "
        + Words.count(fileCount, "file")
        + "; "
        + Words.count(passedOver, "other statement")
        + " passed over, never run";
  }

  public List<String> firstQueries() {
    return firstQueries;
  }

  /** A line for each kind of thing that could not be used. */
  public List<String> refusals() {
    String groups =
        Words.count(unusable.size(), "group")
            + " of queries, since their tables could not be made, or had over "
            + dialect.connector().maxRows()
            + " rows";
    return unusable.isEmpty() ? unreadable : Sequences.concat(unreadable, List.of(groups));
  }

  /**
   * A stretch with more than {@code limit} queries gives the next ones each time that it comes
   * round.
   */
  public Material material(
      Dialect supported, long round, int limit, Seed seed, WorkerClient worker) {
    Place place = places.get((int) (round % places.size()));
    Dice dice = seed.dice();
    for (int tries = 0; tries < TRIES; tries++, place = dice.pick(places)) {
      TestFile file = files.getUnchecked(place.file());
      TestFile.Stretch stretch = file.stretches().get(place.lap());
      List<SchemaFile.Line> setup = file.steps().subList(0, stretch.setup());
      Optional<RoundTables> tables =
          unusable.contains(place)
              ? Optional.empty()
              : tables(supported, setup, stretch.definitions(), stretch.queries(), worker)
                  .filter(made -> canBeWritten(made, supported, worker));
      if (tables.isPresent()) {
        List<String> all = stretch.queries();
        long skipped = round / places.size() * limit;
        return new Material(
            tables.get(),
            IntStream.range(0, Math.min(limit, all.size()))
                .mapToObj(i -> Statement.outside(all.get((int) ((skipped + i) % all.size()))))
                .toList());
      }
      unusable.add(place);
    }
    throw new CannotTestException(
        root
            + ": the engine could not make the tables of "
            + TRIES
            + " tests in a row; is --dialect right?");
  }

  /** A test may store a value that has no literal, or use a type that has no name. */
  private static boolean canBeWritten(RoundTables tables, Dialect dialect, WorkerClient worker) {
    return worker
        .prepare(ObjectLayout.plain(dialect, tables.tables(), tables.definitions()), SideName.BASE)
        .filter(refusal -> !refusal.failure().isFault())
        .isEmpty();
  }

  /** The tables that the queries name, as the steps leave them; empty if there are none. */
  public static Optional<RoundTables> tables(
      Dialect dialect,
      List<SchemaFile.Line> steps,
      List<String> definitions,
      List<String> queries,
      WorkerClient worker) {
    Set<String> named =
        queries.stream()
            .flatMap(query -> Lexer.code(query).stream())
            .map(Token::word)
            .collect(toCollection(HashSet::new));
    TestSampler sampler =
        new TestSampler(
            List.copyOf(steps), named, dialect.schema(), dialect.connector().guard().confine());
    try {
      TestSampler.Result result = worker.perform(sampler, TestSampler.Result.class);
      // PostgreSQL has tables of no columns, over which no object can be built.
      return result.tables().isEmpty()
              || Sequences.any(result.tables(), filled -> filled.declared().columns().isEmpty())
          ? Optional.empty()
          : Optional.of(
              new RoundTables(
                  Sequences.filter(definitions, sql -> !result.refused().contains(sql)),
                  Sequences.map(result.tables(), filled -> filled.asTable(dialect))));
    } catch (BadInputException | CannotTestException e) {
      return Optional.empty();
    }
  }
}
