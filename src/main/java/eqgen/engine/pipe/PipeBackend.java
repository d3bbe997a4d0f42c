package eqgen.engine.pipe;

import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialect;
import eqgen.dialect.Literals;
import eqgen.engine.Backend;
import eqgen.engine.Outcome;
import eqgen.engine.RunNames;
import eqgen.engine.Session;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** An engine in a program that reads statements from its input: a shell, or a bridge. */
public final class PipeBackend implements Backend {
  private static final Duration START = Duration.ofSeconds(50);

  private final Supplier<ProcessBuilder> program;
  private final Greeting greeting;
  private final Connector connector;
  private final Literals literals;
  private final Set<EngineProcess> running = ConcurrentHashMap.newKeySet();
  private final Deque<Protocol> spare = new ArrayDeque<>();

  /** Gets a program that has just started ready for statements. */
  private interface Greeting {
    Protocol greet(EngineProcess process) throws IOException;
  }

  private PipeBackend(
      Supplier<ProcessBuilder> program, Greeting greeting, Connector connector, Literals literals) {
    this.program = program;
    this.greeting = greeting;
    this.connector = connector;
    this.literals = literals;
  }

  /** Only the dot commands among the dialect's switches are ever sent to the shell. */
  public static Backend.Factory ofShell(ShellProgram shell, Dialect dialect) {
    Connector connector = dialect.connector();
    Literals literals = dialect.literals();
    ShellSwitches switches = ShellSwitches.of(dialect);
    // Whoever knows this word can lift safe mode, so no file can hold it.
    String nonce = connector.guard().files().isOn() && shell.hasSafeMode() ? RunNames.secret() : "";
    List<String> command =
        Sequences.concat(
            shell.command(), nonce.isEmpty() ? List.of() : List.of("-safe", "-nonce", nonce));
    return () ->
        new PipeBackend(
            () -> new ProcessBuilder(command),
            process ->
                shell.isDuckdb()
                    ? new DuckdbShell(process, connector, switches)
                    : new SqliteShell(process, connector, switches, nonce),
            connector,
            literals);
  }

  /** The command runs in the user's folder, where its own relative paths hold. */
  public static Backend.Factory ofBridge(String command, Dialect dialect) {
    Connector connector = dialect.connector();
    Literals literals = dialect.literals();
    File folder = new File("").getAbsoluteFile();
    return () ->
        new PipeBackend(
            () -> new ProcessBuilder("sh", "-c", command).directory(folder),
            process -> new Bridge(process, connector),
            connector,
            literals);
  }

  @Override
  public Session session(String name) {
    return new PipeSession(this, connector.guard(), literals);
  }

  @Override
  public Optional<Session> onFile(Path file) {
    return new PipeSession(this, connector.guard(), literals).movedTo(file);
  }

  /** A program with an empty database. */
  Protocol open() {
    Protocol used = spare.poll();
    return used != null ? used : startAnother();
  }

  Protocol startAnother() {
    EngineProcess process = new EngineProcess(program.get());
    running.add(process);
    process.watch(START);
    try {
      Protocol protocol = greeting.greet(process);
      initialize(protocol, List.of(connector.version()));
      return protocol;
    } catch (IOException e) {
      String words = process.lastWords(START).firstLine();
      end(process);
      throw new CannotTestException("the engine will not start: " + words);
    } finally {
      process.watch(null);
    }
  }

  /**
   * Waiting for a first answer keeps the time that a program takes to start out of any time-out.
   */
  private void initialize(Protocol protocol, List<String> first) throws IOException {
    for (String sql : Sequences.concat(first, connector.init())) {
      if (protocol.exchange(sql) instanceof Outcome.Failure failure) {
        throw new CannotTestException("the engine refuses " + sql + ": " + failure.firstLine());
      }
    }
  }

  /** Keeps a healthy program for the next session, if it can forget its database. */
  void release(Protocol protocol) {
    protocol.process.watch(START);
    try {
      protocol.bucket = null;
      if (protocol.reset()) {
        initialize(protocol, List.of());
        spare.add(protocol);
        return;
      }
    } catch (IOException died) {
      protocol.process.stop();
    } finally {
      protocol.process.watch(null);
    }
    end(protocol.process);
  }

  void end(EngineProcess process) {
    running.remove(process);
    process.close();
  }

  @Override
  public void cancel() {
    running.forEach(EngineProcess::stop);
  }

  @Override
  public void close() {
    List.copyOf(running).forEach(this::end);
  }
}
