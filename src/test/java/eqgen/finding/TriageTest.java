package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.TextFiles;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.Blame;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Triage from a first difference to a filed group, on a fake engine whose faults are known. */
class TriageTest extends TriageFixture {
  @Test
  void aFindingKeepsOnlyWhatItsFaultNeeds() {
    engine.plant(FakeEngine.WRONG, INDEX_FAULT);

    examine("index", QUERY);

    FindingFile file = onlyFinding();
    assertThat(file.equivalent().setup())
        .filteredOn(sql -> !DIALECT.connector().init().contains(sql))
        .satisfiesExactly(
            create -> assertThat(create).startsWith("CREATE TABLE t0").doesNotContain(","),
            insert -> assertThat(insert).endsWith("VALUES (77)"),
            index -> assertThat(index).startsWith("CREATE INDEX"));
    assertThat(file.query()).contains("abs(").doesNotContain("JOIN", "AND", "c_y");
    assertThat(file.blame()).containsExactly(new Blame(PUSHDOWN, WrongSide.EQUIVALENT));
    assertThat(file.wrongSide()).isEqualTo(WrongSide.EQUIVALENT);
  }

  @Test
  void aFindingDoesNotRelyOnWhatAnEarlierCandidateLeftInTheEngine() {
    engine.plant(
        FakeEngine.WRONG,
        call ->
            call.ran("CREATE INDEX") && call.sql().contains("AS a") && engine.remembers("abs("));

    examine("index", QUERY);

    assertThat(onlyFinding().query()).contains("abs(").doesNotContain("JOIN");
  }

  @Test
  void aFaultOfThePlainTablesIsFiledWithoutTheObjectThatAvoidedIt() {
    engine.plant(
        FakeEngine.WRONG,
        call -> !call.ran("CREATE INDEX") && call.sql().contains("abs(") && call.isOn(PUSHDOWN));

    examine("index", QUERY);

    assertThat(onlyFinding().wrongSide()).isEqualTo(WrongSide.BASE);
    assertThat(onlyFinding().script()).doesNotContain("CREATE INDEX", "CREATE VIEW");
  }

