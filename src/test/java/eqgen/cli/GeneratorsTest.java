package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Queries and predicates from commands, well-behaved and not. */
class GeneratorsTest {
  private static final String SQLITE =
      "--dialect sqlite --seed 1 --jobs 1 --queries 20 --catalog simple --forks 1 --workdir";

  @TempDir Path work;

  /** A generator that does this for each request; {@code $n} counts its process's requests. */
  private Path answering(String body) {
    Path script =
        Eqgen.write(
            work,
            "generator.sh",
            "#!/bin/sh\nn=0\nwhile read -r request; do\nn=$((n + 1))\n" + body + "\ndone\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    return script;
  }

  @Test
  void theExampleScriptGivesTheSameRoundsWithAnyJobs() {
    String options =
        "--dialect sqlite --seed 3 --rounds 6 --queries 30 --generator generators/ranges.py"
            + " --predicates generators/ranges.py --builders predicate-split,partial-index"
            + " --workdir";
    Eqgen one = Eqgen.run(options, work, "--jobs 1").exitsWith(0);
    Eqgen two = Eqgen.run(options, work, "--jobs 2").exitsWith(0);

    assertThat(one.count("pass")).isEqualTo(180);
    assertThat(one.summary().get("builders").has("predicate-split")).isTrue();
    assertThat(two.log(5)).isEqualTo(one.log(5)).contains("SELECT * FROM t");
  }

  @Test
  void aCommandStaysAliveAndGetsEachRoundsSeed() {
    Path generator =
        answering(
            "echo \"SELECT $n, $(echo \"$request\" | sed 's/.*\"seed\":\\([0-9]*\\).*/\\1/')\";"
                + " echo END");
    Eqgen run = Eqgen.run(SQLITE, work, "--rounds 3 --generator", generator).exitsWith(0);

    List<String> queries =
        IntStream.range(0, 3)
            .mapToObj(run::log)
            .flatMap(String::lines)
            .filter(line -> line.startsWith("SELECT"))
            .toList();
    assertThat(queries)
        .extracting(sql -> sql.replaceAll(",.*", ""))
        .containsExactly("SELECT 1", "SELECT 2", "SELECT 3");
    assertThat(queries).extracting(sql -> sql.replaceAll(".*, ", "")).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "echo broken >&2; exit 7|exited with code 7 before it printed end: broken",
        "exec sleep 600|gave no whole answer in 2 s"
      })
  void oneThatFailsNowAndThenIsRestarted(String failure, String message) {
    Path generator =
        answering("if [ $n = 2 ]; then " + failure + "; fi; echo 'SELECT c_int FROM t'; echo end");
    Eqgen run =
        Eqgen.run(SQLITE, work, "--rounds 3 --generator-timeout 2s --generator", generator)
            .exitsWith(0);

    assertThat(run.count("pass")).isEqualTo(2);
    assertThat(run.out()).contains("round 1 is lost", message);
    assertThat(run.summary().get("discarded").get("generator").asInt()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "exit 1|exited with code 1",
        "echo end|gave no query",
        "echo 'DROP TABLE t'; printf 'rubbish \\377\\n"
            + "'; echo end|no query that only reads, but: rubbish",
        "exec yes rubbish|prints on and on",
        "exec cat /dev/zero|a line of over 1 MB"
      })
  void oneThatNeverWorksStopsTheRun(String body, String message) {
    Eqgen run =
        Eqgen.run(SQLITE, work, "--generator", new StringBuilder("exec " + answering(body)))
            .exitsWith(3);

    assertThat(run.err()).hasLineCount(1).contains("5 rounds in a row", message);
    assertThat(run.findings()).isEmpty();
  }

  @Test
  void aNameThatIsNeitherAPluginNorACommandIsAWrongCall() {
    assertThat(Eqgen.run(SQLITE, work, "--generator no-such-thing").exitsWith(2).err())
        .hasLineCount(1)
        .contains("'no-such-thing' is neither");
  }

  @Test
  void aPredicateThatCallsRandomIsRefused() {
    Eqgen run =
        Eqgen.run(
                SQLITE,
                work,
                "--rounds 8 --builders predicate-split,view --predicates",
                answering("echo 'random() % 2 = 0'; echo end"))
            .exitsWith(0);

    assertThat(run.out()).contains("never run, such as: random() % 2 = 0");
    assertThat(run.summary().get("builders").propertyNames()).containsExactly("view");
  }

  @Test
  void aPredicateThatHidesItsRandomnessGivesNoFinding() {
    Path blind = Eqgen.write(work, "blind.yaml", "unstable: {varying: [nothing]}");
    Eqgen run =
        Eqgen.run(
                SQLITE,
                work,
                "--rounds 12 --rows 8 --builders predicate-split,index --config",
                blind,
                "--predicates",
                answering("echo 'random() % 2 = 0'; echo end"))
            .exitsWith(0);

    assertThat(run.findings()).isEmpty();
    assertThat(run.summary().get("unconfirmed").toString()).contains("not deterministic");
  }

  @Test
  void sqlsmithGivesNoFinding() {
    String url = Servers.url("postgres");
    assumeTrue(
        System.getenv("CI") != null || Files.isExecutable(Path.of("/usr/bin/sqlsmith")),
        "no sqlsmith");
    Eqgen run =
        Eqgen.run(
                Servers.options("postgres"),
                "--seed 1 --rounds 2 --jobs 1 --catalog simple --generator-timeout 3m --workdir",
                work,
                "--generator",
                new StringBuilder(
                    "generators/sqlsmith.py '" + url.substring("jdbc:".length()) + "'"))
            .exitsWith(0);

    assertThat(run.count("pass")).isGreaterThan(50);
  }
}
