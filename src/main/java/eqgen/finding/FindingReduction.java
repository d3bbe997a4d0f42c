package eqgen.finding;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.edit.ExprEdits;
import eqgen.edit.QueryEdits;
import eqgen.edit.Reducer;
import eqgen.edit.Rephrasings;
import eqgen.edit.RowEdits;
import eqgen.edit.ScriptColumnEdits;
import eqgen.edit.ScriptEdits;
import eqgen.edit.SetupEdits;
import eqgen.edit.StatementEdits;
import eqgen.edit.TokenEdits;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.answer.SingleAnswerProof;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.answer.TypeMismatches;
import eqgen.experiment.file.FindingFile;
import eqgen.generate.edit.ObjectEdits;
import eqgen.generate.edit.RecipeEdits;
import eqgen.generate.edit.TableEdits;
import eqgen.generate.query.TypedQueries;
import eqgen.oracle.Oracle;
import eqgen.oracle.Oracles;
import eqgen.sql.Expr;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Reduces a confirmed difference for as long as it fails in the same way and still proves a bug.
 */
final class FindingReduction {
  private static final Duration BUDGET = Duration.ofSeconds(20);

  /**
   * Each step that keeps a crash, a hang or a big table costs a new process, a whole time-out or a
   * new load.
   */
  static final Duration SLOW_BUDGET = Duration.ofSeconds(60);

  private static final int CONSTANTS = 4;
  private static final Statement NO_QUERY = Statement.outside(FindingFile.FILLER);

  private static final List<Reducer.Pass> SCRIPT_PASSES =
      List.of(
          experiment ->
              experiment.query().text().equals(FindingFile.FILLER)
                  ? ScriptEdits.storedQueries(experiment)
                  : List.of(),
          ofSetup(ScriptEdits::fewerRows),
          ofSetup(ScriptColumnEdits::fewerColumns),
          TokenEdits::ofQuery,
          TokenEdits::ofSetup);

  private final Dialect dialect;
  private final Reproducer reproducer;
  private final StatementEdits statements;
  private final Observation start;
  private final long mismatches;
  private final Set<List<List<String>>> passing = new HashSet<>();
  private final ListMultimap<List<List<String>>, Experiment> kept = ArrayListMultimap.create();

  FindingReduction(Reproducer reproducer, Observation start) {
    this.dialect = reproducer.build().dialect();
    this.reproducer = reproducer;
    this.statements = new StatementEdits(dialect);
    this.start = start;
    Statement query = start.experiment().query();
    this.mismatches =
        query.isOutside()
            ? 0
            : TypeMismatches.in(query.tree(), new TableTypes(start.experiment().data().asTables()));
  }

  /**
   * The smallest case found, shown once more in new databases; else the one it started from, which
   * must show in new databases.
   */
  Observation reduce() {
    boolean slow =
        start.kind() == Difference.HANG
            || start.kind() == Difference.CRASH
            || start.experiment().data().isBig();
    return verified(run(new Reducer(start, this::stillFails, slow ? SLOW_BUDGET : BUDGET)))
        .or(
            () ->
                slow
                    ? Optional.empty()
                    : new FindingReduction(reproducer, start).reduceInNewDatabases())
        .orElse(start);
  }

  /**
   * Candidates with the same set-up usually share a database. If the engine keeps something from
   * one query to the next, a candidate may then fail only because an earlier one ran.
   */
  private Optional<Observation> reduceInNewDatabases() {
    return verified(run(new Reducer(start, this::failsInNewDatabases, BUDGET)));
  }

  private Optional<Observation> failsInNewDatabases(Experiment candidate) {
    reproducer.build().forget();
    return stillFails(candidate);
  }

  /** What a reduction that was given some time came to. */
  record Progress(Observation best, boolean finished) {}

  Progress reduceFor(Duration time) {
    Reducer reducer = new Reducer(start, this::stillFails, time);
    return new Progress(run(reducer), reducer.hasTime());
  }

  /** The reduced case as it shows in new databases. */
  Optional<Observation> verified(Observation smallest) {
    return start.kind() == Difference.HANG
        ? reproducer.endless(smallest.experiment())
        : reproducer.runWithRetries(smallest.experiment());
  }

  /**
   * The cheap part of a reduction, which shows what a difference needs: its steps, its query and
   * its objects. It ends early with a case that {@code isExplained}.
   */
  Observation outline(Predicate<Observation> isExplained) {
    Reducer reducer = new Reducer(start, this::stillFails, BUDGET);
    reducer.run(List.of(statements::resolved));
    return reducer.runUntil(
        ImmutableList.<Reducer.Pass>builder()
            .add(
                SetupEdits::fewerSteps,
                SetupEdits::lessSetup,
                new RowEdits(tableEdits())::farFewerRows)
            .addAll(Oracles.passes(dialect).coarse())
            .add(inQuery(QueryEdits::ofStructure), tableEdits()::fewerTables)
            .add(ObjectEdits::fewerLayers, inQuery(ExprEdits::of))
            .add(tableEdits().objects()::plainerBuilders, this::rephrased)
            .build(),
        isExplained);
  }

  private Observation run(Reducer reducer) {
    if (start.base().isFault()) {
      reducer.run(List.of(ScriptEdits::rewrittenQueries));
    }
    reducer.run(List.of(statements::resolved));
    if (start.experiment().data().isBig()) {
      reducer.run(
          List.of(
              RecipeEdits::plainRows,
              inQuery(QueryEdits::singleOutputs),
              TableEdits::fewerColumns));
    }
    reducer.run(passes());
    return reducer.run(
        start.kind() == Difference.WRONG_ROWS
            ? List.of(inQuery(QueryEdits::showingValues), inQuery(QueryEdits::ofAliases))
            : List.of(inQuery(QueryEdits::ofAliases)));
  }

