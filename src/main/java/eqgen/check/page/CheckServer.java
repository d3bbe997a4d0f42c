package eqgen.check.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.cache.CacheBuilder;
import com.google.common.io.ByteStreams;
import com.google.common.io.Resources;
import com.google.common.net.InetAddresses;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import eqgen.check.Checker;
import eqgen.check.search.CheckResult;
import eqgen.core.BadInputException;
import eqgen.core.Bundle;
import eqgen.core.CannotTestException;
import eqgen.core.TextFiles;
import eqgen.core.Words;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Input;
import eqgen.input.check.Pair;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Serves the check as a page, to a browser on this machine alone. */
public final class CheckServer implements AutoCloseable {
  private static final int MAX_MEGABYTES = 2;

  private static final double MAX_SECONDS = 3600;
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self';"
          + " img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  private static final String EDITOR = "META-INF/resources/webjars/codemirror/5.65.19/";

  /**
   * A browser keeps a page's work by its port, so a server that is started again should get the
   * same one.
   */
  private static final int FIRST_PORT = 7340;

  private static final int PORTS = 50;

  private final CheckQueue checks;

  /** The latest replies, by the id of their check, for a page that is reloaded. */
  private final Map<String, Reply> replies =
      CacheBuilder.newBuilder().maximumSize(8).concurrencyLevel(1).<String, Reply>build().asMap();

  private final Pair given;
  private final CheckSettings.Terms terms;

  private final Map<String, Object> form = new HashMap<>();
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  private record Reply(int status, String type, String body) {
    static Reply plain(int status, String body) {
      return new Reply(status, "text/plain", body + "\n");
    }
  }

  /** The editors start with {@code given}, or with an example if that is empty. Port 0 is any. */
  public CheckServer(
      Checker checker,
      Pair given,
      CheckSettings settings,
      boolean fixedSeed,
      @Nullable Integer port) {
    this.checks = new CheckQueue(checker);
    this.given = given;
    this.terms = settings.terms();
    form.put("writes", terms.writes());
    form.put("ignoreRowCounts", terms.ignoreRowCounts());
    form.put("migration", given.migration());
    boolean example = Arrays.stream(Input.values()).allMatch(input -> given.text(input).isEmpty());
    for (Input input : List.of(Input.SCHEMA, Input.LEFT, Input.RIGHT, Input.CONSTANTS)) {
      form.put(
          Words.of(input),
          example && input != Input.CONSTANTS
              ? resource("example-" + Words.of(input) + ".sql")
              : given.text(input));
    }
    form.put("dialect", checker.dialect());
    form.put("cases", settings.cases());
    form.put("rows", Objects.toString(settings.rows(), ""));
    form.put("seed", fixedSeed ? Long.toString(settings.seed()) : "");
    form.put(
        "timeout",
        BigDecimal.valueOf(settings.timeout().toMillis(), 3).stripTrailingZeros().toPlainString());
    form.put("ignoreOrder", settings.ignoreOrder());
    form.put("matchNames", settings.matchNames());
    form.put("allCases", settings.allCases());
    server = port == null ? listen(FIRST_PORT, FIRST_PORT + PORTS) : listen(port, port);
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
  }

  private static String resource(String name) {
    return TextFiles.read(Bundle.path("eqgen/check/" + name));
  }

  private static String packed(String name) throws IOException {
    return Resources.toString(Resources.getResource(CheckServer.class, "/" + EDITOR + name), UTF_8);
  }

  private static HttpServer listen(int first, int last) {
    for (int port = first; ; port++) {
      try {
        return HttpServer.create(
            new InetSocketAddress(InetAddresses.forString("127.0.0.1"), port), 0);
      } catch (IOException e) {
        if (port == last) {
          throw new BadInputException("cannot listen on port " + port + ": " + e.getMessage());
        }
      }
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Reply reply = answer(exchange);
      byte[] body = reply.body().getBytes(UTF_8);
      exchange.getResponseHeaders().set("Content-Type", reply.type() + "; charset=utf-8");
      exchange.getResponseHeaders().set("Content-Security-Policy", POLICY);
      exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
      exchange.getResponseHeaders().set("Cache-Control", "no-store");
      boolean head = exchange.getRequestMethod().equals("HEAD");
      exchange.sendResponseHeaders(reply.status(), head ? -1 : body.length);
      if (!head) {
        exchange.getResponseBody().write(body);
        exchange.getResponseBody().flush();
      }
      // A client that is cut off while it still sends would never see the refusal.
      ByteStreams.exhaust(
          ByteStreams.limit(exchange.getRequestBody(), (16L * MAX_MEGABYTES) << 20));
    }
  }

