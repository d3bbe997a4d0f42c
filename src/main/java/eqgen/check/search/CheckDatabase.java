package eqgen.check.search;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Comparators;
import com.google.common.collect.Streams;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.data.RowLoader;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.experiment.BuildFailure;
import eqgen.experiment.Comparison;
import eqgen.experiment.Databases;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Runner;
import eqgen.experiment.Side;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.ParameterBinder;
import eqgen.input.check.UserQuery;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one database that serves as both sides of a check. Each case's rows replace the last's. */
public final class CheckDatabase implements Databases {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final Duration SHORTEST_TIMEOUT = Duration.ofMillis(100);

  public final Effects effects;
  final Session session;
  final RowLoader loader;
  final List<UserQuery> queries;
  final DeclaredSchema schema;
  final CheckSettings settings;
  final Dialect dialect;
  final Runner runner;

  private final ParameterBinder binder;

  /** Queries that give 1 if the parameters meet an assumption. */
  private final List<String> assumed;

  private final @Nullable PortedSide port;
  private @Nullable Dataset loaded;
  private List<String> setup = List.of();
  private Dataset latest = Dataset.EMPTY;
  private long slowestNanos;

  /** {@code assumptions} are conditions on the parameters. */
  public CheckDatabase(
      Effects effects,
      Dialect dialect,
      RowLoader loader,
      List<UserQuery> queries,
      List<List<Token>> assumptions,
      @Nullable PortedSide port,
      CheckSettings settings) {
    this.effects = effects;
    this.dialect = dialect;
    this.session = effects.session();
    this.binder = effects.binder();
    this.schema = effects.schema();
    this.loader = loader;
    this.queries = queries;
    this.assumed =
        Sequences.map(
            assumptions, test -> "SELECT CASE WHEN " + Token.join(test) + " THEN 1 ELSE 0 END");
    this.port = port;
    boolean byValue = port != null || dialect.schema().values().booleansAreNumbers();
    this.runner =
        new Runner(this, byValue ? Comparison.Policy.BY_VALUE : Comparison.Policy.BY_KIND);
    this.settings = settings;
  }

  public Comparison.Policy policy() {
    return runner.policy();
  }

  boolean isPorted() {
    return port != null;
  }

  public UserQuery query(SideName side) {
    return queries.get(side == SideName.BASE ? 0 : 1);
  }

  /** Takes the case's rows out, which leaves the session outside a transaction. */
  void unload() {
    loader.clear();
    loaded = null;
  }

  /** Whether the case's parameters meet the assumptions. */
  boolean admits(Experiment experiment) {
    if (!assumed.isEmpty()) {
      unload();
    }
    return Sequences.all(
        assumed,
        sql ->
            binder.run(sql, experiment.last().arguments(), TIMEOUT) instanceof Outcome.Rows answer
                && answer.rows().get(0).get(0).show().equals("1"));
  }

  private void beforeLoad() {
    if (writes()) {
      loader.clear();
      effects.beforeLoad(TIMEOUT);
    }
  }

  /** The two queries on empty tables, from which each case is made. */
  public Experiment experiment() {
    Statement left = queries.get(0).statement();
    Statement right = queries.get(1).statement();
    Step step =
        settings.ignoreOrder()
            ? new Step.Read(left.withOrdered(false), right.withOrdered(false), Map.of())
            : new Step.Read(left, right, Map.of());
    return new Experiment(Dataset.EMPTY, Side.EMPTY, Side.EMPTY, List.of(step));
  }

  /** A time-out that is long enough to tell a query that hangs, once one is known to. */
  Duration shortTimeout() {
    Duration enough = Comparators.max(SHORTEST_TIMEOUT, Duration.ofNanos(4 * slowestNanos));
    return Comparators.min(enough, settings.timeout());
  }

  /** Runs both queries on those of the rows that the engine takes. */
  Observation attempt(Experiment experiment, Duration timeout) {
    restoreSettings();
    beforeLoad();
    latest = loader.load(experiment.data());
    loaded = latest;
    return runner.run(experiment.withData(latest), timeout);
  }

  /**
   * A case in which one query was stopped, with the other going first. Two queries that take about
   * as long as the time-out must not differ by luck, so it is at least three times the slowest that
   * finished.
   */
  Observation retry(Experiment loadedBefore) {
    return runner.runSwapped(
        loadedBefore, Comparators.max(settings.timeout(), Duration.ofNanos(3 * slowestNanos)));
  }

  /** A side's set-up is one of the dialect's ways to read tables in another order. */
  @Override
  public Optional<BuildFailure> prepare(Experiment experiment, SideName side) {
    List<String> wanted = experiment.side(side).setup();
    if (experiment.data().equals(loaded) && wanted.equals(setup)) {
      return Optional.empty();
    }
    restoreSettings();
    setup = wanted;
    if (load(experiment.data()) && wanted.stream().allMatch(this::execute)) {
      return Optional.empty();
    }
    loaded = null;
    return Optional.of(
        new BuildFailure(
            side, 0, "", new Outcome.Failure(ErrorClass.ERROR, "the engine refused the rows")));
  }

