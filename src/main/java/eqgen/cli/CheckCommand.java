package eqgen.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import eqgen.check.CheckResult;
import eqgen.check.Checker;
import eqgen.check.input.Input;
import eqgen.check.input.Pair;
import eqgen.check.page.CheckHtml;
import eqgen.check.page.CheckJson;
import eqgen.check.page.CheckPairs;
import eqgen.check.page.CheckServer;
import eqgen.check.page.CheckText;
import eqgen.check.search.CheckSettings;
import eqgen.core.BadInputException;
import eqgen.core.TextFiles;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Compares two queries on generated tables. */
@Command(
    name = "check",
    mixinStandardHelpOptions = true,
    versionProvider = FuzzCommand.Version.class,
    sortOptions = false,
    usageHelpWidth = 100,
    customSynopsis = {
      "eqgen check --schema FILE LEFT RIGHT [options]",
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
final class CheckCommand implements Callable<Integer> {
  @Spec @Nullable CommandSpec spec;

  @Parameters(
      arity = "0..2",
      paramLabel = "LEFT RIGHT",
      hideParamSyntax = true,
      description = "Files with one query each: SQL, or a Room @Query.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--schema",
      paramLabel = "FILE",
      description = "CREATE statements, or the schema JSON that Room exports.")
  @Nullable Path schema;

  @Option(names = "--left", paramLabel = "SQL", description = "The left query, in place of a file.")
  @Nullable String left;

  @Option(
      names = "--right",
      paramLabel = "SQL",
      description = "The right query, in place of a file.")
  @Nullable String right;

  @Option(
      names = "--constants",
      paramLabel = "FILE",
      description = "Kotlin or Java source with the values of Room templates. Repeatable.")
  List<Path> constants = new ArrayList<>();

  @Option(
      names = "--cases",
      paramLabel = "N",
      description = "How many cases to try. Default: 1000.")
  int cases = CheckSettings.USUAL_CASES;

  @Option(
      names = "--rows",
      paramLabel = "N",
      description = "The most rows a table. Default: 5, or what a query's threshold calls for.")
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
  Duration timeout = Duration.ofSeconds(2);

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
      description = "The port for --serve. Default: any that is free.")
  @Nullable Integer port;

  @Mixin EngineOptions engine = new EngineOptions();

  private final Map<Input, Path> sources = new EnumMap<>(Input.class);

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
            html != null || serve);
    PrintWriter out = requireNonNull(spec).commandLine().getOut();
    locateInputs();
    Pair pair;
    try {
      pair =
          new Pair(
              read(Input.SCHEMA, null),
              read(Input.LEFT, left),
              read(Input.RIGHT, right),
              constants.stream().map(TextFiles::read).collect(joining("\n")));
    } catch (BadInputException e) {
      if (!json) {
        throw e;
      }
      out.println(
          CheckJson.of(CheckResult.invalid(null, String.valueOf(e.getMessage()), settings.seed())));
      return Main.BAD_INPUT;
    }
    try (Target target = engine.reach(engine.load("sqlite").readingSchemas(), true);
        Checker checker =
            new Checker(
                target.dialect(),
                target.workers(false),
                engine.drivers.isEmpty() && engine.build().isJdbc(),
                target.namespaces())) {
      if (serve) {
        return serve(checker, pair, settings, out);
      }
      return Signals.guard(
          checker::stop,
          () ->
              pairs == null
                  ? report(pair, checker.check(pair, settings), out)
                  : CheckPairs.check(pairs, pair.constants(), checker, settings, out).stream()
                      .mapToInt(CheckCommand::exitCode)
                      .reduce(Main.NOTHING_NEW, Main::worst));
    }
  }

  private void locateInputs() {
    int inline = (left == null ? 0 : 1) + (right == null ? 0 : 1);
    Ranges.check("--port", port, 0, 65_535);
    if (pairs != null && (serve || html != null || schema != null || inline + files.size() > 0)) {
      throw new BadInputException(
          "--pairs takes its schemas and queries from its file, and goes with neither --serve nor"
              + " --html");
    } else if (serve && (json || html != null)) {
      throw new BadInputException(
          "--serve shows its results in the page, so it goes with neither --json nor --html");
    } else if (finding != null && (serve || pairs != null)) {
      throw new BadInputException(
          "--finding is for one pair, so it goes with neither --serve nor --pairs");
    } else if (port != null && !serve) {
      throw new BadInputException("--port is for --serve");
    } else if (pairs == null && !serve && schema == null) {
      throw new BadInputException("--schema FILE is missing (see check --help)");
    } else if (pairs == null && (serve ? inline + files.size() > 2 : inline + files.size() != 2)) {
      throw new BadInputException(
          "expected two queries, as files or with --left and --right, but got "
              + (inline + files.size()));
    }
    Iterator<Path> unused = files.iterator();
    if (left == null && unused.hasNext()) {
      sources.put(Input.LEFT, unused.next());
    }
    unused.forEachRemaining(file -> sources.put(Input.RIGHT, file));
    if (schema != null) {
      sources.put(Input.SCHEMA, schema);
    }
    if (constants.size() == 1) {
      sources.put(Input.CONSTANTS, constants.get(0));
    }
  }

  private String read(Input input, @Nullable String inline) {
    Path file = sources.get(input);
    return file != null ? TextFiles.read(file) : Objects.requireNonNullElse(inline, "");
  }

  private int report(Pair pair, CheckResult result, PrintWriter out) {
    Input culprit = result.culprit();
    if (json) {
      out.println(CheckJson.of(result));
    } else if (culprit == null) {
      out.println(CheckText.of(result));
    }
    if (html != null) {
      TextFiles.write(html, CheckHtml.page(pair, result));
    }
    if (finding != null && result.witness() != null && exitCode(result.verdict()) == Main.FOUND) {
      TextFiles.write(finding, result.witness().file().print());
    }
    if (culprit != null && !json) {
      String file = sources.containsKey(culprit) ? " (" + sources.get(culprit) + ")" : "";
      throw new BadInputException(culprit.label() + file + ": " + result.message());
    }
    return exitCode(result.verdict());
  }

  private int serve(Checker checker, Pair pair, CheckSettings settings, PrintWriter out) {
    CompletableFuture<Integer> stopped = new CompletableFuture<>();
    try (CheckServer server =
        new CheckServer(
            checker, pair, settings, seed != null, Objects.requireNonNullElse(port, 0))) {
      return Signals.guard(
          () -> {
            checker.stop();
            stopped.complete(Main.NOTHING_NEW);
          },
          () -> {
            out.println("serving on " + server.url() + " (Ctrl-C stops it)");
            return stopped.join();
          });
    }
  }

  private static int exitCode(CheckResult.Verdict verdict) {
    return switch (verdict) {
      case NO_DIFFERENCE -> Main.NOTHING_NEW;
      case DIFFERENT, ORDER_ONLY, ROUNDING_ONLY -> Main.FOUND;
      case INVALID -> Main.BAD_INPUT;
      case INCONCLUSIVE -> Main.CANNOT_TEST;
    };
  }
}
