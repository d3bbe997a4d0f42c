package eqgen.cli;

import eqgen.dialect.BuilderDefinition;
import java.math.BigDecimal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lists a dialect's builders. */
@Command(
    name = "builders",
    description = "List each builder with its weight, and the reason if it is off.")
final class BuildersCommand extends BaseCommand {

  @Mixin EngineOptions engine = new EngineOptions();

  @Override
  public Integer call() {
    for (BuilderDefinition definition : engine.load(FuzzCommand.DEFAULT_DIALECT).builders()) {
      String weight = BigDecimal.valueOf(definition.weight()).stripTrailingZeros().toPlainString();
      say(String.format("%-28s %-5s %s", definition.name(), weight, definition.reason()).strip());
    }
    return Main.NOTHING_NEW;
  }
}
