package eqgen.engine;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Which statement a worker is running, in memory that it shares with its parent. It costs no system
 * call for each statement, and outlives a crash.
 */
public final class Progress {
  private static final int STEPS = 0;
  private static final int POSITION = 4;

  private final MappedByteBuffer shared;

  public Progress(Path home) throws IOException {
    try (FileChannel file =
        FileChannel.open(
            home.resolve("progress"),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE)) {
      // On a full disk, writing fails with a message, and touching a mapped page with a crash.
      if (file.size() == 0) {
        file.write(ByteBuffer.allocate(8));
      }
      shared = file.map(FileChannel.MapMode.READ_WRITE, 0, 8);
    }
  }

  public void advanceTo(int position) {
    shared.putInt(POSITION, position).putInt(STEPS, steps() + 1);
  }

  int position() {
    return shared.getInt(POSITION);
  }

  int steps() {
    return shared.getInt(STEPS);
  }
}
