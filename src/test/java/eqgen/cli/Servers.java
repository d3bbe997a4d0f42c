package eqgen.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import eqgen.core.Value;
import eqgen.dialect.Address;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.Outcome;
import eqgen.engine.jdbc.Container;
import eqgen.engine.jdbc.JdbcSession;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Where tests find a dialect's server: in EQGEN_TEST_NAME_URL, else in Docker. With neither they
 * are skipped, unless the dialect is listed in EQGEN_TEST_REQUIRED; such a list also keeps Docker
 * from starting the others.
 */
public final class Servers implements AfterAllCallback {
  private static final Map<String, Optional<String>> URLS = new ConcurrentHashMap<>();
  private static final List<String> REQUIRED =
      Splitter.on(',')
          .omitEmptyStrings()
          .trimResults()
          .splitToList(System.getenv().getOrDefault("EQGEN_TEST_REQUIRED", ""));

  private static FileLock turn;

  /** Test classes run in two JVMs, and some crash a server or count its namespaces. */
  private static synchronized void awaitTurn() {
    try {
      if (turn == null) {
        turn =
            FileChannel.open(
                    Path.of("target/servers.lock"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE)
                .lock();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void afterAll(ExtensionContext context) throws IOException {
    if (turn != null) {
      turn.channel().close();
      turn = null;
    }
  }

  /** The dialect, aimed at its server if it has one. */
  public static Dialect dialect(String name) {
    Dialect dialect = Dialects.load(name, null);
    return dialect.connector().server() == null
        ? dialect
        : dialect.with(dialect.connector().at(new Address(url(name), Map.of())));
  }

  /** The options that choose the dialect and its server, with a space between words. */
  public static String options(String name) {
    return "--dialect "
        + name
        + (Dialects.load(name, null).connector().server() == null ? "" : " --url " + url(name));
  }

  public static String url(String name) {
    Optional<String> url = URLS.computeIfAbsent(name, Servers::find);
    assertThat(url.isPresent() || !REQUIRED.contains(name)).as("a server for " + name).isTrue();
    assumeTrue(url.isPresent(), "no server for " + name);
    awaitTurn();
    return url.orElseThrow();
  }

  /** The rows of a statement that must succeed. */
  public static List<List<Value>> rows(JdbcSession session, String sql) {
    Outcome outcome = session.run(sql, Duration.ofSeconds(30));
    assertThat(outcome).as(sql).isInstanceOf(Outcome.Rows.class);
    return ((Outcome.Rows) outcome).rows();
  }

  private static Optional<String> find(String name) {
    String variable = "EQGEN_TEST_" + name.toUpperCase(Locale.ROOT) + "_URL";
    if (System.getenv(variable) != null) {
      return Optional.of(System.getenv(variable));
    } else if ((REQUIRED.isEmpty() || REQUIRED.contains(name)) && Container.dockerIsThere()) {
      Connector connector = Dialects.load(name, null).connector();
      // Testcontainers removes it when this JVM ends.
      Address address = new Container(connector.server().image(), connector, List.of()).address();
      return Optional.of(
          address.credentials().entrySet().stream()
              .map(entry -> entry.getKey() + "=" + entry.getValue())
              .collect(
                  joining("&", address.url() + (address.url().contains("?") ? "&" : "?"), "")));
    }
    System.out.println("SKIPPED: the tests on " + name + "; set " + variable + " or start Docker");
    return Optional.empty();
  }
}
