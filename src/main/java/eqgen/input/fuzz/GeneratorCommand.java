package eqgen.input.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.BadInputException;
import eqgen.core.Passwords;
import eqgen.plugin.Request;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * A generator in any language, speaking the line protocol of EXTENDING.md. Each busy thread has a
 * process of its own, which is kept until it fails.
 */
final class GeneratorCommand implements OutsideGenerator.Text {
  private static final String END = "end";
  private static final int NOT_FOUND = 127;
  private static final int NOT_EXECUTABLE = 126;
  private static final int TIDY_SECONDS = 3;
  private static final int MAX_LINE = 1 << 20;

  /** A reply is cut off when it runs this far past what was asked for. */
  private static final int SURPLUS = 10_000;

  private final String command;
  private final String want;
  private final Deque<Child> idle = new ConcurrentLinkedDeque<>();
  private final Set<Child> all = ConcurrentHashMap.newKeySet();

  GeneratorCommand(String command, String want) {
    this.command = command;
    this.want = want;
  }

  @Override
  public List<String> answer(Request request) throws InterruptedException {
    Child child = idle.poll();
    if (child == null || !child.process.isAlive()) {
      Optional.ofNullable(child).ifPresent(Child::kill);
      child = new Child();
    }
    boolean answered = false;
    try {
      ObjectNode line = JsonMapper.shared().createObjectNode().put("protocol", 1).put("want", want);
      line.setAll(JsonMapper.shared().<ObjectNode>valueToTree(request));
      List<String> answer = child.ask(line.toString(), request.limit());
      answered = true;
      return answer;
    } finally {
      if (answered) {
        idle.add(child);
      } else {
        child.kill();
      }
    }
  }

  @Override
  public synchronized void close() {
    all.parallelStream().forEach(Child::kill);
  }

  /** Its pipes are served by other threads, since a blocked read or write cannot be interrupted. */
  private final class Child {
    private final Process process;
    private final BlockingQueue<Optional<String>> lines = new ArrayBlockingQueue<>(64);
    private final Thread reading;
    private final Thread complaints;
    private volatile String lastComplaint = "";

    Child() {
      ProcessBuilder builder = new ProcessBuilder("sh", "-c", command);
      builder.environment().keySet().removeAll(Set.of("EQGEN_URL", "EQGEN_PASSWORD"));
      try {
        process = builder.start();
      } catch (IOException e) {
        throw new BadInputException("cannot start a shell: " + e.getMessage());
      }
      all.add(this);
      reading = background(this::readAnswers);
      complaints = background(this::readComplaints);
    }

    List<String> ask(String request, int limit) throws InterruptedException {
      background(() -> send(request));
      List<String> answer = new ArrayList<>();
      for (int count = 0; count < limit + SURPLUS; count++) {
        Optional<String> line = lines.take();
        if (line.isEmpty()) {
          throw ended();
        } else if (line.get().equalsIgnoreCase(END)) {
          return answer;
        } else if (!line.get().isEmpty() && answer.size() < limit) {
          answer.add(line.get());
        }
      }
      throw new GeneratorFailure("prints on and on, with no line that says " + END);
    }

    private RuntimeException ended() throws InterruptedException {
      if (!process.waitFor(1, TimeUnit.SECONDS)) {
        return new GeneratorFailure("closed its output, or printed a line of over 1 MB");
      }
      complaints.join(1000);
      int code = process.exitValue();
      return code == NOT_FOUND || code == NOT_EXECUTABLE
          ? new BadInputException(
              "'"
                  + Passwords.removed(command)
                  + "' is neither a plug-in's name nor a command that runs: "
                  + lastComplaint)
          : new GeneratorFailure(
              "exited with code "
                  + code
                  + " before it printed "
                  + END
                  + (lastComplaint.isEmpty() ? "" : ": " + lastComplaint));
    }

    private void send(String request) {
      try {
        process.getOutputStream().write((request + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
      } catch (IOException e) {
        // It has stopped reading; what it printed, or the end of its output, tells the rest.
        return;
      }
    }

    private void readAnswers() {
      Reader output = process.inputReader(UTF_8);
      try {
        Optional<String> line;
        do {
          line = nextLine(output);
          lines.put(line);
        } while (line.isPresent());
      } catch (InterruptedException killed) {
        lines.clear();
      }
    }

    private void readComplaints() {
      Reader errors = process.errorReader(UTF_8);
      for (Optional<String> line = nextLine(errors); line.isPresent(); line = nextLine(errors)) {
        lastComplaint =
            line.get().isEmpty() ? lastComplaint : Ascii.truncate(line.get(), 300, "...");
      }
    }

    /** SIGTERM first, so that it can tidy up. */
    void kill() {
      List<ProcessHandle> processes =
          Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
      processes.forEach(ProcessHandle::destroy);
      CompletableFuture.allOf(
              processes.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new))
          .completeOnTimeout(null, TIDY_SECONDS, TimeUnit.SECONDS)
          .join();
      processes.forEach(ProcessHandle::destroyForcibly);
      reading.interrupt();
      all.remove(this);
    }
  }

  /** Unlike readLine, it gives up on a line that never ends. */
  private static Optional<String> nextLine(Reader reader) {
    StringBuilder line = new StringBuilder();
    try {
      int character = reader.read();
      for (;
          character >= 0 && character != '\n' && line.length() < MAX_LINE;
          character = reader.read()) {
        line.append((char) character);
      }
      return character == '\n' || (character < 0 && !line.isEmpty())
          ? Optional.of(line.toString().strip())
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  @CanIgnoreReturnValue
  private static Thread background(Runnable job) {
    Thread thread = new Thread(job, "generator");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
