package eqgen.cli;

import com.google.common.base.Stopwatch;
import eqgen.check.Checker;
import eqgen.check.page.CheckHtml;
import eqgen.check.page.CheckJson;
import eqgen.check.page.CheckText;
import eqgen.check.search.CheckResult;
import eqgen.core.BadInputException;
import eqgen.core.JunitSuite;
import eqgen.core.Printable;
import eqgen.core.TextFiles;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Input;
import eqgen.input.check.Pair;
import eqgen.input.check.QueryFiles;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Ansi;

/**
 * Prints the results of {@code check}, writes the files that were asked for, and gives the exit
 * code.
 */
record CheckOutput(
    CheckInputs inputs,
    PrintWriter out,
    PrintWriter err,
    boolean json,
    @Nullable Path html,
    @Nullable Path junit,
    @Nullable Path finding) {
  /** A check that takes a while shows how far it is, on a terminal. */
  private CheckResult checked(Checker checker, Pair pair, CheckSettings settings) {
    CheckProgress progress =
        new CheckProgress(err, Ansi.AUTO.enabled(), checker::progress, settings.cases());
    try (progress) {
      return inputs.located(checker.check(pair, settings));
    }
  }

  int ofOne(Checker checker, Pair pair, CheckSettings settings) {
    CheckResult result = checked(checker, pair, settings);
    Input culprit = result.culprit();
    if (json) {
      out.println(CheckJson.of(result));
    } else if (culprit == null) {
      out.println(CheckText.of(result));
    }
    if (html != null) {
      TextFiles.writeInPlace(html, CheckHtml.page(pair, result, settings));
    }
    if (junit != null) {
      TextFiles.writeInPlace(
          junit, JunitSuite.xml("check", 0, List.of(asTest("the two queries", result))));
    }
    if (finding != null && result.witness() != null && exitCode(result.verdict()) == Main.FOUND) {
      TextFiles.writeInPlace(finding, result.witness().file().print());
    }
    if (culprit != null && !json) {
      throw new BadInputException(inputs.describe(culprit) + ": " + result.message());
    }
    return exitCode(result.verdict());
  }

  int ofMany(Checker checker, Pair common, CheckSettings settings) {
    Stopwatch clock = Stopwatch.createStarted();
    List<JunitSuite.Test> tests = new ArrayList<>();
    int exit = Main.NOTHING_NEW;
    for (QueryFiles.Named files : inputs.many()) {
      if (files.whySkipped().isPresent()) {
        String message = files.whySkipped().get();
        tests.add(new JunitSuite.Test(files.name(), JunitSuite.Result.SKIPPED, message, ""));
        (json ? err : out).println(Printable.line(files.name() + ": skipped: " + message));
        continue;
      }
      Pair pair = common.withQueries(files);
      CheckResult result = checked(checker, pair, settings.suitedTo(pair));
      if (!files.oldName().equals(files.name())) {
        result =
            result.withNote(
                "The left query is the old text of "
                    + files.oldName()
                    + ", which this file is taken to replace.");
      }
      out.println(
          json
              ? CheckJson.of(result).put("id", files.name())
              : Printable.line(files.name()) + ": " + CheckText.of(result) + "\n");
      tests.add(asTest(files.name(), result));
      exit = Main.worst(exit, exitCode(result.verdict()));
    }
    if (tests.isEmpty()) {
      tests.add(new JunitSuite.Test("no query has changed", JunitSuite.Result.PASSED, "", ""));
      (json ? err : out).println("no query has changed");
    }
    if (junit != null) {
      TextFiles.writeInPlace(
          junit, JunitSuite.xml("check", clock.elapsed().toMillis() / 1000.0, tests));
    }
    return exit;
  }

  private static JunitSuite.Test asTest(String name, CheckResult result) {
    int exit = exitCode(result.verdict());
    return new JunitSuite.Test(
        name,
        exit == Main.NOTHING_NEW
            ? JunitSuite.Result.PASSED
            : exit == Main.FOUND ? JunitSuite.Result.FAILURE : JunitSuite.Result.ERROR,
        result.explanation(),
        CheckText.of(result));
  }

  static int exitCode(CheckResult.Verdict verdict) {
    return switch (verdict) {
      case NO_DIFFERENCE -> Main.NOTHING_NEW;
      case DIFFERENT, ORDER_ONLY, ROUNDING_ONLY -> Main.FOUND;
      case INVALID -> Main.BAD_INPUT;
      case INCONCLUSIVE -> Main.CANNOT_TEST;
    };
  }
}
