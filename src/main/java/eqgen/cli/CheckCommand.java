package eqgen.cli;

import eqgen.check.Checker;
import eqgen.check.page.CheckJson;
import eqgen.check.page.CheckPairs;
import eqgen.check.page.CheckServer;
import eqgen.check.search.CheckResult;
import eqgen.core.BadInputException;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Pair;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Compares two queries on generated tables. */
@Command(
    name = "check",
    sortOptions = false,
    usageHelpWidth = 100,
    customSynopsis = {
      "eqgen check --schema PATH LEFT RIGHT [options]",
      "       eqgen check --schema PATH --git REF PATH... [options]",
      "       eqgen check --pairs FILE [options]",
      "       eqgen check --serve [options]"
    },
    description =
        "Are two queries equivalent? Runs both on generated tables, and shows the smallest on which"
            + " they differ.%n",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:no difference found",
      "1:different, if only in order or rounding",
      "2:wrong call or invalid input",
      "3:inconclusive"
    })
final class CheckCommand extends BaseCommand {

  @Mixin CheckInputs inputs = new CheckInputs();

  @Option(
      names = "--writes",
      description = "The two may write; the tables that they leave are compared too.")
  boolean writes;

  @Option(
      names = "--ignore-column",
      paramLabel = "TABLE.COLUMN",
      description = "Leave this column out when the tables are compared after writes. Repeatable.")
  List<String> ignoredColumns = new ArrayList<>();

  @Option(
      names = "--ignore-row-counts",
      description = "Do not compare how many rows two writes affected.")
  boolean ignoreRowCounts;

  @Option(
      names = "--set",
      paramLabel = "SQL",
      description = "A setting of the session, such as \"SET TimeZone = 'CET'\". Repeatable.")
  List<String> sets = new ArrayList<>();

  @Option(
      names = "--assume",
      paramLabel = "'TABLE: CONDITION'",
      description =
          "A condition that all rows of the table meet. Without a table, one on the parameters,"
              + " such as ':from <= :to'. Repeatable.")
  List<String> assumptions = new ArrayList<>();

  @Option(
      names = "--require-coverage",
      paramLabel = "PERCENT",
      description = "A pass that reached fewer of its goals is inconclusive.")
  int leastCoverage;

  @Option(
      names = "--right-dialect",
      paramLabel = "NAME|DIR",
      description = "The right query runs on this other engine, on the same rows.")
  @Nullable String rightDialect;

  @Option(names = "--right-url", paramLabel = "JDBC_URL", description = "That engine's server.")
  @Nullable String rightUrl;

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write JUnit XML, with a case for each pair of files.")
  @Nullable Path junit;

  @Option(
      names = "--cases",
      paramLabel = "N",
      description = "How many cases to try. Default: 1000.")
  int cases = CheckSettings.USUAL_CASES;

