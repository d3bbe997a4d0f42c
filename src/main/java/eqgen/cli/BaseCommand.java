package eqgen.cli;

import static java.util.Objects.requireNonNull;

import eqgen.core.Bundle;
import eqgen.core.Printable;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: --help, --version, and the two output streams. */
@Command(mixinStandardHelpOptions = true, versionProvider = BaseCommand.Version.class)
abstract class BaseCommand implements Callable<Integer> {
  @Spec @Nullable CommandSpec spec;

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"eqgen " + Bundle.version()};
    }
  }

  PrintWriter out() {
    return requireNonNull(spec).commandLine().getOut();
  }

  PrintWriter err() {
    return requireNonNull(spec).commandLine().getErr();
  }

  /** Prints a line that may hold an engine's or a user's text. */
  void say(String line) {
    out().println(Printable.line(line));
  }
}
