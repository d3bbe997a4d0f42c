package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.WrongSide;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.rewrite.Rewrite;
import eqgen.generate.rewrite.RewrittenQuery;
import eqgen.generate.write.GeneratedHistories;
import eqgen.sql.Parser;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WrongSideFinderTest {
  private final FakeEngine engine = new FakeEngine();

  @Test
  void aSideIsNotWrongBecauseItsAnswerChangesWithAFurtherOptimisation() {
    Dialect mysql = Dialects.load("mysql", null);
    Dialect.Switch further = Sequences.filter(mysql.switches(), Dialect.Switch::adds).get(0);
    engine.plant(FakeEngine.WRONG, call -> call.ran(further.off()));
    Experiment experiment =
        ObjectLayout.plain(mysql, List.of(), List.of())
            .withSteps(List.of(new Step.Read(Statement.outside("SELECT 1"))))
            .withSide(SideName.EQUIVALENT, side -> side.withSwitchedOff(further));
    Observation finding = engine.runner().run(experiment, Duration.ZERO);

    Ruling ruling =
        new WrongSideFinder(
                new Interventions(new RunningBuild(mysql, engine), finding), Referees.NONE)
            .find(true);

    assertThat(finding.verdict()).isInstanceOf(Verdict.Differ.class);
    assertThat(ruling.side()).isEqualTo(WrongSide.UNKNOWN);
  }

  @Test
  void anExpressionThatIsWrongEverywhereDoesNotOutvoteItsIdentity() {
    Dialect sqlite = Dialects.load("sqlite", null);
    List<Table> tables =
        List.of(
            new Table(
                "t", List.of(new Column("c", sqlite.keyType())), List.of(List.of(Value.of(1)))));
    Statement query =
        Statement.generated(
            Parser.query("SELECT a.c FROM t AS a WHERE (EXISTS (SELECT 1 FROM t AS b))"), false);
    Step counted =
        RewrittenQuery.all(query, new Rewrite.Context(sqlite.rewrites(), tables)).stream()
            .filter(step -> step.rewrite().name().equals("identity exists"))
            .findFirst()
            .orElseThrow();
    engine.plant(
        FakeEngine.WRONG, call -> call.sql().contains("EXISTS (") || call.ran("EXISTS (SELECT"));
    Observation finding =
        engine
            .runner()
            .run(
                ObjectLayout.plain(sqlite, tables, List.of()).withSteps(List.of(counted)),
                Duration.ZERO);

    Ruling ruling =
        new WrongSideFinder(
                new Interventions(new RunningBuild(sqlite, engine), finding), Referees.NONE)
            .find(true);

    assertThat(finding.verdict()).isInstanceOf(Verdict.Differ.class);
    assertThat(ruling.evidence())
        .anyMatch(
            line -> line.matches("The base side ran .* It gave the other side.s answer with .*"));
    assertThat(ruling.side()).isEqualTo(WrongSide.UNKNOWN);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void thePredictionOfAWriteIsTheWrongSideIfASwitchCuresIt(boolean needsTheSwitch) {
    Dialect duckdb = Dialects.load("duckdb", null);
    Table table = new Table("t", List.of(new Column("c", duckdb.keyType())), List.of());
    engine.plant(
        FakeEngine.WRONG,
        call ->
            call.ran("CREATE TABLE expected") && (!needsTheSwitch || call.isOn("filter_pushdown")));
    Experiment experiment =
        ObjectLayout.plain(duckdb, List.of(table), List.of())
            .withSteps(List.of(GeneratedHistories.predictedInsert(duckdb, table, Value.of(1))));
    Observation finding = engine.runner().run(experiment, Duration.ZERO);

    Ruling ruling =
        new WrongSideFinder(
                new Interventions(new RunningBuild(duckdb, engine), finding), Referees.NONE)
            .find(true);

    assertThat(finding.verdict()).isInstanceOf(Verdict.Differ.class);
    assertThat(ruling.side()).isEqualTo(needsTheSwitch ? WrongSide.BASE : WrongSide.EQUIVALENT);
  }
}
