package eqgen.engine;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import eqgen.core.CannotTestException;
import eqgen.core.TextFiles;
import java.io.File;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A child JVM that answers requests, and is killed when one of its statements will not stop. */
public final class WorkerProcess implements AutoCloseable {
  /** The exit code of a worker whose own Java heap was too small. */
  public static final int OUT_OF_MEMORY = 70;

  private static final Duration GRACE = Duration.ofSeconds(3);

  private static final Pattern FATAL_SIGNAL = Pattern.compile("# +(SIG[A-Z]+) ");
  private static final Pattern NATIVE_FRAME = Pattern.compile("# C +\\[.*] +(\\S.*)\\+0x");

  private static final Pattern NATIVE_STACK = Pattern.compile("(?m)^C +\\[.*");
  private static final int STACK_LINES = 100;

  private static volatile boolean optimising;

  private final Path home;
  private final Progress progress;
  private final Process process;
  private final ObjectOutputStream requests;
  private final Future<?> watchdog;
  private @Nullable ObjectInputStream replies;
  private @Nullable Duration limit;
  private int lastSteps;
  private @Nullable BusyClock sinceLastMove;
  private volatile boolean stuck;

  /** The worker is gone; {@code position} is the last one that it reported. */
  public static final class Died extends Exception {
    private final Outcome.Failure failure;
    private final int position;

    Died(Outcome.Failure failure, int position) {
      super(failure.message());
      this.failure = failure;
      this.position = position;
    }

    public Outcome.Failure failure() {
      return failure;
    }

    public int position() {
      return position;
    }
  }

  /** Starts {@code main} with a private folder as its argument and an empty one to work in. */
  public WorkerProcess(Class<?> main) {
    try {
      // Drivers unpack their native library into the temporary folder and cannot tidy up after a
      // crash, so each worker gets its own.
      home = Files.createTempDirectory(TempFolder.path(), "eqgen-");
      progress = new Progress(home);
      process =
          new ProcessBuilder(command(main, home))
              .directory(Files.createDirectory(home.resolve("scratch")).toFile())
              .redirectError(home.resolve("stderr").toFile())
              .start();
      requests = Messages.writer(process.getOutputStream());
    } catch (IOException e) {
      throw new CannotTestException(
          "cannot start a worker process: " + TextFiles.reason(e) + TempFolder.problem());
    }
    watchdog = Ticker.every(Duration.ofMillis(250), this::killIfStuck);
  }

  /**
   * Gives the workers that start from now on the optimising compiler. In a short run it costs them
   * a fifth of their time, and saves less.
   */
  public static void setOptimising(boolean value) {
    optimising = value;
  }

  private static List<String> command(Class<?> main, Path home) {
    String classPath =
        Splitter.on(File.pathSeparator)
            .splitToStream(System.getProperty("java.class.path"))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(joining(File.pathSeparator));
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "--enable-native-access=ALL-UNNAMED",
        // Standard output carries the replies.
        "-Xlog:disable",
        "-XX:+DisplayVMOutputToStderr",
        // The time goes into the engine, so collecting is kept cheap.
        "-XX:+UseSerialGC",
        "-Xms32m",
        "-Xmx512m",
        // One large answer would otherwise leave the heap large for the rest of a long run.
        "-XX:-ShrinkHeapInSteps",
        // The stack that an engine has in its own shell.
        "-Xss8m",
        "-XX:-UsePerfData",
        "-XX:TieredStopAtLevel=" + (optimising ? 4 : 1),
        // An engine written in Java must word an internal error the same way once its code is
        // compiled.
        "-XX:-OmitStackTraceInFastThrow",
        "-XX:-CreateCoredumpOnCrash",
        "-XX:ErrorFile=" + home.resolve("crash"),
        "-Djava.io.tmpdir=" + home,
        "-Duser.timezone=UTC",
        "-cp",
        classPath,
        main.getName(),
        home.toString());
  }

  /** Sends a request and waits for the reply. No statement of it may outlast {@code timeout}. */
  public Object call(Serializable request, Duration timeout) throws Died {
    expect(timeout);
    try {
      requests.writeObject(request);
      requests.reset();
      requests.flush();
      if (replies == null) {
        replies = Messages.reader(process.getInputStream());
      }
      return replies.readObject();
    } catch (NotSerializableException | ClassNotFoundException e) {
      throw new IllegalStateException("a fault of ours must not pass for a crash", e);
    } catch (IOException e) {
      Died died =
          new Died(stuck ? Outcome.Failure.timedOut(timeout) : lastWords(), progress.position());
      close();
      throw died;
    } finally {
      expect(null);
    }
  }

  private synchronized void expect(@Nullable Duration timeout) {
    limit = timeout;
    sinceLastMove = null;
  }

  private synchronized void killIfStuck() {
    if (limit == null) {
      return;
    } else if (progress.steps() != lastSteps) {
      lastSteps = progress.steps();
      sinceLastMove = null;
    } else if (sinceLastMove == null) {
      sinceLastMove = BusyClock.ofFamily(process.toHandle());
    } else if (sinceLastMove.spent().compareTo(limit.plus(GRACE)) > 0) {
      stuck = true;
      kill();
    }
  }

  private Outcome.Failure lastWords() {
    awaitExit();
    if (process.exitValue() == OUT_OF_MEMORY) {
      return Outcome.Failure.TOO_LARGE;
    }
    String words = CrashReport.tailOf(home.resolve("stderr"));
    String dump = textOf("crash");
    Matcher signal = FATAL_SIGNAL.matcher(dump);
    Matcher frame = NATIVE_FRAME.matcher(dump);
    Matcher stack = NATIVE_STACK.matcher(dump);
    return signal.find() && CrashReport.summary(words).isEmpty()
        ? CrashReport.of(
            signal.group(1) + (frame.find() ? " in " + frame.group(1) : ""),
            stack.results().map(MatchResult::group).limit(STACK_LINES).collect(joining("\n")))
        : CrashReport.of(process.exitValue(), words);
  }

  private String textOf(String name) {
    try {
      return Files.readString(home.resolve(name), StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }

  /** Gives it a moment to end by itself, and then kills it. */
  public void awaitExit() {
    process.onExit().completeOnTimeout(process, GRACE.toMillis(), TimeUnit.MILLISECONDS).join();
    process.destroyForcibly().onExit().join();
  }

  /** Lets it run its shutdown hooks. Safe from any thread. */
  public void askToEnd() {
    process.toHandle().destroy();
  }

  /** Safe from any thread. */
  public void kill() {
    killFamily(process.toHandle());
  }

  /** An engine that is busy in a process of its own would not notice that its parent has gone. */
  public static void killFamily(ProcessHandle process) {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  @Override
  public void close() {
    watchdog.cancel(false);
    kill();
    awaitExit();
    remove(home);
  }

  /** Deletes a worker's folder, if it is still there. */
  public static void remove(Path home) {
    try {
      MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      if (Files.exists(home)) {
        System.err.println("eqgen: cannot remove " + home + ": " + TextFiles.reason(e));
      }
    }
  }
}
