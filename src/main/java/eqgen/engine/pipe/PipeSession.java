package eqgen.engine.pipe;

import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.Guard;
import eqgen.dialect.Literals;
import eqgen.engine.EngineUnusableException;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A session in a program of its own. A statement can only be stopped by killing that, so the
 * session keeps what has changed its database, and makes the database again when it is next needed.
 */
final class PipeSession implements Session {
  private static final Duration SETUP = Duration.ofSeconds(20);
  private static final Pattern READS =
      Pattern.compile(
          "(?i)\\(|(select|values|from|explain|with(?!.*\\b(insert|update|delete)\\b))\\b");

  private final PipeBackend backend;
  private final Guard guard;
  private final Literals literals;
  private final List<String> changes = new ArrayList<>();
  private @Nullable Protocol link;
  private boolean readOnly;
  private boolean inFile;
  private @Nullable Integer bucket;

  PipeSession(PipeBackend backend, Guard guard, Literals literals) {
    this.backend = backend;
    this.guard = guard;
    this.literals = literals;
    link = backend.open();
  }

  @Override
  public Outcome run(String sql, Duration timeout) {
    if (inFile && link == null) {
      return new Outcome.Failure(
          ErrorClass.LIMIT,
          "the program was stopped, and what is in its file cannot be made again");
    }
    Outcome outcome = send(linked(), sql, timeout);
    if (outcome instanceof Outcome.Rows && !READS.matcher(sql).lookingAt()) {
      note(sql);
    }
    return outcome;
  }

  @Override
  public boolean digest(int wanted) {
    bucket = wanted;
    linked().bucket = wanted;
    return true;
  }

  @Override
  public void requireInStep() {
    Protocol current = link;
    if (current == null) {
      return;
    }
    current.process.watch(SETUP);
    try {
      current.requireInStep();
    } catch (IOException died) {
      // No statement was running, so none is to blame. The database is made again when it is
      // needed.
      backend.end(current.process);
      link = null;
    } finally {
      current.process.watch(null);
    }
  }

  /** This session on the database in the file. If the program cannot open one, it is closed. */
  Optional<Session> movedTo(Path file) {
    Protocol current = linked();
    try {
      inFile = current.open(file);
    } catch (IOException died) {
      throw new CannotTestException(current.process.lastWords(SETUP).firstLine());
    }
    if (!inFile) {
      close();
    }
    return inFile ? Optional.of(this) : Optional.empty();
  }

  /** A check loads and rolls back thousands of cases, of which only the last matters. */
  private void note(String sql) {
    int begin = sql.equals("ROLLBACK") ? changes.lastIndexOf("BEGIN") : -1;
    changes.add(sql);
    if (begin >= 0 && !changes.subList(begin, changes.size()).contains("COMMIT")) {
      // A setting outlives the transaction in which it was made.
      changes
          .subList(begin, changes.size())
          .removeIf(change -> !change.matches("(?is)(pragma|set) .*") || change.contains("defer_"));
    }
  }

  private Protocol linked() {
    Protocol current = link;
    if (current == null) {
      current = backend.open();
      link = current;
      current.bucket = bucket;
      for (String sql : changes) {
        if (send(current, sql, SETUP) instanceof Outcome.Failure failure) {
          throw new CannotTestException("cannot make the database again: " + failure.firstLine());
        }
      }
    }
    return current;
  }

  private Outcome send(Protocol to, String sql, Duration timeout) {
    EngineProcess process = to.process;
    Outcome outcome;
    boolean inStep = false;
    process.watch(timeout);
    try {
      outcome = to.exchange(sql);
      inStep = !outcome.is(ErrorClass.TOO_MANY_ROWS) && !outcome.equals(Protocol.UNREADABLE);
    } catch (IOException ended) {
      outcome = to.afterExit(timeout);
    } catch (OutOfMemoryError e) {
      outcome = Outcome.Failure.TOO_LARGE;
    }
    process.watch(null);
    if (!inStep || process.wasStopped()) {
      process.stop();
      backend.end(process);
      link = null;
    }
    if (outcome.is(ErrorClass.CRASH) && process.exitedWithZero()) {
      requireRestart();
    }
    return outcome;
  }

  /**
   * A wrapper script may hide a crash behind the exit code 0. But a program that ends so and will
   * not start again has been taken away.
   */
  private void requireRestart() {
    try {
      backend.release(backend.startAnother());
    } catch (CannotTestException e) {
      throw new EngineUnusableException(
          "the engine's process ended with exit code 0, and then " + e.getMessage());
    }
  }

  /** A pipe carries only text, so the values are written into the statement. */
  @Override
  public Outcome run(String sql, List<Value> values, Duration timeout) {
    return run(withLiterals(sql, values), timeout);
  }

  private String withLiterals(String sql, List<Value> values) {
    Iterator<Value> next = values.iterator();
    return Token.join(
        Sequences.map(
            Lexer.code(sql),
            token ->
                token.is("?")
                    ? token.withText(
                        "(" + literals.sql(next.hasNext() ? next.next() : Value.NULL) + ")")
                    : token));
  }

  @Override
  public Outcome runWithText(String sql, Duration timeout) {
    Outcome outcome = run(sql, timeout);
    return outcome instanceof Outcome.Rows rows
        ? new Outcome.Rows(
            Sequences.map(
                rows.rows(), row -> Sequences.concat(row, Sequences.map(row, PipeSession::text))))
        : outcome;
  }

  private static Value text(Value value) {
    return value instanceof Value.Null
        ? value
        : new Value.Text(value instanceof Value.Other other ? other.text() : Value.bare(value));
  }

  @Override
  public List<String> columns(String sql) {
    Protocol current = linked();
    current.process.watch(SETUP);
    try {
      return current.columns(withLiterals(sql, List.of()));
    } catch (IOException died) {
      backend.end(current.process);
      link = null;
      return List.of();
    } finally {
      current.process.watch(null);
    }
  }

  @Override
  public Outcome readOnly(boolean wanted) {
    if (wanted != readOnly) {
      Optional<Outcome.Failure> failure =
          runAll(wanted ? guard.readOnly() : guard.writable(), SETUP);
      if (failure.isPresent()) {
        return failure.get();
      }
      readOnly = wanted;
    }
    return Outcome.Rows.NONE;
  }

  @Override
  public void close() {
    if (link != null) {
      backend.release(link);
      link = null;
    }
  }
}
