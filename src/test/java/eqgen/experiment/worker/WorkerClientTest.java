package eqgen.experiment.worker;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.dialect.Dialects;
import eqgen.dialect.ErrorClass;
import eqgen.engine.FakeBackend;
import eqgen.engine.Outcome;
import eqgen.engine.RunNames;
import eqgen.experiment.BuildFailure;
import eqgen.experiment.Comparison;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Question;
import eqgen.experiment.Runner;
import eqgen.experiment.Side;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A real worker process, on an engine that dies or freezes when it is told to. */
class WorkerClientTest {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private final WorkerClient worker =
      new WorkerClient(
          new WorkerConfig(
              Dialects.load("sqlite", null).connector(), FakeBackend::new, false, new RunNames()));

  @AfterEach
  void close() {
    worker.close();
  }

  private static Experiment experiment(String... steps) {
    return new Experiment(
        Dataset.EMPTY,
        Side.EMPTY.withSetup(List.of("plain")),
        Side.EMPTY.withSetup(List.of("object")),
        Stream.of(steps).<Step>map(sql -> new Step.Read(Statement.outside(sql))).toList());
  }

  private static Outcome history(String... statements) {
    return new Outcome.Rows(
        Stream.of(statements).map(sql -> List.<Value>of(new Value.Text(sql))).toList());
  }

  @Test
  void aScriptStopsAtItsFirstFailureAndNamesIt() {
    BuildFailure failure =
        worker.build(SideName.BASE, List.of("one", "fail two", "fail three")).orElseThrow();
    assertThat(failure.sql()).isEqualTo("fail two");
    assertThat(failure.index()).isEqualTo(1);
    assertThat(worker.build(SideName.BASE, List.of("one"))).isEmpty();
    assertThat(worker.ask(SideName.BASE, "history", TIMEOUT)).isEqualTo(history("one"));
  }

  @Test
  void aFailureEndsOnlyItsOwnStepButADeathEndsAll() {
    worker.build(SideName.BASE, List.of("one"));
    List<String> history = List.of("history");

    assertThat(worker.advance(SideName.BASE, List.of(List.of("fail", "two"), history), TIMEOUT))
        .containsExactly(new Outcome.Failure(ErrorClass.ERROR, "fail"), history("one"));
    assertThat(worker.advance(SideName.BASE, List.of(List.of("die if one"), history), TIMEOUT))
        .hasSize(2)
        .allMatch(outcome -> outcome.is(ErrorClass.CRASH));
    assertThat(worker.deaths()).isEqualTo(1);
  }

  @Test
  void eachSideRunsItsSetUpAndTheEarlierSteps() {
    Observation seen =
        new Runner(worker, Comparison.Policy.EXACT).run(experiment("earlier", "history"), TIMEOUT);
    assertThat(seen.base()).isEqualTo(history("plain", "earlier"));
    assertThat(seen.equivalent()).isEqualTo(history("object", "earlier"));
    assertThat(seen.kind()).isEqualTo(Difference.WRONG_ROWS);
  }

  @Test
  void aDeathIsBlamedOnItsStatementAndSideAndBothDatabasesAreBuiltAgain() {
    Stream.of(SideName.values()).forEach(side -> worker.prepare(experiment("any"), side));
    List<Verdict> verdicts =
        worker.compare(
            Stream.of("one", "two", "die if object", "four").map(Question::unordered).toList(),
            TIMEOUT,
            TIMEOUT);
    assertThat(verdicts).hasSize(3);
    assertThat(verdicts.subList(0, 2)).allMatch(Verdict.Pass.class::isInstance);
    Verdict.Differ death = (Verdict.Differ) verdicts.get(2);
    assertThat(death.kind()).isEqualTo(Difference.CRASH);
    assertThat(death.equivalent().is(ErrorClass.CRASH)).isTrue();
    assertThat(death.base().isFault()).isFalse();
    assertThat(worker.deaths()).isEqualTo(1);
    assertThat(worker.ask(SideName.EQUIVALENT, "history", TIMEOUT))
        .isEqualTo(history("object", "one", "two"));
  }

  @Test
  void aDeathWhileBuildingIsACrashOfThatSide() {
    Observation seen =
        new Runner(worker, Comparison.Policy.EXACT)
            .run(experiment("die if plain", "history"), TIMEOUT);
    assertThat(seen.kind()).isEqualTo(Difference.CRASH);
    assertThat(seen.base().is(ErrorClass.CRASH)).isTrue();
  }

  @Test
  void aStepOfAHistoryHasTheTimeLimitOfAQuery() {
    Duration limit = Duration.ofMillis(50);
    String endless =
        "WITH RECURSIVE s(i) AS (SELECT 1 UNION ALL SELECT i FROM s) SELECT max(i) FROM s";
    try (WorkerClient sqlite =
        new WorkerClient(
            new WorkerConfig(
                Dialects.load("sqlite", null).connector(), List.of(), false, new RunNames()))) {
      sqlite.build(SideName.BASE, List.of());

      assertThat(sqlite.advance(SideName.BASE, List.of(List.of(endless)), limit))
          .containsExactly(Outcome.Failure.timedOut(limit));
    }
  }

  @Test
  void aStatementThatWillNotStopIsAHangAndTheNextOneRuns() {
    Runner runner = new Runner(worker, Comparison.Policy.EXACT);
    assertThat(runner.run(experiment("freeze if plain"), Duration.ofMillis(50)).kind())
        .isEqualTo(Difference.HANG);
    assertThat(runner.answer(experiment("history"), SideName.BASE, TIMEOUT))
        .isEqualTo(history("plain"));
  }
}
