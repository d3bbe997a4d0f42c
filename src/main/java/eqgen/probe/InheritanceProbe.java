package eqgen.probe;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.data.random.Catalog;
import eqgen.data.random.Recipes;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.dialect.ExecutionRules;
import eqgen.dialect.Identity;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Runner;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerPool;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.QuerySource;
import eqgen.generate.query.TypedQueries;
import eqgen.generate.rewrite.BoundQuery;
import eqgen.generate.rewrite.IdentityTrial;
import eqgen.oracle.Oracles;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Checks the identities and modes that a dialect has only from its parent. Another engine may take
 * their SQL and mean something else by it, and each use would then be a false finding.
 */
record InheritanceProbe(Dialect dialect, Map<String, CapabilityProbe.Omission> omitted) {
  private static final int IDENTITY_TABLES = 6;
  private static final int ROUNDS = 3;
  private static final int QUERIES = 30;
  private static final int BIG_ROWS = 300;
  private static final TableGenerator.Shape TABLES =
      new TableGenerator.Shape(Catalog.RANDOM, 12, null);

  /** The dialect without what is not true on this engine, which is added to {@code omitted}. */
  static Dialect limited(
      Dialect dialect, WorkerPool pool, Map<String, CapabilityProbe.Omission> omitted) {
    return dialect.baseline().unchecked().isEmpty() || pool.first().hasTwoBuilds()
        ? dialect
        : new InheritanceProbe(dialect, omitted).limited(pool);
  }

  private Dialect limited(WorkerPool pool) {
    ExecutionRules rules = dialect.execution();
    ListMultimap<String, Function<WorkerClient, Optional<Observation>>> trials =
        LinkedListMultimap.create();
    for (Identity identity : dialect.rewrites().identities()) {
      trials.put(key(identity), worker -> disproof(identity, worker));
    }
    for (ExecutionRules.Mode mode : rules.modes()) {
      trials.put(
          "mode " + mode.name(),
          worker ->
              disproof(
                  worker,
                  (plain, seed) -> Oracles.inMode(mode, plain, dialect, seed),
                  (query, dice) -> new Step.Read(query)));
    }
    if (!rules.parameters().sql().isEmpty()) {
      trials.put(
          "execution parameters",
          worker ->
              disproof(
                  worker,
                  (plain, seed) -> plain,
                  (query, dice) -> BoundQuery.of(new Step.Read(query), rules.parameters(), dice)));
    }
    if (!rules.big().sizes().isEmpty()) {
      trials.put("execution big-tables", this::refusalOfBigTables);
    }
    pool.forEach(
        trials.entries().stream()
            .filter(trial -> dialect.baseline().unchecked().contains(trial.getKey()))
            .toList(),
        (worker, trial) ->
            trial.getValue().apply(worker).ifPresent(seen -> omit(trial.getKey(), seen)));
    ExecutionRules kept =
        rules.withModes(Sequences.filter(rules.modes(), mode -> holds("mode " + mode.name())));
    kept = holds("execution parameters") ? kept : kept.withoutParameters();
    List<Identity> identities =
        Sequences.filter(dialect.rewrites().identities(), identity -> holds(key(identity)));
    return dialect
        .with(holds("execution big-tables") ? kept : kept.upTo(0))
        .with(dialect.rewrites().withIdentities(identities));
  }

  private static String key(Identity identity) {
    return "identity " + identity.name();
  }

  private boolean holds(String key) {
    return !omitted.containsKey(key);
  }

  /** It is no finding, since nobody has said that the claim is true on this engine. */
  private void omit(String key, Observation seen) {
    String reason =
        Stream.of(seen.equivalent(), seen.base())
            .filter(
                outcome ->
                    outcome instanceof Outcome.Failure && !outcome.equals(Outcome.Failure.NOT_RUN))
            .map(failure -> ((Outcome.Failure) failure).firstLine())
            .findFirst()
            .orElse("it is inherited, and changes the answer on this engine");
    omitted.putIfAbsent(
        key,
        CapabilityProbe.Omission.excused(
            Sequences.last(seen.experiment().last().asked(SideName.BASE)),
            reason,
            seen.experiment()));
  }

  private Optional<Observation> disproof(Identity identity, WorkerClient worker) {
    return new IdentityTrial(dialect, worker)
        .run(identity, new Seed(0).split(identity.form().name()), IDENTITY_TABLES)
        .filter(seen -> !(seen.verdict() instanceof Verdict.Pass));
  }

  /** The first query on plain tables that gets another answer in the way that is on trial. */
  private Optional<Observation> disproof(
      WorkerClient worker,
      BiFunction<Experiment, Seed, Experiment> sides,
      BiFunction<Statement, Dice, Step> steps) {
    Runner runner = new Runner(worker, Comparison.Policy.EXACT);
    for (int round = 0; round < ROUNDS; round++) {
      Seed seed = new Seed(0).split(round);
      List<Table> tables = TableGenerator.tables(dialect, TABLES, seed);
      Experiment experiment = sides.apply(ObjectLayout.plain(dialect, tables, List.of()), seed);
      Iterator<Statement> queries =
          new TypedQueries(dialect)
              .queries(new QuerySource.Setup(round, tables, Map.of()), seed, QUERIES);
      for (int i = 0; i < QUERIES; i++) {
        Step step = steps.apply(queries.next(), seed.split(i).dice());
        Observation seen =
            runner.run(experiment.withSteps(List.of(step)), dialect.limits().timeout());
        // A crash is the engine's own, whatever led to it, and the run is to find it.
        if (seen.verdict() instanceof Verdict.Differ differ
            && !differ.isFault()
            && !seen.timedOut()) {
          return Optional.of(seen);
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Observation> refusalOfBigTables(WorkerClient worker) {
    for (int round = 0; round < ROUNDS; round++) {
      Seed seed = new Seed(0).split(round);
      Table table =
          new Recipes(dialect, seed.dice())
              .big(TableGenerator.tables(dialect, TABLES, seed).get(0), BIG_ROWS, true);
      Experiment experiment =
          ObjectLayout.plain(dialect, List.of(table), List.of())
              .withSteps(List.of(Step.CompareTable.of(table)));
      Observation seen =
          new Runner(worker, Comparison.Policy.EXACT).run(experiment, dialect.limits().timeout());
      if (!(seen.base() instanceof Outcome.Rows rows && rows.count() == BIG_ROWS)) {
        return Optional.of(seen);
      }
    }
    return Optional.empty();
  }
}
