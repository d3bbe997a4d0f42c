package eqgen.cli;

import static java.util.Objects.requireNonNull;

import eqgen.core.Printable;
import eqgen.dialect.BuilderDefinition;
import java.math.BigDecimal;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Lists a dialect's builders. */
@Command(
    name = "builders",
    mixinStandardHelpOptions = true,
    versionProvider = FuzzCommand.Version.class,
    description = "List each builder with its weight, and the reason if it is off.")
final class BuildersCommand implements Callable<Integer> {
  @Spec @Nullable CommandSpec spec;

  @Mixin EngineOptions engine = new EngineOptions();

  @Override
  public Integer call() {
    for (BuilderDefinition definition : engine.load(FuzzCommand.DEFAULT_DIALECT).builders()) {
      String weight = BigDecimal.valueOf(definition.weight()).stripTrailingZeros().toPlainString();
      requireNonNull(spec)
          .commandLine()
          .getOut()
          .println(
              Printable.line(
                  String.format("%-28s %-5s %s", definition.name(), weight, definition.reason())
                      .strip()));
    }
    return Main.NOTHING_NEW;
  }
}
