package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.Outcome;
import eqgen.experiment.Experiment;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.generate.object.ObjectLayout;
import java.util.List;
import org.junit.jupiter.api.Test;

class FoldedStepsTest {
  private static final Dialect DIALECT = Dialects.load("duckdb", null);
  private static final Step LAST = new Step.Read(Statement.outside("SELECT count(*) FROM t"));
  private static final Experiment EXPERIMENT =
      ObjectLayout.plain(
              DIALECT,
              List.of(new Table("t", List.of(new Column("c_x", DIALECT.keyType())), List.of())),
              List.of())
          .withSteps(List.of(new Step.Read(Statement.outside("SELECT 0")), LAST));

  private static Experiment folded(Value stored) {
    FakeEngine engine =
        new FakeEngine()
            .plant(new Outcome.Rows(List.of(List.of(stored))), call -> call.sql().contains("c_x"));
    return new FoldedSteps(new RunningBuild(DIALECT, engine)).candidates(EXPERIMENT).get(0);
  }

  @Test
  void theTablesStartWithTheRowsThatTheDroppedStepsLeft() {
    Experiment folded = folded(Value.of(7));

    assertThat(folded.steps()).containsExactly(LAST);
    assertThat(folded.data().asTables().get(0).rows()).containsExactly(List.of(Value.of(7)));
  }

  @Test
  void aValueWithNoLiteralIsNotWrittenIntoATable() {
    assertThat(folded(new Value.Other("[1, 2]")).data().asTables().get(0).rows()).isEmpty();
  }
}
