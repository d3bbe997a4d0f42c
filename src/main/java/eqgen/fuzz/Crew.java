package eqgen.fuzz;

import com.google.common.base.Throwables;
import eqgen.lab.Bench;
import eqgen.lab.Lab;
import java.util.ArrayList;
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

/** The labs of a run, each driven by a thread of its own. */
public final class Crew implements AutoCloseable {
  private final List<Lab> labs = new ArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();

  public Crew(Bench bench, int jobs) {
    for (int i = 0; i < jobs; i++) {
      labs.add(new Lab(bench));
    }
    first().launch();
  }

  Lab first() {
    return labs.get(0);
  }

  /** The engine's version, then its source id if it has one. */
  public List<String> version() {
    return first().version();
  }

  Executor threads() {
    return threads;
  }

  int size() {
    return labs.size();
  }

  /** Runs the job on every lab at once, and waits. If one throws, the others are ended. */
  void onEach(Consumer<Lab> job) {
    AtomicReference<@Nullable Throwable> firstFailure = new AtomicReference<>();
    List<CompletableFuture<?>> running = new ArrayList<>();
    for (Lab lab : labs) {
      running.add(
          CompletableFuture.runAsync(() -> job.accept(lab), threads)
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

  /** Shares the items out among the labs. */
  <T> void forEach(List<T> items, BiConsumer<Lab, T> job) {
    AtomicInteger next = new AtomicInteger();
    onEach(
        lab -> {
          for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
            job.accept(lab, items.get(i));
          }
        });
  }

  /** Ends every worker now. Safe from any thread. */
  public void abort() {
    labs.forEach(Lab::abort);
  }

  @Override
  public void close() {
    abort();
    labs.forEach(Lab::close);
    threads.shutdown();
  }
}
