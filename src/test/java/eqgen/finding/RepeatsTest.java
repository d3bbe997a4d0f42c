package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.dialect.Dialects;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.generate.object.ObjectLayout;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RepeatsTest {
  private final Repeats repeats = new Repeats();

  private static Suspect suspect(long round, String query) {
    Experiment experiment =
        ObjectLayout.plain(Dialects.load("sqlite", null), List.of(), List.of())
            .withSteps(List.of(new Step.Read(Statement.outside(query))));
    Observation seen =
        Observation.of(
            experiment,
            new Verdict.Differ(Difference.WRONG_ROWS, FakeEngine.RIGHT, FakeEngine.WRONG));
    return new Suspect(
        seen,
        new Triage.Place(round, query),
        Outline.of(experiment),
        Novelty.UNDECIDED,
        Optional.empty());
  }

  private void learn(String... parts) {
    Suspect.Sort sort = suspect(0, "SELECT 1").sort();
    repeats.learn(new Repeats.Trigger(parts[0], sort, Set.of(parts), Set.of(parts), "", false));
  }

  @Test
  void theDifferenceThatIsLeastWellExplainedIsCheckedFirst() {
    learn("join");
    learn("ABS", "UPPER");
    Suspect specific = suspect(1, "SELECT abs(upper(1))");
    Suspect vague = suspect(2, "SELECT 1 FROM t JOIN u");

    repeats.add(specific);
    repeats.add(vague);

    assertThat(repeats.takeAll()).containsExactly(vague, specific);
  }

  @Test
  void aCaseMayKeepAFurtherPartOnlyOnceTheReducerHasFailedToRemoveIt() {
    learn("ABS", "UPPER");
    Suspect wider = suspect(1, "SELECT abs(upper(1)) FROM t JOIN u");

    assertThat(repeats.explaining(wider.sort(), wider.outline(), trigger -> 0)).isEmpty();
    assertThat(
            repeats.explaining(wider.sort(), wider.outline(), trigger -> trigger.allowance(false)))
        .hasSize(1);
  }
}
