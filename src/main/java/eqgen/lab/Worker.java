package eqgen.lab;

import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import eqgen.compare.Comparison;
import eqgen.compare.Question;
import eqgen.compare.Verdict;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.dialect.Connector;
import eqgen.engine.Canceller;
import eqgen.engine.Drivers;
import eqgen.engine.Outcome;
import eqgen.engine.Progress;
import eqgen.engine.Session;
import eqgen.engine.Ticker;
import eqgen.engine.WorkerProcess;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The main class of a worker process: holds both databases and runs what it is sent. */
public final class Worker {
  private final Progress progress;
  private final Canceller canceller = new Canceller();
  private final Map<Side, Session> sessions = new EnumMap<>(Side.class);
  private final Set<Side> untouched = EnumSet.noneOf(Side.class);
  private @Nullable Driver driver;
  private @Nullable Connector connector;

  private Worker(Progress progress) {
    this.progress = progress;
  }

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Path home = Path.of(args[0]);
    Runnable quit =
        () -> {
          WorkerProcess.remove(home);
          Runtime.getRuntime().halt(0);
        };
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    // An orphan is adopted; this notices even while the engine has the main thread.
    Ticker.every(
        Duration.ofMillis(500),
        () -> {
          if (!ProcessHandle.current().parent().equals(parent)) {
            quit.run();
          }
        });
    try (ObjectOutputStream replies =
        new ObjectOutputStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)))) {
      System.setOut(System.err);
      Worker worker = new Worker(new Progress(home));
      ObjectInputStream requests = new ObjectInputStream(System.in);
      while (true) {
        replies.writeObject(worker.answer((Request) requests.readObject()));
        replies.reset();
        replies.flush();
      }
    } catch (EOFException e) {
      quit.run();
    }
  }

  /** The reply, or the exception that the parent should throw. */
  private Object answer(Request request) throws IOException {
    try {
      if (request instanceof Request.Start start) {
        return start(start);
      } else if (request instanceof Request.Open open) {
        open(open.side());
        return open;
      } else if (request instanceof Request.Ask ask) {
        return run(0, ask.side(), ask.sql(), ask.timeout());
      }
      return compare((Request.Compare) request);
    } catch (SQLException e) {
      return new CannotTestException("cannot open a database: " + e.getMessage());
    } catch (LinkageError e) {
      return Drivers.cannotLoad(e);
    } catch (BadInputException | CannotTestException e) {
      return e;
    }
  }

  private Outcome start(Request.Start start) throws IOException, SQLException {
    connector = start.connector();
    driver = Drivers.load(start.connector().driver(), start.jars().stream().map(Path::of).toList());
    open(Side.BASE);
    Outcome version = run(0, Side.BASE, start.connector().version(), Duration.ofMinutes(1));
    untouched.add(Side.BASE);
    return version;
  }

  private void open(Side side) throws SQLException, IOException {
    if (untouched.contains(side)) {
      return;
    }
    Session old = sessions.remove(side);
    if (old != null) {
      old.close();
    }
    if (side == Side.EQUIVALENT) {
      // Builders name their files relative to the working folder.
      MoreFiles.deleteDirectoryContents(
          Path.of("").toAbsolutePath(), RecursiveDeleteOption.ALLOW_INSECURE);
    }
    sessions.put(side, new Session(requireNonNull(driver), requireNonNull(connector), canceller));
  }

  private List<Verdict> compare(Request.Compare request) {
    long deadline = System.nanoTime() + request.budget().toNanos();
    List<Verdict> verdicts = new ArrayList<>();
    for (Question question : request.questions()) {
      Outcome base = run(verdicts.size(), Side.BASE, question.sql(), request.timeout());
      Outcome equivalent = run(verdicts.size(), Side.EQUIVALENT, question.sql(), request.timeout());
      verdicts.add(Comparison.of(question, base, equivalent));
      if (base.isFault()
          || equivalent.isFault()
          || Sequences.last(verdicts).timedOut()
          || System.nanoTime() - deadline > 0) {
        break;
      }
    }
    return verdicts;
  }

  private Outcome run(int index, Side side, String sql, Duration timeout) {
    progress.advanceTo(2 * index + (side == Side.BASE ? 0 : 1));
    untouched.remove(side);
    return requireNonNull(sessions.get(side)).run(sql, timeout);
  }
}
