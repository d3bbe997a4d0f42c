package eqgen.probe;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import eqgen.core.CannotTestException;
import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.ExecutionRules;
import eqgen.dialect.Weights;
import eqgen.dialect.Workload;
import eqgen.dialect.WriteRules;
import eqgen.engine.Outcome;
import eqgen.experiment.BuildFailure;
import eqgen.experiment.Difference;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerPool;
import eqgen.generate.object.EquivalentObject;
import eqgen.generate.object.ObjectGenerator;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.SqlFragment;
import eqgen.generate.query.UsedFeatures;
import eqgen.generate.write.WriteTrials;
import eqgen.oracle.Oracles;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.Operators;
import eqgen.sql.Template;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Finds out once which types, builders and query features this build of the engine accepts, so that
 * no round is wasted on the others.
 */
public final class CapabilityProbe {

  /** What the key of a function begins with, if the build lacks only some of its spellings. */
  public static final String SPELLING = "spelling ";

  private static final int FORMS_AT_ONCE = 24;

  private final Dialect dialect;
  private final SideName side;
  private final TrialQueries queries;
  private final Map<String, Omission> omitted = new ConcurrentSkipListMap<>();

  private final Map<Form, Set<String>> refusedSpellings = new ConcurrentHashMap<>();
  private final AtomicInteger tables = new AtomicInteger();

  /**
   * The dialect less what a build lacks, and those things by their keys. Of two builds, the other
   * one lacks those in {@code otherLacks}.
   */
  public record Result(Dialect dialect, Map<String, Omission> omitted, Set<String> otherLacks) {}

  /** The statement that failed, and an experiment that shows it again. */
  public record Omission(String statement, Outcome.Failure failure, Experiment experiment) {
    /** One that is never a finding, since the build may rightly lack the thing. */
    static Omission excused(String statement, String message, Experiment experiment) {
      return new Omission(statement, new Outcome.Failure(ErrorClass.LIMIT, message), experiment);
    }

    public Observation seen(boolean onBothSides) {
      return Observation.of(
          onBothSides ? experiment.withSameObjects() : experiment,
          new Verdict.Differ(
              failure.is(ErrorClass.CRASH) ? Difference.CRASH : Difference.ERROR,
              Outcome.Failure.NOT_RUN,
              failure));
    }

    /** As against a time-out, a limit or a right that our login lacks. */
    public boolean isRefusal(Dialect dialect) {
      return !failure.isFault()
          && !failure.is(ErrorClass.TIMEOUT)
          && !failure.is(ErrorClass.LIMIT)
          && !dialect.connector().errors().lacksRight(failure.message());
    }
  }

  private CapabilityProbe(Dialect dialect, SideName side, WorkerClient worker) {
    this.dialect = dialect;
    this.side = side;
    worker.build(side, List.of());
    this.queries =
        new TrialQueries(
            dialect,
            worker.ask(side, "SELECT 1", dialect.limits().timeout().multipliedBy(10))
                instanceof Outcome.Failure);
  }

  private void prepare(WorkerClient worker) {
    require(worker, ObjectLayout.plain(dialect, List.of(), queries.setup()), side);
  }

  /** Sets up a side without which nothing can be tried. */
  public static void require(WorkerClient worker, Experiment experiment, SideName side) {
    BuildFailure refusal = worker.prepare(experiment, side).orElse(null);
    if (refusal != null) {
      throw new CannotTestException(
          "the engine refuses " + refusal.sql() + ": " + refusal.failure().firstLine());
    }
  }

  public static Result of(Dialect dialect, WorkerPool pool) {
    if (!pool.first().hasTwoBuilds()) {
      return of(dialect, pool, SideName.EQUIVALENT);
    }
    Result other = of(dialect, pool, SideName.BASE);
    Result own = of(other.dialect(), pool, SideName.EQUIVALENT);
    Map<String, Omission> either = new TreeMap<>(other.omitted());
    either.putAll(own.omitted());
    return new Result(own.dialect(), either, other.omitted().keySet());
  }

  private static Result of(Dialect dialect, WorkerPool pool, SideName side) {
    CapabilityProbe probe = new CapabilityProbe(dialect, side, pool.first());
    // Trials share a database, and those of an earlier probe had the same names.
    pool.onEach(WorkerClient::forget);
    probe.prepare(pool.first());
    List<ColumnType> types = probe.types(pool.first());
    List<Consumer<WorkerClient>> trials = new ArrayList<>();
    for (BuilderDefinition builder : Sweep.builders(dialect)) {
      for (String variant : builder.variants()) {
        trials.add(worker -> probe.tryBuilder(worker, builder, variant));
      }
    }
    Lists.partition(dialect.workload().forms(), FORMS_AT_ONCE)
        .forEach(forms -> trials.add(worker -> probe.tryForms(worker, forms)));
    trials.add(probe::tryClauses);
    trials.add(probe::trySwitches);
    pool.forEach(
        trials,
        (worker, trial) -> {
          probe.prepare(worker);
          trial.accept(worker);
        });
    Dialect limited = probe.limited(types);
    WriteRules writes =
        new WriteTrials(
                limited,
                pool.first(),
                (key, sql, failure, experiment) ->
                    probe.omitted.put(key, new Omission(sql, failure, experiment)))
            .limited();
    Dialect accepted = limited.with(writes).with(probe.execution(limited, pool.first()));
    return new Result(
        InheritanceProbe.limited(accepted, pool, probe.omitted), probe.omitted, Set.of());
  }

