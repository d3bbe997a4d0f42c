package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import eqgen.core.Sequences;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The options that make a run a gate, on real bugs of SQLite 3.28.0. */
class GateTest {
  private static final String HUNT =
      "--dialect sqlite --builders partial-index --config src/test/resources/no-windows.yaml"
          + " --oracles object --seed 1 --jobs 1 --driver";

  @TempDir Path work;

  private Eqgen hunt(Object... more) {
    return Eqgen.run(
        Sequences.concat(List.of(HUNT, Eqgen.oldSqlite(), "--workdir", work), List.of(more))
            .toArray());
  }

  @Test
  void theBugsOfTheBaselineAreListedAndDoNotFailTheRun() {
    Eqgen run = hunt("--rounds 40 --baseline", Eqgen.oldSqlite()).exitsWith(0);

    assertThat(run.summary().get("findings"))
        .isNotEmpty()
        .allMatch(entry -> entry.get("known").asBoolean());
    assertThat(run.findings())
        .allMatch(path -> FindingFile.read(path).get("baseline").endsWith("3.28.0"));
  }

  @Test
  void aBugThatTheBaselineLacksStopsTheRunAndIsItsLastLine() {
    Eqgen run =
        hunt(
                "--duration 1h --fail-fast --baseline",
                Eqgen.oldSqlite().resolveSibling("sqlite-jdbc-3.46.0.0.jar"))
            .exitsWith(1);

    Path file =
        Iterables.getOnlyElement(
            Sequences.filter(run.findings(), path -> !FindingFile.read(path).has("baseline")));
    assertThat(FindingFile.read(file).has(Headers.UNREDUCED)).isFalse();
    assertThat(run.out().lines().toList()).last().asString().startsWith("NEW   " + file);
    assertThat(run.out()).doesNotContain("round 0 ");
  }

  @Test
  void tooFewQueriesAreNoPass() {
    String run =
        "--dialect sqlite --seed 1 --rounds 1 --queries 5 --oracles object --builders view --jobs 1"
            + " --min-queries";

    Eqgen.run(run, 1, "--workdir", work).exitsWith(0);
    assertThat(Eqgen.run(run, 6, "--workdir", work).exitsWith(3).err())
        .contains("--min-queries asks for 6");
  }

  @Test
  void twoBuildsRunTheSameWritesAndAgreeWithThemselves() {
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --seed 1 --rounds 8 --jobs 1 --oracles write --driver",
                Eqgen.oldSqlite(),
                "--against",
                Eqgen.oldSqlite(),
                "--workdir",
                work)
            .exitsWith(0);

    assertThat(run.summary().get("writes").get("changed").asLong()).isPositive();
  }

  @Test
  void aBaselineDoesNotGoWithAgainst() {
    assertThat(hunt("--baseline a.jar --against b.jar").exitsWith(2).err()).contains("choose one");
  }
}
