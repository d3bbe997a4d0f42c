package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.experiment.WrongSide;
import eqgen.experiment.file.Blame;
import eqgen.experiment.file.Headers;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A switch is blamed only if it really cures the difference. */
class BlameFinderTest extends TriageFixture {
  @Test
  void noSwitchIsBlamedForAFaultThatComesAndGoes() {
    AtomicInteger runs = new AtomicInteger();
    engine.plant(
        FakeEngine.WRONG,
        call ->
            call.ran("CREATE INDEX")
                && call.sql().contains("abs(")
                && runs.getAndIncrement() % 2 == 0);

    examine("index", QUERY);

    assertThat(onlyFinding().has(Headers.INTERMITTENT)).isTrue();
    assertThat(onlyFinding().blame()).isEmpty();
    assertThat(onlyFinding().wrongSide()).isEqualTo(WrongSide.UNKNOWN);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSwitchIsNotBlamedIfItMissesOneRunOrTheFaultLeavesForGood(boolean leaves) {
    AtomicInteger runsWithSwitchOff = new AtomicInteger();
    engine.plant(
        FakeEngine.WRONG,
        call -> {
          if (!call.ran("CREATE INDEX") || !call.sql().contains("abs(")) {
            return false;
          }
          int earlier =
              call.isOn(PUSHDOWN) ? runsWithSwitchOff.get() : runsWithSwitchOff.getAndIncrement();
          return leaves ? earlier == 0 && call.isOn(PUSHDOWN) : call.isOn(PUSHDOWN) || earlier > 0;
        });

    examine("index", QUERY);

    assertThat(onlyFinding().blame()).isEmpty();
    assertThat(onlyFinding().has(Headers.INTERMITTENT)).isEqualTo(leaves);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anInternalErrorIsBlamedOnASwitchOnlyIfItNeedsTheOptimiser(boolean needsIt) {
    // If the fault does not need the optimiser, the switch only makes the plan avoid it.
    engine.plant(
        INTERNAL,
        call ->
            call.ran("CREATE INDEX")
                && call.sql().contains("abs(")
                && (call.isOn(PUSHDOWN) || (!needsIt && call.ran("PRAGMA disable_optimizer"))));

    examine("index", QUERY);

    assertThat(onlyFinding().blame())
        .extracting(Blame::name)
        .isEqualTo(needsIt ? List.of(PUSHDOWN) : List.of());
    assertThat(onlyFinding().wrongSide()).isEqualTo(WrongSide.EQUIVALENT);
  }
}
