package eqgen.finding;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.Confinement;
import eqgen.edit.Reducer;
import eqgen.edit.ScriptColumnEdits;
import eqgen.edit.ScriptEdits;
import eqgen.edit.ViewEdits;
import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Side;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.generate.object.Ddl;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Reduces the statements by which one side of a finding makes the relations that its query reads.
 * {@link FindingReduction} keeps or removes each builder whole, and so leaves the helper tables,
 * columns and casts of those that it keeps.
 *
 * <p>The query stays as it is. An edit is kept if the query gives the same answer, and each
 * relation that it reads has the same rows, types and collations in the columns that it names. The
 * right answer is then the same too, provided that those rows were right to begin with. So both
 * sides must agree on them. Nothing vouches for the rows that a rewrite stores on one side, so the
 * statements that compute them stay as they are too.
 */
final class SetupReduction {
  private static final Duration BUDGET = Duration.ofSeconds(10);

  private final RunningBuild build;
  private final Observation finding;
  private final SideName side;
  private final Experiment whole;
  private final Experiment start;
  private final List<String> fixed;
  private final List<Table> read;
  private final Set<List<String>> tried = new HashSet<>();

  private SetupReduction(RunningBuild build, Observation finding, FindingFile file, SideName side) {
    this.build = build;
    this.finding = finding;
    this.side = side;
    this.whole = file.experiment();
    Statement query = whole.last().statement(side);
    // The edits of a script change both sides alike, so both are given this side's.
    this.start = whole.withBothSides(any -> whole.side(side)).withLast(new Step.Read(query));
    List<String> asked = file.section(side).queries();
    List<String> storing =
        isFault()
            ? List.of()
            : Sequences.filter(asked.subList(0, asked.size() - 1), sql -> !sql.startsWith("DROP "));
    // A setting may change what the query means, and only the dialect knows which do.
    this.fixed =
        Sequences.concat(storing, Sequences.filter(start.base().setup(), Outline::isSetting));
    this.read =
        relationsReadBy(String.join("\n", Sequences.concat(storing, List.of(query.text()))));
  }

  /** The file with each side reduced, if either gets smaller. */
  static Optional<FindingFile> of(FindingFile file, Observation finding, RunningBuild build) {
    SideName wrong = file.wrongOrEquivalent();
    Experiment original = finding.experiment();
    Experiment scripts = file.experiment();
    if (!original.last().hasQuery()
        || original.isScripted()
        || original.steps().size() > 1
        || original.data().isBig()
        || finding.kind() == Difference.OBJECT
        || finding.kind() == Difference.HANG
        || finding.killedTheServer()) {
      return Optional.empty();
    }
    Side smaller = new SetupReduction(build, finding, file, wrong).reduce(true);
    // Where the objects differ, those of the right side are the evidence for its answer.
    Side other =
        new SetupReduction(build, finding, file, wrong.other()).reduce(original.sameObjects());
    if (smaller.equals(scripts.side(wrong)) && other.equals(scripts.side(wrong.other()))) {
      return Optional.empty();
    }
    return Optional.of(
        FindingFile.of(
            file.without(Set.of(Headers.EXPERIMENT, "object")).header(),
            scripts.withSide(wrong, any -> smaller).withSide(wrong.other(), any -> other),
            List.of()));
  }

  /** Each has only the columns that the query names, unless it takes them all. */
  private List<Table> relationsReadBy(String sql) {
    Set<String> words = Lexer.code(sql).stream().map(Token::word).collect(toSet());
    boolean all = words.contains("natural") || sql.replace("(*)", "").contains("*");
    Map<String, Table> relations = new LinkedHashMap<>();
    Sequences.concat(ScriptEdits.tables(start), finding.experiment().data().asTables())
        .forEach(table -> relations.put(table.name(), table));
    Predicate<Column> isRead = column -> all || words.contains(Token.wordOf(column.name()));
    return relations.values().stream()
        .filter(table -> words.contains(Token.wordOf(table.name())))
        .map(table -> new Table(table.name(), Sequences.filter(table.columns(), isRead), List.of()))
        .toList();
  }

  /** With {@code objects}, also the views and the statements that compute a table's rows. */
  private Side reduce(boolean objects) {
    List<String> setup = start.base().setup();
    // A prepared statement reads what an earlier line names.
    if (Sequences.any(setup, line -> Directive.of(line).isPresent())
        || !Confinement.onlyReads(Lexer.code(start.query().text()))
        || !build.prepares(start, side)) {
      return start.base();
    }
    State before = state();
    if (!isFault()
        && !(Sequences.all(before.rows(), Outcome.Rows.class::isInstance)
            && sidesHoldTheSameRows())) {
      return start.base();
    }
    List<Reducer.Pass> passes = new ArrayList<>(List.of(ScriptEdits::fewerCommonStatements));
    if (objects) {
      passes.addAll(
          List.of(
              ofScript(ViewEdits::bypassed),
              ofScript(script -> ViewEdits.smallerDefinitions(script, isFault())),
              this::storedRows));
    }
    passes.addAll(List.of(ScriptColumnEdits::fewerColumns, ScriptEdits::fewerRows));
    Side smallest =
        new Reducer(
                Observation.of(start, finding.differ()),
                candidate -> stillFails(candidate.withSteps(start.steps()), before),
                BUDGET)
            .run(passes)
            .experiment()
            .base();
    build.forget();
    return smallest;
  }

