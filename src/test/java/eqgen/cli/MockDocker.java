package eqgen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * As much of Docker's API as Testcontainers asks for, on loopback. It runs nothing: a container's
 * port leads to a server that the test has started.
 */
final class MockDocker implements AutoCloseable {
  private static final JsonMapper JSON = JsonMapper.shared();

  private final HttpServer api =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
  private final ServerSocket reaper = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, JsonNode> created = new ConcurrentHashMap<>();
  private final Set<String> pulled = ConcurrentHashMap.newKeySet();
  private final Set<String> removed = ConcurrentHashMap.newKeySet();
  private final int serverPort;
  private final Duration firstPull;

  /** With a {@code serverPort} of 0, the engine's container exits as soon as it has started. */
  MockDocker(int serverPort, Duration firstPull) throws IOException {
    this.serverPort = serverPort;
    this.firstPull = firstPull;
    api.createContext("/", this::handle);
    api.setExecutor(threads);
    api.start();
    threads.execute(this::acknowledge);
  }

  Map<String, String> environment() {
    return Map.of("DOCKER_HOST", "tcp://127.0.0.1:" + api.getAddress().getPort());
  }

  /** The request that made the engine's container. */
  JsonNode engine() {
    return created.get("engine");
  }

  boolean engineWasRemoved() {
    return removed.contains("engine");
  }

  /** Testcontainers tells its helper, Ryuk, what to remove after a kill. */
  private void acknowledge() {
    try (Socket client = reaper.accept()) {
      BufferedReader lines =
          new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8));
      while (lines.readLine() != null) {
        client.getOutputStream().write("ACK\n".getBytes(UTF_8));
      }
    } catch (IOException over) {
      // The run or the test has ended.
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath().replaceFirst("^/v[\\d.]+", "");
      String id = path.replaceFirst("^/\\w+/(.*?)(/(json|start|logs|kill))?$", "$1");
      if (path.endsWith("/logs")) {
        byte[] line =
            (id.equals("ryuk") ? "Started!\n" : "FATAL: the data folder is full\n").getBytes(UTF_8);
        reply(
            exchange,
            200,
            ByteBuffer.allocate(8 + line.length)
                .putInt(1 << 24)
                .putInt(line.length)
                .put(line)
                .array());
      } else if (path.startsWith("/images/")
          && path.endsWith("/json")
          && !path.equals("/images/json")
          && !pulled.contains(id.replaceFirst(":.*", ""))) {
        reply(exchange, 404, "{\"message\": \"no such image\"}".getBytes(UTF_8));
      } else {
        reply(exchange, 200, answer(exchange, path, id).getBytes(UTF_8));
      }
    }
  }

  private String answer(HttpExchange exchange, String path, String id) throws IOException {
    if (path.equals("/images/create")) {
      Uninterruptibles.sleepUninterruptibly(pulled.isEmpty() ? firstPull : Duration.ZERO);
      pulled.add(exchange.getRequestURI().getQuery().replaceFirst(".*fromImage=([^&:]*).*", "$1"));
      return "{\"status\": \"Status: Downloaded newer image\"}";
    } else if (path.equals("/containers/create")) {
      JsonNode request = JSON.readTree(exchange.getRequestBody().readAllBytes());
      String name = request.get("Image").asString().contains("ryuk") ? "ryuk" : "engine";
      created.put(name, request);
      return "{\"Id\": \"" + name + "\"}";
    } else if (exchange.getRequestMethod().equals("DELETE")) {
      removed.add(id);
    } else if (created.containsKey(id) && path.endsWith("/json")) {
      int port = id.equals("ryuk") ? reaper.getLocalPort() : serverPort;
      return """
      {"Id": "%s", "Name": "/%1$s", "Image": "any", "Config": {},
       "State": {"Running": %b, "ExitCode": %d, "StartedAt": "2020-01-01T00:00:00Z", "FinishedAt": "%s-01-01T00:00:00Z"},
       "NetworkSettings": {"Ports": {"%s": [{"HostIp": "127.0.0.1", "HostPort": "%d"}]}}}\
      """
          .formatted(
              id,
              port > 0,
              port > 0 ? 0 : 1,
              port > 0 ? "0001" : "2021",
              created.get(id).get("ExposedPorts").propertyNames().iterator().next(),
              port);
    }
    return path.equals("/images/json")
        ? "[]"
        : """
        {"Version": "28.0.0", "ServerVersion": "28.0.0", "ApiVersion": "1.48", "OSType": "linux", "MemTotal": 1,
         "Arch": "amd64", "Architecture": "amd64", "Created": "2020-01-01T00:00:00Z"}\
        """;
  }

  private static void reply(HttpExchange exchange, int status, byte[] body) throws IOException {
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
  }

  @Override
  public void close() throws IOException {
    api.stop(0);
    reaper.close();
    threads.shutdownNow();
  }
}
