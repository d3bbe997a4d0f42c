package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Headless Chromium, driven through the few WebDriver calls that the tests need. */
final class Browser implements AutoCloseable {
  private static final int PATIENCE_MILLIS = 60_000;

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process driver;
  private String session;

  Browser(Path profile) throws IOException, InterruptedException {
    boolean installed =
        Splitter.on(File.pathSeparator)
            .splitToStream(System.getenv("PATH"))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, "chromedriver")));
    assertThat(installed || System.getenv("CI") == null).as("chromedriver in CI").isTrue();
    assumeTrue(installed, "no chromedriver on the PATH");
    driver =
        new ProcessBuilder("chromedriver", "--port=0")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String port =
        driver
            .inputReader()
            .lines()
            .filter(line -> line.contains("started successfully"))
            .findFirst()
            .orElseThrow()
            .replaceAll("\\D", "");
    List<String> flags =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--user-data-dir=" + profile));
    if (new UnixSystem().getUid() == 0) {
      flags.add("--no-sandbox");
    }
    session = "http://127.0.0.1:" + port + "/session";
    Map<String, ?> wanted =
        Map.of(
            "goog:chromeOptions",
            Map.of("args", flags),
            "timeouts",
            Map.of("implicit", PATIENCE_MILLIS));
    try {
      session +=
          "/"
              + call("POST", "", Map.of("capabilities", Map.of("alwaysMatch", wanted)))
                  .get("sessionId")
                  .asString();
    } catch (AssertionError e) {
      driver.destroy();
      throw e;
    }
  }

  void open(String url) throws IOException, InterruptedException {
    call("POST", "/url", Map.of("url", url));
  }

  void preferDark() throws IOException, InterruptedException {
    call(
        "POST",
        "/goog/cdp/execute",
        Map.of(
            "cmd",
            "Emulation.setEmulatedMedia",
            "params",
            Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark")))));
  }

  /** Opens a tab and goes to it. Returns the one that it has left. */
  String newTab() throws IOException, InterruptedException {
    String left = call("GET", "/window", Map.of()).asString();
    toTab(call("POST", "/window/new", Map.of("type", "tab")).path("handle").asString());
    return left;
  }

  void toTab(String handle) throws IOException, InterruptedException {
    call("POST", "/window", Map.of("handle", handle));
  }

  void back() throws IOException, InterruptedException {
    call("POST", "/back", Map.of());
  }

  void click(String selector) throws IOException, InterruptedException {
    call("POST", element(selector) + "/click", Map.of());
  }

  void type(String selector, String text) throws IOException, InterruptedException {
    call("POST", element(selector) + "/clear", Map.of());
    call("POST", element(selector) + "/value", Map.of("text", text));
  }

  /** The text that shows, once there is such an element. */
  String text(String selector) throws IOException, InterruptedException {
    return call("GET", element(selector) + "/text", Map.of()).asString();
  }

  JsonNode evaluate(String script) throws IOException, InterruptedException {
    return call("POST", "/execute/sync", Map.of("script", "return " + script, "args", List.of()));
  }

  private String element(String selector) throws IOException, InterruptedException {
    return "/element/"
        + call("POST", "/element", Map.of("using", "css selector", "value", selector))
            .iterator()
            .next()
            .asString();
  }

  private JsonNode call(String method, String path, Map<String, ?> body)
      throws IOException, InterruptedException {
    HttpRequest.BodyPublisher json =
        method.equals("POST")
            ? HttpRequest.BodyPublishers.ofString(JsonMapper.shared().writeValueAsString(body))
            : HttpRequest.BodyPublishers.noBody();
    HttpResponse<String> reply =
        client.send(
            HttpRequest.newBuilder(URI.create(session + path)).method(method, json).build(),
            HttpResponse.BodyHandlers.ofString());
    assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
    return JsonMapper.shared().readTree(reply.body()).get("value");
  }

  @Override
  public void close() throws IOException, InterruptedException {
    try {
      call("DELETE", "", Map.of());
    } finally {
      driver.destroy();
    }
  }
}
