package eqgen.check.search;

import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.engine.Outcome;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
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
    UserQuery left = database.queries().get(0);
    UserQuery right = database.queries().get(1);
    Step both = database.experiment().last();
    boolean ordered =
        both.statement(SideName.BASE).ordered() && both.statement(SideName.EQUIVALENT).ordered();
    if (Sequences.all(
        database.queries(),
        query ->
            query.tieBreaks().size() == 2
                && Sequences.any(
                    Trees.queries(query.statement().tree()),
                    part -> !part.ordering().keys().isEmpty()))) {
      Streams.forEachPair(
          left.tieBreaks().stream(),
          right.tieBreaks().stream(),
          (first, second) ->
              broken.add(
                  new Step.Read(
                      first.withOrdered(ordered), second.withOrdered(ordered), Map.of())));
    }
    List<Query> trees = Sequences.map(database.queries(), query -> query.statement().tree());
    List<Statement> unlimited =
        Sequences.map(
            Sequences.filter(trees, tree -> !tree.ordering().limit().isEmpty()),
            tree ->
                Statement.outside(
                    Printer.print(
                        tree.withOrdering(new Query.Ordering(tree.ordering().keys(), "")))));
    withoutLimits =
        unlimited.size() == 2
            ? List.of(new Step.Read(unlimited.get(0), unlimited.get(1), Map.of()))
            : List.of();
    keysDiffer =
        ordered
            && left.statement().tree().ordering().keys().size()
                != right.statement().tree().ordering().keys().size();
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
            .filter(
                other ->
                    other.verdict() instanceof Verdict.Differ
                        && !other.timedOut()
                        && !agrees(other))
            .findFirst()
            .orElse(seen);
  }

  private Observation run(Step.Read step, Observation like, Duration timeout) {
    return database
        .runner()
        .run(
            like.experiment().withLast(step).withArguments(like.experiment().last().arguments()),
            timeout);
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
    return Sequences.map(
        ((Outcome.Rows) answer).rows(),
        row ->
            Sequences.map(
                row,
                value ->
                    Ascii.truncate(
                        Normalizer.normalize(Value.bare(value), Normalizer.Form.NFD)
                            .replaceAll("\\p{M}", "")
                            .stripTrailing()
                            .toLowerCase(Locale.ROOT),
                        SORTED_LENGTH,
                        "")));
  }

  boolean anyExcused() {
    return excused;
  }
}
