package eqgen.finding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eqgen.cli.Eqgen;
import eqgen.core.Column;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.data.random.Catalog;
import eqgen.data.random.Recipes;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.QuerySource;
import eqgen.generate.query.TypedPredicates;
import eqgen.generate.query.TypedQueries;
import eqgen.generate.rewrite.BoundQuery;
import eqgen.generate.write.GeneratedHistories;
import eqgen.oracle.Oracle;
import eqgen.oracle.Oracles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An experiment is equal to itself after it has been written to a file and read back. */
class ExperimentFileTest {
  private static final int ROUNDS = 60;

  @TempDir Path work;

  /**
   * A few steps of a round of each kind in turn: with other objects, modes, parameters, rewrites,
   * writes and big tables.
   */
  private static Experiment generated(Dialect dialect, int round) {
    Seed seed = new Seed(round);
    List<Table> tables =
        TableGenerator.tables(dialect, new TableGenerator.Shape(Catalog.RANDOM, 5, null), seed);
    List<String> names =
        List.of(
                List.of("object"),
                List.of("execution"),
                List.of("rewrite"),
                List.of("write"),
                List.of("object", "version"),
                List.of("object", "execution"))
            .get(round % 6);
    if (round % 6 == 5) {
      tables =
          Sequences.with(tables, 0, new Recipes(dialect, seed.dice()).big(tables.get(0), 50, true));
    }
    Oracle.Context context = new Oracle.Context(dialect, new TypedPredicates(dialect), null, true);
    Oracles.Stacked stacked =
        new Oracles(names).stack(ObjectLayout.plain(dialect, tables, List.of()), context, seed);
    Experiment sides = stacked.experiment();
    if (names.contains("write")) {
      return sides.withSteps(GeneratedHistories.steps(dialect, sides, seed));
    }
    Iterator<Statement> queries =
        new TypedQueries(dialect).queries(new QuerySource.Setup(round, tables, Map.of()), seed, 1);
    Step step = stacked.oracle().steps(sides, context, seed).apply(queries.next());
    return sides.withSteps(
        List.of(
            round % 12 == 1
                ? BoundQuery.of(
                    new Step.Read(step.statement(SideName.BASE)),
                    dialect.execution().parameters(),
                    seed.dice())
                : step));
  }

  private FindingFile saved(Experiment experiment, Dialect dialect) {
    return FindingFile.read(
        Eqgen.write(
            work,
            "finding.sql",
            ExperimentFile.of(Map.of(), experiment, dialect.connector().init()).print()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb", "postgres", "mysql"})
  void aGeneratedExperimentOfAnyOracleComesBackEqual(String name) {
    Dialect dialect = Dialects.load(name, null);
    Set<Class<?>> kinds = new HashSet<>();
    for (int round = 0; round < ROUNDS; round++) {
      Experiment experiment = generated(dialect, round);
      experiment.steps().forEach(step -> kinds.add(step.getClass()));
      FindingFile file = saved(experiment, dialect);

      assertThat(ExperimentFile.read(file, dialect)).as(file.script()).contains(experiment);
      assertThat(FindingFile.of(Map.of(), file.asWritten(), List.of()).equivalent())
          .isEqualTo(file.equivalent());
    }
    assertThat(kinds).containsAll(Oracles.stepTypes());
  }

  @Test
  void aFileWithItsExperimentRunsInTheShell() throws IOException, InterruptedException {
    assumeTrue(
        System.getenv("CI") != null || Files.isExecutable(Path.of("/usr/bin/sqlite3")),
        "no sqlite3 shell");
    Dialect dialect = Dialects.load("sqlite", null);
    Table table =
        new Table("t", List.of(new Column("c", dialect.keyType())), List.of(List.of(Value.of(7))));
    saved(
        ObjectLayout.plain(dialect, List.of(table), List.of())
            .withSteps(List.of(Step.CompareTable.of(table))),
        dialect);

    Process shell =
        new ProcessBuilder("sqlite3", "-bail")
            .redirectInput(work.resolve("finding.sql").toFile())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8)).isEqualTo("7\n7\n");
    assertThat(shell.waitFor()).isZero();
  }

  @Test
  void theScriptWinsOverACommentThatIsStaleOrDamaged() {
    Dialect dialect = Dialects.load("sqlite", null);
    FindingFile file = saved(generated(dialect, 0), dialect);
    FindingFile.Section edited = new FindingFile.Section(file.base().setup(), List.of("SELECT 1"));
    String comment = file.get(Headers.EXPERIMENT);

    assertThat(
            List.of(
                new FindingFile(file.header(), edited, file.reset(), file.equivalent()),
                file.with(Headers.EXPERIMENT, comment.substring(0, comment.length() / 2)),
                file.with(Headers.EXPERIMENT, "?"),
                file.without(Set.of(Headers.EXPERIMENT))))
        .allSatisfy(other -> assertThat(ExperimentFile.read(other, dialect)).isEmpty());
  }
}