  /** The rest of a set-up is undone with the transaction that the rows were loaded in. */
  private void restoreSettings() {
    if (!setup.isEmpty()) {
      setup = List.of();
      binder.rules().forward().forEach(this::execute);
    }
  }

  @CanIgnoreReturnValue
  private boolean load(Dataset data) {
    latest = data;
    loaded = data;
    beforeLoad();
    return loader.loadAll(data);
  }

  @Override
  public Outcome ask(Step step, SideName side, Duration timeout) {
    long start = System.nanoTime();
    Outcome outcome =
        port != null && side == SideName.EQUIVALENT
            ? port.ask(step.statement(side).text(), step.arguments(), latest, timeout)
            : askHere(step, side, timeout);
    if (outcome instanceof Outcome.Failure failure && failure.isFault()) {
      throw new CannotTestException("the engine failed: " + failure.firstLine());
    } else if (outcome instanceof Outcome.Rows) {
      slowestNanos = Math.max(slowestNanos, System.nanoTime() - start);
    }
    return port == null ? outcome : PortedSide.comparable(outcome);
  }

  private Outcome askHere(Step step, SideName side, Duration timeout) {
    if (loaded == null) {
      load(latest);
      setup.forEach(this::execute);
    }
    UserQuery query = query(side);
    boolean migrates = side == SideName.EQUIVALENT && !effects.migration().isEmpty();
    boolean writes =
        !query.script().isEmpty() && step.statement(side).text().equals(query.statement().text());
    Outcome outcome = migrates ? effects.migrate(timeout) : Outcome.Rows.NONE;
    if (outcome instanceof Outcome.Rows) {
      outcome =
          writes
              ? effects.ofScript(query, step.arguments(), timeout)
              : binder.run(step.statement(side).text(), step.arguments(), timeout);
    }
    // On some engines an error spoils the transaction.
    loaded = migrates || writes || outcome instanceof Outcome.Failure ? null : loaded;
    return outcome;
  }

  public boolean writes() {
    return !queries.get(0).script().isEmpty();
  }

  /** Whether a script has changed a row of the case, or returned one. */
  boolean hasEffect(Observation run) {
    prepare(run.experiment(), SideName.BASE);
    return !Effects.part(effects.tables(TIMEOUT), tag -> true)
        .equals(Effects.part(run.base(), tag -> !tag.equals(Effects.AFFECTED)));
  }

  /** Runs a statement of the dialect's, for each table if it names {t}. False if one fails. */
  private boolean execute(String template) {
    Stream<String> statements =
        template.contains("{t}")
            ? schema.tables().stream().map(table -> template.replace("{t}", table.sql()))
            : Stream.of(template);
    return statements.allMatch(sql -> session.run(sql, TIMEOUT) instanceof Outcome.Rows);
  }

  /** What was seen as a case, with these tables read back from the engine. */
  Case show(int number, Observation seen, List<DeclaredTable> tables) {
    prepare(seen.experiment(), SideName.BASE);
    Agreement agreement = Agreement.of(seen);
    List<Case.Grid> grids = new ArrayList<>();
    for (DeclaredTable table : tables) {
      String columns = table.columns().stream().map(DeclaredColumn::sql).collect(joining(", "));
      Outcome rows = session.run("SELECT " + columns + " FROM " + table.sql(), TIMEOUT);
      List<String> names = Sequences.map(table.columns(), DeclaredColumn::name);
      grids.add(grid(table.name(), names, rows, rows, Agreement.SAME));
    }
    return new Case(
        number,
        agreement,
        grids,
        seen.experiment().last().arguments(),
        grid("left", queries.get(0).columns(), seen.base(), seen.equivalent(), agreement),
        grid("right", queries.get(1).columns(), seen.equivalent(), seen.base(), agreement),
        writes() ? Sequences.map(queries, effects::headings) : List.of());
  }

  private Case.Grid grid(
      String name, List<String> columns, Outcome outcome, Outcome other, Agreement agreement) {
    if (outcome instanceof Outcome.Failure failure) {
      String how = Agreement.wasStopped(failure) ? "stopped: " : "failed: ";
      return new Case.Grid(name, columns, List.of(), 0, how + failure.firstLine());
    }
    List<List<Value>> rows = ((Outcome.Rows) outcome).rows();
    List<Boolean> marks =
        agreement != Agreement.SAME && other instanceof Outcome.Rows others
            ? Comparison.marks(
                rows, others.rows(), runner.policy(), agreement == Agreement.ORDER_ONLY)
            : Collections.nCopies(rows.size(), false);
    List<Case.Row> marked = Streams.zip(rows.stream(), marks.stream(), Case.Row::new).toList();
    return new Case.Grid(name, columns, marked, rows.size(), "");
  }
}
