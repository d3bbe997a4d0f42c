package eqgen.experiment.worker;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Uninterruptibles;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.core.Value;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.FileGuard;
import eqgen.engine.Backend;
import eqgen.engine.EngineUnusableException;
import eqgen.engine.Messages;
import eqgen.engine.Outcome;
import eqgen.engine.Progress;
import eqgen.engine.Session;
import eqgen.engine.Ticker;
import eqgen.engine.WorkerProcess;
import eqgen.engine.jdbc.Drivers;
import eqgen.experiment.Question;
import eqgen.experiment.Runner;
import eqgen.experiment.SideName;
import eqgen.experiment.Verdict;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The main class of a worker process: holds both databases and runs what it is sent. */
public final class Worker {
  /**
   * A builder may write with {@code WITH a AS (DELETE ...) INSERT ...}; no query from outside may.
   */
  private static final Pattern QUERY =
      Pattern.compile(
          "(?i)\\(|(select|with(?! \\w+ as \\((insert|update|delete) )|values|from|table)\\b");

  private final Progress progress;
  private final Map<SideName, Database> databases = new EnumMap<>(SideName.class);
  private final Map<SideName, Backend> engines = new ConcurrentHashMap<>();
  private final Map<Backend, FolderLock> locks = new HashMap<>();
  private final Set<SideName> asked = EnumSet.noneOf(SideName.class);
  private volatile boolean stopping;
  private WorkerRequest.@Nullable Start settings;

