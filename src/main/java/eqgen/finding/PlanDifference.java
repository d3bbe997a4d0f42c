package eqgen.finding;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.FindingFile;
import eqgen.oracle.Oracle;
import eqgen.oracle.Oracles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How the plans of a finding differ, as the words that only one of them has: "+covering +search
 * -scan". It compares a side with and without the switch that cures it, or with no cure the two
 * sides.
 */
final class PlanDifference {

  static final String NONE = "none";

  private static final int MOST_LINES = 40;
  private static final int LONGEST_LINE = 160;
  private static final Pattern LETTER_OR_DIGIT = Pattern.compile("[A-Za-z0-9]");
  private static final Set<String> NO_PLAN = Set.of("no-plan");
  private static final Pattern STRINGS = Pattern.compile("'[^']*'");

  /** Our names for tables, aliases and columns have a digit or start with c_. */
  private static final Pattern WORD = Pattern.compile("\\b(?!c_)[a-z][a-z_]{2,}\\b");

  private PlanDifference() {}

  /** The words that differ, and then both plans. */
  static List<String> header(FindingFile file, Dialect dialect, DatabasePair databases) {
    return Sequences.concat(
        List.of(of(file, dialect, databases)),
        hasPlans(file) ? bothPlans(file, dialect, databases) : List.of());
  }

  private static boolean hasPlans(FindingFile file) {
    return Oracles.of(file).suspects() != Oracle.Suspects.ALL_STATEMENTS;
  }

  static String of(FindingFile file, Dialect dialect, DatabasePair databases) {
    if (!hasPlans(file)) {
      return NONE;
    }
    Experiment experiment = file.experiment();
    Optional<Dialect.Switch> cure =
        dialect.switches().stream()
            .filter(option -> option.name().equals(Cause.of(file).blame()))
            .findFirst();
    SideName side =
        cure.isEmpty() || file.firstBlame().orElseThrow().changes() == WrongSide.BASE
            ? SideName.BASE
            : SideName.EQUIVALENT;
    Set<String> first = words(experiment, side, dialect, databases);
    Set<String> second =
        cure.map(
                option ->
                    words(
                        experiment.withSide(side, own -> own.withSwitchedOff(option)),
                        side,
                        dialect,
                        databases))
            .orElseGet(() -> words(experiment, SideName.EQUIVALENT, dialect, databases));
    String difference =
        Stream.concat(
                Sets.difference(second, first).stream().map(word -> "+" + word),
                Sets.difference(first, second).stream().map(word -> "-" + word))
            .collect(joining(" "));
    // Where one has no plan, the words of the other say nothing of the fault.
    return difference.isEmpty()
        ? NONE
        : first.equals(NO_PLAN) ? "-no-plan" : second.equals(NO_PLAN) ? "+no-plan" : difference;
  }

  /** The plan of each side, with a star before each line that the other plan lacks. */
  private static List<String> bothPlans(FindingFile file, Dialect dialect, DatabasePair databases) {

    Map<SideName, List<String>> plans =
        Maps.toMap(
            List.of(SideName.values()),
            side ->
                plan(file.experiment(), side, dialect, databases).stream()
                    .flatMap(plan -> plan.rows().stream())
                    .flatMap(row -> describe(row).lines())
                    .filter(line -> LETTER_OR_DIGIT.matcher(line).find())
                    .limit(MOST_LINES)
                    .map(String::stripTrailing)
                    .toList());
    List<String> lines = new ArrayList<>();
    plans.forEach(
        (side, own) -> {
          Set<String> others =
              plans.entrySet().stream()
                  .filter(entry -> entry.getKey() != side)
                  .flatMap(entry -> entry.getValue().stream())
                  .map(PlanDifference::gist)
                  .collect(toSet());
          lines.add(Words.of(side) + (own.isEmpty() ? ": none" : ":"));
          own.forEach(
              line ->
                  lines.add(
                      (others.contains(gist(line)) ? "  " : "* ")
                          + Ascii.truncate(line, LONGEST_LINE, "...")));
        });
    return lines;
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

  private static Optional<Outcome.Rows> plan(
      Experiment experiment, SideName side, Dialect dialect, DatabasePair databases) {
    String explain =
        dialect.plans().outline().replace("{0}", experiment.last().statement(side).text());
    return databases.prepare(experiment, side).isEmpty()
            && databases.ask(side, explain, dialect.limits().timeout()) instanceof Outcome.Rows plan
        ? Optional.of(plan)
        : Optional.empty();
  }

  private static Set<String> words(
      Experiment experiment, SideName side, Dialect dialect, DatabasePair databases) {
    Outcome.Rows plan = plan(experiment, side, dialect, databases).orElse(null);
    if (plan == null) {
      return NO_PLAN;
    }
    String text =
        plan.rows().stream()
            .flatMap(List::stream)
            .map(Value::bare)
            .collect(joining(" "))
            .toLowerCase(Locale.ROOT);
    return WORD.matcher(STRINGS.matcher(text).replaceAll(""))
        .results()
        .map(MatchResult::group)
        .collect(toCollection(TreeSet::new));
  }
}