  @Option(
      names = "--rows",
      paramLabel = "N",
      description = "The most rows a table. Default: 5, and more in a few cases.")
  @Nullable Integer rows;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same cases. Default: random, printed.")
  @Nullable Long seed;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      converter = Ranges.class,
      description = "Stop a query after this long. Default: 2s.")
  Duration timeout = CheckSettings.USUAL_TIMEOUT;

  @Option(
      names = "--ignore-order",
      description = "Compare the rows alone, even if both queries have an ORDER BY.")
  boolean ignoreOrder;

  @Option(names = "--match-names", description = "Count different column names as a difference.")
  boolean matchNames;

  @Option(names = "--all-cases", description = "Go on after a difference.")
  boolean allCases;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write a page with every case that ran.")
  @Nullable Path html;

  @Option(
      names = "--finding",
      paramLabel = "FILE",
      description = "If they differ, also write the smallest case as a file for replay.")
  @Nullable Path finding;

  @Option(names = "--json", description = "Print the result as one line of JSON.")
  boolean json;

  @Option(
      names = "--pairs",
      paramLabel = "FILE",
      description = "Check many pairs: JSON Lines with id, schema, left and right.")
  @Nullable Path pairs;

  @Option(
      names = "--serve",
      description = "Serve the check as a page on this machine, until Ctrl-C.")
  boolean serve;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port for --serve. Default: the first free one from 7340 on.")
  @Nullable Integer port;

  @Mixin EngineOptions engine = new EngineOptions();

  @Override
  public Integer call() {
    CheckSettings settings =
        new CheckSettings(
            cases,
            rows,
            seed == null ? CheckSettings.anySeed() : seed,
            timeout,
            ignoreOrder,
            matchNames,
            allCases,
            html != null || serve,
            new CheckSettings.Terms(
                writes, leastCoverage, sets, assumptions, ignoredColumns, ignoreRowCounts));
    requireSensible();
    requireInputsKept();
    Dialect dialect =
        engine
            .load(
                EngineOptions.dialectOf(inputs.schemaUrl)
                    .or(() -> EngineOptions.dialectOf(engine.url))
                    .orElse("sqlite"))
            .readingSchemas();
    Pair pair;
    try {
      pair = inputs.read(dialect, engine.drivers);
    } catch (BadInputException e) {
      if (!json) {
        throw e;
      }
      out()
          .println(
              CheckJson.of(
                  CheckResult.invalid(null, String.valueOf(e.getMessage()), settings.seed())));
      return Main.BAD_INPUT;
    }
    try (Target target = engine.reach(dialect, true, null);
        Checker checker = checker(target);
        Target second = rightEngine();
        Checker other = second == null ? null : checker(second)) {
      Optional.ofNullable(other).ifPresent(checker::portTo);
      if (serve) {
        return serve(checker, pair, settings);
      }
      CheckOutput output = new CheckOutput(inputs, out(), err(), json, html, junit, finding);
      return Signals.guard(
          checker::stop,
          () ->
              pairs != null
                  ? CheckPairs.check(pairs, pair.constants(), checker, settings, out()).stream()
                      .mapToInt(CheckOutput::exitCode)
                      .reduce(Main.NOTHING_NEW, Main::worst)
                  : inputs.areMany()
                      ? output.ofMany(checker, pair, settings)
                      : output.ofOne(checker, pair, settings));
    }
  }

  private void requireInputsKept() {
    Map<String, Path> outputs = new LinkedHashMap<>();
    Optional.ofNullable(html).ifPresent(file -> outputs.put("--html", file));
    Optional.ofNullable(junit).ifPresent(file -> outputs.put("--junit", file));
    Optional.ofNullable(finding).ifPresent(file -> outputs.put("--finding", file));
    OutputFiles.requireApart(
        outputs,
        Stream.of(
                inputs.paths(),
                engine.drivers,
                engine.plugins,
                Stream.ofNullable(engine.config).toList())
            .flatMap(List::stream)
            .toList());
  }

  private static Checker checker(Target target) {
    return new Checker(
        target.dialect(),
        target.workers(false),
        target.build().drivers().isEmpty() && target.build().isJdbc(),
        target.namespaces());
  }

  private @Nullable Target rightEngine() {
    String name =
        rightDialect != null || rightUrl == null
            ? rightDialect
            : EngineOptions.dialectOf(rightUrl, "--right-url", "--right-dialect");
    if (name == null) {
      return null;
    }
    Dialect dialect = Dialects.load(name, null).readingSchemas();
    if (dialect.connector().server() != null && rightUrl == null) {
      throw new BadInputException("--right-dialect " + name + " needs --right-url");
    }
    return Target.of(dialect, new Build(List.of(), rightUrl, null, null), true);
  }

  private void requireSensible() {
    Ranges.check("--port", port, 0, 65_535);
    Ranges.check("--require-coverage", leastCoverage, 0, 100);
    boolean ports = rightDialect != null || rightUrl != null;
    if (pairs != null
        && (serve
            || html != null
            || junit != null
            || inputs.hasSchema()
            || inputs.queries() > 0
            || inputs.git != null)) {
      throw new BadInputException(
          "--pairs takes its schemas and queries from its file, and goes with none of --serve,"
              + " --html and --junit");
    } else if (serve && (json || html != null)) {
      throw new BadInputException(
          "--serve shows its results in the page, so it goes with neither --json nor --html");
    } else if (finding != null && (serve || pairs != null || ports)) {
      throw new BadInputException(
          "--finding is for one pair on one engine, so it goes with none of --serve, --pairs and"
              + " --right-dialect");
    } else if (inputs.areMany()
        && (serve
            || html != null
            || finding != null
            || inputs.left != null
            || inputs.right != null)) {
      throw new BadInputException(
          "folders and --git give many pairs, so they go with none of --left, --right, --serve,"
              + " --html and --finding");
    } else if (ports ? writes || inputs.migration != null : !inputs.rightSchemas.isEmpty()) {
      throw new BadInputException(
          ports
              ? "--right-dialect compares queries, so it goes with neither --writes nor --migration"
              : "--right-schema needs --right-dialect");
    } else if (port != null && !serve) {
      throw new BadInputException("--port is for --serve");
    } else if (pairs == null && !serve && !inputs.hasSchema() && !inputs.areInDbtProject()) {
      throw new BadInputException("--schema FILE is missing (see check --help)");
    } else if (pairs == null
        && inputs.git == null
        && (serve ? inputs.queries() > 2 : inputs.queries() != 2)) {
      throw new BadInputException(
          "expected two queries, as files or with --left and --right, but got " + inputs.queries());
    }
  }

  private int serve(Checker checker, Pair pair, CheckSettings settings) {
    CompletableFuture<Integer> stopped = new CompletableFuture<>();
    try (CheckServer server = new CheckServer(checker, pair, settings, seed != null, port)) {
      return Signals.guard(
          () -> {
            checker.stop();
            stopped.complete(Main.NOTHING_NEW);
          },
          () -> {
            out().println("serving on " + server.url() + " (Ctrl-C stops it)");
            return stopped.join();
          });
    }
  }
}
