package eqgen.fuzz;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import eqgen.experiment.Statement;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** A round's queries in batches, each made while the engine is busy with what comes before it. */
final class QueryBatches {
  private static final int SIZE = 100;

  private final Iterator<Statement> queries;
  private final Executor threads;
  private Supplier<List<Statement>> ahead;

  QueryBatches(Iterator<Statement> source, int limit, Executor threads) {
    this.queries = Iterators.limit(source, limit);
    this.threads = threads;
    this.ahead = begin();
  }

  private Supplier<List<Statement>> begin() {
    return Prefetch.begin(() -> ImmutableList.copyOf(Iterators.limit(queries, SIZE)), threads);
  }

  /** Empty once there are no more. It throws what the source threw. */
  List<Statement> next() {
    List<Statement> batch = ahead.get();
    ahead = batch.size() < SIZE ? List::of : begin();
    return batch;
  }
}
