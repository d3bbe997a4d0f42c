package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.Outcome;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.rewrite.Rewrite;
import eqgen.generate.rewrite.RewrittenQuery;
import eqgen.oracle.Oracles;
import eqgen.sql.Parser;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SetupReductionTest {
  private static final Outcome NO_ROWS = new Outcome.Rows(List.of());
  private static final String INDEX = "CREATE INDEX i ON t (c)";
  private static final String SPARE = "CREATE TABLE spare (d INTEGER)";

  private final Dialect sqlite = Dialects.load("sqlite", null);
  private final FakeEngine engine = new FakeEngine();
  private final Experiment plain =
      ObjectLayout.plain(
          sqlite,
          List.of(
              new Table(
                  "t", List.of(new Column("c", sqlite.keyType())), List.of(List.of(Value.of(1))))),
          List.of());

  private FindingFile reduced(Experiment experiment, String wrongSide) {
    Observation finding = engine.runner().run(experiment, Duration.ZERO);
    FindingFile file =
        new FindingWriter(sqlite, "1", "", round -> "", round -> "", new Oracles(List.of("object")))
            .of(finding, 0, Map.of(Headers.WRONG_SIDE, wrongSide));
    return SetupReduction.of(file, finding, new RunningBuild(sqlite, engine)).orElse(file);
  }

  private Experiment indexed(String query) {
    return plain
        .withSide(
            SideName.EQUIVALENT,
            side -> side.withSetup(Sequences.concat(side.setup(), List.of(SPARE, INDEX))))
        .withSteps(List.of(new Step.Read(Statement.generated(Parser.query(query), false))));
  }

  @Test
  void whatTheFaultDoesNotNeedIsRemoved() {
    engine.plant(NO_ROWS, call -> call.ran(INDEX) && call.sql().contains("> 0"));
    assertThat(
            reduced(indexed("SELECT t.c FROM t WHERE t.c > 0"), "equivalent")
                .section(SideName.EQUIVALENT)
                .all())
        .contains(INDEX)
        .doesNotContain(SPARE);
  }

  @Test
  void aTableThatReadsAsEmptyByMistakeKeepsItsRows() {
    engine.plant(NO_ROWS, call -> call.ran(INDEX) || !call.ran("INSERT"));
    assertThat(
            reduced(indexed("SELECT t.c FROM t"), "equivalent").section(SideName.EQUIVALENT).all())
        .contains(INDEX)
        .anyMatch(sql -> sql.startsWith("INSERT INTO t"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"base", "equivalent", "unknown"})
  void theStatementsThatStoreTheRowsOfARewriteStay(String wrongSide) {
    List<String> stored =
        List.of(
            "CREATE TABLE part (c INTEGER)",
            "INSERT INTO part SELECT c FROM t WHERE c > 0",
            "SELECT c FROM part");
    Statement query = Statement.generated(Parser.query("SELECT t.c FROM t WHERE t.c > 0"), false);
    engine.plant(NO_ROWS, call -> call.sql().endsWith("FROM part") || !call.ran("INSERT INTO t"));
    Step rewritten =
        new RewrittenQuery(
            query,
            RewrittenQuery.all(
                    query, new Rewrite.Context(sqlite.rewrites(), plain.data().asTables()))
                .get(0)
                .rewrite(),
            new Rewrite.Forms(stored, null));
    assertThat(reduced(plain.withSteps(List.of(rewritten)), wrongSide).section(SideName.BASE).all())
        .containsAll(stored)
        .anyMatch(sql -> sql.startsWith("INSERT INTO t"));
  }
}
