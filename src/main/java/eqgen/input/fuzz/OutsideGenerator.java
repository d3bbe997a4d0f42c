package eqgen.input.fuzz;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import com.google.common.collect.MapMaker;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import eqgen.core.BadInputException;
import eqgen.core.Column;
import eqgen.core.Passwords;
import eqgen.core.Plugins;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.experiment.Statement;
import eqgen.generate.query.PredicateSource;
import eqgen.generate.query.QuerySource;
import eqgen.generate.query.SqlFragment;
import eqgen.plugin.Exposed;
import eqgen.plugin.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/**
 * A plug-in or a command as a source of queries or predicates. Nothing that it does or says is
 * trusted: it runs on a thread of its own, under a time limit.
 */
public final class OutsideGenerator implements QuerySource, PredicateSource, AutoCloseable {
  private static final int PREDICATES = 4;
  private static final int SHOWN = 200;

  private final String name;
  private final Text text;
  private final OutsideSql outside;
  private final Duration timeout;
  private final AtomicLong refused = new AtomicLong();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(new ThreadFactoryBuilder().setDaemon(true).build());
  private final Set<CompletableFuture<List<String>>> waiting =
      Collections.newSetFromMap(new MapMaker().weakKeys().makeMap());
  private volatile boolean closed;
  private volatile String lastRefused = "";

  /** Text in, text out. It should end when its thread is interrupted. */
  interface Text extends AutoCloseable {
    List<String> answer(Request request) throws InterruptedException;

    @Override
    default void close() {}
  }

  private OutsideGenerator(String name, Text text, OutsideSql outside, Duration timeout) {
    this.name = Passwords.removed(name);
    this.text = text;
    this.outside = outside;
    this.timeout = timeout;
  }

  /** The plug-in of this name, or else the shell command. */
  public static OutsideGenerator ofQueries(
      String name, Plugins plugins, OutsideSql outside, Duration timeout) {
    Text text =
        plugins
            .named(eqgen.plugin.QuerySource.class, eqgen.plugin.QuerySource::name, name)
            .<Text>map(source -> source::queries)
            .orElseGet(() -> new GeneratorCommand(name, "queries"));
    return new OutsideGenerator(name, text, outside, timeout);
  }

  /** The plug-in of this name, or else the shell command. */
  public static OutsideGenerator ofPredicates(
      String name, Plugins plugins, OutsideSql outside, Duration timeout) {
    Text text =
        plugins
            .named(eqgen.plugin.PredicateSource.class, eqgen.plugin.PredicateSource::name, name)
            .<Text>map(source -> source::predicates)
            .orElseGet(() -> new GeneratorCommand(name, "predicates"));
    return new OutsideGenerator(name, text, outside, timeout);
  }

  @Override
  public Iterator<Statement> queries(Setup setup, Seed seed, int limit) {
    List<String> answer = ask(setup.tables(), seed, limit);
    List<Statement> queries = accepted(answer, outside::query);
    if (queries.isEmpty()) {
      throw failure(
          answer.isEmpty()
              ? "gave no query"
              : "gave no query that only reads, but: " + lastRefused);
    }
    return queries.iterator();
  }

  @Override
  public Optional<SqlFragment> predicate(Table table, Seed seed) {
    return accepted(ask(List.of(table), seed, PREDICATES), sql -> outside.predicate(sql, table))
        .stream()
        .findFirst();
  }

  private <T> List<T> accepted(List<String> answer, Function<String, Optional<T>> reader) {
    List<T> accepted = new ArrayList<>();
    for (String sql : answer) {
      Optional<T> read = reader.apply(sql);
      read.ifPresent(accepted::add);
      if (read.isEmpty()) {
        refused.incrementAndGet();
        lastRefused = Ascii.truncate(sql, SHOWN, "...");
      }
    }
    return accepted;
  }

  /** How much of what it gave was never used; empty if all was. */
  public Optional<String> refusals() {
    return refused.get() == 0
        ? Optional.empty()
        : Optional.of(refused.get() + " from " + name + " never run, such as: " + lastRefused);
  }

  private List<String> ask(List<Table> tables, Seed seed, int limit) {
    Request request =
        new Request(
            outside.dialect().name(),
            (int) (seed.value() >>> 33),
            limit,
            tables.stream().map(this::exposed).toList());
    CompletableFuture<List<String>> answer = new CompletableFuture<>();
    waiting.add(answer);
    if (closed) {
      throw failure("was stopped");
    }
    Future<?> working = threads.submit(() -> answer(request, answer));
    try {
      return answer.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException | InterruptedException e) {
      throw failure("gave no whole answer in " + timeout.toSeconds() + " s");
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      Throwables.throwIfInstanceOf(cause, BadInputException.class);
      throw failure(
          cause instanceof GeneratorFailure
              ? String.valueOf(cause.getMessage())
              : "threw " + cause);
    } finally {
      working.cancel(true);
    }
  }

  private void answer(Request request, CompletableFuture<List<String>> answer) {
    try {
      answer.complete(List.copyOf(text.answer(request).stream().limit(request.limit()).toList()));
    } catch (InterruptedException | RuntimeException | LinkageError | StackOverflowError e) {
      answer.completeExceptionally(e);
    }
  }

  private GeneratorFailure failure(String what) {
    return new GeneratorFailure(name + " " + what);
  }

  private Exposed exposed(Table table) {
    return new Exposed(
        table.name(),
        table.columns().stream().map(Column::exposed).toList(),
        table.columns().stream()
            .map(Column::definition)
            .collect(joining(", ", "CREATE TABLE " + table.name() + " (", ")")),
        table.rows().stream()
            .limit(Exposed.MAX_ROWS)
            .map(row -> row.stream().map(outside.dialect().literals()::sql).toList())
            .toList());
  }

  /** Also ends the requests in progress. Safe from any thread. */
  @Override
  public void close() {
    closed = true;
    waiting.forEach(answer -> answer.completeExceptionally(new GeneratorFailure("was stopped")));
    text.close();
  }
}
