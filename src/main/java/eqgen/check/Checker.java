package eqgen.check;

import static java.util.Objects.requireNonNull;

import eqgen.check.search.CheckResult;
import eqgen.core.CannotTestException;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.engine.Backend;
import eqgen.engine.RunNames;
import eqgen.engine.Session;
import eqgen.experiment.AbortedException;
import eqgen.experiment.worker.WorkerBackend;
import eqgen.experiment.worker.WorkerConfig;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Input;
import eqgen.input.check.NamedQueries;
import eqgen.input.check.Pair;
import eqgen.input.check.QueryFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks pairs on one engine, each in a new database. */
public final class Checker implements AutoCloseable {
  private static final List<CheckResult.Verdict> WORST_FIRST =
      List.of(
          CheckResult.Verdict.DIFFERENT,
          CheckResult.Verdict.ORDER_ONLY,
          CheckResult.Verdict.ROUNDING_ONLY,
          CheckResult.Verdict.INVALID,
          CheckResult.Verdict.INCONCLUSIVE,
          CheckResult.Verdict.NO_DIFFERENCE);

  private final Dialect dialect;
  private final Supplier<Backend> start;
  private final boolean inProcess;
  private volatile Backend engine;
  private final RunNames names;
  private final List<String> namespaces;
  private volatile boolean stopped;
  private volatile boolean interrupted;
  private volatile int progress;
  private volatile @Nullable Checker other;

  /** A new database, on an engine that has these namespaces. */
  record Opened(Session session, Dialect dialect, List<String> namespaces)
      implements AutoCloseable {
    @Override
    public void close() {
      session.close();
    }
  }

  /** {@code namespaces} are those that the server has. */
  public Checker(
      Dialect dialect, WorkerConfig config, boolean bundledDriver, List<String> namespaces) {
    this.dialect = dialect;
    this.names = config.names();
    this.namespaces = namespaces;
    // A worker costs half a second, but an engine that crashes would take our process with it.
    inProcess =
        dialect.connector().server() != null
            || (bundledDriver && dialect.schema().query().inProcess());
    start = () -> inProcess ? config.backend().start() : new WorkerBackend(config);
    engine = start.get();
  }

  public String dialect() {
    return dialect.name();
  }

  /**
   * One at a time, since the engine watches one statement for its time-out. Texts of several named
   * queries get the worst of their results.
   */
  public synchronized CheckResult check(Pair pair, CheckSettings settings) {
    Stream.of(this, other).filter(Objects::nonNull).forEach(Checker::resume);
    return NamedQueries.changed(
            new QueryFiles.Named("", "", pair.left(), pair.right(), pair.projects()))
        .map(queries -> worstOf(queries, pair, settings))
        .orElseGet(() -> checkOne(pair, settings));
  }

  /** A statement in a worker process is stopped by ending the process. */
  private void resume() {
    if (interrupted && !inProcess) {
      engine.close();
      engine = start.get();
    }
    interrupted = false;
  }

  private CheckResult worstOf(List<QueryFiles.Named> queries, Pair common, CheckSettings settings) {
    Map<String, CheckResult> results = new LinkedHashMap<>();
    List<String> notes = new ArrayList<>();
    for (QueryFiles.Named query : queries) {
      if (query.whySkipped().isEmpty()) {
        Pair pair = common.withQueries(query);
        results.put(query.name(), checkOne(pair, settings.suitedTo(pair)));
      }
      notes.add(
          (query.name().isEmpty() ? "" : query.name() + ": ")
              + query
                  .whySkipped()
                  .map(reason -> "skipped: " + reason)
                  .orElseGet(() -> Words.of(requireNonNull(results.get(query.name())).verdict()))
              + ".");
    }
    Optional<Map.Entry<String, CheckResult>> worst =
        results.entrySet().stream()
            .min(Comparator.comparingInt(entry -> WORST_FIRST.indexOf(entry.getValue().verdict())));
    CheckResult result =
        worst
            .map(
                entry ->
                    entry.getValue().withNote("This is the result for " + entry.getKey() + "."))
            .orElseGet(
                () ->
                    CheckResult.withoutCases(
                        CheckResult.Verdict.NO_DIFFERENCE,
                        "No query that both files have has changed.",
                        settings.seed()));
    return notes.size() == 1 && worst.isPresent() ? result : result.withNotes(notes);
  }

  private CheckResult checkOne(Pair pair, CheckSettings settings) {
    progress = 0;
    try (Opened first = open(settings);
        Opened second = other == null ? null : other.open(settings)) {
      return new Check(first, second, pair, settings, cases -> progress = cases).run();
    } catch (Input.Rejected e) {
      return CheckResult.invalid(e.input, String.valueOf(e.getMessage()), settings.seed());
    } catch (AbortedException e) {
      throw new CannotTestException("stopped before the end");
    }
  }

  private Opened open(CheckSettings settings) {
    return new Opened(
        new CheckSession(
            engine.session(dialect.connector().server() == null ? "" : names.next()),
            () -> stopped || interrupted,
            settings.terms().writes() ? dialect.schema().query().steady() : Map.of()),
        dialect,
        namespaces);
  }

  /** From now on, the right query runs on the other's engine. */
  public synchronized void portTo(Checker right) {
    other = right;
  }

  /** How many cases the running check has done. Safe from any thread. */
  public int progress() {
    return progress;
  }

  /**
   * Ends the running check and cancels its statement; later checks run as usual. Safe from any
   * thread.
   */
  public void interrupt() {
    interrupted = true;
    engine.cancel();
    Optional.ofNullable(other).ifPresent(Checker::interrupt);
  }

  /** Makes the running check, and any later one, end soon. Safe from any thread. */
  public void stop() {
    stopped = true;
    interrupt();
  }

  public boolean isStopped() {
    return stopped;
  }

  @Override
  public synchronized void close() {
    engine.close();
  }
}
