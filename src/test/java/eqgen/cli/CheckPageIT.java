package eqgen.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import eqgen.core.Sequences;
import eqgen.sql.Lexer;
import eqgen.sql.Script;
import eqgen.sql.Token;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The served page in a browser, on each kind of engine: in our process, in a worker, and on a
 * server.
 */
class CheckPageIT {
  private static final String ENDLESS =
      "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n";

  @TempDir Path folder;
  private final List<Process> servers = new ArrayList<>();

  @AfterEach
  void stopServers() throws InterruptedException {
    for (Process server : servers) {
      server.destroy();
      server.waitFor();
    }
  }

  /** Returns the URL. */
  private String serve(String options) throws IOException {
    List<String> command =
        Sequences.concat(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                "target/eqgen.jar",
                "check",
                "--serve",
                "--seed",
                "7"),
            Splitter.on(' ').omitEmptyStrings().splitToList(options));
    servers.add(new ProcessBuilder(command).redirectErrorStream(true).start());
    String line = Sequences.last(servers).inputReader().readLine();
    assertThat(line).startsWith("serving on ");
    return Splitter.on(' ').splitToList(line).get(2);
  }

  private static void check(Browser browser, String left, String right) throws Exception {
    CheckPageTest.enter(browser, "left", left);
    CheckPageTest.enter(browser, "right", right);
    browser.click("#check");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb", "postgres"})
  void aUserMendsATypoStopsAQueryAndCopiesAWitness(String engine) throws Exception {
    String url = serve(Servers.options(engine) + " --timeout 10m --cases 100");
    String schema =
        IntStream.range(0, 16)
            .mapToObj(i -> "a_long_column_name_" + i + " INTEGER NOT NULL")
            .collect(joining(", ", "CREATE TABLE t (n INTEGER NOT NULL, ", ");"));
    try (Browser browser = new Browser(folder.resolve("profile"))) {
      browser.open(url);
      CheckPageTest.enter(browser, "schema", schema);
      check(browser, "SELECT n,\nlenght('a')\nFROM t", "SELECT 1");
      assertThat(browser.text("#left-error:not(:empty)")).startsWith("line 2");
      assertThat(browser.evaluate("editors.left.lineInfo(1).bgClass").asString())
          .isEqualTo("faulty");

      // With this time-out, only cancelling the statement can end the check before the browser
      // gives up.
      check(browser, ENDLESS, ENDLESS);
      browser.text("#progress:not(:empty)");
      browser.click("#stop");
      assertThat(browser.text("#settings-error:not(:empty)")).contains("stopped");

      check(browser, "SELECT *, n + :step FROM t", "SELECT *, n - :step FROM t");
      assertThat(browser.text(".verdict h2")).isEqualTo("different");
      assertThat(
              browser
                  .evaluate(
                      "[...document.querySelectorAll('#witness .changed')].map(cell =>"
                          + " cell.cellIndex)")
                  .toString())
          .isEqualTo("[18,18]");
      assertThat(
              browser
                  .evaluate(
                      "(grid => grid.scrollWidth > grid.clientWidth &&"
                          + " grid.querySelector('.differs').offsetHeight <"
                          + " 30)(document.querySelector('#witness .beside .grid'))")
                  .asBoolean())
          .isTrue();
      List<List<Token>> pasted =
          Script.statements(browser.text("#witness pre"), Lexer.Rules.STANDARD);
      List<String> statements = Sequences.map(pasted, Token::join);
      String rows =
          schema + String.join(";\n", statements.subList(0, statements.size() - 2)) + ";\n";
      Path finding =
          Eqgen.write(
              folder,
              "pasted.sql",
              "-- engine: "
                  + engine
                  + "\n-- kind: wrong-rows\n-- [base]\n"
                  + rows
                  + "CREATE VIEW v AS "
                  + statements.get(statements.size() - 2)
                  + ";\n-- [equivalent]\n"
                  + rows
                  + "CREATE VIEW v AS "
                  + Sequences.last(statements)
                  + ";\n-- [query]\nSELECT * FROM v;\n");
      Eqgen.run("replay", Servers.options(engine), finding).exitsWith(1);

      browser.click("[name=writes]");
      check(browser, "UPDATE t SET n = 1", "UPDATE t SET n = 2");
      assertThat(browser.text("#witness .beside"))
          .contains("left leaves in t", "a_long_column_name_0");
    }
  }

  @Test
  void eachTabKeepsItsWorkThroughAReloadAndARestart() throws Exception {
    Path migration = Eqgen.write(folder, "m.sql", "UPDATE t SET n = n + 1;");
    String options =
        "--timeout 10m --migration "
            + migration
            + " --schema "
            + Eqgen.write(folder, "s.sql", "CREATE TABLE t (n INTEGER);");
    String url = serve(options);
    try (Browser browser = new Browser(folder.resolve("profile"))) {
      browser.open(url);
      check(browser, ENDLESS, ENDLESS);
      browser.text("#progress:not(:empty)");
      String first = browser.newTab();
      browser.open(url);
      check(browser, "SELECT n FROM t", "SELECT n FROM t");
      assertThat(browser.text("#progress:not(:empty)")).contains("another tab");
      String second = browser.newTab();
      browser.toTab(first);
      assertThat(browser.text("#settings-error")).isEmpty();
      browser.open(url);
      assertThat(browser.evaluate("editors.left.getValue()").asString()).isEqualTo(ENDLESS);

      browser.toTab(second);
      assertThat(browser.text(".verdict")).contains("different", "after the migration");
      browser.open(url);
      assertThat(browser.text("#witness pre")).contains("UPDATE t SET n = n + 1;");
      assertThat(browser.evaluate("editors.migration.getValue()").asString()).contains("UPDATE t");

      stopServers();
      browser.open(serve(options));
      assertThat(browser.evaluate("editors.left.getValue()").asString())
          .isEqualTo("SELECT n FROM t");
      browser.preferDark();
      assertThat(
              browser
                  .evaluate("getComputedStyle(editors.left.getWrapperElement()).backgroundColor")
                  .asString())
          .isEqualTo("rgb(21, 25, 31)");

      Path page = folder.resolve("page.html");
      Eqgen.run("check", options, "--html", page, "--left", "VALUES(1)", "--right", "VALUES(2)")
          .exitsWith(1);
      browser.open(page.toUri().toString());
      assertThat(browser.text("#migration")).contains("UPDATE t");
    }
  }
}
