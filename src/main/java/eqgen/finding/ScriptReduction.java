package eqgen.finding;

import eqgen.core.Sequences;
import eqgen.data.Dataset;
import eqgen.edit.ExprEdits;
import eqgen.edit.QueryEdits;
import eqgen.edit.Reducer;
import eqgen.edit.ScriptColumnEdits;
import eqgen.edit.ScriptEdits;
import eqgen.edit.StatementEdits;
import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.ErrorKey;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Statement;
import eqgen.experiment.answer.SingleAnswerProof;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Replay;
import eqgen.sql.Expr;
import eqgen.sql.Lexer;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Reduces a finding of which only the text is known. It trusts the file's claim that the sides must
 * agree, and keeps an edit only if the claim still holds as far as that can be checked:
 *
 * <ul>
 *   <li>the file fails in the same way;
 *   <li>its tables differ between the sides in nothing new;
 *   <li>an edited query provably has one right answer, and reads objects that have the types and
 *       collations of their tables.
 * </ul>
 *
 * A crash or an internal error is a bug whatever the statements are, so it needs only the first of
 * these.
 */
final class ScriptReduction {
  private static final Duration BUDGET = Duration.ofMinutes(2);

  private final RunningBuild build;
  private final FindingFile original;
  private final Replay failure;
  private final TableComparison tablesAtStart;
  private final Set<List<Object>> tried = new HashSet<>();

  /** The reduced file, and what it shows. */
  record Result(FindingFile file, Replay replay) {}

  ScriptReduction(RunningBuild build, FindingFile original, Replay failure) {
    this.build = build;
    this.original = original;
    this.failure = failure;
    this.tablesAtStart = compareTables(original.asWritten());
  }

  Result reduce() {
    Experiment start = original.asWritten().withData(Dataset.ofTables(tablesAtStart.tables()));
    Reducer reducer =
        new Reducer(Observation.of(start, failure.difference()), this::stillFails, BUDGET);
    List<Reducer.Pass> passes =
        new ArrayList<>(
            List.of(
                ScriptEdits::fewerObjects,
                ScriptEdits::fewerSettings,
                ScriptEdits::fewerCommonStatements,
                ScriptEdits::fewerRows));
    if (isFault() || (start.last().hasQuery() && tablesAtStart.haveSameProperties(start, build))) {
      passes.addAll(List.of(inQuery(QueryEdits::ofStructure), inQuery(ExprEdits::of)));
    }
    passes.add(ScriptColumnEdits::fewerColumns);
    FindingFile smallest = file(reducer.run(passes).experiment());
    Replay again = build.replay(smallest);
    return failsAlike(again) ? new Result(smallest, again) : new Result(original, failure);
  }

  /**
   * The names are resolved first, so that removing an output also removes the {@code ORDER BY 2}
   * that goes with it.
   */
  private Reducer.Pass inQuery(Function<Query, List<Query>> edits) {
    StatementEdits statements = new StatementEdits(build.dialect());
    return experiment ->
        experiment.last().hasQuery()
            ? statements.of(statements.resolved(experiment).get(0), edits)
            : List.of();
  }

  private Optional<Observation> stillFails(Experiment candidate) {
    if (!tried.add(List.of(candidate.base(), candidate.equivalent(), candidate.steps()))) {
      return Optional.empty();
    }
    Replay replay = Replay.once(file(candidate), build.dialect(), build.databases());
    if (!failsAlike(replay)) {
      return Optional.empty();
    }
    TableComparison now = compareTables(candidate);
    Experiment typed = candidate.withData(Dataset.ofTables(now.tables()));
    return isFault()
            || (tablesAtStart.differences().containsAll(now.differences()) && keepsOneAnswer(typed))
        ? Optional.of(Observation.of(typed, replay.difference()))
        : Optional.empty();
  }

  /** Reading the tables of a crash could only crash again. */
  private TableComparison compareTables(Experiment experiment) {
    return isFault()
        ? new TableComparison(ScriptEdits.tables(experiment), Set.of())
        : TableComparison.of(experiment, build);
  }

  private boolean keepsOneAnswer(Experiment candidate) {
    Statement query = candidate.query();
    // With fewer columns, a star or a natural join makes the same text another query.
    boolean takesAllColumns =
        Sequences.any(Lexer.code(query.text()), token -> token.is("natural"))
            || Trees.queries(query.tree()).stream()
                .flatMap(part -> part.outputExprs().stream())
                .anyMatch(output -> output instanceof Expr.Ref ref && ref.isStar());
    boolean sameColumns =
        Sequences.all(
            candidate.data().asTables(),
            table ->
                Sequences.any(
                    tablesAtStart.tables(), old -> old.withRows(table.rows()).equals(table)));
    boolean sameQuery = !candidate.last().hasQuery() || query.text().equals(original.query());
    if (sameQuery && (sameColumns || !takesAllColumns)) {
      return true;
    }
    TableTypes types = new TableTypes(candidate.data().asTables());
    return candidate.last().hasQuery()
        && SingleAnswerProof.objection(query, types, build.dialect()).isEmpty()
        && (!original.is(Difference.WRONG_ORDER)
            || SingleAnswerProof.withOrder(query, types, build.dialect()).ordered());
  }

  private boolean isFault() {
    return failure.difference().isFault();
  }

  /**
   * An ordinary error must keep its names too: "no such column" may be a bug for one column, and
   * right for another.
   */
  private boolean failsAlike(Replay replay) {
    if (replay.status() != Replay.Status.FAILS) {
      return false;
    } else if (isFault()) {
      return replay.difference().isFault()
          && ErrorKey.of(replay.difference()).equals(ErrorKey.of(failure.difference()));
    }
    return errorOf(replay.base()).equals(errorOf(failure.base()))
        && errorOf(replay.equivalent()).equals(errorOf(failure.equivalent()));
  }

  private static String errorOf(Outcome outcome) {
    return outcome instanceof Outcome.Failure error ? error.firstLine() : "";
  }

  private FindingFile file(Experiment experiment) {
    return FindingFile.of(original.header(), experiment, List.of());
  }
}
