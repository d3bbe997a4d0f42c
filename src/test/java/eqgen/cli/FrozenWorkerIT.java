package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Runs beside the other tests of the jar, because it may wait a minute with nothing to do. */
@Execution(ExecutionMode.CONCURRENT)
class FrozenWorkerIT {
  @TempDir Path work;

  @Test
  void aWorkerThatCannotBeCancelledCostsOneRound() throws Exception {
    try (Jar run = new Jar(work, "--dialect sqlite --jobs 1 --seed 7 --builders view,copy")) {
      run.awaitRounds(1);
      ProcessHandle frozen = run.process().children().findFirst().orElseThrow();
      new ProcessBuilder("sh", "-c", "kill -STOP " + frozen.pid()).start().waitFor();
      Jar.await(() -> !frozen.isAlive());
      run.awaitRounds(4);

      assertThat(run.stop()).as(run.out()).isZero();
    }
  }
}