  @Test
  void repeatsOfOneFaultAreOneGroupAndAnotherFaultIsAnother() {
    engine
        .plant(FakeEngine.WRONG, INDEX_FAULT)
        .plant(
            FakeEngine.WRONG,
            call ->
                call.ran("CREATE INDEX")
                    && call.sql().contains("sign(")
                    && call.isOn("join_order"));

    examine("index", QUERY);
    examine("compound-index", "SELECT abs(c_y) FROM t0 WHERE c_x < 100");
    examine("index", "SELECT sign(c_x) FROM t0");

    assertThat(findings.groups()).extracting(FindingGroup::hits).containsExactly(2L, 1L);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aKnownFindingSuppressesItsRepeatsOnlyWhileItFails(boolean stillFails) {
    engine.plant(FakeEngine.WRONG, INDEX_FAULT);
    examine("index", QUERY);
    known =
        KnownFindings.replay(
            Map.of("old.sql", onlyFinding().normalised()),
            DIALECT,
            stillFails ? engine : new FakeEngine(),
            file -> false,
            false);
    startARun();

    examine("compound-index", QUERY);

    assertThat(findings.groups()).extracting(FindingGroup::known).containsExactly(stillFails);
    assertThat(known.files(KnownFindings.Status.FIXED)).hasSize(stillFails ? 0 : 1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aKnownCrashIsTakenOnTrustOnlyOnTheBuildThatItWasFoundOn(boolean ownBuild) {
    engine.plant(FakeEngine.WRONG, INDEX_FAULT);
    examine("index", QUERY);
    FakeEngine sound = new FakeEngine();
    FindingFile crash =
        onlyFinding().normalised().with("kind", "crash").with("version", sound.version().get(0));

    KnownFindings tried =
        KnownFindings.replay(Map.of("crash.sql", crash), DIALECT, sound, file -> false, ownBuild);

    assertThat(tried.files(KnownFindings.Status.FAILS)).hasSize(ownBuild ? 1 : 0);
  }

  @Test
  void aDifferenceWithAllThePartsOfAGroupIsAnotherBugIfItDoesNotNeedThem() {
    engine
        .plant(FakeEngine.WRONG, INDEX_FAULT.and(call -> call.sql().contains("abs(a.c_x")))
        .plant(FakeEngine.WRONG, call -> call.ran("CREATE INDEX") && call.sql().contains("sign("));

    examine("index", QUERY);
    examine("index", "SELECT sign(c_x), abs(c_y) FROM t0");

    assertThat(findings.groups())
        .extracting(group -> group.file().get(Headers.SUPPRESSES))
        .satisfiesExactly(
            first -> assertThat(first).contains("ABS", "index", PUSHDOWN),
            second -> assertThat(second).contains("SIGN").doesNotContain("ABS"));
  }

  @Test
  void aDifferenceThatSurvivesTheCureOfItsGroupIsAnotherBug() {
    engine.plant(FakeEngine.WRONG, INDEX_FAULT);
    examine("index", QUERY);
    engine.clear();
    engine.plant(
        FakeEngine.WRONG,
        call -> call.ran("CREATE INDEX") && call.sql().contains("abs(") && call.isOn("join_order"));

    examine("index", QUERY);

    assertThat(findings.groups())
        .extracting(group -> group.file().firstBlame().orElseThrow().name())
        .containsExactly(PUSHDOWN, "join_order");
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "3, 1", "12, 1"})
  void onlyARepeatedBugTakesInACaseThatNeedsItsPartsAndMore(int hits, int groups) {
    engine.plant(FakeEngine.WRONG, INDEX_FAULT);
    IntStream.range(0, hits).forEach(i -> examine("index", QUERY));
    engine.clear();
    engine.plant(
        FakeEngine.WRONG,
        INDEX_FAULT.and(
            call ->
                call.sql().contains("sign(")
                    && call.sql().contains("sqrt(")
                    && call.sql().contains("exp(")));

    examine("index", "SELECT abs(c_x), sign(c_x), sqrt(c_x), exp(c_x) FROM t0");

    assertThat(findings.groups()).hasSize(groups);
    assertThat(
            TextFiles.sqlFiles(
                work.resolve("run0/variants").resolve(findings.groups().get(0).id())))
        .hasSize(2 - groups);
  }

  @ParameterizedTest
  @CsvSource({"3, 2", "12, 1"})
  void aKnownBugTakesInANewOneOnlyOnceItIsFrequent(int hits, int groups) {
    engine.plant(FakeEngine.WRONG, INDEX_FAULT);
    examine("index", QUERY);
    known =
        KnownFindings.replay(
            Map.of("old.sql", onlyFinding().normalised()), DIALECT, engine, file -> false, false);
    startARun();
    IntStream.range(0, hits).forEach(i -> examine("index", QUERY));
    engine.clear();
    engine.plant(
        FakeEngine.WRONG,
        INDEX_FAULT.and(
            call -> Stream.of("sign(", "sqrt(", "exp(").allMatch(call.sql()::contains)));

    examine("index", "SELECT abs(c_x), sign(c_x), sqrt(c_x), exp(c_x) FROM t0");

    assertThat(findings.groups()).hasSize(groups);
  }

  @Test
  void oneErrorInTwoStatementsThatShareARarePartIsOneFinding() {
    Predicate<FakeEngine.Call> calls =
        call ->
            Stream.of("sign(", "sqrt(").allMatch(call.sql()::contains)
                || Stream.of("exp(", "ln(").allMatch(call.sql()::contains);
    engine.plant(INTERNAL, INDEX_FAULT.and(calls));

    examine("index", "SELECT abs(c_x), sign(c_x), sqrt(c_x) FROM t0");
    examine("index", "SELECT abs(c_x), exp(c_x), ln(c_x) FROM t0");

    assertThat(findings.groups()).extracting(FindingGroup::hits).containsExactly(2L);
  }

  @Test
  void aRepeatIsToldAtAFractionOfTheCostOfAFinding() {
    engine.plant(FakeEngine.WRONG, INDEX_FAULT);
    examine("index", QUERY);
    int first = engine.calls();

    examine("index", QUERY);

    assertThat(findings.groups()).extracting(FindingGroup::hits).containsExactly(2L);
    assertThat(engine.calls() - first).isLessThan(first / 2);
  }

  @Test
  void repeatsForWhichThereIsNoTimeAreCountedAndASampleIsKeptThatSuppressesNothing() {
    // The first finding and the first checks take all the time that the run has had.
    engine.plant(
        FakeEngine.WRONG,
        INDEX_FAULT.and(call -> clock.addAndGet(Duration.ofMinutes(1).toNanos()) > 0));
    IntStream.range(0, 7).forEach(i -> examine("index", QUERY));

    triage.end();

    Path run = work.resolve("run0");
    assertThat(findings.groups()).extracting(FindingGroup::hits).containsExactly(7L);
    assertThat(findings.unexamined()).isBetween(3L, 5L);
    assertThat(TextFiles.sqlFiles(run.resolve("variants").resolve(findings.groups().get(0).id())))
        .hasSize(3)
        .allMatch(path -> FindingFile.read(path).has(Headers.UNREDUCED));
    assertThat(KnownFindings.read(List.of(run), DIALECT)).hasSize(1);
  }

  @Test
  void aSlowFindingDoesNotUseUpTheTimeForCheckingLikelyRepeats() {
    engine
        .plant(
            FakeEngine.WRONG,
            INDEX_FAULT.and(
                call ->
                    call.sql().contains("abs(a.c_x")
                        && clock.addAndGet(Duration.ofMinutes(1).toNanos()) > 0))
        .plant(FakeEngine.WRONG, call -> call.ran("CREATE INDEX") && call.sql().contains("sign("));

    examine("index", QUERY);
    examine("index", "SELECT sign(c_x), abs(c_y) FROM t0");

    assertThat(findings.groups()).hasSize(2);
  }

  @Test
  void aReductionEndsIfItsCandidatesKeepCrashing() {
    AtomicInteger crashes = new AtomicInteger();
    engine
        .plant(FakeEngine.WRONG, call -> INDEX_FAULT.test(call) && call.sql().contains(" JOIN "))
        .plant(
            new Outcome.Failure(ErrorClass.CRASH, "the process died: SIGSEGV"),
            call ->
                call.ran("CREATE INDEX")
                    && call.sql().contains("AS a")
                    && !call.sql().contains("abs(")
                    && crashes.incrementAndGet() > 0);

    examine("index", QUERY);

    assertThat(onlyFinding().is(Difference.WRONG_ROWS)).isTrue();
    assertThat(crashes.get()).isEqualTo(Reproducer.MOST_STRAY_CRASHES);
    assertThat(onlyFinding().has(Headers.UNREDUCED)).isTrue();
  }

  @Test
  void aCrashIsKeptAtOnceAndItsStatementsAreSkippedForAWhile() {
    engine.plant(
        new Outcome.Failure(ErrorClass.CRASH, "the process died: SIGSEGV"),
        call ->
            call.ran("CREATE INDEX") && call.sql().contains("abs(") && clock.addAndGet(1000) > 0);
    Function<String, Optional<String>> avoided =
        sql -> triage.avoided(() -> experiment("index", new Step.Read(Statement.outside(sql))));
    Observation crash =
        engine
            .runner()
            .run(experiment("index", new Step.Read(Statement.outside(QUERY))), Duration.ZERO);

    triage.examine(engine, crash, new Triage.Place(0, "first"));
    assertThat(onlyFinding().has(Headers.UNREDUCED)).isTrue();
    triage.finishReductions(engine);
    for (int round = 1; round <= 20; round++) {
      triage.examine(engine, crash, new Triage.Place(round, "repeat" + round));
    }

    assertThat(onlyFinding().has(Headers.UNREDUCED)).isFalse();
    assertThat(avoided.apply("SELECT abs(c_y) FROM t0")).contains(findings.groups().get(0).id());
    assertThat(avoided.apply("SELECT sign(c_y) FROM t0")).isEmpty();
    clock.addAndGet(Duration.ofMinutes(1).toNanos());
    assertThat(avoided.apply("SELECT abs(c_y) FROM t0")).isEmpty();
  }

  @Test
  void aDifferenceThatDoesNotRepeatIsNoFinding() {
    AtomicBoolean first = new AtomicBoolean(true);
    engine.plant(FakeEngine.WRONG, INDEX_FAULT.and(call -> first.getAndSet(false)));

    assertThat(examine("index", QUERY)).isFalse();
    assertThat(findings.groups()).isEmpty();
    assertThat(findings.unconfirmed()).containsOnlyKeys("it did not repeat in new databases");
  }

  @Test
  void aQueryWithSeveralRightAnswersIsNoFinding() {
    engine.plant(FakeEngine.WRONG, INDEX_FAULT);

    assertThat(examine("index", "SELECT abs(c_x) FROM t0 LIMIT 1")).isFalse();
    assertThat(findings.groups()).isEmpty();
  }
}
