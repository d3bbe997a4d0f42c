package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.TextFiles;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A finding as its engine's maintainers want it. */
class ExportTest {
  private static final String FINDING =
      "dialects/postgres/known/two-column-range-prunes-default-partition.sql";
  @TempDir Path folder;

  private static String export(String options) {
    return Eqgen.run("export", FINDING, options).exitsWith(0).out();
  }

  @Test
  void theScriptHasOnlyTheWrongSideUnderPlainNames() {
    assertThat(export("--format sql"))
        .contains("CREATE TABLE t (a INTEGER, b INTEGER) PARTITION BY RANGE (a, b);")
        .containsOnlyOnce("SELECT")
        .doesNotContain("c_int", "DROP");
    assertThat(export("--wrong-side base")).doesNotContain("PARTITION");
  }

  @Test
  void aRegressionTestExpectsTheRightAnswer() {
    assertThat(export("--format sqllogictest")).contains("----\n-1\n1\n");
    assertThat(export("--format tcl")).contains("[list -1 1]");
    assertThat(export("--format markdown"))
        .containsSubsequence("**Expected:** 1 row", "**Actual:** 0 rows");
  }

  @Test
  void aRunnerThatComparesOutputGetsItsTwoFiles() {
    List<String> written =
        Eqgen.run("export --format pg-regress", FINDING, "--out", folder)
            .exitsWith(0)
            .out()
            .lines()
            .toList();
    assertThat(written).hasSize(2);
    assertThat(written)
        .filteredOn(path -> path.endsWith(".out"))
        .singleElement()
        .satisfies(path -> assertThat(TextFiles.read(Path.of(path))).contains("\n-1|1\n"));
  }
}
