package eqgen.engine;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/**
 * How long some work has really had, so that a loaded machine does not make it look slow. It counts
 * processor time, and elapsed time for as long as the work uses none, as in a deadlock.
 */
public final class BusyClock {
  /** Work that only wakes up to look at a lock must still run out of time. */
  private static final int MOST_SLOWDOWN = 50;

  private final LongSupplier processorNanos;
  private final long window;
  private long lastWall;
  private long lastProcessor;
  private long spent;

  /** Work that can run gets the processor at least once in each {@code window}, on any load. */
  public BusyClock(LongSupplier processorNanos, Duration window) {
    this.processorNanos = processorNanos;
    this.window = window.toNanos();
    lastWall = System.nanoTime();
    lastProcessor = processorNanos.getAsLong();
  }

  /** For a process, and those that it has started. */
  public static BusyClock ofFamily(ProcessHandle process) {
    return new BusyClock(
        () ->
            Stream.concat(Stream.of(process), process.descendants())
                .mapToLong(
                    member -> member.info().totalCpuDuration().orElse(Duration.ZERO).toNanos())
                .sum(),
        Duration.ofMillis(500));
  }

  public Duration spent() {
    long wall = System.nanoTime() - lastWall;
    long used = Math.min(wall, processorNanos.getAsLong() - lastProcessor);
    if (wall >= window || used > 0) {
      spent += used > 0 ? Math.max(used, wall / MOST_SLOWDOWN) : window;
      lastWall += wall;
      lastProcessor = processorNanos.getAsLong();
    }
    return Duration.ofNanos(spent);
  }

  /** How many times longer than on an idle machine work takes just now. */
  public static double slowdown() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long start = System.nanoTime();
    long before = threads.getCurrentThreadCpuTime();
    while (System.nanoTime() - start < Duration.ofMillis(300).toNanos()) {
      Thread.onSpinWait();
    }
    double used = Math.max(1, threads.getCurrentThreadCpuTime() - before);
    return Math.max(1, Math.min(MOST_SLOWDOWN, (System.nanoTime() - start) / used));
  }
}
