package eqgen.fuzz;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Work that is begun before its result is wanted. */
final class Prefetch {
  private Prefetch() {}

  /** The result waits for the work, and throws what the work threw. */
  static <T> Supplier<T> begin(Supplier<T> work, Executor threads) {
    CompletableFuture<T> result = CompletableFuture.supplyAsync(work, threads);
    return () -> {
      try {
        return result.join();
      } catch (CompletionException e) {
        Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
        throw e;
      }
    };
  }
}
