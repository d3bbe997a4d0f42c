package eqgen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Printable;
import eqgen.core.Redaction;
import eqgen.dialect.Dialects;
import eqgen.experiment.AbortedException;
import eqgen.input.fuzz.GeneratorFailure;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The entry point: turns each kind of failure into one line and an exit code. */
public final class Main {
  static final int NOTHING_NEW = 0;
  static final int FOUND = 1;
  static final int BAD_INPUT = 2;
  static final int CANNOT_TEST = 3;

  private static final Set<String> SQL_OPTIONS = Set.of("--left", "--right", "--set", "--assume");
  private static final char UNREADABLE = 0xFFFD;
  private static final String LOCALE =
      "an argument or a file's name has characters that the locale cannot read: set LC_ALL=C.UTF-8";

  private Main() {}

  public static void main(String[] args) {
    // Numbers in files and messages must not follow the user's locale. Derby refuses Locale.ROOT.
    Locale.setDefault(Locale.US);
    // Reading the options takes about as long, so the two run side by side.
    new Thread(Dialects::preload).start();
    JvmTuning.start();
    System.setErr(Redaction.of(System.err));
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    // The JVM's own exit code would be 1, which means a finding.
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> Runtime.getRuntime().halt(explain(err, failure)));
    Signals.exit(run(new PrintWriter(System.out, true, UTF_8), err, args));
  }

  /** Runs a command, and returns its exit code. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    hidePasswords(args);
    return runRedacted(Redaction.of(out), Redaction.of(err), args);
  }

  /**
   * A mistyped call may have a URL anywhere, but SQL that compares a column "password" has none.
   */
  private static void hidePasswords(String... args) {
    for (int i = 0; i < args.length; i++) {
      String[] option =
          args[i].startsWith("--")
              ? args[i].split("=", 2)
              : new String[] {i == 0 ? "" : args[i - 1], args[i]};
      if (!SQL_OPTIONS.contains(option[0])) {
        Redaction.hideThoseIn(args[i]);
        Redaction.hideThoseIn(option[option.length - 1]);
      }
    }
    Optional.ofNullable(System.getenv("EQGEN_URL")).ifPresent(Redaction::hideThoseIn);
    Optional.ofNullable(System.getenv("EQGEN_PASSWORD")).ifPresent(Redaction::hide);
  }

  private static int runRedacted(PrintWriter out, PrintWriter err, String... args) {
    // Where the locale has no letter for some bytes, Java has already put one stand-in for them
    // all.
    if (Stream.concat(Arrays.stream(args), Stream.of(System.getProperty("user.dir")))
        .anyMatch(text -> text.indexOf(UNREADABLE) >= 0)) {
      return complain(err, LOCALE, BAD_INPUT);
    }
    try {
      int code = execute(out, err, args);
      return out.checkError() && code <= FOUND
          ? complain(err, "cannot write to standard output", CANNOT_TEST)
          : code;
    } catch (VirtualMachineError | LinkageError e) {
      return explain(err, e);
    }
  }

  private static int execute(PrintWriter out, PrintWriter err, String... args) {
    return HelpGroups.of(new CommandLine(new FuzzCommand()).addSubcommand(new CheckCommand()))
        .setOut(out)
        .setErr(err)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setAllowSubcommandsAsOptionParameters(true)
        .setParameterExceptionHandler(
            (failure, arguments) ->
                complain(err, failure.getMessage() + " (see --help)", BAD_INPUT))
        .setExecutionExceptionHandler((failure, command, parsed) -> explain(err, failure))
        .execute(args);
  }

  static int explain(PrintWriter err, Throwable failure) {
    if (failure instanceof BadInputException) {
      return complain(err, failure.getMessage(), BAD_INPUT);
    } else if (failure instanceof CannotTestException || failure instanceof GeneratorFailure) {
      return complain(err, failure.getMessage(), CANNOT_TEST);
    } else if (failure instanceof AbortedException) {
      return complain(err, "stopped before the end", CANNOT_TEST);
    } else if (Throwables.getRootCause(failure) instanceof OutOfMemoryError) {
      return complain(
          err, "out of memory: give Java more, as with java -Xmx4g -jar eqgen.jar", CANNOT_TEST);
    } else if (failure instanceof InvalidPathException) {
      return complain(err, LOCALE, BAD_INPUT);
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
