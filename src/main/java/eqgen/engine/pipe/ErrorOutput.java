package eqgen.engine.pipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import eqgen.engine.CrashReport;
import eqgen.engine.Ticker;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.Future;

/**
 * The standard error of a running program. It is read without waiting, so that an error which was
 * written before a reply is always at hand once that reply has come.
 */
final class ErrorOutput {
  /** A program that writes more than a pipe holds has to wait this long. */
  private static final Duration DRAIN = Duration.ofMillis(10);

  private final InputStream pipe;
  private final ByteArrayOutputStream unread = new ByteArrayOutputStream();
  private final Future<?> draining;

  ErrorOutput(InputStream pipe) {
    this.pipe = pipe;
    draining = Ticker.every(DRAIN, this::drain);
  }

  private synchronized void drain() {
    try {
      int waiting = pipe.available();
      if (waiting > 0) {
        unread.writeBytes(pipe.readNBytes(waiting));
      }
    } catch (IOException closed) {
      return;
    }
    if (unread.size() > 2 * CrashReport.MOST_BYTES) {
      byte[] all = unread.toByteArray();
      unread.reset();
      unread.write(all, all.length - CrashReport.MOST_BYTES, CrashReport.MOST_BYTES);
    }
  }

  /** What has been written since the last call, or the end of that. */
  synchronized String take() {
    drain();
    String text = unread.toString(UTF_8);
    unread.reset();
    return text;
  }

  synchronized boolean isEmpty() {
    return unread.size() == 0;
  }

  void close() {
    draining.cancel(false);
  }
}
