package eqgen.check.search;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Comparators;
import eqgen.check.input.ParameterBinder;
import eqgen.check.input.UserQuery;
import eqgen.core.CannotTestException;
import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.data.RowLoader;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The database on which both queries run, one trial after another. */
public final class CheckDatabase {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final Duration LEAST_PATIENCE = Duration.ofMillis(100);

  private final Session session;
  private final RowLoader loader;
  private final ParameterBinder binder;
  private final List<UserQuery> queries;
  private final DeclaredSchema schema;
  private final CheckSettings settings;
  private final BooleanSupplier stopped;
  private Dataset loaded = Dataset.EMPTY;
  private boolean spoilt;
  private long slowestNanos;

  public CheckDatabase(
      Session session,
      RowLoader loader,
      ParameterBinder binder,
      List<UserQuery> queries,
      DeclaredSchema schema,
      CheckSettings settings,
      BooleanSupplier stopped) {
    this.session = session;
    this.loader = loader;
    this.binder = binder;
    this.queries = queries;
    this.schema = schema;
    this.settings = settings;
    this.stopped = stopped;
  }

  public List<UserQuery> queries() {
    return queries;
  }

  public RowLoader loader() {
    return loader;
  }

  public DeclaredSchema schema() {
    return schema;
  }

  boolean ordered() {
    return !settings.ignoreOrder() && queries.get(0).ordered() && queries.get(1).ordered();
  }

  /** A time-out that is long enough to tell a query that hangs, once one is known to. */
  Duration shortTimeout() {
    Duration enough = Comparators.max(LEAST_PATIENCE, Duration.ofNanos(4 * slowestNanos));
    return Comparators.min(enough, settings.timeout());
  }

  /** Runs both queries on those of the rows that the engine takes. */
  Run attempt(Trial trial, Duration timeout) {
    loaded = loader.load(trial.data());
    spoilt = false;
    return both(trial.with(loaded), timeout);
  }

  /** Runs both queries on just these rows; empty if the engine refuses one. */
  Optional<Run> run(Trial trial, Duration timeout) {
    return load(trial.data()) ? Optional.of(both(trial, timeout)) : Optional.empty();
  }

  boolean load(Dataset data) {
    loaded = data;
    spoilt = false;
    return loader.loadAll(data);
  }

  private Run both(Trial trial, Duration timeout) {
    Outcome left = ask(queries.get(0).text(), trial, timeout);
    Outcome right = ask(queries.get(1).text(), trial, timeout);
    return new Run(trial, left, right, Agreement.of(left, right, ordered()));
  }

  /** Runs one query on the rows that were loaded last. */
  Outcome ask(ParameterBinder.Text query, Trial trial, Duration timeout) {
    if (spoilt) {
      load(loaded);
    }
    long start = System.nanoTime();
    Outcome outcome = binder.run(query, trial.arguments(), timeout);
    if (stopped.getAsBoolean()) {
      throw new CannotTestException("stopped before the end");
    } else if (outcome instanceof Outcome.Failure failure) {
      if (failure.isFault() || failure.is(ErrorClass.LOST)) {
        throw new CannotTestException("the engine failed: " + failure.firstLine());
      }
      // On some engines an error spoils the transaction.
      spoilt = true;
    } else {
      slowestNanos = Math.max(slowestNanos, System.nanoTime() - start);
    }
    return outcome;
  }

  /** Runs a statement of the dialect's, for each table if it names {t}. False if one fails. */
  boolean execute(String template) {
    Stream<String> statements =
        template.contains("{t}")
            ? schema.tables().stream().map(table -> template.replace("{t}", table.sql()))
            : Stream.of(template);
    return statements.allMatch(sql -> session.run(sql, TIMEOUT) instanceof Outcome.Rows);
  }

  /** The run as a case, with these tables read back from the engine. */
  Case show(int number, Run run, List<DeclaredTable> tables) {
    if (spoilt || !loaded.equals(run.trial().data())) {
      load(run.trial().data());
    }
    List<Case.Grid> grids = new ArrayList<>();
    for (DeclaredTable table : tables) {
      String columns = table.columns().stream().map(DeclaredColumn::sql).collect(joining(", "));
      Outcome rows = session.run("SELECT " + columns + " FROM " + table.sql(), TIMEOUT);
      grids.add(
          grid(
              table.name(),
              table.columns().stream().map(DeclaredColumn::name).toList(),
              rows,
              rows,
              Agreement.SAME));
    }
    return new Case(
        number,
        run.agreement(),
        grids,
        run.trial().arguments(),
        grid("left", queries.get(0).columns(), run.left(), run.right(), run.agreement()),
        grid("right", queries.get(1).columns(), run.right(), run.left(), run.agreement()));
  }

  private static Case.Grid grid(
      String name, List<String> columns, Outcome outcome, Outcome other, Agreement agreement) {
    if (outcome instanceof Outcome.Failure failure) {
      String how =
          failure.is(ErrorClass.TIMEOUT) || failure.is(ErrorClass.TOO_MANY_ROWS)
              ? "stopped: "
              : "failed: ";
      return new Case.Grid(name, columns, List.of(), 0, how + failure.firstLine());
    }
    List<List<Value>> rows = ((Outcome.Rows) outcome).rows();
    List<Boolean> marks =
        agreement != Agreement.SAME && other instanceof Outcome.Rows others
            ? agreement.marks(rows, others.rows())
            : Collections.nCopies(rows.size(), false);
    return new Case.Grid(
        name,
        columns,
        IntStream.range(0, rows.size())
            .mapToObj(i -> new Case.Row(rows.get(i), marks.get(i)))
            .toList(),
        rows.size(),
        "");
  }
}
