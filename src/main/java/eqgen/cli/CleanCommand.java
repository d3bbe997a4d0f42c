package eqgen.cli;

import static java.util.Objects.requireNonNull;

import eqgen.core.Printable;
import eqgen.engine.jdbc.Leftovers;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Drops what dead runs left on a server. */
@Command(
    name = "clean",
    mixinStandardHelpOptions = true,
    versionProvider = FuzzCommand.Version.class,
    description =
        "Drop the namespaces and sandboxes that dead runs left on a server, and nothing else.")
final class CleanCommand implements Callable<Integer> {
  @Spec @Nullable CommandSpec spec;

  @Mixin EngineOptions engine = new EngineOptions();

  @Override
  public Integer call() {
    PrintWriter out = requireNonNull(spec).commandLine().getOut();
    return Leftovers.drop(engine.server(), line -> out.println(Printable.line(line)))
        ? Main.NOTHING_NEW
        : Main.CANNOT_TEST;
  }
}
