package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.CannotTestException;
import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.WrongSide;
import eqgen.generate.object.ObjectLayout;
import eqgen.sql.Parser;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class RefereesTest {
  private static final Dialect SQLITE = Dialects.load("sqlite", null);
  private static final Outcome THIRD = new Outcome.Rows(List.of(List.of(Value.of(3))));
  private static final String SETTING = "PRAGMA automatic_index = off";

  /** The equivalent side alone has a setting, and with it the engine gives the wrong answer. */
  private final Observation finding = faulty().runner().run(experiment(), Duration.ZERO);

  private static Experiment experiment() {
    Table table =
        new Table("t", List.of(new Column("c", SQLITE.keyType())), List.of(List.of(Value.of(1))));
    return ObjectLayout.plain(SQLITE, List.of(table), List.of())
        .withSide(
            SideName.EQUIVALENT,
            side -> side.withSetup(Sequences.concat(side.setup(), List.of(SETTING))))
        .withSteps(
            List.of(
                new Step.Read(Statement.generated(Parser.query("SELECT a.c FROM t AS a"), false))));
  }

  private static FakeEngine faulty() {
    return new FakeEngine().plant(FakeEngine.WRONG, call -> call.ran(SETTING));
  }

  private static Supplier<RunningBuild> referee(FakeEngine engine) {
    return () -> new RunningBuild(SQLITE, engine);
  }

  private static Supplier<RunningBuild> answering(Outcome answer) {
    return referee(new FakeEngine().plant(answer, call -> true));
  }

  @Test
  void theFirstBuildWithoutTheBugDecides() {
    Referees referees =
        new Referees(
            List.of(referee(faulty()), answering(FakeEngine.WRONG), answering(FakeEngine.RIGHT)),
            List.of());

    assertThat(referees.byOtherBuilds(finding).map(Ruling::side)).contains(WrongSide.BASE);
    assertThat(referees.after(answering(FakeEngine.RIGHT).get()).byOtherBuilds(finding))
        .contains(
            new Ruling(
                WrongSide.EQUIVALENT,
                "On sqlite 2.0 the two sides agree, and give what the base side gives here."));
  }

  @Test
  void aBuildWithTheSameBugSaysNothing() {
    assertThat(new Referees(List.of(referee(faulty())), List.of()).byOtherBuilds(finding))
        .isEmpty();
  }

  @Test
  void aThirdAnswerNamesNoSide() {
    assertThat(
            new Referees(List.of(answering(THIRD)), List.of())
                .byOtherBuilds(finding)
                .map(Ruling::side))
        .contains(WrongSide.UNKNOWN);
  }

  @Test
  void theAnswerBesideACrashIsTrustedUnlessAnotherBuildContradictsIt() {
    FakeEngine engine =
        new FakeEngine()
            .plant(new Outcome.Failure(ErrorClass.CRASH, "SIGSEGV"), call -> call.ran(SETTING));
    Interventions trials =
        new Interventions(
            new RunningBuild(SQLITE, engine), engine.runner().run(experiment(), Duration.ZERO));
    Function<Outcome, WrongSide> sideIfAnotherBuildGives =
        answer ->
            new WrongSideFinder(trials, new Referees(List.of(answering(answer)), List.of()))
                .find(true)
                .side();

    assertThat(sideIfAnotherBuildGives.apply(FakeEngine.RIGHT)).isEqualTo(WrongSide.EQUIVALENT);
    assertThat(sideIfAnotherBuildGives.apply(THIRD)).isEqualTo(WrongSide.BOTH);
  }

  @Test
  void aSideThatWasNotRunIsWrongTooOnlyIfItHasTheSameStatements() {
    Function<Experiment, WrongSide> side =
        experiment ->
            new WrongSideFinder(
                    new Interventions(
                        new RunningBuild(SQLITE, new FakeEngine()),
                        Observation.of(
                            experiment, Verdict.Differ.alone(true, Outcome.Failure.SERVER_DIED))),
                    new Referees(List.of(answering(FakeEngine.RIGHT)), List.of()))
                .find(true)
                .side();

    assertThat(side.apply(experiment())).isEqualTo(WrongSide.BASE);
    assertThat(side.apply(experiment().withSide(SideName.EQUIVALENT, any -> experiment().base())))
        .isEqualTo(WrongSide.BOTH);
  }

  @Test
  void otherEnginesCountOnlyIfTheyAllAgree() {
    Supplier<RunningBuild> right = answering(FakeEngine.RIGHT);

    assertThat(
            new Referees(List.of(), List.of(right, right))
                .byOtherEngines(finding)
                .map(Ruling::side))
        .contains(WrongSide.EQUIVALENT);
    assertThat(
            new Referees(List.of(), List.of(right, answering(FakeEngine.WRONG)))
                .byOtherEngines(finding))
        .isEmpty();
    assertThat(new Referees(List.of(), List.of(right, answering(THIRD))).byOtherEngines(finding))
        .isEmpty();
  }

  @Test
  void rulingsThatDisagreeNameNoSide() {
    Ruling base = new Ruling(WrongSide.BASE, "a");

    assertThat(base.and(new Ruling(WrongSide.EQUIVALENT, "b")))
        .isEqualTo(new Ruling(WrongSide.UNKNOWN, List.of("a", "b")));
    assertThat(new Ruling(WrongSide.UNKNOWN, "b").and(base).side()).isEqualTo(WrongSide.BASE);
  }

  @Test
  void aRefereeThatCannotStartHasNoOpinion() {
    Supplier<RunningBuild> broken =
        referee(
            new FakeEngine()
                .plant(
                    THIRD,
                    call -> {
                      throw new CannotTestException("no native library");
                    }));
    Referees referees = new Referees(List.of(broken), List.of(broken));

    assertThat(referees.byOtherBuilds(finding)).isEmpty();
    assertThat(referees.byOtherEngines(finding)).isEmpty();
  }
}
