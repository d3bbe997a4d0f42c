package eqgen.cli;

import eqgen.core.BadInputException;
import eqgen.core.Words;
import eqgen.data.random.Catalog;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.experiment.file.FindingFile;
import eqgen.fuzz.FuzzOptions;
import eqgen.fuzz.LoggedRound;
import eqgen.fuzz.Sources;
import eqgen.oracle.Oracles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that shape a round. */
final class GenerationOptions {
  private static final int MAX_ROWS = 10_000_000;
  private static final int MAX_FORKS = 16;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed and options give the same rounds. Default: random, printed.")
  long seed = new SplittableRandom().nextInt(1_000_000_000);

  @Option(
      names = "--queries",
      paramLabel = "N",
      description = "Queries a round. Default: the dialect's.")
  @Nullable Integer queries;

  @Option(
      names = "--round-seconds",
      paramLabel = "S",
      description = "A time budget a round instead.")
  @Nullable Double roundSeconds;

  @Option(names = "--schedule", description = "Give deeper objects more of the budget.")
  boolean schedule;

  @Option(
      names = "--catalog",
      paramLabel = "random|simple|rich",
      description = "The tables' columns. Default: random; with --corpus, rich.")
  @Nullable Catalog catalog;

  @Option(names = "--rich", description = "The same as --catalog rich.")
  boolean rich;

  @Option(
      names = "--rows",
      paramLabel = "N",
      description =
          "Rows a table; past 10000, of one table that the engine computes. Default: varies, mostly"
              + " about 8.")
  @Nullable Integer rows;

  @Option(
      names = "--big-tables",
      description =
          "Let some rounds make tables of over 10000 rows on a server that --url names, too.")
  boolean bigTables;

  @Option(
      names = "--forks",
      paramLabel = "K",
      description =
          "K objects over the same rows, as t0..tK-1; 1 is just t. Default: varies; with --corpus,"
              + " 1.")
  @Nullable Integer forks;

  @Option(
      names = "--builders",
      paramLabel = "NAME",
      split = ",",
      description = "Use only these builders.")
  List<String> builders = new ArrayList<>();

  @Option(
      names = "--oracles",
      paramLabel = "NAME",
      split = ",",
      description =
          "What sets the second side apart: object (the same rows behind a view or an index), write"
              + " (the same writes, too), execution (switches, files, threads, parameters), rewrite"
              + " (an equal form of the query) or version (--against). Default: all that apply.")
  List<String> oracles = new ArrayList<>();

  @Option(
      names = "--focus",
      paramLabel = "SWITCH",
      description = "Aim at one optimiser switch, and count the plans that it changes.")
  @Nullable String focus;

  @Option(
      names = "--predicates",
      paramLabel = "typed|none|PLUGIN|COMMAND",
      description = "Where builders get predicates. Default: typed.")
  String predicates = Sources.TYPED;

  @Option(
      names = "--generator",
      paramLabel = "typed|PLUGIN|COMMAND",
      description = "Where queries come from. Default: typed.")
  String generator = Sources.TYPED;

  @Option(
      names = "--generator-timeout",
      paramLabel = "30s",
      converter = Ranges.class,
      description = "How long a plug-in or command may take over one answer. Default: 30s.")
  Duration timeout = Duration.ofSeconds(30);

  @Option(
      names = "--schema",
      paramLabel = "FILE",
      description = "Your own CREATE TABLEs, and INSERTs if any, in place of the catalog.")
  @Nullable Path schema;

  @Option(
      names = "--corpus",
      paramLabel = "PATH",
      description =
          "Take the queries from a round log, a script or a trace; or with their tables, from a"
              + " sqllogictest file or a folder of them.")
  @Nullable Path corpus;

  @Option(
      names = "--mutate",
      paramLabel = "PATH",
      description =
          "Spend about half of the time on mutants of the tests in this file or folder:"
              + " sqllogictest, Tcl, mysqltest or plain SQL. Repeatable.")
  List<Path> mutate = new ArrayList<>();

  /**
   * If the corpus is the log of a history or a big table, these become the options of its round,
   * whose number is returned.
   */
  Optional<Long> takeUpLog() {
    Optional<LoggedRound> logged = Optional.ofNullable(corpus).flatMap(LoggedRound::in);
    logged.ifPresent(
        history -> {
          corpus = null;
          seed = history.seed();
          catalog = history.shape().catalog();
          rich = false;
          bigTables |= history.bigTables();
          rows = history.shape().rows();
          forks = history.shape().forks();
          oracles = history.oracles();
          builders = history.builders();
          predicates =
              history.predicates().equalsIgnoreCase(Sources.NONE) ? Sources.NONE : Sources.TYPED;
          queries = history.budget().queries();
          roundSeconds = history.budget().seconds();
          schedule = history.budget().schedule();
        });
    return logged.map(LoggedRound::round);
  }

