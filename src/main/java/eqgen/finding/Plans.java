package eqgen.finding;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.engine.Outcome;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.oracle.Oracle;
import eqgen.oracle.Oracles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The header "plan": the plan of each side, with a star before each line that the other lacks. */
final class Plans {
  private static final int MOST_LINES = 40;
  private static final int LONGEST_LINE = 160;
  private static final Pattern LETTER_OR_DIGIT = Pattern.compile("[A-Za-z0-9]");

  private Plans() {}

  /**
   * The file with the plans that this build makes. A history has none, since any of its statements
   * may be at fault.
   */
  static FindingFile added(FindingFile file, RunningBuild build) {
    if (Oracles.of(file).suspects() == Oracle.Suspects.ALL_STATEMENTS) {
      return file.without(Set.of(Headers.PLAN));
    }
    Map<SideName, List<String>> plans =
        Maps.toMap(List.of(SideName.values()), side -> plan(file.experiment(), side, build));
    List<String> lines = new ArrayList<>();
    plans.forEach(
        (side, own) -> {
          Set<String> others =
              Set.copyOf(Sequences.map(requireNonNull(plans.get(side.other())), Plans::gist));
          lines.add(Words.of(side) + (own.isEmpty() ? ": none" : ":"));
          own.forEach(
              line ->
                  lines.add(
                      (others.contains(gist(line)) ? "  " : "* ")
                          + Ascii.truncate(line, LONGEST_LINE, "...")));
        });
    lines.add(
        0,
        plans.containsValue(List.of())
            ? "the engine shows no plan for one side or both"
            : Sequences.any(lines, line -> line.startsWith("*"))
                ? "the plans differ in the lines with a star"
                : "both sides have the same plan, apart from names");
    return file.with(Headers.PLAN, lines);
  }

  /** The plan that a file shows for a side. */
  static List<String> linesOf(FindingFile file, SideName side) {
    return file.block(Headers.PLAN).stream()
        .dropWhile(line -> !line.startsWith(Words.of(side) + ":"))
        .skip(1)
        .takeWhile(line -> !line.startsWith(Words.of(side.other()) + ":"))
        .toList();
  }

  private static List<String> plan(Experiment experiment, SideName side, RunningBuild build) {
    String explain =
        build.dialect().plans().outline().replace("{0}", experiment.last().statement(side).text());
    return build.prepares(experiment, side) && build.ask(side, explain) instanceof Outcome.Rows plan
        ? plan.rows().stream()
            .flatMap(row -> describe(row).lines())
            .filter(line -> LETTER_OR_DIGIT.matcher(line).find())
            .limit(MOST_LINES)
            .map(String::stripTrailing)
            .toList()
        : List.of();
  }

  /**
   * A plan's numbers and labels are in the cells before its text; only a plan that is a table has
   * more to say.
   */
  private static String describe(List<Value> row) {
    return row.size() <= 4
        ? Value.bare(Sequences.last(row))
        : row.stream().map(Value::bare).collect(joining(" | "));
  }

  private static String gist(String line) {
    return line.replaceAll("__\\w+|[^A-Za-z]", "");
  }
}
