package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.experiment.Experiment;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AvoidanceTest extends TriageFixture {
  private double seconds = 100;
  private final Avoidance avoidance = new Avoidance(() -> seconds);

  private Experiment selecting(String outputs) {
    return experiment("index", new Step.Read(Statement.outside("SELECT " + outputs + " FROM t0")));
  }

  private void hit(String outputs) {
    avoidance.hit("crash", Outline.of(selecting(outputs)).parts(), Duration.ofSeconds(6));
  }

  private Optional<String> avoided(String outputs) {
    return avoidance.of(() -> selecting(outputs));
  }

  @Test
  void aRareCrashSkipsNothing() {
    hit("abs(c_x)");

    assertThat(avoided("abs(c_x)")).isEmpty();
  }

  @Test
  void whatAllHitsShareIsSkippedUntilTheyHaveHadATenthOfTheRun() {
    hit("abs(c_x), sign(c_x)");
    hit("abs(c_x), round(c_x)");

    assertThat(avoided("abs(c_y)")).contains("crash");
    assertThat(avoided("sign(c_y)")).isEmpty();
    seconds = 121;
    assertThat(avoided("abs(c_y)")).isEmpty();
  }
}
