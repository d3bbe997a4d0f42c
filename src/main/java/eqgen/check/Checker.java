package eqgen.check;

import eqgen.check.search.CheckResult;
import eqgen.check.search.CheckResult.Verdict;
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
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks pairs on one engine, each in a new database. */
public final class Checker implements AutoCloseable {
  private static final List<Verdict> WORST_FIRST =
      List.of(
          Verdict.DIFFERENT,
          Verdict.ORDER_ONLY,
          Verdict.ROUNDING_ONLY,
          Verdict.INVALID,
          Verdict.INCONCLUSIVE,
          Verdict.NO_DIFFERENCE);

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
    List<CheckResult> results = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    for (QueryFiles.Named query : queries) {
      String label = query.name().isEmpty() ? "" : query.name() + ": ";
      if (query.whySkipped().isPresent()) {
        notes.add(label + "skipped: " + query.whySkipped().get() + ".");
        continue;
      }
      Pair pair = common.withQueries(query);
      CheckResult result = checkOne(pair, settings.suitedTo(pair));
      results.add(result.withNote("This is the result for " + query.name() + "."));
      notes.add(label + Words.of(result.verdict()) + ".");
    }
    if (results.isEmpty()) {
      String message = "No query that both files have has changed.";
      return CheckResult.withoutCases(Verdict.NO_DIFFERENCE, message, settings.seed())
          .withNotes(notes);
    }
    CheckResult worst =
        Collections.min(
            results, Comparator.comparingInt(one -> WORST_FIRST.indexOf(one.verdict())));
    return notes.size() == 1 ? worst : worst.withNotes(notes);
  }

  private CheckResult checkOne(Pair pair, CheckSettings settings) {
    progress = 0;
    try (Opened first = open(settings);
        Opened second = other == null ? null : other.open(settings)) {
      return new Check(first, second, pair, settings).run(cases -> progress = cases);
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
