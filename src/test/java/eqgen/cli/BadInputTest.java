package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
  @TempDir Path work;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "--nonsense; --nonsense",
        "--dialect oracle; unknown dialect 'oracle'",
        "--driver missing.jar; missing.jar",
        "--driver pom.xml; is not in",
        "--config missing.yaml; missing.yaml",
        "--corpus missing.sql; missing.sql",
        "--known missing; missing",
        "--workdir pom.xml/log; cannot write pom.xml/log",
        "--builders view,nope; unknown builder 'nope'",
        "--builders partial-index; DuckDB has no partial indexes",
        "--rounds 0; --rounds must be at least 1",
        "--rows 10000001; --rows must be at most 10000000",
        "--duration soon; such as 90s",
        "--rich --catalog simple; contradicts",
        "replay pom.xml; pom.xml",
        "report src --out target/never; not a run folder"
      })
  void aWrongCallGetsOneLine(String call, String cause) {
    assertThat(Eqgen.run(call).exitsWith(2).err()).hasLineCount(1).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "builders: {view: 0}; builders.view: weight 0 needs a reason",
        "builders: {view: {weight: 0}}; builders.view.weight: weight 0 needs a reason",
        "builders: {partial-index: {weight: 0}}; builders.partial-index.weight: weight 0 needs a"
            + " reason",
        "builders: {veiw: 3}; builders.veiw: unknown builder",
        "builders: {view: {wieght: 3}}; builders.view.wieght: unknown key",
        "builders: {view: -1}; builders.view: expected a number",
        "builders: {mine: {sql: 'SELECT {Q}'}}; builders.mine.sql: unknown placeholder {Q}",
        "functions: {nope: 2}; functions.nope: unknown query feature",
        "chances: {where: 2}; chances.where: expected a number from 0 to 1",
        "bilders: {}; bilders: unknown key",
        "builders: [; line 1: not valid YAML",
        "just words; expected keys with values"
      })
  void aBrokenConfigNamesTheFileAndTheKey(String yaml, String message) {
    Path config = Eqgen.write(work, "mine.yaml", yaml);

    assertThat(Eqgen.run("--rounds 1 --config", config).exitsWith(2).err())
        .hasLineCount(1)
        .contains(config + ": " + message);
  }

  @Test
  void aConfigIsLaidOverTheDialectHoweverItWasSaved() {
    Path config =
        Eqgen.write(
            work,
            "mine.yaml",
            "\uFEFF# mine\r\n\r\n"
                + "builders:\r\n"
                + "  view: 17\r\n"
                + "  cte: {weight: 0, reason: no WITH}\r\n");

    assertThat(Eqgen.run("builders --dialect SQLite --config", config).exitsWith(0).out())
        .containsPattern("(?m)^view +17$")
        .containsPattern("(?m)^cte +0 +no WITH$");
  }

  @Test
  void aFolderInheritsFromABundledDialect() {
    Eqgen.write(work.resolve("mine"), "dialect.yaml", "inherits: sqlite\nbuilders: {view: 3}");

    assertThat(
            Eqgen.run("--rounds 1 --seed 7 --workdir", work, "--dialect", work.resolve("mine"))
                .exitsWith(0)
                .out())
        .contains("engine   : mine 3.");
  }

  @Test
  void aCorpusThatNestsTooDeeplyIsRefused() {
    Path corpus = Eqgen.write(work, "deep.sql", "SELECT 1;\nSELECT " + "(".repeat(100_000));

    assertThat(Eqgen.run("--dialect sqlite --corpus", corpus).exitsWith(2).err())
        .contains("line 2", "limit of 200");
  }

  @Test
  void helpShowsExamplesAndVersionIsOurs() {
    assertThat(Eqgen.run("--help").exitsWith(0).out())
        .contains("Examples:", "eqgen --dialect duckdb --rounds 20");
    assertThat(Eqgen.run("--version").exitsWith(0).out()).matches("eqgen \\d+\\.\\d+\\.\\d+\\R");
  }

  @Test
  void twoBuildsOfOneDriverAreRefused() throws IOException {
    Path copy = Files.copy(Eqgen.oldSqlite(), work.resolve("other.jar"));

    assertThat(
            Eqgen.run("--dialect sqlite --driver", Eqgen.oldSqlite(), "--driver", copy)
                .exitsWith(2)
                .err())
        .contains("other.jar both hold the driver");
  }

  @Test
  void aDriverThatNeedsALoggingApiIsLentOurs() {
    assertThat(
            Eqgen.run(
                    "replay --driver",
                    Eqgen.oldSqlite().resolveSibling("sqlite-jdbc-3.46.0.0.jar"),
                    Eqgen.write(
                        work,
                        "one.sql",
                        "-- engine: sqlite\n-- [base]\n-- [equivalent]\n-- [query]\nSELECT 1"))
                .exitsWith(0)
                .out())
        .contains("3.46.0");
  }
}