  private TableEdits tableEdits() {
    return new TableEdits(dialect, statements, new ObjectEdits(dialect, statements));
  }

  /**
   * As {@link #reduce}, from the first of these candidates that still fails; empty if none does.
   */
  Optional<Observation> reduceFrom(Reducer.Pass leap) {
    return leap.candidates(start.experiment()).stream()
        .flatMap(candidate -> stillFails(candidate).stream())
        .findFirst()
        .map(seen -> new FindingReduction(reproducer, seen).reduce());
  }

  /** Those that can remove the most come first. */
  private List<Reducer.Pass> passes() {
    TableEdits tables = tableEdits();
    ObjectEdits objects = tables.objects();
    RowEdits rows = new RowEdits(tables);
    Oracle.Passes own = Oracles.passes(dialect);
    return ImmutableList.<Reducer.Pass>builder()
        .add(
            SetupEdits::lessSetup,
            RecipeEdits::plainRows,
            RecipeEdits::farFewerRows,
            rows::farFewerRows)
        .addAll(own.coarse())
        .add(SetupEdits::fewerSteps, tables::fewerTables, ObjectEdits::fewerLayers)
        .add(new FoldedSteps(reproducer.build()))
        // A fault in building needs no query, and would be left with any scrap of one.
        .add(
            experiment ->
                experiment.query().isOutside()
                    ? List.of(experiment.withQuery(NO_QUERY))
                    : List.of())
        .add(inQuery(QueryEdits::ofStructure), inQuery(ExprEdits::of))
        .addAll(own.fine())
        .addAll(
            start.experiment().isScripted() && start.experiment().query().isOutside()
                ? SCRIPT_PASSES
                : List.of())
        .add(rows::fewerRows, TableEdits::fewerColumns, RecipeEdits::plainerRecipes)
        .add(
            objects::smallerFragments,
            objects::plainerBuilders,
            RecipeEdits::fewerRows,
            tables::plainerTypes)
        .add(
            TableEdits.onFewRows(tables::allValuesAlike),
            TableEdits.onFewRows(rows::plainerEverywhere),
            TableEdits.onFewRows(rows::plainerCells))
        .add(this::rephrased)
        .build();
  }

  /** Edits of a file's text make its last step mere text too, so that step is put back. */
  private static Reducer.Pass ofSetup(Reducer.Pass pass) {
    return experiment ->
        Lists.transform(pass.candidates(experiment), edit -> edit.withSteps(experiment.steps()));
  }

  private List<Experiment> rephrased(Experiment experiment) {
    return inQuery(query -> Rephrasings.of(query, constants(experiment))).candidates(experiment);
  }

  private List<Expr> constants(Experiment experiment) {
    return TableEdits.values(experiment).stream()
        .filter(value -> !(value instanceof Value.Null))
        .limit(CONSTANTS)
        .<Expr>map(value -> dialect.literals().literal(Kind.ANY, value))
        .toList();
  }

  private Reducer.Pass inQuery(Function<Query, List<Query>> edits) {
    // What shows that an object's rows are wrong must stay a plain read of it.
    Predicate<Query> isPlain =
        query -> Sequences.all(Trees.exprs(query), Expr.Ref.class::isInstance);
    return start.kind() == Difference.OBJECT
        ? experiment ->
            statements.of(experiment, query -> Sequences.filter(edits.apply(query), isPlain))
        : experiment -> statements.of(experiment, edits);
  }

  /**
   * Other rows or columns can take a statement's single answer away, and can make a builder
   * decline.
   */
  private Optional<Experiment> validated(Experiment edited) {
    return Optional.of(edited)
        .filter(candidate -> candidate.equivalent().layout().fits(candidate.data()))
        .flatMap(
            candidate ->
                candidate.last().hasQuery() ? withProvenQuery(candidate) : Optional.of(candidate))
        .flatMap(candidate -> Oracles.validated(candidate, dialect));
  }

  private Optional<Experiment> withProvenQuery(Experiment candidate) {
    TableTypes types = TableTypes.of(candidate);
    Statement query = candidate.query();
    Optional<Statement> proven =
        query.isOutside()
            ? Optional.of(SingleAnswerProof.withOrder(query, types, dialect))
            : !dialect.workload().lenient() && TypeMismatches.in(query.tree(), types) > mismatches
                ? Optional.empty()
                : TypedQueries.statement(query.tree(), types, dialect);
    return proven
        .map(candidate::withQuery)
        .map(
            sound ->
                sound.last() instanceof Step.Transformed step
                    ? sound.withLast(step.refreshed(dialect, sound))
                    : sound);
  }

  private Optional<Observation> stillFails(Experiment edited) {
    Experiment candidate = validated(edited).orElse(null);
    if (candidate == null) {
      return Optional.empty();
    }
    List<List<String>> text =
        Stream.of(SideName.values())
            .flatMap(side -> Stream.of(candidate.script(side), candidate.last().asked(side)))
            .toList();
    // Validation may undo an edit, and keeping the same experiment again would never end.
    if (passing.contains(text) || kept.containsEntry(text, candidate)) {
      return Optional.empty();
    }
    Optional<Observation> seen =
        reproducer
            .quick(candidate)
            .filter(
                again ->
                    Answers.haveSameError(again, start) && reproducer.objection(again).isEmpty());
    if (seen.isEmpty()) {
      passing.add(text);
    } else {
      kept.put(text, candidate);
    }
    return seen;
  }
}
