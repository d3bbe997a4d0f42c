package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Value;
import eqgen.engine.Outcome;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class BaselineBuildTest extends TriageFixture {
  private static final Outcome THIRD = new Outcome.Rows(List.of(List.of(Value.of(3))));

  @Test
  void aBugThatTheBaselineHasIsKnownAndDoesNotHideANewOneThatLooksLikeIt() {
    Predicate<FakeEngine.Call> fresh =
        call ->
            call.ran("CREATE INDEX")
                && call.ran("(9")
                && call.sql().contains("abs(")
                && call.sql().contains("c_x");
    Predicate<FakeEngine.Call> old =
        call ->
            call.ran("CREATE INDEX") && call.sql().contains("abs(") && !call.sql().contains("c_x");
    baseline = new FakeEngine().plant(FakeEngine.WRONG, old);
    engine.plant(FakeEngine.WRONG, old).plant(FakeEngine.WRONG, fresh);

    examine("index", "SELECT abs(c_y) FROM t0");
    // Without its first output it would be the old bug.
    examine("index", "SELECT c_x, abs(c_y) FROM t0");

    assertThat(findings.groups()).extracting(FindingGroup::known).containsExactly(true, false);
    assertThat(findings.groups().get(1).file().query()).contains("c_x");
  }

  @Test
  void aBugWithAnotherSteadyAnswerOnTheBaselineIsNew() {
    baseline = new FakeEngine().plant(THIRD, INDEX_FAULT);
    engine.plant(FakeEngine.WRONG, INDEX_FAULT);

    examine("index", QUERY);

    assertThat(findings.groups()).extracting(FindingGroup::known).containsExactly(false);
  }

  @Test
  void aCaseWhoseAnswerChangesWithTheBaselinesProcessIsOld() {
    FakeEngine old = new FakeEngine();
    // Its two sides always agree.
    baseline = old.plant(THIRD, call -> call.sql().contains("abs(") && old.restarts() % 2 == 1);
    engine.plant(FakeEngine.WRONG, INDEX_FAULT);

    examine("index", QUERY);

    assertThat(findings.groups()).extracting(FindingGroup::known).containsExactly(true);
  }

  @Test
  void aBugThatBothBuildsShowInSomeProcessesIsOld() {
    FakeEngine old = new FakeEngine();
    baseline = old.plant(FakeEngine.WRONG, INDEX_FAULT.and(call -> old.restarts() >= 6));
    engine.plant(FakeEngine.WRONG, INDEX_FAULT.and(call -> engine.restarts() % 3 != 2));

    examine("index", QUERY);

    assertThat(findings.groups()).extracting(FindingGroup::known).containsExactly(true);
  }

  @Test
  void aBugOfBothBuildsWhoseWrongAnswerChangesWithTheProcessIsOld() {
    baseline = new FakeEngine().plant(THIRD, INDEX_FAULT);
    engine.plant(FakeEngine.WRONG, INDEX_FAULT.and(call -> engine.restarts() == 0));
    engine.plant(THIRD, INDEX_FAULT.and(call -> engine.restarts() > 0));

    examine("index", QUERY);

    assertThat(findings.groups()).extracting(FindingGroup::known).containsExactly(true);
  }

  @Test
  void aBugThatOnlyThisBuildShowsInSomeProcessesIsNew() {
    baseline = new FakeEngine();
    engine.plant(FakeEngine.WRONG, INDEX_FAULT.and(call -> engine.restarts() % 3 == 0));

    examine("index", QUERY);

    assertThat(findings.groups()).extracting(FindingGroup::known).containsExactly(false);
  }

  @Test
  void aBugThatShowsInOneProcessOnlyIsUnconfirmed() throws IOException {
    baseline = new FakeEngine();
    engine.plant(FakeEngine.WRONG, INDEX_FAULT.and(call -> engine.restarts() == 0));

    assertThat(examine("index", QUERY)).isFalse();

    assertThat(findings.groups()).isEmpty();
    assertThat(Files.readString(work.resolve("run0/unconfirmed/query0.sql")))
        .contains(Filing.TOO_RARE);
  }

  @Test
  void aRareBugGetsFewerTurnsOnceTriageHasUsedUpItsTime() {
    baseline = new FakeEngine();
    // It is missed four times in a row.
    engine.plant(FakeEngine.WRONG, INDEX_FAULT.and(call -> engine.restarts() % 5 == 0));
    TriageBudget budget = new TriageBudget(clock::get, 0, 1, null);
    BaselineBuild old = new BaselineBuild(new RunningBuild(DIALECT, baseline), budget);
    RunningBuild tested = new RunningBuild(DIALECT, engine);
    Experiment experiment = experiment("index", new Step.Read(Statement.outside(QUERY)));
    Observation seen = engine.runner().run(experiment, Duration.ZERO);
    assertThat(old.judge(seen, tested)).isEqualTo(Novelty.NEW);

    Triage.Place place = new Triage.Place(0, "query0");
    budget.charge(
        new Suspect(seen, place, Outline.of(experiment), Novelty.NEW, Optional.empty()),
        tested,
        () -> clock.addAndGet(Duration.ofHours(1).toNanos()));

    assertThat(old.judge(seen, tested)).isEqualTo(Novelty.UNDECIDED);
  }
}
