package eqgen.cli;

import eqgen.engine.TempFolder;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets Ctrl-C and SIGTERM end a command in good order, with the command's own exit code. */
final class Signals {
  private static final Duration SHUTDOWN_LIMIT = Duration.ofSeconds(20);
  private static final CompletableFuture<Integer> EXIT_CODE = new CompletableFuture<>();

  private Signals() {}

  /** Runs the work; a signal meanwhile calls {@code stop}, which must make the work return. */
  static <T> T guard(Runnable stop, Supplier<T> work) {
    Thread hook =
        new Thread(
            () -> {
              stop.run();
              int code =
                  EXIT_CODE
                      .completeOnTimeout(
                          Main.CANNOT_TEST, SHUTDOWN_LIMIT.toSeconds(), TimeUnit.SECONDS)
                      .join();
              // Halting skips the files that were to be deleted on exit.
              TempFolder.releaseLibraries();
              Runtime.getRuntime().halt(code);
            });
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return work.get();
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException alreadyRunning) {
        // The hook has fired, and waits for the exit code.
      }
    }
  }

  static void exit(int code) {
    EXIT_CODE.complete(code);
    System.exit(code);
  }
}
