package eqgen.engine.pipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import eqgen.core.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A sqlite3 or duckdb program, and how to start it. */
public record ShellProgram(boolean isDuckdb, boolean hasSafeMode, List<String> command)
    implements Serializable {
  private static final int ANSWER_SECONDS = 30;

  /** Asks the program what it is. A name without a slash is looked for on the PATH. */
  public static ShellProgram of(String program) {
    String path =
        program.contains(File.separator) ? Path.of(program).toAbsolutePath().toString() : program;
    String version = answer(List.of(path, "-version"), "");
    boolean duckdb = Pattern.compile("(?m)^v\\d+\\.\\d").matcher(version).find();
    if (!duckdb && !Pattern.compile("(?m)^3\\.\\d+\\.\\d").matcher(version).find()) {
      throw new BadInputException(
          program
              + " is neither sqlite3 nor duckdb: to -version it says: "
              + version.strip().lines().findFirst().orElse("nothing"));
    }
    // The user's own start-up file could change how values are printed.
    List<String> command = new ArrayList<>(List.of(path, "-batch", "-init", "/dev/null"));
    String help = duckdb ? "" : answer(List.of(path, "-help"), "");
    // From 3.42 on, .testctrl needs this option, which older shells refuse.
    if (help.contains("-unsafe-testing")) {
      command.add("-unsafe-testing");
    }
    return new ShellProgram(duckdb, help.contains("-nonce"), List.copyOf(command));
  }

  /** All that it prints for this input. */
  String answer(String input) {
    return answer(command, input);
  }

  private static String answer(List<String> command, String input) {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      process.getOutputStream().write(input.getBytes(UTF_8));
      process.getOutputStream().close();
      CompletableFuture.delayedExecutor(ANSWER_SECONDS, TimeUnit.SECONDS)
          .execute(process::destroyForcibly);
      String answer = new String(process.getInputStream().readNBytes(1 << 16), UTF_8);
      process.destroyForcibly();
      return answer;
    } catch (IOException e) {
      throw new BadInputException(
          "cannot run "
              + command.get(0)
              + ": "
              + String.valueOf(Throwables.getRootCause(e).getMessage())
                  .replaceFirst("^error=\\d+, ", ""));
    }
  }

  /** The bundled dialect that goes with it. */
  public String dialect() {
    return isDuckdb ? "duckdb" : "sqlite";
  }
}