  /** The object check has read all columns, and a read of fewer may be the very fault. */
  private boolean sidesHoldTheSameRows() {
    if (finding.outcome(side.other()).isFault()) {
      return true;
    }
    List<String> common = Sequences.map(finding.experiment().data().asTables(), Table::name);
    return build.prepares(whole, side.other())
        && Sequences.all(
            Sequences.filter(read, table -> common.contains(table.name())),
            table ->
                Answers.haveSameRows(
                    build.ask(side, rowsOf(table)), build.ask(side.other(), rowsOf(table))));
  }

  private static String rowsOf(Table table) {
    return table.columns().isEmpty()
        ? "SELECT 1 FROM " + table.name()
        : Ddl.selectAll(table.name(), table.columns());
  }

  private static Reducer.Pass ofScript(Function<List<String>, List<List<String>>> edits) {
    return experiment ->
        Lists.transform(
            edits.apply(experiment.base().setup()),
            script -> experiment.withBothSides(own -> own.withSetup(script)));
  }

  /**
   * For each table whose rows are computed, the script with one INSERT of those rows in the place
   * of its writes.
   */
  private List<Experiment> storedRows(Experiment experiment) {
    List<String> script = experiment.base().setup();
    List<List<String>> edits = new ArrayList<>();
    for (Table table : ScriptEdits.tables(experiment)) {
      List<String> writes = Sequences.filter(script, sql -> ScriptEdits.writesTo(sql, table));
      if (Sequences.any(writes, sql -> !sql.matches("(?is)INSERT INTO \\S+ VALUES .*"))
          && build.answer(experiment.withLast(Step.CompareTable.of(table)), side)
              instanceof Outcome.Rows rows
          && !rows.rows().isEmpty()) {
        String insert =
            rows.rows().stream()
                .map(
                    row ->
                        row.stream()
                            .map(build.dialect().literals()::sql)
                            .collect(joining(", ", "(", ")")))
                .collect(joining(", ", "INSERT INTO " + table.name() + " VALUES ", ""));
        edits.add(
            Sequences.filter(
                Sequences.with(script, script.indexOf(writes.get(0)), insert),
                sql -> sql.equals(insert) || !writes.contains(sql)));
      }
    }
    return ofScript(any -> edits).candidates(experiment);
  }

  private Optional<Observation> stillFails(Experiment candidate, State before) {
    List<String> script = candidate.base().setup();
    boolean kept =
        tried.add(script)
            && script.containsAll(fixed)
            && givesTheSame(build.answer(candidate, side))
            && (isFault() || before.includes(state()));
    return kept ? Optional.of(Observation.of(candidate, finding.differ())) : Optional.empty();
  }

  private boolean givesTheSame(Outcome answer) {
    return finding.outcome(side) instanceof Outcome.Failure failure
        ? answer instanceof Outcome.Failure again
            && again.errorClass() == failure.errorClass()
            && again.firstLine().equals(failure.firstLine())
        : Answers.agree(finding.experiment(), finding.outcome(side), answer);
  }

  /** A crash or an internal error is a bug whatever the relations hold. */
  private boolean isFault() {
    return finding.outcome(side).isFault();
  }

  /**
   * The rows of the relations that the query reads, and what the dialect's checks say of their
   * types and collations.
   */
  private record State(List<Outcome> rows, List<Outcome> properties) {
    /**
     * A check may list every column of a relation, so one that has lost a column gives fewer rows.
     */
    boolean includes(State now) {
      return Streams.zip(rows.stream(), now.rows.stream(), Answers::haveSameRows)
              .allMatch(same -> same)
          && Streams.zip(
                  properties.stream(),
                  now.properties.stream(),
                  (old, its) ->
                      old instanceof Outcome.Rows all
                          ? its instanceof Outcome.Rows some && all.rows().containsAll(some.rows())
                          : its instanceof Outcome.Failure)
              .allMatch(same -> same);
    }
  }

  private State state() {
    List<Table> tables = isFault() ? List.of() : read;
    return new State(
        Sequences.map(tables, table -> build.ask(side, rowsOf(table))),
        TableComparison.probes(tables, build.dialect())
            .flatMap(List::stream)
            .map(sql -> build.ask(side, sql))
            .toList());
  }
}
