package eqgen.check.page;

import com.google.common.cache.CacheBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import eqgen.check.Checker;
import eqgen.check.search.CheckResult;
import eqgen.core.CannotTestException;
import eqgen.engine.Ticker;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Pair;
import java.time.Duration;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Runs the checks of a page's tabs one at a time. Each has an id, by which it is followed and
 * stopped.
 */
final class CheckQueue {
  private final Checker checker;
  private final ReentrantLock turn = new ReentrantLock();

  /** A request to stop may overtake the check that it is for. */
  private final Set<String> stopped =
      Collections.newSetFromMap(
          CacheBuilder.newBuilder().maximumSize(1000).<String, Boolean>build().asMap());

  private @Nullable String running;

  CheckQueue(Checker checker) {
    this.checker = checker;
  }

  CheckResult check(String id, Pair pair, CheckSettings settings) {
    while (!Uninterruptibles.tryLockUninterruptibly(turn, Duration.ofMillis(50))) {
      requireWanted(id);
    }
    // The watch acts a moment later, by when the checker has begun and cannot miss the
    // interruption.
    Future<?> watch = Ticker.every(Duration.ofMillis(50), () -> interruptIfStopped(id));
    try {
      requireWanted(id);
      setRunning(id);
      return checker.check(pair, settings);
    } finally {
      setRunning(null);
      watch.cancel(false);
      turn.unlock();
    }
  }

  private void requireWanted(String id) {
    if (stopped.contains(id)) {
      throw new CannotTestException("stopped before the end");
    }
  }

  private synchronized void setRunning(@Nullable String id) {
    running = id;
  }

  private synchronized void interruptIfStopped(String id) {
    if (id.equals(running) && stopped.remove(id)) {
      checker.interrupt();
    }
  }

  void stop(String id) {
    stopped.add(id);
  }

  /** The number of cases that the check has done, or "waiting". */
  synchronized String progress(String id) {
    return running == null
        ? "0"
        : id.equals(running) ? Integer.toString(checker.progress()) : "waiting";
  }
}
