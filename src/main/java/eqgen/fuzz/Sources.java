package eqgen.fuzz;

import eqgen.core.Plugins;
import eqgen.core.Seed;
import eqgen.core.Words;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.generator.Corpus;
import eqgen.generator.Data;
import eqgen.generator.Dump;
import eqgen.generator.OutsideGenerator;
import eqgen.generator.OutsideSql;
import eqgen.generator.PredicateSource;
import eqgen.generator.QuerySource;
import eqgen.generator.TableGenerator;
import eqgen.generator.TypedPredicates;
import eqgen.generator.TypedQueries;
import eqgen.generator.UserSchema;
import eqgen.lab.Lab;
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

  private final Options.Generation options;
  private final @Nullable UserSchema schema;
  private final @Nullable Corpus corpus;
  private final @Nullable OutsideGenerator queries;
  private final @Nullable OutsideGenerator predicates;

  /** Reads the user's files. {@code namespaces} are those that the server has. */
  public Sources(
      Dialect dialect, Options.Generation options, Plugins plugins, List<String> namespaces) {
    this.options = options;
    Options.Outside given = options.outside();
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
      Dump dump = new Dump(file, dialect, namespaces);
      schema = new UserSchema(file, dump);
      outside = dump.outside();
    }
    corpus = given.corpus() == null ? null : new Corpus(given.corpus(), outside);
    queries =
        given.generator().equalsIgnoreCase(TYPED)
            ? null
            : OutsideGenerator.ofQueries(given.generator(), plugins, outside, given.patience());
    predicates =
        given.hasOutsidePredicates()
            ? OutsideGenerator.ofPredicates(given.predicates(), plugins, outside, given.patience())
            : null;
  }

  Optional<Corpus> corpus() {
    return Optional.ofNullable(corpus);
  }

  /** {@code dialect} here and below is what the survey left of it. */
  Data data(Dialect dialect, Seed seed, Lab lab) {
    if (schema != null) {
      return schema.data(dialect, seed, options.shape().rows(), lab);
    }
    return corpus()
        .flatMap(Corpus::data)
        .orElseGet(
            () -> new Data(List.of(), TableGenerator.tables(dialect, options.shape(), seed)));
  }

  String describeData() {
    if (schema != null) {
      return schema.describe();
    }
    TableGenerator.Shape shape = options.shape();
    return corpus().flatMap(Corpus::data).isPresent()
        ? "the tables of the round log"
        : Words.of(shape.catalog())
            + " (rows re-sampled each round, "
            + (shape.rows() == null ? "mostly about 8" : "n=" + shape.rows())
            + ")";
  }

  QuerySource queries(Dialect dialect) {
    return corpus != null ? corpus : queries != null ? queries : new TypedQueries(dialect);
  }

  PredicateSource predicates(Dialect dialect) {
    if (predicates != null) {
      return predicates;
    }
    return options.outside().predicates().equalsIgnoreCase(NONE)
        ? PredicateSource.NONE
        : new TypedPredicates(dialect);
  }

  /** What outside generators gave that was never run. */
  List<String> refusals() {
    return generators().flatMap(generator -> generator.refusals().stream()).toList();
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
