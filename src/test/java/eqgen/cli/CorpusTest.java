package eqgen.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.TextFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class CorpusTest {
  @TempDir Path work;

  @Test
  void aRoundTakesItsOwnSliceAndWrapsRound() {
    String text =
        IntStream.range(0, 1100)
            .mapToObj(
                i ->
                    "SELECT "
                        + i
                        + ", 'é;😀' /* ; */;\r\n"
                        + (i % 7 == 0 ? "UPDATE t SET c_txt = 'SELECT 1;'; -- ;\r\n" : ""))
            .collect(joining("", "\uFEFF", ""));
    Path corpus = Eqgen.write(work, "trace.sql", text);
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --seed 1 --round 3 --queries 300 --workdir",
                work,
                "--corpus",
                corpus)
            .exitsWith(0);

    assertThat(run.queries(3))
        .isEqualTo(
            IntStream.range(900, 1200).mapToObj(i -> "SELECT " + i % 1100 + ", 'é;😀';").toList());
    assertThat(run.out()).contains("1100 queries; 158 other statements skipped");
  }

  @Test
  void whenNearlyEveryQueryFailsTheCommonestErrorIsNamed() {
    Path corpus =
        Eqgen.write(
            work,
            "other.sql",
            "SELECT 1; SELECT * FROM rare;" + "SELECT * FROM orders;".repeat(20));

    assertThat(
            Eqgen.run("--dialect sqlite --seed 1 --rounds 1 --workdir", work, "--corpus", corpus)
                .exitsWith(0)
                .out())
        .containsPattern(
            "21 of 22 queries failed on both sides, most often with: .*no such table: orders");
  }

  @Test
  void theShardsOfASeedTogetherGiveItsRounds() {
    String options = "--dialect sqlite --seed 9 --rounds 7 --queries 20 --workdir";
    Eqgen whole = Eqgen.run(options, work.resolve("whole")).exitsWith(0);

    for (int index = 0; index < 3; index++) {
      int own = index;
      Eqgen shard =
          Eqgen.run(options, work.resolve("shards"), "--shard " + index + "/3").exitsWith(0);
      int[] rounds = IntStream.range(0, 7).filter(round -> round % 3 == own).toArray();
      assertThat(shard.count("rounds")).isEqualTo(rounds.length);
      Arrays.stream(rounds)
          .forEach(round -> assertThat(shard.log(round)).isEqualTo(whole.log(round)));
    }
    Eqgen.run("report", work.resolve("shards"), "--out", work.resolve("merged")).exitsWith(0);
    JsonNode merged = Eqgen.summaryIn(work.resolve("merged"));
    for (String field : List.of("rounds", "queries", "pass", "non_empty", "builders")) {
      assertThat(merged.get(field)).isEqualTo(whole.summary().get(field));
    }
  }

  @Test
  void aRoundLogCannotSmuggleAStatementInItsTables() {
    Path log =
        Eqgen.write(
            work,
            "round0.log",
            "-- table: {\"name\":\"t\",\"columns\":[\"c\"],\"types\":[\"int\"],\"rows\":[[\"s:1);"
                + " DROP TABLE x; SELECT (1\"]]}\n"
                + "SELECT 1;");

    assertThat(Eqgen.run("--dialect sqlite --corpus", log).exitsWith(2).err())
        .contains("is damaged");
  }

  @Test
  void queriesThatNeverSeeDataAreCountedAndNamed() {
    Path schema =
        Eqgen.write(work, "given.sql", "CREATE TABLE t (n INT); INSERT INTO t VALUES (0), (0)");
    Path corpus =
        Eqgen.write(
            work,
            "three.sql",
            "SELECT sum(n) FROM t; SELECT max(n) FROM t WHERE n > 5; SELECT nothing_here FROM t");
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --oracles execution --rounds 2 --jobs 1 --workdir",
                work,
                "--schema",
                schema,
                "--corpus",
                corpus)
            .exitsWith(0);
    assertThat(
            run.summary()
                .get("corpus")
                .valueStream()
                .map(query -> query.get("compared") + "/" + query.get("informative")))
        .containsExactly("2/2", "2/0", "0/0");
    assertThat(run.summary().get("oracles").toString()).isEqualTo("{\"execution\":4}");
    for (String text : List.of(run.out(), TextFiles.read(run.folder().resolve("report.html")))) {
      assertThat(text)
          .contains("query 2: SELECT max(n)", "query 3, never compared")
          .doesNotContain("query 1");
    }
    assertThat(run.log(0)).contains("--oracles execution");
  }
}
