package eqgen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Printable;
import eqgen.dialect.Dialects;
import eqgen.experiment.worker.WorkerClient;
import eqgen.fuzz.source.GeneratorFailure;
import java.io.PrintWriter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The entry point: turns each kind of failure into one line and an exit code. */
public final class Main {
  static final int NOTHING_NEW = 0;
  static final int FOUND = 1;
  static final int BAD_INPUT = 2;
  static final int CANNOT_TEST = 3;

  private Main() {}

  public static void main(String[] args) {
    // Numbers in files and messages must not follow the user's locale.
    Locale.setDefault(Locale.ROOT);
    // Reading the options takes about as long, so the two run side by side.
    new Thread(Dialects::preload).start();
    JvmTuning.start();
    int code =
        run(
            new PrintWriter(System.out, true, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            args);
    Signals.exit(code);
  }

  /** Runs a command, and returns its exit code. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    return new CommandLine(new FuzzCommand())
        .addSubcommand(new CheckCommand())
        .setOut(out)
        .setErr(err)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(
            (failure, arguments) ->
                complain(err, failure.getMessage() + " (see --help)", BAD_INPUT))
        .setExecutionExceptionHandler((failure, command, parsed) -> explain(err, failure))
        .execute(args);
  }

  static int explain(PrintWriter err, Exception failure) {
    if (failure instanceof BadInputException) {
      return complain(err, failure.getMessage(), BAD_INPUT);
    } else if (failure instanceof CannotTestException || failure instanceof GeneratorFailure) {
      return complain(err, failure.getMessage(), CANNOT_TEST);
    } else if (failure instanceof WorkerClient.Aborted) {
      return complain(err, "stopped before the end", CANNOT_TEST);
    }
    // A fault of our own must not pass for a finding.
    failure.printStackTrace(err);
    return complain(err, "internal error, please report it: " + failure, CANNOT_TEST);
  }

  private static int complain(PrintWriter err, @Nullable String message, int code) {
    err.println("eqgen: " + Printable.line(String.valueOf(message)));
    return code;
  }

  /** Of two exit codes, the one that wins: 1, then 2, then 3. */
  static int worst(int first, int second) {
    return first == NOTHING_NEW || second == NOTHING_NEW
        ? Math.max(first, second)
        : Math.min(first, second);
  }
}
