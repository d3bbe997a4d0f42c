package eqgen.fuzz.triage;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Sets;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.WorkerClient;
import java.util.List;
import java.util.Locale;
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
  static final String HEADER = "plan";
  static final String NONE = "none";

  private static final Set<String> NO_PLAN = Set.of("no-plan");
  private static final Pattern STRINGS = Pattern.compile("'[^']*'");

  /** Our names for tables, aliases and columns have a digit or start with c_. */
  private static final Pattern WORD = Pattern.compile("\\b(?!c_)[a-z][a-z_]{2,}\\b");

  private PlanDifference() {}

  static String of(FindingFile file, Dialect dialect, WorkerClient worker) {
    if (file.holdsHistory()) {
      // Its fault may be in any statement, and its sides need not end in the same one.
      return NONE;
    }
    Experiment experiment = file.experiment();
    Optional<Dialect.Switch> cure =
        dialect.switches().stream()
            .filter(option -> option.name().equals(Cause.of(file).blame()))
            .findFirst();
    SideName side = cure.isEmpty() || Cause.blamesBase(file) ? SideName.BASE : SideName.EQUIVALENT;
    Set<String> first = words(experiment, side, dialect, worker);
    Set<String> second =
        cure.map(
                option ->
                    words(
                        experiment.withSide(side, own -> own.withSwitchedOff(option)),
                        side,
                        dialect,
                        worker))
            .orElseGet(() -> words(experiment, SideName.EQUIVALENT, dialect, worker));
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

  private static Set<String> words(
      Experiment experiment, SideName side, Dialect dialect, WorkerClient worker) {
    String explain =
        dialect.plans().outline().replace("{0}", experiment.last().statement(side).text());
    if (worker.prepare(experiment, side).isPresent()
        || !(worker.ask(side, explain, dialect.limits().timeout()) instanceof Outcome.Rows plan)) {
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
