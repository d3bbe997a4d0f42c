package eqgen.cli;

import eqgen.core.BadInputException;
import eqgen.core.Plugins;
import eqgen.dialect.Address;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.jdbc.ServerAdmin;
import eqgen.fuzz.FuzzOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose an engine. */
final class EngineOptions {
  @Option(
      names = "--dialect",
      paramLabel = "NAME|DIR",
      description =
          "duckdb, sqlite, postgres, mysql, mariadb, tidb, dolt, cratedb, clickhouse, or a folder"
              + " that holds a dialect. Default: duckdb; for check, sqlite; for replay, the file's"
              + " engine.")
  @Nullable String dialect;

  @Option(
      names = "--driver",
      paramLabel = "JAR",
      description = "Test this build of the JDBC driver. Repeat it for the driver's dependencies.")
  List<Path> drivers = new ArrayList<>();

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "YAML laid over the dialect's weights.")
  @Nullable Path config;

  @Option(
      names = "--url",
      paramLabel = "JDBC_URL",
      description =
          "A running server; also EQGEN_URL, with EQGEN_USER and EQGEN_PASSWORD. Default: embedded,"
              + " else a container.")
  @Nullable String url;

  @Option(
      names = "--plugin",
      paramLabel = "JAR",
      description = "Adds the jar's generators, builders and adapters. Repeatable.")
  List<Path> plugins = new ArrayList<>();

  /** The dialect that was asked for, or else {@code fallback}. */
  String dialectOr(String fallback) {
    return dialect == null ? fallback : dialect;
  }

  /** What a replay line must repeat. */
  FuzzOptions.Engine engine(Dialect loaded) {
    return new FuzzOptions.Engine(
        dialectOr(loaded.name()), drivers, plugins, config, address(loaded));
  }

  Dialect load(String fallback) {
    Dialect loaded =
        Dialects.load(
            dialectOr(fallback), config, new Plugins(plugins).all(eqgen.plugin.Builder.class));
    return loaded.with(loaded.connector().withPlugins(plugins));
  }

  /** Starts a container if the dialect needs a server and none is named. */
  Target reach(Dialect loaded, boolean usersSql) {
    return Target.of(loaded, address(loaded), drivers, usersSql);
  }

  /** The running server that the user names. Without --dialect, the URL's scheme chooses one. */
  ServerAdmin server() {
    String where =
        Optional.ofNullable(url)
            .or(() -> variable("EQGEN_URL"))
            .orElseThrow(() -> new BadInputException("--url is missing"))
            .strip();
    Dialect loaded =
        load(
            dialect != null
                ? dialect
                : Dialects.names().stream()
                    .filter(name -> where.startsWith("jdbc:" + name))
                    .findFirst()
                    .orElseThrow(
                        () ->
                            new BadInputException(
                                "this URL does not say which engine it is for: give --dialect")));
    Address address = address(loaded);
    if (address == null) {
      throw new BadInputException(loaded.name() + " is embedded, and leaves nothing on a server");
    }
    return new ServerAdmin(loaded.connector().at(address), drivers);
  }

  private @Nullable Address address(Dialect loaded) {
    if (loaded.connector().server() == null) {
      if (url != null) {
        throw new BadInputException(
            "--url is for servers, and " + loaded.name() + " is embedded: is --dialect missing?");
      }
      return null;
    }
    Map<String, String> credentials = new HashMap<>();
    variable("EQGEN_USER").ifPresent(user -> credentials.put("user", user));
    variable("EQGEN_PASSWORD").ifPresent(password -> credentials.put("password", password));
    return Optional.ofNullable(url)
        .or(() -> variable("EQGEN_URL"))
        .map(where -> new Address(where.strip(), credentials))
        .orElse(null);
  }

  private static Optional<String> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
  }
}
