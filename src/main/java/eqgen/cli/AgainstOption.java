package eqgen.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that puts the base side on another build. */
final class AgainstOption {
  @Option(
      names = "--against",
      paramLabel = "BUILD",
      description =
          "Run the base side on this other build: a driver's jar, a program or a JDBC URL.")
  @Nullable String build;
}
