package eqgen.experiment.worker;

import com.google.common.collect.Comparators;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.engine.WorkerProcess;
import eqgen.experiment.BuildFailure;
import eqgen.experiment.Comparison;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Two databases in a worker process. A death, of the worker or of its server, comes back as an
 * outcome, and the next call builds the databases again. One thread uses a client; any may {@link
 * #abort} it.
 */
public final class WorkerClient implements DatabasePair, AutoCloseable {
  private static final Duration JOB = Duration.ofMinutes(10);
  private static final Duration STATEMENT_OF_SETUP = WorkerConnection.SETUP_TIMEOUT.dividedBy(3);
  private static final int BIG_FACTOR = 3;

  private final WorkerConnection connection;
  private final ServerOutages outages;
  private final Comparison.Policy policy;
  private final Map<SideName, List<String>> scripts = new EnumMap<>(SideName.class);
  private final Set<SideName> usable = EnumSet.noneOf(SideName.class);

  /** The sides that a step has taken past their scripts. */
  private final Set<SideName> changed = EnumSet.noneOf(SideName.class);

  /** The sides whose next database must owe nothing to an earlier one. */
  private final Set<SideName> forgotten = EnumSet.noneOf(SideName.class);

  /** The process starts when it is first needed. */
  public WorkerClient(WorkerConfig config) {
    connection = new WorkerConnection(config, usable::clear);
    outages = config.outages();
    policy = config.other() == null ? Comparison.Policy.EXACT : Comparison.Policy.BUILDS;
  }

  /** Starts the worker ahead of its first use, without waiting for it. */
  public void launch() {
    connection.launch();
  }

  @Override
  public List<String> version() {
    return version(SideName.EQUIVALENT);
  }

  public List<String> version(SideName side) {
    return connection.version(side).stream()
        .map(cell -> cell instanceof Value.Text text ? Printable.line(text.value()) : cell.show())
        .toList();
  }

  @Override
  public Comparison.Policy policy() {
    return policy;
  }

  /** How many times its worker or its server has died under it so far. */
  public int deaths() {
    return connection.deaths();
  }

  @Override
  public int lastOutage() {
    return connection.lastOutage();
  }

  @Override
  public <T> T alone(Supplier<T> work) {
    return outages.alone(work);
  }

  /** Runs the script in a new, empty database. */
  public Optional<BuildFailure> build(SideName side, List<String> script) {
    forgotten.add(side);
    return rebuild(side, script);
  }

  /**
   * As {@link #build}, but the engine may be the one that held the side's last database. Starting
   * DuckDB takes several times as long as running a small script, and a reduction runs hundreds.
   */
  private Optional<BuildFailure> rebuild(SideName side, List<String> script) {
    return outages.shared(
        () -> {
          scripts.put(side, script);
          usable.remove(side);
          changed.remove(side);
          if (connection.open(side, !forgotten.remove(side)) instanceof Outcome.Failure failure) {
            return Optional.of(new BuildFailure(side, 0, "", failure));
          }
          if (!script.isEmpty()) {
            WorkerRequest.Ran ran =
                connection
                    .run(side, List.of(script), STATEMENT_OF_SETUP, STATEMENT_OF_SETUP)
                    .get(0);
            if (ran.outcome() instanceof Outcome.Failure failure) {
              return Optional.of(
                  new BuildFailure(side, ran.index(), script.get(ran.index()), failure));
            }
          }
          usable.add(side);
          return Optional.empty();
        });
  }

  /** As {@link #build}, but a statement that the engine refuses is left out of the script. */
  public PartialBuild buildWhatRuns(SideName side, List<String> script, Duration timeout) {
    return outages.shared(
        () -> {
          List<String> kept = new ArrayList<>();
          Optional<BuildFailure> stop = rebuild(side, List.of());
          for (int i = 0; i < script.size() && stop.isEmpty(); i++) {
            if (!(run(side, List.of(script.get(i)), timeout) instanceof Outcome.Failure failure)) {
              kept.add(script.get(i));
            } else if (failure.isFault()
                || failure.is(ErrorClass.TIMEOUT)
                || !usable.contains(side)) {
              usable.remove(side);
              stop = Optional.of(new BuildFailure(side, i, script.get(i), failure));
            }
          }
          scripts.put(side, List.copyOf(kept));
          return new PartialBuild(List.copyOf(kept), stop);
        });
  }

  /** Like {@link #build}, but keeps the database if it was made by this very script. */
  private Optional<BuildFailure> ensure(SideName side, List<String> script) {
    connection.checkServer();
    boolean built =
        usable.contains(side) && !changed.contains(side) && script.equals(scripts.get(side));
    return built ? Optional.empty() : rebuild(side, script);
  }

  /** Runs the job on a new, empty database, which is not kept. */
  public <T extends Serializable> T perform(SessionJob<T> job, Class<T> result) {
    return outages.shared(
        () -> {
          try {
            // The first attempt may be the one to find that the server has died, and the second
            // waits for it.
            if (build(SideName.BASE, List.of()).isPresent()) {
              build(SideName.BASE, List.of());
            }
            return result.cast(connection.perform(job, JOB, "cannot set the tables up"));
          } finally {
            forget();
          }
        });
  }

  /**
   * Runs the job on the base side as it is. If the engine dies or will not stop, there is no going
   * on.
   */
  <T extends Serializable> T onBase(SessionJob<T> job, Duration timeout) {
    return connection.perform(job, timeout, "the engine failed");
  }

  @Override
  public void forget() {
    usable.clear();
    forgotten.addAll(List.of(SideName.values()));
  }

  @Override
  public void restart() {
    connection.restart();
    forget();
  }

  @Override
  public Outcome ask(SideName side, String sql, Duration timeout) {
    return restored(side, () -> run(side, List.of(sql), timeout));
  }

  /** Does the work on a side as its script left it, which may mean building it again. */
  private Outcome restored(SideName side, Supplier<Outcome> work) {
    return outages.shared(() -> restore(side).<Outcome>map(BuildFailure::failure).orElseGet(work));
  }

  /** A query on a big table may take longer. */
  private Duration allowed(Duration timeout) {
    return Sequences.any(scripts.getOrDefault(SideName.EQUIVALENT, List.of()), Directive.DIGEST::is)
        ? timeout.multipliedBy(BIG_FACTOR)
        : timeout;
  }

  /** Gives the first failure, or else the answer of the last line. */
  private Outcome run(SideName side, List<String> lines, Duration usual) {
    Duration timeout = allowed(usual);
    Outcome outcome = connection.run(side, List.of(lines), timeout, timeout).get(0).outcome();
    if (outcome.isFault() || (losesSessions() && outcome.is(ErrorClass.TIMEOUT))) {
      usable.remove(side);
    }
    return outcome;
  }

  @Override
  public Optional<BuildFailure> prepare(Experiment experiment, SideName side) {
    return ensure(side, experiment.script(side));
  }

  @Override
  public Outcome ask(Step step, SideName side, Duration timeout) {
    List<String> lines = step.asked(side);
    if (step instanceof Step.Change) {
      return restored(side, () -> advance(side, List.of(lines), timeout).get(0));
    }
    return restored(side, () -> run(side, lines, timeout));
  }

  /**
   * Runs scripts on a side as it is, and gives the last outcome of each: its failure, or else its
   * answer. Any other call finds the side as its own script left it.
   */
  public List<Outcome> advance(SideName side, List<List<String>> steps, Duration timeout) {
    return outages.shared(
        () -> {
          connection.checkServer();
          if (!usable.contains(side)) {
            return Collections.nCopies(
                steps.size(), new Outcome.Failure(ErrorClass.LIMIT, "the database was lost"));
          }
          changed.add(side);
          // A directive that opens a file or starts a process takes longer than a statement may.
          Duration limit = Comparators.max(timeout, STATEMENT_OF_SETUP);
          return Sequences.map(
              connection.run(side, steps, allowed(timeout), limit), WorkerRequest.Ran::outcome);
        });
  }

  @Override
  public List<Verdict> compare(List<Question> questions, Duration timeout, Duration budget) {
    return outages.shared(
        () -> {
          Optional<BuildFailure> broken =
              restore(SideName.BASE).or(() -> restore(SideName.EQUIVALENT));
          if (broken.isPresent() || usable.size() < 2) {
            return List.of(
                broken
                    .filter(failure -> failure.failure().isFault())
                    .<Verdict>map(BuildFailure::verdict)
                    .orElseGet(
                        () ->
                            Verdict.Skip.of(
                                broken.map(BuildFailure::failure).orElse(Outcome.Failure.LOST))));
          }
          try {
            return batch(
                new WorkerRequest.Compare(List.copyOf(questions), allowed(timeout), budget));
          } catch (WorkerProcess.Died e) {
            return afterDeath(e, questions, timeout, budget);
          }
        });
  }

  private List<Verdict> batch(WorkerRequest.Compare request) throws WorkerProcess.Died {
    List<Verdict> verdicts = connection.call(request, request.timeout());
    Verdict last = Sequences.last(verdicts);
    if (last instanceof Verdict.Differ differ) {
      differ.failure().ifPresent(connection::note);
    }
    if (last.endsSessions() || (losesSessions() && last.timedOut())) {
      forget();
    }
    return verdicts;
  }

  /**
   * To stop a statement, a server may have dropped the connection, and another build's process may
   * have been killed.
   */
  private boolean losesSessions() {
    return connection.isServer() || hasTwoBuilds();
  }

  /** The earlier verdicts died with the worker, so their questions are asked again. */
  private List<Verdict> afterDeath(
      WorkerProcess.Died death, List<Question> questions, Duration timeout, Duration budget) {
    int fatal = WorkerConnection.placeOf(death, questions);
    List<Verdict> verdicts = new ArrayList<>();
    while (verdicts.size() < fatal) {
      verdicts.addAll(compare(questions.subList(verdicts.size(), fatal), timeout, budget));
    }
    Outcome.Failure failure = connection.failureOf(death);
    verdicts.add(
        failure.is(ErrorClass.LIMIT)
            ? Verdict.Skip.of(failure)
            : Verdict.Differ.alone(death.position() % 2 == 0, failure));
    return verdicts;
  }

  private Optional<BuildFailure> restore(SideName side) {
    return ensure(side, scripts.getOrDefault(side, List.of()));
  }

  @Override
  public void checkNotAborted() {
    connection.checkNotAborted();
  }

  /**
   * Ends the worker now; the call in progress and every later one throw {@link AbortedException}.
   */
  public void abort() {
    connection.abort();
  }

  @Override
  public void close() {
    connection.close();
  }
}