  /**
   * A mode may need a part that the build leaves out, or a right, so its lack is never a finding.
   */
  private ExecutionRules execution(Dialect limited, WorkerClient worker) {
    Experiment plain = ObjectLayout.plain(limited, List.of(tableOf(limited.keyType())), List.of());
    ExecutionRules rules = limited.execution();
    for (ExecutionRules.Mode mode : rules.modes()) {
      Experiment trial = Oracles.inMode(mode, plain, limited, new Seed(0));
      BuildFailure refusal = worker.build(side, trial.script(SideName.EQUIVALENT)).orElse(null);
      if (refusal != null) {
        omitted.put(
            "mode " + mode.name(),
            Omission.excused(refusal.sql(), refusal.failure().message(), trial));
      }
    }
    rules = rules.withModes(Sequences.filter(rules.modes(), mode -> has("mode " + mode.name())));
    boolean digests =
        rules.big().sizes().isEmpty()
            || worker.build(side, List.of(Directive.DIGEST.line())).isEmpty();
    worker.forget();
    return digests ? rules : rules.upTo(0);
  }

  private List<ColumnType> types(WorkerClient worker) {
    for (ColumnType type : dialect.types()) {
      ask(worker, "type " + type.name(), queries.of(type));
    }
    List<ColumnType> types =
        dialect.types().stream().filter(type -> has("type " + type.name())).toList();
    if (types.isEmpty()) {
      throw new CannotTestException(
          "the engine accepts none of the dialect's types: "
              + Maps.transformValues(
                  omitted,
                  omission -> omission.statement() + " => " + omission.failure().firstLine()));
    }
    return types;
  }

  private void tryBuilder(WorkerClient worker, BuilderDefinition definition, String variant) {
    ObjectGenerator generator = new ObjectGenerator(dialect, (table, seed) -> nullTest(table));
    Optional<EquivalentObject> object =
        generator.alone(tableFor(definition), definition, variant, new Seed(0));
    if (object.isEmpty()) {
      return;
    }
    Experiment read =
        ObjectLayout.of(dialect, object.get())
            .withSteps(List.of(Step.CompareTable.of(object.get().table())));
    for (String sql : Sequences.concat(object.get().script(), List.of(read.query().text()))) {
      if (!ask(worker, key(definition, variant), sql, read)) {
        // The statement may have left a transaction open, or a setting changed.
        worker.forget();
        return;
      }
    }
  }

  private static Optional<SqlFragment> nullTest(Table table) {
    Expr column = new Expr.Ref("", table.columns().get(0).name());
    return Optional.of(
        SqlFragment.of(Operators.compare(column, "IS", new Expr.Literal(Kind.ANY, "NULL"))));
  }

  /** One row of two columns that suit the builder. All trials share a database, so names differ. */
  private Table tableFor(BuilderDefinition definition) {

    return tableOf(
        dialect.types().stream()
            .filter(definition.columns()::allow)
            .findFirst()
            .orElse(dialect.keyType()));
  }

  private Table tableOf(ColumnType type) {
    Value value =
        type.kind() == Kind.INT
            ? Value.of(1)
            : type.kind() == Kind.TEXT ? new Value.Text("a") : Value.NULL;
    List<Column> columns =
        List.of(
            new Column(Column.nameFor(type, 1), type), new Column(Column.nameFor(type, 2), type));
    return new Table("t" + tables.incrementAndGet(), columns, List.of(List.of(value, value)));
  }

  public static String key(BuilderDefinition definition, String variant) {
    return "builder "
        + definition.name()
        + (definition.variants().size() > 1
            ? "#" + (definition.variants().indexOf(variant) + 1)
            : "");
  }

  private void tryForms(WorkerClient worker, List<Form> forms) {
    doubtful(worker, forms)
        .forEach(form -> ask(worker, UsedFeatures.of(form), queries.of(List.of(form))));
    Map<Form, Form> others = new LinkedHashMap<>();
    for (Form form : Sequences.filter(forms, option -> has(UsedFeatures.of(option)))) {
      Template.spellings(form.sql()).stream()
          .skip(1)
          .forEach(sql -> others.put(form.spelled(sql), form));
    }
    for (List<Form> some : Iterables.partition(others.keySet(), FORMS_AT_ONCE)) {
      doubtful(worker, some)
          .forEach(other -> trySpelling(worker, requireNonNull(others.get(other)), other));
    }
  }

