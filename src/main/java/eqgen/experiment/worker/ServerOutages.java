package eqgen.experiment.worker;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/**
 * What the workers on one server know of its deaths. A death takes every worker's statement with
 * it, so only a worker that has the server to itself can tell which one was at fault.
 */
public final class ServerOutages {
  private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
  private final AtomicInteger deaths = new AtomicInteger();

  int deaths() {
    return deaths.get();
  }

  /** Counts a death once, however many workers saw it; {@code before} is what the caller knew. */
  void died(int before) {
    deaths.compareAndSet(before, before + 1);
  }

  <T> T shared(Supplier<T> work) {
    return holding(lock.readLock(), work);
  }

  <T> T alone(Supplier<T> work) {
    return holding(lock.writeLock(), work);
  }

  private static <T> T holding(Lock held, Supplier<T> work) {
    held.lock();
    try {
      return work.get();
    } finally {
      held.unlock();
    }
  }
}
