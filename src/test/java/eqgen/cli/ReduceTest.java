package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.experiment.Experiment;
import eqgen.experiment.Step;
import eqgen.experiment.file.FindingFile;
import eqgen.finding.ExperimentFile;
import eqgen.generate.object.EquivalentObject;
import eqgen.generate.object.ObjectGenerator;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.TypedPredicates;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The bug in these files is one of SQLite 3.28.0: a partial index on {@code a IS NOT NULL} is used
 * for {@code a IS NOT 1}.
 */
class ReduceTest {
  private static final String TABLES =
      """
      CREATE TABLE orders (id INT, a INT, "the note" TEXT);
      insert into orders values (1, 10, 'x'), (2, NULL, 'y, (z)'), (3, 30, NULL);
      INSERT INTO orders (a, id) VALUES (40, 4);
      CREATE TABLE unused (n INT);
      INSERT INTO unused VALUES (1), (2);
      CREATE TABLE other (id INT, w INT);
      INSERT INTO other VALUES (1, 1), (2, 2), (3, 3);
      """;
  private static final String BY_HAND =
      "-- engine: sqlite\n-- kind: wrong-rows\n-- upstream: ticket 1\n-- [base]\n"
          + TABLES
          + "-- [equivalent]\n"
          + TABLES
          + """
          CREATE INDEX spare ON other (w);
          CREATE INDEX partial ON orders (1) WHERE a IS NOT NULL;
          PRAGMA cache_size = 100;
          -- [query]
          SELECT o.id, upper("the note") FROM orders o
            WHERE o.a IS NOT 1 AND o.id IN (SELECT id + 0 FROM other) AND o.id + 0 < 100 -- all of them
            ORDER BY 1, 2;
          """;

  @TempDir Path work;

  private FindingFile reduced(String text) {
    Path out = work.resolve("small.sql");
    Eqgen.run("reduce --driver", Eqgen.oldSqlite(), Eqgen.write(work, "in.sql", text), "--out", out)
        .exitsWith(0);
    Eqgen.run("replay --driver", Eqgen.oldSqlite(), out).exitsWith(1);
    Eqgen.run("replay", out).exitsWith(0);
    return FindingFile.read(out);
  }

  @Test
  void aHandWrittenFindingLosesItsNeedlessTablesColumnsRowsAndClauses() {
    FindingFile file = reduced("\uFEFF" + BY_HAND.replace("\n", "\r\n"));

    assertThat(file.equivalent().setup())
        .containsExactly(
            "CREATE TABLE orders (a INT)",
            "insert into orders values (NULL)",
            "CREATE INDEX partial ON orders (1) WHERE a IS NOT NULL");
    assertThat(file.base().setup()).isEqualTo(file.equivalent().setup().subList(0, 2));
    assertThat(file.query()).contains("IS NOT 1").doesNotContain("ORDER", "AND", "upper");
    assertThat(file.get("upstream")).isEqualTo("ticket 1");
    assertThat(file.get("base answer")).isEqualTo("1 row");
  }

  @Test
  void aRunsUnreducedFindingIsReducedAsTheRunWouldHave() {
    Dialect dialect =
        Dialects.load(
            "sqlite",
            Eqgen.write(
                work,
                "lossy.yaml",
                "builders: {lossy: {sql: 'SELECT {C} FROM {s} WHERE {c} IS NOT 7'}}"));
    Table table =
        new Table(
            "t",
            List.of(new Column("c_a", dialect.keyType())),
            Sequences.map(List.of(1, 7, 9), number -> List.of(Value.of(number))));
    EquivalentObject object =
        new ObjectGenerator(dialect, new TypedPredicates(dialect))
            .alone(table, dialect.builder("lossy"), "", new Seed(0))
            .orElseThrow();
    Experiment experiment =
        ObjectLayout.of(dialect, object).withSteps(List.of(Step.CompareTable.of(table)));
    Path path =
        Eqgen.write(
            work,
            "unreduced.sql",
            ExperimentFile.of(Map.of("engine", List.of("sqlite")), experiment, List.of()).print());

    String printed =
        Eqgen.run("reduce", path, "--config", work.resolve("lossy.yaml")).exitsWith(0).out();

    assertThat(printed)
        .contains(
            "VALUES (7);", "-- builders: lossy", "-- first wrong layer: lossy", "-- [experiment] ");
  }

  /**
   * Each of these could be made "smaller" by breaking the equivalence of its sides, and would then
   * fail on any build.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE TABLE s (a INT); INSERT INTO s VALUES (NULL), (2); CREATE TABLE t (a INT); INSERT"
            + " INTO t SELECT a FROM s;",
        "CREATE TABLE t (a INT); INSERT INTO t VALUES (2), (2), (NULL); DELETE FROM t WHERE rowid ="
            + " 1;",
        "CREATE TABLE t (a INT); CREATE UNIQUE INDEX u ON t (a + 0); INSERT OR IGNORE INTO t VALUES"
            + " (NULL), (2), (2);"
      })
  void aReducedFileStillPassesOnAFixedBuild(String equivalent) {
    FindingFile file =
        reduced(
            "-- engine: sqlite\n"
                + "-- [base]\n"
                + "CREATE TABLE t (a INT); INSERT INTO t VALUES (NULL), (2);\n"
                + "-- [equivalent]\n"
                + equivalent
                + "\n"
                + "CREATE INDEX p ON t (1) WHERE a IS NOT NULL;\n"
                + "-- [query]\n"
                + "SELECT a FROM t WHERE a IS NOT 1;");

    assertThat(file.script()).contains("CREATE INDEX p");
  }

  @Test
  void aFileThatPassesIsNotReducedAndNoInputIsOverwritten() {
    Path path = Eqgen.write(work, "in.sql", BY_HAND);

    assertThat(Eqgen.run("reduce", path).exitsWith(3).err())
        .contains("it passes on sqlite", "nothing to reduce");
    assertThat(Eqgen.run("reduce", path, "--out", path).exitsWith(2).err())
        .contains("would overwrite an input");
    assertThat(path).hasContent(BY_HAND);
    assertThat(
            Eqgen.run("reduce", Eqgen.write(work, "pair.sql", "-- oracle: check\n" + BY_HAND))
                .exitsWith(2)
                .err())
        .contains("is from check");
  }
}
