package eqgen.cli;

import eqgen.engine.jdbc.Leftovers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Drops what dead runs left on a server. */
@Command(
    name = "clean",
    description =
        "Drop the namespaces and sandboxes that dead runs left on a server, and nothing else.")
final class CleanCommand extends BaseCommand {

  @Mixin EngineOptions engine = new EngineOptions();

  @Override
  public Integer call() {
    return Leftovers.drop(engine.server(), this::say) ? Main.NOTHING_NEW : Main.CANNOT_TEST;
  }
}
