package eqgen.input.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.cli.Eqgen;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlLogicTestTest {
  private static final String FILE =
      """
      # name: a test
      require parquet

      statement ok
      CREATE TABLE t (a INTEGER, b VARCHAR); INSERT INTO t VALUES (1, 'x'), (2, NULL)

      statement error
      INSERT INTO t VALUES (9)
      ----
      too few values

      loop i 1 3

      query I rowsort label
      SELECT a
      FROM t WHERE a = ${i}
      ----
      # a result, not a comment
      statement ok

      endloop

      onlyif mysql # another engine
      statement ok
      DELETE FROM t

      statement ok
      COPY t TO 'OUT/t.csv'

      statement ok
      CREATE TABLE u AS SELECT * FROM read_csv('OUT/t.csv')

      statement ok
      .system touch OUT/made

      statement ok
      UPDATE t SET a = a + 10

      statement ok
      CREATE VIEW v AS SELECT a FROM t

      mode skip

      query I
      SELECT 0 FROM t

      mode unskip

      query I
      SELECT max(a) FROM v

      halt

      query I
      SELECT -1 FROM t
      """;

  @TempDir Path work;

  private static List<String> sql(String text) {
    return Sequences.map(new SqlLogicTest(text, "duckdb").records(), entry -> entry.sql().strip());
  }

  @Test
  void recordsAreReadHoweverTheFileWasSaved() {
    assertThat(sql(FILE))
        .hasSize(9)
        .contains("SELECT a\nFROM t WHERE a = 1", "SELECT a\nFROM t WHERE a = 2")
        .endsWith("SELECT max(a) FROM v")
        .isEqualTo(sql("\uFEFF" + FILE.replace("\n", "\r\n")))
        .isEqualTo(sql(FILE.replace("statement ok", "STATEMENT OK").strip()));
  }

  @Test
  void aLoopOverValuesTakesAFew() {
    assertThat(sql("foreach t,n a,1 b,2 c,3 d,4\nstatement ok\nx {t} ${n}\n\nendloop"))
        .containsExactly("x a 1", "x b 2", "x c 3");
  }

  @Property(seed = "1", tries = 500)
  void anyTextIsRead(@ForAll @Size(max = 12) List<@IntRange(max = 9) Integer> picks) {
    List<String> lines =
        List.of(
            "loop i 0 2",
            "foreach",
            "foreach a b",
            "endloop",
            "statement ok",
            "query",
            "----",
            "",
            "skipif",
            "SELECT ${i}");

    assertThat(sql(String.join("\n", Sequences.map(picks, lines::get))))
        .noneMatch(text -> text.contains("----"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"duckdb", "sqlite"})
  void eachStretchRunsOnItsOwnRowsAndNothingReachesAFile(String dialect) throws IOException {
    Path out = Files.createDirectory(work.resolve("out"));
    Path suite = Files.createDirectories(work.resolve("suite/inner"));
    TextFiles.write(suite.resolve("a.test"), FILE.replace("OUT", out.toString()));

    Eqgen run =
        Eqgen.run(
                "--seed 1 --rounds 2 --jobs 1 --dialect " + dialect + " --corpus",
                suite.getParent(),
                "--workdir",
                work)
            .exitsWith(0);

    assertThat(run.out()).contains("3 tests in 1 file; 4 other statements passed over");
    assertThat(run.count("non_empty")).isEqualTo(3);
    assertThat(run.log(1))
        .contains(
            "VALUES (11, 'x'), (12, NULL)", "WITH v AS (SELECT a FROM t) SELECT max(a) FROM v;");
    assertThat(out).isEmptyDirectory();
  }
}
