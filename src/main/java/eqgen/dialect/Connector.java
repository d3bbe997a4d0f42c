package eqgen.dialect;

import com.google.common.collect.Maps;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to open an empty database, and how to class its errors.
 *
 * @param url empty while a server's is not known yet; it may hold a password
 * @param init statements that each new connection runs
 * @param version a query for the engine's version and, in a second column, its source id
 * @param maxRows a result with more rows is not compared
 * @param server null for an embedded engine, where each connection is a database of its own
 * @param adapter the name of a DialectAdapter, or empty
 * @param plugins the jars in which it may be
 */
public record Connector(
    String driver,
    String url,
    Map<String, String> properties,
    List<String> init,
    String version,
    int maxRows,
    Errors errors,
    Guard guard,
    @Nullable Server server,
    String adapter,
    List<String> plugins,
    Fresh fresh)
    implements Serializable {
  /**
   * Other ways to an empty database than a new connection or a new process; empty where they do not
   * apply.
   *
   * @param reset a statement that a bridge answers by forgetting its database
   * @param empty statements that make a connection's database empty, where a new one is slow to
   *     open
   * @param template a database's file, of which each connection gets a copy, called {copy} in the
   *     URL
   * @param fileUrl the URL of a database in the {file}
   */
  public record Fresh(String reset, List<String> empty, String template, String fileUrl)
      implements Serializable {}

  /** For an engine of which nothing is known yet. An error is its state, then its message. */
  public static Connector bare(String driver, Address address) {
    return new Connector(
        driver,
        address.url(),
        address.credentials(),
        List.of(),
        "",
        100,
        new Errors("{state} {message}", List.of(), Map.of(), List.of(), List.of()),
        Guard.read(YamlNode.of("nothing", Map.of())),
        null,
        "",
        List.of(),
        new Fresh("", List.of(), "", ""));
  }

  /** This connector, aimed at a running server. */
  public Connector at(Address address) {
    Map<String, String> all = new HashMap<>(properties);
    // Some drivers let a property beat the URL, but the user's word is the last.
    all.keySet().removeIf(address::sets);
    all.putAll(address.credentials());
    return copy(address.url(), all, guard, server, plugins);
  }

  public Connector withPlugins(List<Path> jars) {
    List<String> paths = jars.stream().map(jar -> jar.toAbsolutePath().toString()).toList();
    return copy(url, properties, guard, server, paths);
  }

  /** This connector, for an embedded engine that gets SQL from outside. */
  public Connector limitedTo(FileGuard.Reach reach) {
    return with(guard.limitedTo(reach), server);
  }

  public Connector with(Guard otherGuard, @Nullable Server otherServer) {
    return copy(url, properties, otherGuard, otherServer, plugins);
  }

  private Connector copy(
      String url,
      Map<String, String> properties,
      Guard guard,
      @Nullable Server server,
      List<String> plugins) {
    return new Connector(
        driver,
        url,
        properties,
        init,
        version,
        maxRows,
        errors,
        guard,
        server,
        adapter,
        plugins,
        fresh);
  }

  public Address address() {
    return new Address(url, Maps.filterKeys(properties, "password"::equals));
  }

  @Override
  public String toString() {
    return address().toString();
  }
}
