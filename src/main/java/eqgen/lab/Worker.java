package eqgen.lab;

import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Uninterruptibles;
import eqgen.compare.Comparison;
import eqgen.compare.Question;
import eqgen.compare.Verdict;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.TextFiles;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Drivers;
import eqgen.engine.Engine;
import eqgen.engine.Outcome;
import eqgen.engine.Progress;
import eqgen.engine.Session;
import eqgen.engine.Ticker;
import eqgen.engine.WorkerProcess;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The main class of a worker process: holds both databases and runs what it is sent. */
public final class Worker {
  private static final Pattern QUERY =
      Pattern.compile("(?i)\\(|(select|with|values|from|table)\\b");
  private static final Outcome DONE = new Outcome.Rows(List.of());

  private final Progress progress;
  private final Map<Side, Session> sessions = new EnumMap<>(Side.class);
  private volatile @Nullable Engine engine;
  private volatile boolean stopping;
  private boolean readOnly;

  private Worker(Progress progress) {
    this.progress = progress;
  }

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Path home = Path.of(args[0]);
    Worker worker = new Worker(new Progress(home));
    Runtime.getRuntime().addShutdownHook(new Thread(worker::stop));
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    // An orphan is adopted; this notices even while the engine has the main thread.
    Ticker.every(
        Duration.ofMillis(500),
        () -> {
          if (!ProcessHandle.current().parent().equals(parent)) {
            worker.quit(home);
          }
        });
    try (ObjectOutputStream replies =
        new ObjectOutputStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)))) {
      System.setOut(System.err);
      ObjectInputStream requests = new ObjectInputStream(System.in);
      while (true) {
        replies.writeObject(worker.answer((Request) requests.readObject()));
        replies.reset();
        replies.flush();
      }
    } catch (IOException parentIsGone) {
      worker.quit(home);
    }
  }

  private void stop() {
    stopping = true;
    Optional.ofNullable(engine).ifPresent(Engine::cancel);
  }

  /** With no parent left to do it, the worker clears up after itself. */
  private synchronized void quit(Path home) {
    stop();
    Optional.ofNullable(engine).ifPresent(Engine::close);
    WorkerProcess.remove(home);
    Runtime.getRuntime().halt(0);
  }

  /** The reply, or the exception that the parent should throw. */
  private Object answer(Request request) {
    try {
      if (request instanceof Request.Start start) {
        engine = new Engine(start.connector(), start.jars().stream().map(Path::of).toList());
        readOnly = start.readOnly();
        return DONE;
      } else if (request instanceof Request.Open open) {
        return new Request.Opened(open(open), requireNonNull(engine).made());
      } else if (request instanceof Request.Perform perform) {
        return perform.job().run(requireNonNull(sessions.get(Side.BASE)));
      } else if (request instanceof Request.Script script) {
        return run(script);
      } else if (request instanceof Request.Ask ask) {
        return run(0, ask.side(), ask.sql(), ask.timeout());
      }
      return compare((Request.Compare) request);
    } catch (LinkageError e) {
      return Drivers.cannotLoad(e);
    } catch (BadInputException | CannotTestException e) {
      return e;
    }
  }

  private Outcome open(Request.Open request) {
    waitIfStopping();
    Engine opener = requireNonNull(engine);
    try {
      Session old = sessions.remove(request.side());
      if (old != null) {
        close(old);
      }
      if (request.side() == Side.EQUIVALENT) {
        // Builders name their files relative to the working folder.
        MoreFiles.deleteDirectoryContents(
            Path.of("").toAbsolutePath(), RecursiveDeleteOption.ALLOW_INSECURE);
      }
      sessions.put(request.side(), opener.session(request.name()));
      return DONE;
    } catch (SQLException e) {
      return new Outcome.Failure(
          opener.hasDied() ? ErrorClass.CRASH : ErrorClass.ERROR,
          String.valueOf(opener.cannotOpen(e).getMessage()));
    } catch (IOException e) {
      throw new CannotTestException("cannot empty the worker's folder: " + TextFiles.reason(e));
    }
  }

  /** Some drivers cannot close a database after certain errors, which is no fault of the next. */
  private static void close(Session session) {
    try {
      session.close();
    } catch (SQLException e) {
      System.err.println("cannot close a database: " + e.getMessage());
    }
  }

  private List<Verdict> compare(Request.Compare request) {
    long deadline = System.nanoTime() + request.budget().toNanos();
    List<Verdict> verdicts = new ArrayList<>();
    for (Question question : request.questions()) {
      Outcome base = run(verdicts.size(), Side.BASE, question.sql(), request.timeout());
      Verdict verdict;
      if (base.equals(Outcome.Failure.SERVER_DIED)) {
        verdict = Verdict.Differ.alone(true, Outcome.Failure.SERVER_DIED);
      } else if (base.is(ErrorClass.LOST)) {
        verdict = Verdict.Skip.of(Outcome.Failure.LOST);
      } else {
        verdict =
            Comparison.of(
                question,
                base,
                run(verdicts.size(), Side.EQUIVALENT, question.sql(), request.timeout()));
      }
      verdicts.add(verdict);
      if (verdict.endsSessions() || verdict.timedOut() || System.nanoTime() - deadline > 0) {
        break;
      }
    }
    return verdicts;
  }

  private Request.Ran run(Request.Script script) {
    for (int i = 0; i < script.statements().size(); i++) {
      if (run(i, script.side(), script.statements().get(i), script.timeout())
          instanceof Outcome.Failure failure) {
        return new Request.Ran(i, failure);
      }
    }
    return new Request.Ran(script.statements().size() - 1, DONE);
  }

  private Outcome run(int index, Side side, String sql, Duration timeout) {
    waitIfStopping();
    progress.advanceTo(2 * index + (side == Side.BASE ? 0 : 1));
    Session session = requireNonNull(sessions.get(side));
    if (readOnly
        && session.readOnly(QUERY.matcher(sql).lookingAt()) instanceof Outcome.Failure failure) {
      return failure;
    }
    return session.run(sql, timeout);
  }

  /** Nothing may be started on a server once the last statement has been cancelled. */
  private void waitIfStopping() {
    while (stopping) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
    }
  }
}
