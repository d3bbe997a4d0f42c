package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Big tables, modes and parameters, each with a planted fault that must be found and reduced. */
class ExecutionTest {
  @TempDir Path work;

  private FindingFile found(String fault, String options) {
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --seed 1 --jobs 1 --forks 1 " + options,
                "--config",
                Eqgen.write(work, "fault.yaml", fault),
                "--workdir",
                work)
            .exitsWith(1);
    Path file = run.findings().get(0);
    Eqgen.run("replay", file).exitsWith(1);
    return FindingFile.read(file);
  }

  @Test
  void aRowLostFromABigTableIsShownByItsDigestAndTheRowsAreBisected() {
    FindingFile file =
        found(
            "builders: {lossy: {big-weight: 1, sql: 'SELECT {C} FROM {s} LIMIT 12345'}}\n"
                + "limits: {depths: [1]}",
            "--oracles object --builders lossy --catalog simple --rows 30000 --rounds 1");

    assertThat(file.base().setup()).anyMatch(sql -> sql.contains("WHERE i < 12345)"));
    assertThat(file.get("base answer")).startsWith("12346 rows");
    assertThat(file.without(Set.of(Headers.EXPERIMENT)).print())
        .hasSizeLessThan(3000)
        .containsOnlyOnce("* |");
  }

  @Test
  void theEnginesChecksumOfABigTableMissesNoChangedValue() {
    Path config =
        Eqgen.write(
            work,
            "fault.yaml",
            "builders: {lossy: {big-weight: 1, types: [int], each: 'nullif({c}, (SELECT max({c})"
                + " FROM {source}))', sql: 'SELECT {each} FROM {source}'}}\n"
                + "limits: {depths: [1]}");

    Eqgen run =
        Eqgen.run(
                "--dialect duckdb --seed 1 --jobs 1 --forks 1 --catalog simple --oracles object"
                    + " --builders lossy --rows 11000 --rounds 1 --config",
                config,
                "--workdir",
                work)
            .exitsWith(1);

    assertThat(run.log(0)).contains("ROWS DIFFER");
  }

  @Test
  void aBigTableIsReducedToPlainRowsWhereThoseWillDo() {
    FindingFile file =
        found(
            "builders: {lossy: {big-weight: 1, sql: 'SELECT {C} FROM {s} LIMIT 1'}}\n"
                + "limits: {depths: [1]}",
            "--oracles object --builders lossy --rows 30000 --rounds 1");

    assertThat(file.print()).contains("VALUES").doesNotContain("RECURSIVE", "[digest]");
  }

  @Test
  void aModeThatChangesAnAnswerIsAllThatIsLeftOfTheSettings() {
    FindingFile file =
        found(
            "execution: {modes: {faulty: {weight: 1000, sql: ['PRAGMA cache_size = 7', 'PRAGMA"
                + " case_sensitive_like = ON']}}}\n"
                + "functions: {like: {weight: 500}}",
            "--oracles execution --catalog simple --rounds 80 --queries 100");

    assertThat(file.get("oracle")).isEqualTo("execution");
    assertThat(file.equivalent().setup())
        .filteredOn(sql -> sql.startsWith("PRAGMA"))
        .containsExactly("PRAGMA case_sensitive_like = ON");
  }

  @Test
  void aParameterThatKeepsAnEarlierValueIsFound() {
    FindingFile file =
        found(
            "execution: {parameters: {share: 1, sql: ['-- [bind] {others}', '{query}']}}",
            "--oracles execution --catalog simple --queries 10 --rounds 8");

    assertThat(file.get("oracle")).isEqualTo("execution");
    assertThat(file.equivalent().all()).anyMatch(line -> line.startsWith("-- [bind] "));
    assertThat(file.query()).doesNotContain("?");
  }

  @Test
  void aFullDiskIsNoFinding() {
    Eqgen run =
        Eqgen.run(
            "--dialect sqlite --seed 1 --oracles execution --rows 20000 --rounds 2 --config",
            Eqgen.write(
                work,
                "small.yaml",
                "execution: {modes: {full: {weight: 1000, before: ['PRAGMA max_page_count ="
                    + " 3']}}}"),
            "--workdir",
            work);

    assertThat(run.summary().get("findings")).isEmpty();
    assertThat(run.logs(2)).contains("disk is full");
  }

  @Test
  void aUsersServerGetsABigTableOnlyOnRequest() {
    Path config =
        Eqgen.write(work, "big.yaml", "execution: {big-tables: {share: 1, sizes: [20000]}}");
    String options =
        Servers.options("postgres")
            + " --oracles execution --seed 1 --rounds 1 --queries 2 --config";

    assertThat(Eqgen.run(options, config, "--workdir", work).log(0))
        .doesNotContain("generate_series(0, ");
    assertThat(Eqgen.run(options, config, "--big-tables --workdir", work).log(0))
        .contains("generate_series(0, ");
  }

  @Test
  void aBigRoundRunsAgainFromItsLog() {
    Eqgen first =
        Eqgen.run("--dialect sqlite --rows 11000 --queries 5 --seed 3 --round 2 --workdir", work)
            .exitsWith(0);

    assertThat(
            Eqgen.run(
                    "--dialect sqlite --workdir",
                    work,
                    "--corpus",
                    first.folder().resolve("round2.log"))
                .log(2))
        .isEqualTo(first.log(2))
        .contains("i < 10999");
  }
}