  private FuzzOptions.Outside outside() {
    return new FuzzOptions.Outside(schema, corpus, generator, predicates, timeout);
  }

  /** The oracles that this run cannot have, each with the reason. */
  private Map<String, String> barred(Dialect dialect) {
    FuzzOptions.Outside outside = outside();
    Map<String, String> reasons = new HashMap<>();
    if (outside.any()) {
      reasons.put(
          FindingFile.WRITE,
          "makes its own tables and statements, and a user's SQL stays read-only: it goes with none"
              + " of --schema, --corpus, --generator and a user's --predicates");
    }
    if (outside.hasOutsideQueries() || schema != null) {
      reasons.put(
          FindingFile.REWRITE,
          "needs the types of our own tables and queries: it goes with none of --schema, --corpus"
              + " and --generator");
    }
    if (focus != null) {
      Stream.of(FindingFile.WRITE, FindingFile.REWRITE)
          .forEach(name -> reasons.put(name, "does not go with --focus"));
    }
    if (!dialect.writes().isPresent()) {
      reasons.put(
          FindingFile.WRITE,
          "needs a writes.yaml, and " + dialect.name() + " neither has nor inherits one");
    }
    if (!dialect.rewrites().isPresent()) {
      reasons.put(
          FindingFile.REWRITE,
          "needs a rewrites.yaml, and " + dialect.name() + " neither has nor inherits one");
    }
    return reasons;
  }

  FuzzOptions.Generation generation(boolean twoBuilds, Dialect dialect) {
    List<String> chosen = Oracles.named(oracles, twoBuilds, barred(dialect));
    if (focus != null && !chosen.contains(FindingFile.EXECUTION)) {
      throw new BadInputException(
          "--focus needs the oracle " + FindingFile.EXECUTION + ", and does not go with --against");
    }
    Ranges.check("--queries", queries, 1, Integer.MAX_VALUE);
    Ranges.check("--round-seconds", roundSeconds, 0.001, 86_400);
    Ranges.check("--rows", rows, 0, MAX_ROWS);
    Ranges.check("--forks", forks, 1, MAX_FORKS);
    if (rows != null
        && rows > TableGenerator.MOST_ROWS
        && (dialect.literals().tables().series().isEmpty()
            || twoBuilds
            || List.of(FindingFile.WRITE, FindingFile.REWRITE).containsAll(chosen)
            || outside().any())) {
      throw new BadInputException(
          "--rows may be over "
              + TableGenerator.MOST_ROWS
              + " only for our own tables and queries, on one build, in a dialect that has an"
              + " execution.yaml");
    } else if (!mutate.isEmpty() && (outside().any() || focus != null)) {
      throw new BadInputException(
          "--mutate goes with none of --schema, --corpus, --generator, a user's --predicates and"
              + " --focus");
    } else if (corpus != null && !generator.equalsIgnoreCase(Sources.TYPED)) {
      throw new BadInputException("--corpus and --generator both give the queries: choose one");
    } else if (schema != null && (rich || catalog != null || forks != null)) {
      throw new BadInputException(
          "--schema gives the tables, so --catalog, --rich and --forks do not apply");
    } else if (rich && catalog != null && catalog != Catalog.RICH) {
      throw new BadInputException("--rich contradicts --catalog " + Words.of(catalog));
    }
    // Queries from a file need to know what the tables and their columns are called.
    Catalog columns =
        catalog != null
            ? catalog
            : rich || (corpus != null && schema == null) ? Catalog.RICH : Catalog.RANDOM;
    Integer objects =
        forks == null && corpus != null && schema == null ? Integer.valueOf(1) : forks;
    return new FuzzOptions.Generation(
        seed,
        new TableGenerator.Shape(columns, rows, objects),
        bigTables,
        chosen,
        chosen.equals(Oracles.named(List.of(), twoBuilds, barred(dialect))),
        barred(dialect),
        focus,
        builders,
        outside(),
        mutate,
        new FuzzOptions.Budget(queries, roundSeconds, schedule));
  }
}