  /** Most forms work, so they are tried together. These are the ones to try alone. */
  private List<Form> doubtful(WorkerClient worker, List<Form> forms) {
    return worker.ask(side, queries.of(forms), dialect.limits().timeout())
            instanceof Outcome.Failure
        ? Sequences.filter(forms, form -> !worksAsFilter(worker, form))
        : List.of();
  }

  /**
   * A build may have the first of {@code {trim | ltrim}} and lack the second. It may also refuse a
   * spelling for our sample's value alone, so that is never a finding.
   */
  private void trySpelling(WorkerClient worker, Form form, Form spelling) {
    String sql = queries.of(List.of(spelling));
    if (worker.ask(side, sql, dialect.limits().timeout()) instanceof Outcome.Failure failure
        && (failure.is(ErrorClass.ERROR) || failure.is(ErrorClass.UNSUPPORTED))) {
      refusedSpellings.computeIfAbsent(form, key -> new HashSet<>()).add(spelling.sql());
      omitted.putIfAbsent(
          SPELLING + form.name(), Omission.excused(sql, failure.message(), reading(sql)));
    }
  }

  /** Some engines take a test in WHERE, where most of ours stand, that they refuse as an output. */
  private boolean worksAsFilter(WorkerClient worker, Form form) {
    return form.returns() == Kind.BOOL
        && form.role() != Form.Role.TABLE
        && form.role() != Form.Role.AGGREGATE
        && form.role() != Form.Role.WINDOW
        && worker.ask(side, queries.asFilter(form), dialect.limits().timeout())
            instanceof Outcome.Rows;
  }

  private void tryClauses(WorkerClient worker) {

    for (Workload.Clause clause : dialect.workload().clauses()) {
      ask(
          worker,
          "clause " + clause.name(),
          queries.onOneRow(
              clause.slot().trial(Template.choose(clause.sql(), options -> options.get(0)))));
    }
    for (Workload.Chance chance : Workload.Chance.values()) {
      if (!chance.trial().isEmpty() && dialect.workload().chance(chance) > 0) {
        ask(worker, "clause " + Words.of(chance), queries.onOneRow(chance.trial()));
      }
    }
  }

  private void trySwitches(WorkerClient worker) {
    for (Dialect.Switch option : dialect.switches()) {
      if (ask(worker, "switch " + option.name(), option.off())) {
        ask(worker, "switch " + option.name(), option.on());
      }
    }
  }

  private boolean ask(WorkerClient worker, String key, String sql) {
    return ask(worker, key, sql, reading(sql));
  }

  private Experiment reading(String sql) {
    return ObjectLayout.plain(dialect, List.of(), queries.setup())
        .withSteps(List.of(new Step.Read(Statement.outside(sql))));
  }

  /** Whether the engine takes the statement; the experiment would show a fault again. */
  private boolean ask(WorkerClient worker, String key, String sql, Experiment experiment) {
    if (!(worker.ask(side, sql, dialect.limits().timeout().multipliedBy(10))
            instanceof Outcome.Failure failure)
        || failure.is(ErrorClass.VALUE)) {
      return true;
    }
    omitted.put(key, new Omission(sql, failure, experiment));
    return false;
  }

  /**
   * The feature's name in the dialect: "right-join" for "clause right-join", "index" for "builder
   * index#2".
   */
  public static String feature(String key) {
    return key.replaceAll("^\\w+ |#\\d+$", "");
  }

  private boolean has(String key) {
    return !omitted.containsKey(key);
  }

  private Dialect limited(List<ColumnType> types) {
    Workload workload = dialect.workload();
    Map<Workload.Chance, Double> chances = new EnumMap<>(Workload.Chance.class);
    chances.putAll(workload.chances());
    chances.keySet().removeIf(chance -> !has("clause " + Words.of(chance)));
    Workload accepted =
        workload
            .withForms(
                workload.forms().stream()
                    .filter(form -> has(UsedFeatures.of(form)))
                    .map(this::limited)
                    .toList())
            .withClauses(
                Sequences.filter(workload.clauses(), clause -> has("clause " + clause.name())))
            .withChances(chances);
    return dialect
        .with(new Weights(types, Sequences.map(dialect.builders(), this::limited), accepted))
        .withSwitches(
            Sequences.filter(dialect.switches(), option -> has("switch " + option.name())));
  }

  private Form limited(Form form) {
    Set<String> refused = refusedSpellings.get(form);
    return refused == null
        ? form
        : form.spelled(Template.anyOf(Sets.difference(Template.spellings(form.sql()), refused)));
  }

  /**
   * One that is left with no variant stays, with no weight, since a fault that it showed is yet to
   * be reduced.
   */
  private BuilderDefinition limited(BuilderDefinition definition) {
    List<String> variants =
        Sequences.filter(definition.variants(), variant -> has(key(definition, variant)));
    return variants.isEmpty() ? definition.withWeight(0) : definition.withVariants(variants);
  }
}