  private Reply answer(HttpExchange exchange) throws IOException {
    int port = server.getAddress().getPort();
    String host =
        String.join(",", exchange.getRequestHeaders().getOrDefault("Host", List.of()))
            .toLowerCase(Locale.ROOT);
    String origin = exchange.getRequestHeaders().getFirst("Origin");
    // Another site can make the browser call us, even under a name of its own that leads here.
    if (!List.of("127.0.0.1:" + port, "localhost:" + port).contains(host)
        || (origin != null && !origin.equals("http://" + host))) {
      return Reply.plain(403, "refused: only the page at " + url() + " may call this server");
    }
    String id = Objects.requireNonNullElse(exchange.getRequestURI().getQuery(), "");
    String method = exchange.getRequestMethod().replace("HEAD", "GET");
    return switch (method + " " + exchange.getRequestURI().getPath()) {
      case "GET /" -> new Reply(200, "text/html", CheckHtml.render("editor.html", form));
      case "GET /editor.js" -> new Reply(200, "text/javascript", resource("editor.js"));
      case "GET /codemirror.js" ->
          new Reply(
              200, "text/javascript", packed("lib/codemirror.js") + packed("mode/sql/sql.js"));
      case "GET /codemirror.css" -> new Reply(200, "text/css", packed("lib/codemirror.css"));
      case "GET /progress" -> Reply.plain(200, checks.progress(id));
      case "GET /result" -> replies.getOrDefault(id, Reply.plain(404, "no such result"));
      case "POST /stop" -> {
        checks.stop(id);
        yield Reply.plain(200, "stopping");
      }
      case "POST /check" -> check(exchange, id);
      default -> Reply.plain(404, "no such page");
    };
  }

  private Reply check(HttpExchange exchange, String id) throws IOException {
    String length =
        Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Content-Length"), "0");
    int limit = MAX_MEGABYTES << 20;
    byte[] body =
        Long.parseLong(length) > limit ? null : exchange.getRequestBody().readNBytes(limit + 1);
    if (body == null || body.length > limit) {
      return Reply.plain(413, "the inputs are larger than the limit of " + MAX_MEGABYTES + " MB");
    }
    try {
      JsonNode request = JsonMapper.shared().readTree(body);
      Pair typed = CheckPairs.pair(request, "");
      Pair pair =
          new Pair(
              typed.schema(),
              typed.left(),
              typed.right(),
              typed.constants(),
              typed.migration().isBlank() ? "" : typed.migration(),
              given.rightSchema(),
              given.projects());
      CheckSettings settings = settings(request);
      String lack = "it is empty, so the queries have no table to read";
      CheckResult result =
          pair.schema().isBlank() && (readsATable(pair.left()) || readsATable(pair.right()))
              ? CheckResult.invalid(Input.SCHEMA, lack, settings.seed())
              : checks.check(id, pair, settings);
      ObjectNode reply = JsonMapper.shared().createObjectNode();
      Input culprit = result.culprit();
      if (culprit == null) {
        reply
            .put("html", CheckHtml.fragment(pair, result, settings))
            .put("page", CheckHtml.page(pair, result, settings));
      } else {
        reply
            .put("input", Words.of(culprit))
            .put("message", CheckHtml.withoutFlags(result.message()));
      }
      Reply done = new Reply(200, "application/json", reply.toString());
      replies.put(id, done);
      return done;
    } catch (JacksonException e) {
      return Reply.plain(400, "not valid JSON: " + TextFiles.reason(e));
    } catch (BadInputException e) {
      return Reply.plain(400, CheckHtml.withoutFlags(String.valueOf(e.getMessage())));
    } catch (CannotTestException e) {
      return Reply.plain(503, String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      return Reply.plain(500, "internal error, please report it: " + e);
    }
  }

  private static boolean readsATable(String query) {
    return query.matches("(?is).*\\bfrom\\s+[\\w\"`].*") && !query.matches("(?is)\\s*with\\b.*");
  }

  private CheckSettings settings(JsonNode request) {
    double seconds =
        number(request, "timeout", Doubles::tryParse)
            .orElse((double) CheckSettings.USUAL_TIMEOUT.toSeconds());
    if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
      throw new BadInputException(
          "the time-out must be above 0 and at most " + (int) MAX_SECONDS + " seconds");
    }
    return new CheckSettings(
        number(request, "cases", Ints::tryParse).orElse(CheckSettings.USUAL_CASES),
        number(request, "rows", Ints::tryParse).orElse(null),
        number(request, "seed", Longs::tryParse).orElseGet(CheckSettings::anySeed),
        Duration.ofMillis(Math.round(seconds * 1000)),
        request.has("ignore-order"),
        request.has("match-names"),
        request.has("all-cases"),
        true,
        new CheckSettings.Terms(
            request.has("writes"),
            terms.leastCoverage(),
            terms.settings(),
            terms.assumptions(),
            terms.ignoredColumns(),
            request.has("ignore-row-counts")));
  }

  private static <T> Optional<T> number(
      JsonNode request, String name, Function<String, @Nullable T> parser) {
    String text = request.path(name).asString("").strip();
    T number = parser.apply(text);
    if (number == null && !text.isEmpty()) {
      throw new BadInputException(
          name + " must be a number, not " + Ascii.truncate(text, 40, "..."));
    }
    return Optional.ofNullable(number);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdown();
  }
}
