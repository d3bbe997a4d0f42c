package eqgen.fuzz;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import eqgen.generator.QuerySource;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/** A round's queries in batches, each made while the engine is busy with what comes before it. */
final class Batches {
  private static final int SIZE = 100;

  private final Iterator<QuerySource.Draft> queries;
  private final Executor threads;
  private CompletableFuture<List<QuerySource.Draft>> ahead;

  Batches(Iterator<QuerySource.Draft> source, int limit, Executor threads) {
    this.queries = Iterators.limit(source, limit);
    this.threads = threads;
    this.ahead = begin();
  }

  private CompletableFuture<List<QuerySource.Draft>> begin() {
    return CompletableFuture.supplyAsync(
        () -> ImmutableList.copyOf(Iterators.limit(queries, SIZE)), threads);
  }

  /** Empty once there are no more. It throws what the source threw. */
  List<QuerySource.Draft> next() {
    try {
      List<QuerySource.Draft> batch = ahead.join();
      ahead = batch.size() < SIZE ? CompletableFuture.completedFuture(List.of()) : begin();
      return batch;
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw e;
    }
  }
}
