package eqgen.check.search;

import com.google.common.base.Ascii;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.engine.Outcome;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.input.check.UserQuery;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.text.Normalizer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Rows that tie under both queries' ORDER BY may come back in any order, and any of them may be the
 * last that a LIMIT takes. A difference is due to that alone if it goes once both queries break
 * their ties in the same way, both ascending and descending.
 */
final class Ties {
  /** MySQL sorts by only the start of a long string. */
  private static final int SORTED_LENGTH = 100;

  private final CheckDatabase database;
  private final List<Step.Read> broken = new ArrayList<>();

  /**
   * If the queries differ before their LIMITs, their ties are not the same ones, and a firmer
   * difference is near.
   */
  private final List<Step.Read> withoutLimits;

  private final boolean keysDiffer;
  private boolean excused;
  private boolean differBeforeLimits;

  Ties(CheckDatabase database) {
    this.database = database;
    UserQuery left = database.queries.get(0);
    UserQuery right = database.queries.get(1);
    boolean ordered =
        left.statement().ordered()
            && right.statement().ordered()
            && !database.settings.ignoreOrder();
    for (int i = 0; i < 2 && canBreakTies(left) && canBreakTies(right); i++) {
      Statement first = left.tieBreaks().get(i).withOrdered(ordered);
      broken.add(new Step.Read(first, right.tieBreaks().get(i).withOrdered(ordered), Map.of()));
    }
    Query first = left.statement().tree();
    Query second = right.statement().tree();
    withoutLimits =
        first.ordering().limit().isEmpty() || second.ordering().limit().isEmpty()
            ? List.of()
            : List.of(new Step.Read(unlimited(first), unlimited(second), Map.of()));
    keysDiffer = ordered && first.ordering().keys().size() != second.ordering().keys().size();
  }

  private static boolean canBreakTies(UserQuery query) {
    return query.tieBreaks().size() == 2
        && Sequences.any(
            Trees.queries(query.statement().tree()), part -> !part.ordering().keys().isEmpty());
  }

  private static Statement unlimited(Query query) {
    Query.Ordering keysAlone = new Query.Ordering(query.ordering().keys(), "");
    return Statement.outside(Printer.print(query.withOrdering(keysAlone)));
  }

  /**
   * An engine may return tied rows in the order of a tie-breaker that one query lacks. For a case
   * that agreed, this is what the queries give with their ties broken, if that differs.
   */
  Observation showingATieBreaker(Observation seen, Duration timeout) {
    return !keysDiffer || !(seen.verdict() instanceof Verdict.Pass pass && pass.anyRows())
        ? seen
        : broken.stream()
            .map(step -> run(step, seen, timeout))
            .filter(other -> other.verdict() instanceof Verdict.Differ)
            .filter(other -> !other.timedOut() && !agrees(other))
            .findFirst()
            .orElse(seen);
  }

  private Observation run(Step.Read step, Observation like, Duration timeout) {
    Experiment same = like.experiment();
    return database.runner.run(same.withLast(step).withArguments(same.last().arguments()), timeout);
  }

  /** The observation, as a pass if ties explain its difference. */
  Observation judged(Observation seen, Duration timeout) {
    boolean explained =
        !broken.isEmpty()
            && !differBeforeLimits
            && seen.verdict() instanceof Verdict.Differ
            && seen.base() instanceof Outcome.Rows
            && seen.equivalent() instanceof Outcome.Rows
            && Sequences.all(
                Sequences.concat(broken, withoutLimits), step -> agrees(run(step, seen, timeout)));
    excused |= explained;
    return explained ? seen.judged(new Verdict.Pass(true, 0)) : seen;
  }

  /**
   * Whether the queries give other rows on the case once their LIMITs are gone. From then on, no
   * tie is excused.
   */
  boolean differBeforeLimits(Observation seen, Duration timeout) {
    boolean differ =
        Sequences.any(
            withoutLimits, step -> Agreement.of(run(step, seen, timeout)) == Agreement.DIFFERENT);
    differBeforeLimits |= differ;
    return differ;
  }

  /** Strings such as 'a' and 'A' still tie under some collations, so their order is left open. */
  private static boolean agrees(Observation seen) {
    return Agreement.of(seen) == Agreement.SAME
        || (Agreement.of(seen) == Agreement.ORDER_ONLY
            && sortKeys(seen.base()).equals(sortKeys(seen.equivalent())));
  }

  private static List<List<String>> sortKeys(Outcome answer) {
    return Sequences.map(((Outcome.Rows) answer).rows(), row -> Sequences.map(row, Ties::sortKey));
  }

  private static String sortKey(Value value) {
    String text =
        Normalizer.normalize(Value.bare(value), Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    return Ascii.truncate(text.stripTrailing().toLowerCase(Locale.ROOT), SORTED_LENGTH, "");
  }

  boolean anyExcused() {
    return excused;
  }
}
