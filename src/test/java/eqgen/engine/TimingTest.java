package eqgen.engine;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.BadInputException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class TimingTest {
  @Test
  void aPeriodicJobOutlivesItsOwnFailure() throws InterruptedException {
    CountDownLatch runs = new CountDownLatch(3);
    Future<?> ticking =
        Ticker.every(
            Duration.ofMillis(1),
            () -> {
              runs.countDown();
              throw new BadInputException("this test's job fails on purpose");
            });

    assertThat(runs.await(1, TimeUnit.MINUTES)).isTrue();
    ticking.cancel(false);
  }

  @Test
  void starvedWorkIsChargedItsProcessorTimeAndBlockedWorkItsWait() throws InterruptedException {
    AtomicLong processor = new AtomicLong();
    BusyClock clock = new BusyClock(processor::get, Duration.ofMillis(200));

    Thread.sleep(250);
    processor.set(Duration.ofMillis(100).toNanos());
    assertThat(clock.spent()).isEqualTo(Duration.ofMillis(100));
    Thread.sleep(250);
    assertThat(clock.spent()).isEqualTo(Duration.ofMillis(300));
  }
}
