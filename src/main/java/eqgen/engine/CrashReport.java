package eqgen.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import eqgen.dialect.ErrorClass;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the last words of a process: a sanitizer's report, a failed assertion or a panic. */
public final class CrashReport {
  /** What follows this in a message names the place in the engine, and is the same each time. */
  public static final String FRAMES = "; top frames: ";

  private static final int TOP_FRAMES = 3;

  /** How much of the end of a report is kept. */
  public static final int MOST_BYTES = 1 << 18;

  private static final int SIGNALLED = 128;
  private static final int SIGKILL = 9;
  private static final Map<Integer, String> SIGNALS =
      Map.of(4, "SIGILL", 5, "SIGTRAP", 6, "SIGABRT", 7, "SIGBUS", 8, "SIGFPE", 11, "SIGSEGV");

  private static final Pattern ASSERTION =
      Pattern.compile("(?m):\\d+: (.+?): Assertion [`'](.*)' failed");
  private static final Pattern SANITIZER =
      Pattern.compile(
          "(?:ERROR|WARNING): (\\w+Sanitizer: [A-Za-z][\\w-]*)|(runtime error: [a-z -]*[a-z])");
  private static final Pattern PANIC = Pattern.compile("panicked at (\\S+?:\\d+):\\d+");
  private static final Pattern FRAME = Pattern.compile("(?m)^ +#(\\d+) 0x\\p{XDigit}+ in (.+)");

  /** The frames of the standard libraries and the sanitizer, which are the same for every fault. */
  private static final Pattern RUNTIME =
      Pattern.compile(
          "_.*|abort|raise|gsignal|pthread_kill|operator(new|delete).*|std::.*|(m|c|re)alloc|free|(mem|str)[a-z]{2,4}");

  private CrashReport() {}

  /** The end of what a process wrote to a file. */
  static String tailOf(Path file) {
    try (SeekableByteChannel channel = Files.newByteChannel(file)) {
      channel.position(Math.max(0, channel.size() - MOST_BYTES));
      return new String(Channels.newInputStream(channel).readAllBytes(), UTF_8);
    } catch (IOException none) {
      return "";
    }
  }

  /**
   * The failure of a process that ended by itself. Its first line sums up; the others are all that
   * it wrote.
   */
  public static Outcome.Failure of(int exitCode, String words) {
    if (exitCode == SIGNALLED + SIGKILL) {
      return new Outcome.Failure(
          ErrorClass.LIMIT,
          "the engine's process was killed from outside, perhaps for want of memory");
    }
    String report = words.strip();
    return of(
        summary(report)
            .orElseGet(
                () ->
                    SIGNALS.getOrDefault(exitCode - SIGNALLED, "exit code " + exitCode)
                        + " "
                        + report.lines().findFirst().orElse("")),
        report);
  }

  static Outcome.Failure of(String summary, String report) {
    return new Outcome.Failure(
        ErrorClass.CRASH, ("the process died: " + summary.strip() + "\n" + report).strip());
  }

  /** Empty unless the words hold a report of a kind that we know. */
  static Optional<String> summary(String words) {
    Matcher assertion = ASSERTION.matcher(words);
    Matcher sanitizer = SANITIZER.matcher(words);
    Matcher panic = PANIC.matcher(words);
    List<String> frames = topFrames(words);
    if (assertion.find()) {
      return Optional.of(
          placed(
              "assertion failed: " + assertion.group(2),
              frames.isEmpty() ? List.of(FunctionNames.of(assertion.group(1))) : frames));
    } else if (sanitizer.find()) {
      return Optional.of(
          placed(Objects.requireNonNullElse(sanitizer.group(1), sanitizer.group(2)), frames));
    }
    return panic.find() ? Optional.of(placed("panic", List.of(panic.group(1)))) : Optional.empty();
  }

  private static String placed(String what, List<String> frames) {
    return frames.isEmpty() ? what : what + FRAMES + String.join(" < ", frames);
  }

  /** Those of the first stack; later ones say where the memory was allocated or freed. */
  private static List<String> topFrames(String words) {
    List<String> frames = new ArrayList<>();
    int depth = -1;
    for (Matcher frame = FRAME.matcher(words);
        frames.size() < TOP_FRAMES && frame.find() && Integer.parseInt(frame.group(1)) > depth; ) {
      depth = Integer.parseInt(frame.group(1));
      String function = FunctionNames.of(frame.group(2));
      if (!RUNTIME.matcher(function).matches()) {
        frames.add(function);
      }
    }
    return frames;
  }
}
