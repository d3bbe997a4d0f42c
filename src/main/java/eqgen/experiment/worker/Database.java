package eqgen.experiment.worker;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.core.Value;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Backend;
import eqgen.engine.EngineUnusableException;
import eqgen.engine.Outcome;
import eqgen.engine.RowCollector;
import eqgen.engine.Session;
import eqgen.experiment.Directive;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One side's database in a worker: its sessions and its file, which {@link Directive}s act on. */
final class Database implements AutoCloseable {
  private static final String FIRST = "1";
  private static final Pattern SETTING = Pattern.compile("(?i)((?:pragma|set) [\\w. ]+?) ?=.*");
  private static final Pattern ENDS_TRANSACTION = Pattern.compile("(?i)commit|rollback");
  private static final Pattern FILE_NAME = Pattern.compile("\\w[\\w.-]{0,60}");

  /**
   * What such a statement leaves behind is in the database, and not in the engine or the session.
   */
  private static final Pattern CONTAINED =
      Pattern.compile(
          "(?i)\\(|(create(?! (or replace )?(local"
              + " )?temp)|drop|alter|insert|update|delete|merge|select|with|values|from|explain|analyze|begin|commit|rollback)\\b");

  private static final Set<Directive> ON_ONE_STATEMENT =
      EnumSet.of(Directive.COUNT, Directive.REFUSED, Directive.MAY_FAIL);
  private static final Duration OPENING = Duration.ofSeconds(20);

  private final Backend engine;
  private final Function<Path, Backend> newProcess;
  private final String namespace;
  private final FolderLock lock;
  private final Map<String, Session> sessions = new HashMap<>();

  /** Each new session gets these, so that reopening a file changes nothing else. */
  private final Map<String, String> settings = new LinkedHashMap<>();

  private final Set<String> mayAbort = new HashSet<>();
  private final Set<String> aborted = new HashSet<>();
  private final Expectations expectations = new Expectations();
  private String current = FIRST;
  private boolean contained = true;
  private @Nullable Integer bucket;
  private @Nullable List<Value> bound;
  private @Nullable Path file;
  private @Nullable Backend process;

  Database(Backend engine, Function<Path, Backend> newProcess, String namespace, FolderLock lock) {
    this.lock = lock;
    this.engine = engine;
    this.newProcess = newProcess;
    this.namespace = namespace;
    Session first = engine.session(namespace);
    lock.apply(first);
    sessions.put(FIRST, first);
  }

  /** Null if the file would not open again. */
  @Nullable Session session() {
    return sessions.get(current);
  }

  /** For work that this class does not see. */
  Session handOver() {
    contained = false;
    return requireNonNull(session());
  }

  /** Makes it as good as a new one, if that can be done, and returns whether it was. */
  boolean empty() {
    if (!contained) {
      return false;
    }
    expectations.clear();
    return requireNonNull(session()).empty();
  }

  /** As {@link Session#requireInStep}. */
  void requireInStep() {
    sessions.values().forEach(Session::requireInStep);
  }

  Outcome run(String line, Duration timeout) {
    Optional<Directive> directive = Directive.of(line);
    contained =
        contained
            && (directive.isPresent()
                ? ON_ONE_STATEMENT.contains(directive.get())
                : CONTAINED.matcher(line).lookingAt());
    try {
      return directive.isPresent()
          ? follow(directive.get(), Directive.argument(line))
          : statement(line, timeout);
    } catch (EngineUnusableException e) {
      throw e;
    } catch (CannotTestException e) {
      String message =
          String.valueOf(e.getMessage()).replace(Path.of("").toAbsolutePath() + "/", "");
      // A server may rightly have no connection to spare, but a file of ours must open.
      return new Outcome.Failure(
          file == null || TextFiles.isFullDisk(message) ? ErrorClass.LIMIT : ErrorClass.ERROR,
          message);
    }
  }

