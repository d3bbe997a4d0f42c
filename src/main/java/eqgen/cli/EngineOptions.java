package eqgen.cli;

import eqgen.core.BadInputException;
import eqgen.core.Passwords;
import eqgen.core.Plugins;
import eqgen.core.Sequences;
import eqgen.dialect.Address;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.jdbc.ServerAdmin;
import eqgen.engine.pipe.ShellProgram;
import eqgen.engine.pipe.ShellSwitches;
import eqgen.experiment.file.FindingFile;
import eqgen.fuzz.FuzzOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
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
      names = "--shell",
      paramLabel = "PROGRAM",
      description = "Test this sqlite3 or duckdb program.")
  @Nullable String shell;

  @Option(
      names = "--bridge",
      paramLabel = "COMMAND",
      description =
          "Test the engine behind this command, which speaks sqllogictest-rs's JSON protocol.")
  @Nullable String bridge;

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

  Build build() {
    return new Build(drivers, url, shell, bridge);
  }

  /** What a replay line must repeat. */
  FuzzOptions.Engine engine(Dialect loaded, @Nullable String against) {
    return new FuzzOptions.Engine(
        Objects.requireNonNullElse(dialect, loaded.name()),
        Sequences.concat(
            build().arguments(loaded),
            against == null ? List.of() : List.of("--against", Passwords.removed(against))),
        plugins,
        config);
  }

  /** The dialect that was asked for, or else that of the shell, or else {@code fallback}. */
  Dialect load(String fallback) {
    if (bridge != null && dialect == null) {
      throw new BadInputException(
          "--bridge needs --dialect, since a bridge does not say which SQL its engine takes");
    }
    return load(fallback, build());
  }

  Dialect load(String fallback, Build build) {
    ShellProgram program = build.shell() == null ? null : ShellProgram.of(build.shell());
    String ofShell = program == null ? null : program.dialect();

    String name = dialect != null ? dialect : ofShell != null ? ofShell : fallback;
    if (ofShell != null
        && !name.equalsIgnoreCase(ofShell)
        && Dialects.names().contains(name.toLowerCase(Locale.ROOT))) {
      throw new BadInputException(
          build.shell() + " is the shell of " + ofShell + ", not of " + name);
    }
    Dialect loaded =
        Dialects.load(
            name, config, new Plugins(plugins).all(eqgen.plugin.Builder.class), ofShell != null);
    return (program != null
            ? ShellSwitches.fitted(loaded, program)
            : build.bridge() == null ? loaded : loaded.withoutFiles())
        .with(loaded.connector().withPlugins(plugins));
  }

  /**
   * The dialect of a finding's file, unless another was asked for. A file's own must suit the
   * build.
   */
  Dialect load(FindingFile file, Path path, Build build) {
    if (dialect == null && build.shell() == null && file.get("engine").isEmpty()) {
      throw new BadInputException(path + ": it has no \"-- engine:\" line; give --dialect");
    }
    Dialect loaded = load(file.get("engine"), build);
    if (dialect == null
        && !file.get("engine").isEmpty()
        && build.shell() != null
        && !file.get("engine").equalsIgnoreCase(loaded.name())) {
      throw new BadInputException(
          String.format(
              "%s is for %s, but %s is the shell of %s",
              path, file.get("engine"), build.shell(), loaded.name()));
    }
    return loaded;
  }

  /**
   * Starts a container if the dialect needs a server and none is named. The base side is on the
   * build that {@code against} names, if any.
   */
  Target reach(Dialect loaded, boolean usersSql, @Nullable String against) {
    if (against == null) {
      return Target.of(loaded, build(), usersSql);
    }
    Target own = Target.of(loaded.withoutFiles(), build(), usersSql);
    try {
      return own.against(reachOther("--against", against, loaded, usersSql));
    } catch (RuntimeException e) {
      own.close();
      throw e;
    }
  }

  /** A second build of the same engine, which the {@code option} names. */
  Target reachOther(String option, String name, Dialect loaded, boolean usersSql) {
    Build other = build().other(name);
    Dialect its = load(loaded.name(), other);
    if (!its.name().equals(loaded.name())) {
      throw new BadInputException(
          option + " " + name + " is a build of " + its.name() + ", not of " + loaded.name());
    }
    return Target.of(its, other, usersSql);
  }

  /** The running server that the user names. Without --dialect, the URL's scheme chooses one. */
  ServerAdmin server() {
    Address address =
        build().namedServer().orElseThrow(() -> new BadInputException("--url is missing"));
    Dialect loaded = load(dialect != null ? dialect : dialectOf(address.url(), "URL", "--dialect"));
    if (loaded.connector().server() == null) {
      throw new BadInputException(loaded.name() + " is embedded, and leaves nothing on a server");
    }
    return new ServerAdmin(loaded.connector().at(address), drivers);
  }

  /** The bundled dialect that the URL's scheme names. */
  static Optional<String> dialectOf(@Nullable String url) {
    return Dialects.names().stream()
        .filter(name -> url != null && url.startsWith("jdbc:" + name))
        .findFirst();
  }

  /** As above, for a URL that must name one. {@code option} is the other way to choose it. */
  static String dialectOf(String url, String label, String option) {
    String message = "this " + label + " does not say which engine it is for: give " + option;
    return dialectOf(url).orElseThrow(() -> new BadInputException(message));
  }
}
