package eqgen.lab;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/**
 * What the labs on one server know of its deaths. A death takes every lab's statement with it, so
 * only a lab that has the server to itself can tell which one was at fault.
 */
public final class Outages {
  private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
  private final AtomicInteger deaths = new AtomicInteger();

  int deaths() {
    return deaths.get();
  }

  /** Counts a death once, however many labs saw it; {@code before} is what the caller knew. */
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
