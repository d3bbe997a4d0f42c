package eqgen.cli;

import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.fuzz.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose an engine. */
final class EngineOptions {
  @Option(
      names = "--dialect",
      paramLabel = "NAME|DIR",
      description =
          "duckdb, sqlite, or a folder that holds a dialect. Default: duckdb; for replay, the"
              + " file's engine.")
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

  Options.Engine engine() {
    return new Options.Engine(dialect == null ? "duckdb" : dialect, drivers, config);
  }

  Dialect load() {
    return Dialects.load(engine().dialect(), config);
  }
}
