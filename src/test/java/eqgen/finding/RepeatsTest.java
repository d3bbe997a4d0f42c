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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepeatsTest {
  @ParameterizedTest
  @CsvSource({"join, 20, true", "ABS;UPPER, 1, true", "ABS;UPPER, 20, false"})
  void aDifferenceIsInDoubtUnlessAFrequentAndSpecificBugExplainsIt(
      String parts, int hits, boolean doubt) {
    Experiment experiment =
        ObjectLayout.plain(Dialects.load("sqlite", null), List.of(), List.of())
            .withSteps(
                List.of(new Step.Read(Statement.outside("SELECT abs(upper(1)) FROM t JOIN u"))));
    Observation seen =
        Observation.of(
            experiment,
            new Verdict.Differ(Difference.WRONG_ROWS, FakeEngine.RIGHT, FakeEngine.WRONG));
    Suspect suspect =
        new Suspect(
            seen, new Triage.Place(0, "first"), Outline.of(experiment), false, Optional.empty());
    Set<String> needed = Set.of(parts.split(";"));
    Repeats repeats = new Repeats();
    for (int i = 0; i < hits; i++) {
      repeats.learn(new Repeats.Trigger("group", suspect.sort(), needed, needed, "", false));
    }

    repeats.add(suspect);

    assertThat(repeats.likely(suspect)).isPresent();
    assertThat(repeats.hasDoubt()).isEqualTo(doubt);
  }
}
