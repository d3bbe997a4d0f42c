package eqgen.fuzz.report;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.TextFiles;
import eqgen.experiment.file.FindingFile;
import eqgen.finding.FindingGroup;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
  @TempDir Path folder;

  private String page(String options, int queries, FindingGroup... groups) {
    TextFiles.write(
        folder.resolve("summary.json"),
        """
        {"format": 1, "eqgen": "1", "dialect": "sqlite", "engine": "3", "options": {%s}, "seed": 1, "seconds": 10, "triage_seconds": 0,
         "rounds": 5, "queries": %d, "pass": 0, "skipped": 0, "skips": {"value": 1}, "omitted": ["iif"], "findings": [],
         "builders": {}, "discarded": {}, "unconfirmed": {}, "non_empty": 0, "fixed": []}
        """
            .formatted(options, queries));
    return HtmlReport.of(SummaryJson.read(folder), List.of(groups));
  }

  private FindingGroup finding(String text) {
    TextFiles.write(folder.resolve("f.sql"), text);
    return new FindingGroup("id", FindingFile.read(folder.resolve("f.sql")), false, 2, 0, 1);
  }

  @Test
  void aRunThatTestedNothingOrWasStoppedSaysSo() {
    assertThat(page("", 0)).contains("compared no query");
    assertThat(page("\"duration\": 60", 9)).contains("It was stopped");
    assertThat(page("\"rounds\": 10, \"shard\": \"0/1\"", 9)).contains("It was stopped");
    assertThat(page("\"rounds\": 10, \"shard\": \"0/2\"", 9)).doesNotContain("id=\"notice\"");
    assertThat(page("\"rounds\": 99, \"duration\": 10", 9)).doesNotContain("id=\"notice\"");
  }

  @Test
  void aMergedPageNamesItsRunsAndExplainsItsSkips() {
    assertThat(page("\"runs\": [{\"command\": \"x --seed 7\"}, {\"command\": \"x --seed 8\"}]", 9))
        .contains(
            "--seed 7", "--seed 8", "at least one of the builds lacks", "such as an overflow");
  }

  @Test
  void aCardShowsTheStatementsThatGoWrong() {
    FindingGroup group =
        finding(
            """
            -- kind: wrong-rows
            -- wrong side: base
            -- [base]
            CREATE TABLE t (c INT);
            -- [query]
            DELETE FROM t;
            SELECT changes();
            -- [equivalent]
            CREATE TABLE t (c INT);
            -- [query]
            SELECT 0;
            """);

    assertThat(page("", 9, group))
        .containsPattern("<pre>DELETE FROM t;(\\n|&#10;)SELECT changes")
        .contains("2 hits, ");
  }
}