  private Outcome statement(String sql, Duration timeout) {
    Session session = session();
    if (session == null) {
      return lacking("an open database");
    } else if (lock.hasRun(sql)) {
      return Outcome.Rows.NONE;
    }
    Outcome outcome =
        aborted.contains(current)
            ? Outcome.Failure.NOT_RUN
            : bound != null
                ? session.run(sql, bound, timeout)
                : expectations.counts() ? session.count(sql, timeout) : session.run(sql, timeout);
    bound = null;
    if (mayAbort.contains(current) && outcome instanceof Outcome.Failure && !outcome.isFault()) {
      outcome = aborted.add(current) ? session.run("ROLLBACK", timeout) : outcome;
      outcome = outcome.isFault() ? outcome : Outcome.Rows.NONE;
      expectations.clear();
    }
    if (!mayAbort.isEmpty() && ENDS_TRANSACTION.matcher(sql).matches()) {
      mayAbort.remove(current);
      aborted.remove(current);
    }
    Matcher setting = SETTING.matcher(sql);
    if (current.equals(FIRST) && outcome instanceof Outcome.Rows && setting.matches()) {
      settings.put(setting.group(1), sql);
    }
    return expectations.judge(outcome);
  }

  private Outcome follow(Directive directive, String argument) {
    switch (directive) {
      case FILE -> {
        if (!FILE_NAME.matcher(argument).matches()) {
          return lacking("a plain file name");
        }
        file = Path.of(argument).toAbsolutePath();
        return reopen(false);
      }
      case REOPEN, PROCESS -> {
        return file == null ? lacking("a file") : reopen(directive == Directive.PROCESS);
      }
      case KILL -> {
        if (process == null) {
          return lacking("a process of its own");
        }
        process.cancel();
        return reopen(false);
      }
      case SESSION -> {
        current = argument;
        return sessions.containsKey(current) ? Outcome.Rows.NONE : connect();
      }
      case DIGEST -> {
        bucket = Objects.requireNonNullElse(Ints.tryParse(argument), RowCollector.NO_BUCKET);
        Session session = session();
        return session != null && session.digest(bucket)
            ? Outcome.Rows.NONE
            : lacking("digests, which this route to the engine does not give");
      }
      case BIND -> bound = constants(argument);
      case MAY_ABORT -> mayAbort.add(current);
      default -> expectations.expect(directive, argument);
    }
    return Outcome.Rows.NONE;
  }

  private Outcome reopen(boolean apart) {
    close();
    process = apart ? newProcess.apply(requireNonNull(file)) : null;
    current = FIRST;
    return connect();
  }

  private Outcome connect() {
    Optional<Session> session =
        process != null
            ? Optional.of(process.session(""))
            : file == null ? engine.join(namespace) : engine.onFile(file);
    if (session.isEmpty()) {
      return lacking("a file or a second session, which this route to the engine does not give");
    }
    lock.apply(session.get());
    sessions.put(current, session.get());
    Optional.ofNullable(bucket).ifPresent(session.get()::digest);
    return settings.values().stream()
        .map(sql -> session.get().run(sql, OPENING))
        .filter(Outcome::isFault)
        .findFirst()
        .orElse(Outcome.Rows.NONE);
  }

  /** Integers, strings and NULLs, with commas between them. */
  private static List<Value> constants(String list) {
    List<Value> values = new ArrayList<>();
    long sign = 1;
    for (Token token : Sequences.filter(Lexer.code(list), token -> !token.is(","))) {
      String text = token.text();
      Long number = Longs.tryParse(text);
      if (!token.is("-")) {
        values.add(
            number != null
                ? Value.of(sign * number)
                : text.startsWith("'")
                    ? new Value.Text(text.substring(1, text.length() - 1).replace("''", "'"))
                    : Value.NULL);
      }
      sign = token.is("-") ? -1 : 1;
    }
    return values;
  }

  private static Outcome lacking(String what) {
    return new Outcome.Failure(ErrorClass.LIMIT, "this step needs " + what);
  }

  @Override
  public void close() {
    List<Session> open = List.copyOf(sessions.values());
    sessions.clear();
    if (process != null) {
      process.close();
      process = null;
    }
    Lists.reverse(open).forEach(Session::close);
  }
}
