package eqgen.fuzz;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.BuildFailure;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.PartialBuild;
import eqgen.experiment.worker.WorkerClient;
import eqgen.finding.Triage;
import eqgen.generate.mutate.Mutator;
import eqgen.generate.object.ObjectCheck;
import eqgen.generate.object.ObjectLayout;
import eqgen.input.fuzz.OutsideSql;
import eqgen.input.fuzz.SchemaFile;
import eqgen.input.fuzz.TestScript;
import eqgen.input.fuzz.TestSuite;
import eqgen.oracle.Oracles;
import eqgen.oracle.ScriptOracles;
import eqgen.sql.Lexer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Runs a {@link MutationRound}: builds each test's set-up, compares mutants of its queries, and
 * hands differences to triage.
 */
final class MutationRunner {
  /**
   * A mutant may ask for any amount of work, so running out of time proves nothing, and is cut
   * short.
   */
  private static final Duration TIMEOUT = Duration.ofMillis(200);

  private static final Duration SETUP_TIMEOUT = Duration.ofMillis(500);

  /** How many mutants share the cost of one set-up. */
  private static final int MUTANTS = 60;

  /**
   * A test that keeps failing or running out of time is left after this many, since each may cost a
   * new database.
   */
  private static final int SETBACKS = 2;

  /** The share of tests whose mutants also run on objects. */
  private static final double ON_OBJECTS = 0.1;

  private static final double STORED = 0.15;

  private final MutationRound round;
  private final Tools tools;
  private final WorkerClient worker;
  private final Triage triage;
  private final RoundLog log;
  private final RunCounts counts;
  private final List<Observation> suspects = new ArrayList<>();
  private int examined;

  /** What all of a run's rounds share. */
  record Tools(
      Dialect dialect, OutsideSql outside, Mutator mutator, ScriptOracles oracles, Oracles all) {
    Tools(Dialect dialect, OutsideSql outside, List<String> oracles) {
      this(
          dialect,
          outside,
          new Mutator(dialect),
          new ScriptOracles(dialect, oracles),
          new Oracles(oracles));
    }
  }

  MutationRunner(
      MutationRound round,
      Tools tools,
      WorkerClient worker,
      Triage triage,
      RoundLog log,
      RunCounts counts) {
    this.round = round;
    this.tools = tools;
    this.worker = worker;
    this.triage = triage;
    this.log = log;
    this.counts = counts;
  }

  void run() {
    counts.countRound();
    for (int test = 0; test * MUTANTS < round.limit(); test++) {
      long began = System.nanoTime();
      mutate(round.seed().split(test), Math.min(MUTANTS, round.limit() - test * MUTANTS));
      counts.countMutationTime(Duration.ofNanos(System.nanoTime() - began));
      for (Observation suspect : suspects) {
        counts.countTo(tools.all().neededBy(suspect.experiment()).name());
        if (triage.examine(
            worker,
            suspect,
            new Triage.Place(round.number(), "round" + round.number() + "-mutant" + examined++))) {
          counts.countFinding(true);
        } else {
          counts.countSkip("unconfirmed", "");
        }
      }
      suspects.clear();
    }
  }

  private void mutate(Seed seed, int count) {
    Dice dice = seed.dice();
    TestScript.Test cut = round.script().cut(dice);
    TestScript.Test test = dice.chance(STORED) ? cut.stored() : cut;
    List<String> wanted =
        admitted(tools.mutator().setup(test.setup(), test.queries(), dice).stream());
    Optional<Experiment> built = built(wanted, seed.split("sides"));
    if (built.isEmpty()) {
      return;
    }
    Experiment experiment = built.get();
    log.sides(experiment);
    List<Mutator.Original> originals = originals(test, experiment);
    if (originals.isEmpty()) {
      return;
    }
    List<Statement> mutants =
        Sequences.map(
            admitted(
                Stream.concat(
                        originals.stream().map(Mutator.Original::sql),
                        Stream.generate(() -> mutant(originals, dice)))
                    .limit(count)
                    .distinct()),
            Statement::outside);
    List<Statement> passed =
        compare(
            experiment,
            Sequences.map(
                Sequences.filter(mutants, query -> Confinement.onlyReads(Lexer.code(query.text()))),
                query -> tools.oracles().step(query, experiment, dice)));
    if (suspects.isEmpty() && !passed.isEmpty() && dice.chance(ON_OBJECTS)) {
      onObjects(experiment.base().setup(), passed, seed.split("objects"));
    }
  }

  private String mutant(List<Mutator.Original> originals, Dice dice) {
    return tools.mutator().query(dice.pick(originals), dice.pick(originals).sql(), dice);
  }

  private List<String> admitted(Stream<String> statements) {
    return statements.flatMap(sql -> tools.outside().mutable(sql).stream()).toList();
  }

