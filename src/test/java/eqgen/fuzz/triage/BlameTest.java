package eqgen.fuzz.triage;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.cli.Eqgen;
import eqgen.data.Dataset;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.Outcome;
import eqgen.engine.RunNames;
import eqgen.experiment.Experiment;
import eqgen.experiment.Runner;
import eqgen.experiment.Side;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerConfig;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlameTest {
  @TempDir Path work;

  /** The first fault is planted. The second is the engine's own, and lies in its optimiser. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "SELECT error('planted') FROM t | true",
        "SELECT 1 FROM t a ASOF LEFT JOIN t b ON a.c < b.c | false"
      })
  void onlyAFaultThatStaysWithTheOptimiserOffOutlivesIt(String query, boolean outlives) {
    Dialect dialect =
        Dialects.load(
            "duckdb", Eqgen.write(work, "fault.yaml", "errors: {internal: [planted, ^INTERNAL]}"));
    Side side =
        Side.EMPTY.withSetup(
            List.of(
                "CREATE TABLE t (c VARCHAR COLLATE NOCASE)", "INSERT INTO t VALUES ('a'), ('b')"));
    Experiment experiment =
        new Experiment(Dataset.EMPTY, side, side, List.of(new Step.Read(Statement.outside(query))));
    try (WorkerClient worker =
        new WorkerClient(new WorkerConfig(dialect.connector(), List.of(), false, new RunNames()))) {
      Outcome fault =
          new Runner(worker, worker.policy())
              .answer(experiment, SideName.BASE, dialect.limits().timeout());

      assertThat(fault.isFault()).isTrue();
      assertThat(Blame.outlivesTheOptimiser(dialect, worker, experiment, fault, fault))
          .isEqualTo(outlives);
    }
  }
}
