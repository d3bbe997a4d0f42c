package eqgen.fuzz;

import static java.util.Objects.requireNonNull;

import eqgen.core.BadInputException;
import eqgen.core.Plugins;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.experiment.worker.WorkerClient;
import eqgen.generate.query.PredicateSource;
import eqgen.generate.query.QuerySource;
import eqgen.generate.query.TypedPredicates;
import eqgen.generate.query.TypedQueries;
import eqgen.input.fuzz.Corpus;
import eqgen.input.fuzz.OutsideGenerator;
import eqgen.input.fuzz.OutsideSql;
import eqgen.input.fuzz.RoundTables;
import eqgen.input.fuzz.SchemaFile;
import eqgen.input.fuzz.TestFiles;
import eqgen.input.fuzz.TestSuite;
import eqgen.input.fuzz.UserSchema;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a run's tables, predicates and queries come from. */
public final class Sources implements AutoCloseable {
  public static final String TYPED = "typed";
  public static final String NONE = "none";

  private final FuzzOptions.Generation options;
  private final @Nullable UserSchema schema;
  private final @Nullable Corpus corpus;
  private final @Nullable TestSuite suite;
  private final @Nullable TestFiles tests;
  private final @Nullable OutsideGenerator queries;
  private final @Nullable OutsideGenerator predicates;

  /** Reads the user's files. {@code namespaces} are those that the server has. */
  public Sources(
      Dialect dialect, FuzzOptions.Generation options, Plugins plugins, List<String> namespaces) {
    this.options = options;
    FuzzOptions.Outside given = options.outside();
    Path file = given.schema();
    OutsideSql outside;
    if (file == null) {
      schema = null;
      outside =
          new OutsideSql(
              dialect,
              new Confinement(dialect.connector().guard(), namespaces),
              UnaryOperator.identity());
    } else {
      SchemaFile contents = new SchemaFile(file, dialect, namespaces);
      schema = new UserSchema(file, contents);
      outside = contents.outside();
    }
    tests = options.mutate().isEmpty() ? null : new TestFiles(options.mutate(), outside);
    Path path = given.corpus();
    boolean isSuite = path != null && TestSuite.isOne(path);
    if (isSuite && file != null) {
      throw new BadInputException("test files bring their own tables, so --schema does not apply");
    }
    suite =
        isSuite
            ? new TestSuite(requireNonNull(path), dialect, namespaces, Summary.MOST_CORPUS_QUERIES)
            : null;
    corpus = path == null || isSuite ? null : new Corpus(path, outside);
    queries =
        given.generator().equalsIgnoreCase(TYPED)
            ? null
            : OutsideGenerator.ofQueries(given.generator(), plugins, outside, given.timeout());
    predicates =
        given.hasOutsidePredicates()
            ? OutsideGenerator.ofPredicates(given.predicates(), plugins, outside, given.timeout())
            : null;
  }

  Optional<TestFiles> tests() {
    return Optional.ofNullable(tests);
  }

  Optional<Corpus> corpus() {
    return Optional.ofNullable(corpus);
  }

  /** A round's tables, and where its queries come from. */
  record Material(RoundTables tables, QuerySource queries) {}

  /** {@code dialect} here and below lacks what this build of the engine does not accept. */
  Material material(Dialect dialect, long round, int limit, Seed seed, WorkerClient worker) {
    if (suite == null) {
      return new Material(
          data(dialect, round, limit, seed, worker),
          corpus != null ? corpus : queries != null ? queries : new TypedQueries(dialect));
    }
    TestSuite.Material test = suite.material(dialect, round, limit, seed, worker);
    return new Material(test.tables(), (setup, own, most) -> test.queries().iterator());
  }

  /** The first queries of the corpus, if there is one. */
  List<String> listedQueries() {
    return suite != null
        ? suite.firstQueries()
        : corpus == null ? List.of() : corpus.first(Summary.MOST_CORPUS_QUERIES);
  }

  Optional<String> describeCorpus() {
    return suite != null
        ? Optional.of(suite.describe())
        : corpus()
            .map(
                file ->
                    file.size()
                        + " queries; "
                        + Words.count(file.refused(), "other statement")
                        + " skipped, never run");
  }

  private RoundTables data(Dialect dialect, long round, int limit, Seed seed, WorkerClient worker) {
    if (schema != null) {
      List<String> focus =
          corpus == null ? List.of() : corpus.focus(round, limit, UserSchema.AIMED_QUERIES);
      return schema.data(dialect, seed, options.shape().rows(), focus, worker);
    }
    return corpus()
        .flatMap(Corpus::data)
        .orElseGet(
            () ->
                new RoundTables(List.of(), TableGenerator.tables(dialect, options.shape(), seed)));
  }

  String describeData() {
    if (schema != null) {
      return schema.describe();
    } else if (suite != null) {
      return "the tables and rows of each test file";
    }
    TableGenerator.Shape shape = options.shape();
    return corpus().flatMap(Corpus::data).isPresent()
        ? "the tables of the round log"
        : Words.of(shape.catalog())
            + " (rows re-sampled each round, "
            + (shape.rows() == null ? "mostly about 8" : "n=" + shape.rows())
            + ")";
  }

  public PredicateSource predicates(Dialect dialect) {
    if (predicates != null) {
      return predicates;
    }
    return options.outside().predicates().equalsIgnoreCase(NONE)
        ? PredicateSource.NONE
        : new TypedPredicates(dialect);
  }

  /** What outside generators or test files gave that was never run. */
  List<String> refusals() {
    return Sequences.concat(
        generators().flatMap(generator -> generator.refusals().stream()).toList(),
        suite == null ? List.of() : suite.refusals());
  }

  private Stream<OutsideGenerator> generators() {
    return Stream.concat(Stream.ofNullable(queries), Stream.ofNullable(predicates));
  }

  /** Ends the generators. Safe from any thread. */
  @Override
  public void close() {
    generators().forEach(OutsideGenerator::close);
  }
}