  private Worker(Progress progress) {
    this.progress = progress;
  }

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Path home = Path.of(args[0]);
    Worker worker = new Worker(new Progress(home));
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    Runnable quitIfOrphaned =
        () -> {
          if (!ProcessHandle.current().parent().equals(parent)) {
            worker.quit(home);
          }
        };
    // An orphan is adopted; this notices even while the engine has the main thread.
    Ticker.every(Duration.ofMillis(500), quitIfOrphaned);
    Runtime.getRuntime().addShutdownHook(new Thread(worker::stop));
    // The main thread can fail on a connection that was closed under it, which ends the process.
    Runtime.getRuntime().addShutdownHook(new Thread(quitIfOrphaned));
    try (ObjectOutputStream replies =
        Messages.writer(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)))) {
      System.setOut(System.err);
      ObjectInputStream requests = Messages.reader(System.in);
      while (true) {
        replies.writeObject(worker.answer((WorkerRequest<?>) requests.readObject()));
        replies.reset();
        replies.flush();
      }
    } catch (IOException parentIsGone) {
      worker.quit(home);
    } catch (OutOfMemoryError e) {
      Runtime.getRuntime().halt(WorkerProcess.OUT_OF_MEMORY);
    }
  }

  private void stop() {
    stopping = true;
    Set.copyOf(engines.values()).forEach(Backend::cancel);
  }

  /** With no parent left to do it, the worker clears up after itself. */
  private synchronized void quit(Path home) {
    try {
      stop();
      Set.copyOf(engines.values()).forEach(Backend::close);
    } finally {
      WorkerProcess.remove(home);
      Runtime.getRuntime().halt(0);
    }
  }

  /** The reply, or the exception that the parent should throw. */
  private Object answer(WorkerRequest<?> request) {
    try {
      asked.clear();
      Object reply = perform(request);
      asked.forEach(side -> requireNonNull(databases.get(side)).requireInStep());
      return reply;
    } catch (LinkageError e) {
      return Drivers.cannotLoad(e);
    } catch (BadInputException | CannotTestException e) {
      return e;
    }
  }

  private Object perform(WorkerRequest<?> request) {
    if (request instanceof WorkerRequest.Start start) {
      Backend engine = start.backend().start();
      engines.put(SideName.EQUIVALENT, engine);
      engines.put(SideName.BASE, start.base() == null ? engine : start.base().start());
      settings = start;
      return Outcome.Rows.NONE;
    } else if (request instanceof WorkerRequest.Open open) {
      return new WorkerRequest.Opened(
          open(open),
          engines.values().stream()
              .flatMap(engine -> engine.made().stream())
              .collect(toCollection(HashSet::new)));
    } else if (request instanceof WorkerRequest.Perform<?> perform) {
      asked.add(SideName.BASE);
      return perform.job().run(requireNonNull(databases.get(SideName.BASE)).handOver());
    } else if (request instanceof WorkerRequest.Run run) {
      return run(run);
    }
    return compare((WorkerRequest.Compare) request);
  }

  private Outcome open(WorkerRequest.Open request) {
    waitIfStopping();
    if (request.reuse()
        && databases.containsKey(request.side())
        && databases.get(request.side()).empty()) {
      return Outcome.Rows.NONE;
    }
    WorkerRequest.Start start = requireNonNull(settings);
    Backend opener = requireNonNull(engines.get(request.side()));
    try {
      Database old = databases.remove(request.side());
      if (old != null) {
        close(old);
      }
      if (request.side() == SideName.EQUIVALENT) {
        // Builders name their files relative to the working folder.
        MoreFiles.deleteDirectoryContents(
            Path.of("").toAbsolutePath(), RecursiveDeleteOption.ALLOW_INSECURE);
      }
      FileGuard files = start.connector().guard().files();
      FolderLock lock = locks.computeIfAbsent(opener, engine -> FolderLock.of(files, engine));
      Function<Path, Backend> newProcess =
          file -> WorkerBackend.onFile(start.connector(), start.backend(), file);
      databases.put(request.side(), new Database(opener, newProcess, request.name(), lock));
      return Outcome.Rows.NONE;
    } catch (EngineUnusableException e) {
      throw e;
    } catch (CannotTestException e) {
      return new Outcome.Failure(
          opener.hasDied() ? ErrorClass.CRASH : ErrorClass.ERROR, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new CannotTestException("cannot empty the worker's folder: " + TextFiles.reason(e));
    }
  }

  /** Some drivers cannot close a database after certain errors, which is no fault of the next. */
  private static void close(Database database) {
    try {
      database.close();
    } catch (CannotTestException e) {
      System.err.println(e.getMessage());
    }
  }

  private List<Verdict> compare(WorkerRequest.Compare request) {
    long deadline = System.nanoTime() + request.budget().toNanos();
    List<Verdict> verdicts = new ArrayList<>();
    for (Question question : request.questions()) {
      Verdict verdict =
          Runner.step(
              question,
              side -> run(verdicts.size(), side, question.lines(side), request.timeout()));
      verdicts.add(verdict);
      if (verdict.endsSessions() || verdict.timedOut() || System.nanoTime() - deadline > 0) {
        break;
      }
    }
    return verdicts;
  }

  private Outcome run(int index, SideName side, List<String> lines, Duration timeout) {
    Outcome outcome = Outcome.Rows.NONE;
    for (int i = 0; i < lines.size() && outcome instanceof Outcome.Rows; i++) {
      outcome = run(index, side, lines.get(i), timeout);
    }
    return outcome;
  }

  private List<WorkerRequest.Ran> run(WorkerRequest.Run request) {
    List<WorkerRequest.Ran> ends = new ArrayList<>();
    boolean faulted = false;
    for (List<String> script : request.scripts()) {
      Outcome outcome = faulted ? Outcome.Failure.NOT_RUN : Outcome.Rows.NONE;
      int index = 0;
      for (; index < script.size() && outcome instanceof Outcome.Rows; index++) {
        outcome = run(index, request.side(), script.get(index), request.timeout());
      }
      ends.add(new WorkerRequest.Ran(index - 1, outcome));
      faulted |= outcome.isFault();
    }
    return ends;
  }

  private Outcome run(int index, SideName side, String sql, Duration timeout) {
    waitIfStopping();
    progress.advanceTo(2 * index + (side == SideName.BASE ? 0 : 1));
    asked.add(side);
    Database database = requireNonNull(databases.get(side));
    Session session = database.session();
    if (requireNonNull(settings).readOnly()
        && session != null
        && session.readOnly(QUERY.matcher(sql).lookingAt()) instanceof Outcome.Failure failure) {
      return failure;
    }
    Outcome outcome = database.run(sql, timeout);
    return !settings.sameRoute() && outcome instanceof Outcome.Rows rows
        ? new Outcome.Rows(
            Sequences.map(rows.rows(), row -> Sequences.map(row, Worker::onAnyRoute)))
        : outcome;
  }

  /** As much of a value as a shell and a driver both tell, and in the same way. */
  private static Value onAnyRoute(Value value) {
    return value instanceof Value.Other
        ? Value.UNREAD
        : value instanceof Value.Real real ? new Value.Real(real.value() + 0.0) : value;
  }

  /** Nothing may be started on a server once the last statement has been cancelled. */
  private void waitIfStopping() {
    while (stopping) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
    }
  }
}
