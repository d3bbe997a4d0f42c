package eqgen.check.page;

import eqgen.check.Checker;
import eqgen.check.search.CheckResult;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.TextFiles;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Pair;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Many pairs: a line of JSON in, and a line of JSON out, for each. */
public final class CheckPairs {
  private CheckPairs() {}

  /** Returns the verdicts that came up. {@code constants} serve a pair that has none of its own. */
  public static Set<CheckResult.Verdict> check(
      Path file, String constants, Checker checker, CheckSettings settings, PrintWriter out) {
    Set<CheckResult.Verdict> verdicts = EnumSet.noneOf(CheckResult.Verdict.class);
    int number = 0;
    for (String line : TextFiles.read(file).replaceFirst("^\uFEFF", "").lines().toList()) {
      number++;
      if (checker.isStopped()) {
        throw new CannotTestException("stopped before the end");
      } else if (out.checkError()) {
        throw new CannotTestException("cannot write to standard output");
      } else if (line.isBlank()) {
        continue;
      }
      ObjectNode answer = JsonMapper.shared().createObjectNode().putNull("id");
      CheckResult result;
      try {
        JsonNode request = JsonMapper.shared().readTree(line);
        answer.set("id", request.get("id"));
        result =
            checker.check(
                pair(request, constants),
                settings.withSeed(request.path("seed").asLong(settings.seed())));
      } catch (JacksonException e) {
        result =
            CheckResult.invalid(
                null,
                "line " + number + ": not valid JSON: " + TextFiles.reason(e),
                settings.seed());
      } catch (BadInputException e) {
        result =
            CheckResult.invalid(null, "line " + number + ": " + e.getMessage(), settings.seed());
      } catch (CannotTestException e) {
        result =
            CheckResult.withoutCases(
                CheckResult.Verdict.INCONCLUSIVE, String.valueOf(e.getMessage()), settings.seed());
      }
      verdicts.add(result.verdict());
      out.println(answer.setAll(CheckJson.of(result)));
    }
    if (verdicts.isEmpty()) {
      throw new BadInputException(file + ": there is no pair in it");
    }
    return verdicts;
  }

  /** A schema may also be Room's JSON as it is, rather than in a string. */
  static Pair pair(JsonNode request, String constants) {
    JsonNode schema = request.path("schema");
    return new Pair(
            schema.isObject() ? schema.toString() : text(request, "schema"),
            text(request, "left"),
            text(request, "right"),
            request.hasNonNull("constants") ? text(request, "constants") : constants)
        .withMigration(request.hasNonNull("migration") ? text(request, "migration") : "");
  }

  private static String text(JsonNode request, String field) {
    if (!request.path(field).isString()) {
      throw new BadInputException("expected an object with a string in \"" + field + "\"");
    }
    return request.path(field).asString();
  }
}
