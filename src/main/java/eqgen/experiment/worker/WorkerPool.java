package eqgen.experiment.worker;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The workers of a run, each driven by a thread of its own. */
public final class WorkerPool implements AutoCloseable {
  private final List<WorkerClient> workers = new ArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();

  public WorkerPool(WorkerConfig config, int jobs) {
    for (int i = 0; i < jobs; i++) {
      workers.add(new WorkerClient(config));
    }
    first().launch();
  }

  public List<WorkerClient> workers() {
    return Collections.unmodifiableList(workers);
  }

  public WorkerClient first() {
    return workers.get(0);
  }

  /** The engine's version, then its source id if it has one. */
  public List<String> version() {
    return first().version();
  }

  public Executor threads() {
    return threads;
  }

  public int size() {
    return workers.size();
  }

  /** Runs the job on every worker at once, and waits. If one throws, the others are ended. */
  public void onEach(Consumer<WorkerClient> job) {
    AtomicReference<@Nullable Throwable> firstFailure = new AtomicReference<>();
    List<CompletableFuture<?>> running = new ArrayList<>();
    for (WorkerClient worker : workers) {
      running.add(
          CompletableFuture.runAsync(() -> job.accept(worker), threads)
              .exceptionally(
                  failure -> {
                    firstFailure.compareAndSet(null, failure.getCause());
                    abort();
                    return null;
                  }));
    }
    running.forEach(CompletableFuture::join);
    Throwable failure = firstFailure.get();
    if (failure != null) {
      Throwables.throwIfUnchecked(failure);
      throw new IllegalStateException(failure);
    }
  }

  /** Shares the items out among the workers. */
  public <T> void forEach(List<T> items, BiConsumer<WorkerClient, T> job) {
    AtomicInteger next = new AtomicInteger();
    onEach(
        worker -> {
          for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
            job.accept(worker, items.get(i));
          }
        });
  }

  /** Ends every worker now. Safe from any thread. */
  public void abort() {
    workers.forEach(WorkerClient::abort);
  }

  @Override
  public void close() {
    abort();
    workers.forEach(WorkerClient::close);
    threads.shutdown();
  }
}