  /** Both sides with as much of the set-up as runs; empty if they cannot be built alike. */
  private Optional<Experiment> built(List<String> wanted, Seed seed) {
    PartialBuild base = worker.buildWhatRuns(SideName.BASE, wanted, SETUP_TIMEOUT);
    Experiment plain = ObjectLayout.plain(tools.dialect(), List.of(), base.script());
    if (base.stop().isPresent()) {
      BuildFailure stop = base.stop().get();
      stopped(
          stop,
          ObjectLayout.plain(
              tools.dialect(),
              List.of(),
              Sequences.concat(
                  base.script(), stop.sql().isEmpty() ? List.of() : List.of(stop.sql()))));
      return Optional.empty();
    }
    Experiment apart = tools.oracles().sides(plain, seed);
    PartialBuild other =
        worker.buildWhatRuns(SideName.EQUIVALENT, apart.script(SideName.EQUIVALENT), SETUP_TIMEOUT);
    Experiment experiment =
        apart.withSide(
            SideName.EQUIVALENT,
            side ->
                side.withModes(
                    Sequences.filter(
                        side.modes(),
                        sql ->
                            other.script().contains(sql)
                                || other
                                    .stop()
                                    .filter(stop -> stop.sql().equals(sql))
                                    .isPresent())));
    other.stop().ifPresent(stop -> stopped(stop, experiment));
    return Optional.of(experiment)
        .filter(
            any ->
                other.stop().isEmpty()
                    && experiment.script(SideName.EQUIVALENT).equals(other.script()));
  }

  private void stopped(BuildFailure stop, Experiment experiment) {
    if (isBug(stop.failure())) {
      log.sides(experiment);
      log.verdict(stop.verdict());
      suspects.add(
          Observation.of(
              experiment.withLast(new Step.Read(Statement.outside(FindingFile.FILLER))),
              stop.verdict()));
    }
  }

  /** The test's queries that work. The mutants of the others would not either. */
  private List<Mutator.Original> originals(TestScript.Test test, Experiment experiment) {
    List<Mutator.Original> originals = new ArrayList<>();
    for (String sql : test.queries()) {
      Outcome outcome = worker.ask(SideName.BASE, sql, TIMEOUT.dividedBy(2));
      if (outcome instanceof Outcome.Rows answer) {
        originals.add(new Mutator.Original(sql, answer.rows()));
      } else if (outcome instanceof Outcome.Failure failure && isBug(failure)) {
        record(
            experiment, new Step.Read(Statement.outside(sql)), Verdict.Differ.alone(true, failure));
        return List.of();
      } else if (outcome.is(ErrorClass.TIMEOUT)) {
        break;
      }
    }
    return originals;
  }

  /** Returns the queries on which the sides agree. */
  @CanIgnoreReturnValue
  private List<Statement> compare(Experiment experiment, List<Step> all) {
    List<Step> steps =
        new ArrayList<>(
            Sequences.filter(
                all, step -> triage.avoided(() -> experiment.withLast(step)).isEmpty()));
    List<Statement> passed = new ArrayList<>();
    int deaths = worker.deaths();
    for (int setbacks = 0; !steps.isEmpty() && setbacks < SETBACKS && worker.deaths() == deaths; ) {
      for (Verdict verdict :
          worker.compare(
              Sequences.map(steps, step -> step.question(worker.policy())),
              TIMEOUT,
              Duration.ofMinutes(1))) {
        Step step = steps.remove(0);
        setbacks += verdict.endsSessions() || verdict.timedOut() ? 1 : 0;
        record(experiment, step, verdict);
        if (verdict instanceof Verdict.Pass) {
          passed.add(step.statement(SideName.BASE));
        }
      }
    }
    return passed;
  }

  /** A mutant may be wrong in any way, so an ordinary error on one side says nothing. */
  private Verdict judged(Verdict verdict) {
    List<Outcome.Failure> failures =
        verdict instanceof Verdict.Differ differ
            ? Stream.of(differ.base(), differ.equivalent())
                .flatMap(
                    outcome ->
                        outcome instanceof Outcome.Failure failure
                            ? Stream.of(failure)
                            : Stream.empty())
                .toList()
            : List.of();
    return failures.isEmpty() || Sequences.any(failures, this::isBug)
        ? verdict
        : Verdict.Skip.of(failures.get(0));
  }

  private boolean isBug(Outcome.Failure failure) {
    return failure.isFault()
        && !Sequences.any(
            tools.dialect().mutation().badArguments(),
            pattern -> pattern.matcher(failure.message()).find());
  }

  private void record(Experiment experiment, Step step, Verdict verdict) {
    Verdict judged = judged(verdict);
    log.query(step, judged);
    counts.countMutant(!(judged instanceof Verdict.Skip));
    if (judged instanceof Verdict.Differ differ) {
      suspects.add(Observation.of(experiment.withLast(step), differ));
    } else if (judged instanceof Verdict.Pass pass) {
      counts.countTo(tools.all().neededBy(experiment.withLast(step)).name());
      counts.countPass(pass.anyRows());
    } else {
      counts.countSkip("mutant", ((Verdict.Skip) judged).detail());
    }
  }

  /**
   * The tables are read back, so this is only for a test that has made nothing else that a query
   * can name.
   */
  private void onObjects(List<String> setup, List<Statement> queries, Seed seed) {
    Dialect dialect = tools.dialect();
    if (dialect.schema().read().tables().isEmpty()
        || Sequences.any(
            setup, sql -> sql.matches("(?i)create (?!(temp\\w* |unique )?(table|index) ).*"))) {
      return;
    }
    TestSuite.tables(
            dialect,
            Sequences.map(setup, sql -> new SchemaFile.Line(0, sql)),
            List.of(),
            Sequences.map(queries, Statement::text),
            worker)
        .flatMap(
            made ->
                tools
                    .oracles()
                    .objects(ObjectLayout.plain(dialect, made.tables(), List.of()), seed))
        .filter(
            experiment ->
                new ObjectCheck(dialect, worker).buildAndCheck(experiment)
                    instanceof ObjectCheck.Sound)
        .ifPresent(
            experiment -> {
              log.sides(experiment);
              compare(experiment, Sequences.map(queries, Step.Read::new));
            });
  }
}
