package eqgen.experiment.worker;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Value;
import eqgen.dialect.Dialects;
import eqgen.engine.Outcome;
import eqgen.experiment.SideName;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkerClientTest {
  @Test
  void aScriptStopsAtItsFirstFailureAndNamesIt() {
    try (WorkerClient worker =
        new WorkerClient(
            new WorkerConfig(Dialects.load("sqlite", null).connector(), List.of(), false))) {
      List<String> sound = List.of("CREATE TABLE t (c)", "INSERT INTO t VALUES (1)");
      List<String> broken =
          List.of(sound.get(0), "INSERT INTO u VALUES (1)", "INSERT INTO v VALUES (1)");

      assertThat(worker.build(SideName.BASE, broken).orElseThrow().sql()).isEqualTo(broken.get(1));
      assertThat(worker.build(SideName.BASE, sound)).isEmpty();
      assertThat(worker.ask(SideName.BASE, "SELECT c FROM t", Duration.ofSeconds(10)))
          .isEqualTo(new Outcome.Rows(List.of(List.of(Value.of(1)))));
    }
  }
}
