package eqgen.cli;

import static eqgen.cli.Checks.SHOP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import eqgen.check.Checker;
import eqgen.check.page.CheckServer;
import eqgen.core.TextFiles;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.RunNames;
import eqgen.experiment.worker.WorkerConfig;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Pair;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** The page that --html writes, and the one that --serve serves. */
class CheckPageTest {
  @TempDir Path folder;
  private Checker checker;
  private CheckServer server;

  @BeforeEach
  void serve() {
    Dialect sqlite = Dialects.load("sqlite", null);
    checker =
        new Checker(
            sqlite,
            new WorkerConfig(sqlite.connector(), List.of(), false, new RunNames()),
            true,
            List.of());
    server =
        new CheckServer(
            checker,
            new Pair("", "", "", ""),
            new CheckSettings(
                1000,
                null,
                7,
                Duration.ofSeconds(2),
                false,
                false,
                false,
                true,
                CheckSettings.Terms.USUAL),
            true,
            0);
  }

  @AfterEach
  void stop() {
    server.close();
    checker.close();
  }

  private String page(String left, String right, String options) {
    Path file = folder.resolve("page.html");
    new Checks(folder).run(SHOP, left, right, options, "--html", file);
    return TextFiles.read(file);
  }

  @Test
  void thePageHoldsEveryCaseAndASeedGivesTheSameOnes() {
    String left = "SELECT * FROM orders";
    String right = "SELECT * FROM orders WHERE total <> 2";
    String page = page(left, right, "--cases 300 --all-cases");
    List<String> cases =
        Splitter.on("<summary class=\"line\">").splitToStream(page).skip(1).toList();
    assertThat(cases).hasSize(300);
    assertThat(cases.subList(0, 60))
        .allMatch(
            shown -> !shown.matches("(?s).*orders <span class=\"soft\">([6-9]|\\d\\d+) rows.*"));
    assertThat(cases.get(0)).contains("<span>0 rows</span>");
    assertThat(page)
        .isEqualTo(page(left, right, "--cases 300 --all-cases"))
        .doesNotContain("http", "<script");
    List<String> days =
        Pattern.compile("<td>([^<]*)</td></tr>")
            .matcher(page)
            .results()
            .map(cell -> cell.group(1))
            .toList();
    assertThat(Collections.frequency(days, "NULL") / (double) days.size()).isBetween(0.15, 0.27);
  }

  @Test
  void aUserWorksThroughTheServedPage() throws Exception {
    try (Browser browser = new Browser(folder.resolve("profile"))) {
      browser.open(server.url());
      browser.click("#check");
      assertThat(browser.text(".verdict h2")).isEqualTo("different");
      assertThat(browser.text("#witness pre"))
          .contains("INSERT INTO orders (id, customer_id, total) VALUES (1, NULL, 1);");

      enter(browser, "right", "SELECT nope FROM customers");
      browser.click("#check");
      assertThat(browser.text("#right-error:not(:empty)")).contains("no such column: nope");
      assertThat(browser.text("#left-error") + browser.text("#result")).isEmpty();

      String left = "@Query(\"SELECT name FROM $PEOPLE WHERE name <> '<img src=x>'\")";
      String right = "SELECT name FROM customers";
      enter(browser, "schema", SHOP);
      enter(browser, "left", left);
      enter(browser, "right", right);
      enter(browser, "constants", "const val PEOPLE = \"customers\"");
      browser.click("#check");
      assertThat(browser.text("#witness .differs")).contains("'<img src=x>'");
      assertThat(browser.evaluate("document.images.length").asInt()).isZero();
      assertThat(
              Checks.strings(
                  browser.evaluate(
                      "performance.getEntriesByType('resource').map(entry => entry.name)")))
          .isNotEmpty()
          .allMatch(url -> url.startsWith(server.url()));
      String served = browser.text("#result");
      browser.click(".cases tbody tr:last-child summary");
      assertThat(browser.text(".cases [open] .case")).contains("customers", "left", "right");

      browser.type("#cases", "many");
      browser.click("#check");
      assertThat(browser.text("#settings-error:not(:empty)")).contains("cases must be a number");

      page(
          left,
          right,
          "--constants " + Eqgen.write(folder, "Db.kt", "const val PEOPLE = \"customers\""));
      browser.open(folder.resolve("page.html").toUri().toString());
      assertThat(browser.text("#result")).isEqualTo(served);
    }
  }

  static void enter(Browser browser, String editor, String text)
      throws IOException, InterruptedException {
    browser.evaluate(
        "editors." + editor + ".setValue(" + JsonMapper.shared().writeValueAsString(text) + ")");
  }

  @Test
  void aSlowCheckIsStoppedAndWorkOutlivesAReload() throws Exception {
    String slow =
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500000) SELECT"
            + " count(*) FROM n, customers";
    try (Browser browser = new Browser(folder.resolve("profile"))) {
      browser.open(server.url());
      enter(browser, "left", slow);
      enter(browser, "right", slow);
      for (int reload = 0; reload < 3; reload++) {
        browser.click("#check");
        browser.open(server.url());
      }
      assertThat(browser.evaluate("editors.left.getValue()").asString()).isEqualTo(slow);
      browser.click("#check");
      assertThat(browser.text("#progress:not(:empty)")).startsWith("case ");
      browser.click("#stop");
      assertThat(browser.text("#settings-error:not(:empty)")).contains("stopped");
      enter(browser, "left", "SELECT 1");
      enter(browser, "right", "SELECT 2");
      browser.click("#check");
      assertThat(browser.text(".verdict h2")).isEqualTo("different");
      assertThat(browser.evaluate("document.activeElement.id").asString()).isEqualTo("result");
      enter(browser, "right", "SELECT id FROM customers");
      assertThat(browser.text("#stale:not([hidden])")).contains("have changed");
      enter(
          browser,
          "schema",
          "CREATE TABLE customers (\n id INTEGER,\n boss INTEGER REFERENCES custmers (id))");
      browser.click("#check");
      assertThat(browser.text("#schema-error:not(:empty)"))
          .startsWith("line 3")
          .contains("custmers");
    }
  }

  @Test
  void refusesAForeignHostOrOriginAndAnOversizedBody() throws IOException {
    String own = URI.create(server.url()).getAuthority();
    String body = "{\"schema\": \"\", \"left\": \"SELECT 1\", \"right\": \"SELECT 2\"}";
    assertThat(status("Host: " + own + "\r\nOrigin: http://" + own, body)).contains(" 200 ");
    assertThat(status("Host: elsewhere.example:" + URI.create(server.url()).getPort(), body))
        .contains(" 403 ");
    assertThat(status("Host: " + own + "\r\nOrigin: http://elsewhere.example", body))
        .contains(" 403 ");
    assertThat(status("Host: " + own + "\r\nOrigin: null", body)).contains(" 403 ");
    assertThat(status("Host: " + own, body + " ".repeat(3 << 20))).contains(" 413 ");
    assertThat(status("Host: " + own, "{oops")).contains(" 400 ");
  }

  private String status(String headers, String body) throws IOException {
    try (Socket socket = new Socket("127.0.0.1", URI.create(server.url()).getPort())) {
      socket
          .getOutputStream()
          .write(
              ("POST /check HTTP/1.1\r\n"
                      + headers
                      + "\r\nContent-Length: "
                      + body.length()
                      + "\r\n\r\n"
                      + body)
                  .getBytes(UTF_8));
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }
  }
}
