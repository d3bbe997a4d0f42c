package eqgen.fuzz;

import static java.util.stream.Collectors.joining;

import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.WorkerClient;
import eqgen.finding.Triage;
import eqgen.fuzz.focus.Focus;
import eqgen.generate.object.ObjectCheck;
import eqgen.generate.object.ObjectGenerator;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.object.PropertyRegression;
import eqgen.generate.query.TypedPredicates;
import eqgen.generate.write.HistoryRunner;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one round: build, check the objects, compare the queries, hand differences to triage. */
final class RoundRunner {

  private static final int EARLIER_KEPT = 500;
  private static final int TIMEOUTS = 3;

  private final Round round;
  private final Dialect dialect;
  private final WorkerClient worker;
  private final Triage triage;
  private final RoundLog log;
  private final RunCounts counts;
  private final CorpusCounts corpus;
  private final List<Map.Entry<Statement, Verdict>> corpusPasses = new ArrayList<>();
  private final Deque<Step> passed = new ArrayDeque<>();
  private final List<Runnable> suspects = new ArrayList<>();
  private int asked;
  private int timeouts;

  RoundRunner(
      Round round,
      Dialect dialect,
      WorkerClient worker,
      Triage triage,
      RoundLog log,
      RunCounts counts,
      CorpusCounts corpus) {
    this.corpus = corpus;
    this.round = round;
    this.dialect = dialect;
    this.worker = worker;
    this.triage = triage;
    this.log = log;
    this.counts = counts;
  }

  void run(QueryBatches batches, @Nullable Focus focus) {
    Optional<Verdict.Skip> avoided = avoided(List.of());
    if (avoided.isPresent()) {
      counts.countRound(round);
      log.verdict(avoided.get());
      return;
    }
    ObjectCheck.Result result = new ObjectCheck(dialect, worker).buildAndCheck(round.experiment());
    counts.countRound(round);
    log.checked(result);
    if (result instanceof ObjectCheck.Unsound unsound) {
      counts.countDiscard(unsound.builder(), unsound.reason());
    } else if (result instanceof ObjectCheck.PropertyLost loss) {
      examine(loss);
    } else if (result instanceof ObjectCheck.Sound && round.isHistory()) {
      history();
    } else if (result instanceof ObjectCheck.Sound) {
      try {
        compare(batches);
        if (focus != null) {
          focus.measure(
              round.number(),
              round.bias(),
              round.experiment(),
              passed.stream().map(step -> step.statement(SideName.BASE)).toList(),
              worker);
        }
      } finally {
        // Triage builds other databases, so it waits until the round has done with its own.
        suspects.forEach(Runnable::run);
      }
      countInformative();
    } else if (triage.examine(
        worker, ObjectCheck.suspect(round.experiment(), result), place("object"))) {
      counts.countFinding(false);
    }
  }

  /** Why the round's objects, or these steps on them, should not be run now. */
  private Optional<Verdict.Skip> avoided(List<Step> steps) {
    return triage
        .avoided(() -> round.experiment().withSteps(steps))
        .map(group -> new Verdict.Skip("repeat", "it would probably only repeat " + group));
  }

  private void examine(ObjectCheck.PropertyLost loss) {
    Optional<PropertyRegression.Found> regression =
        new PropertyRegression(
                dialect, new ObjectGenerator(dialect, new TypedPredicates(dialect)), worker)
            .behind(loss);
    if (regression.isPresent() && triage.lostProperty(worker, regression.get(), round.number())) {
      counts.countFinding(false);
    } else {
      counts.countDiscard(loss.object().layer().builder(), loss.reason());
    }
  }

  private void history() {
    long deadline = System.nanoTime() + round.time().toNanos();
    List<Step> changes = new ArrayList<>();
    HistoryRunner.Listener listener =
        new HistoryRunner.Listener() {
          @Override
          public void ran(Step step, Verdict verdict) {
            log.step(step, verdict);
            List<Step> before = List.copyOf(changes);
            if (step instanceof Step.Change && verdict instanceof Verdict.Pass) {
              changes.add(step);
            }
            // The checks that close a history are not among its queries.
            if (asked++ >= round.limit()) {
              return;
            } else if (verdict instanceof Verdict.Pass pass) {
              counts.countPass(pass.anyRows());
            } else if (verdict instanceof Verdict.Skip skip) {
              counts.countSkip(
                  skip,
                  String.join("; ", step.lines(SideName.EQUIVALENT)),
                  () -> script(before, step, skip.side()));
            }
          }

          @Override
          public Optional<Verdict.Skip> refusal(Step step) {
            return avoided(List.of(step));
          }

          @Override
          public void wrote(HistoryRunner.Fate fate) {
            counts.countWrite(fate);
          }
        };
    new HistoryRunner(dialect, round.experiment(), worker, round.seed().split("history"), listener)
        .run(round.limit(), () -> System.nanoTime() - deadline < 0)
        .ifPresent(
            suspect -> {
              List<Step> steps = suspect.experiment().steps();
              log.step(Sequences.last(steps), suspect.verdict());
              if (triage.examine(worker, suspect, place("history"))) {
                counts.countFinding(true);
              } else {
                counts.countSkip("unconfirmed", "");
              }
            });
  }

  private void compare(QueryBatches batches) {
    long deadline = System.nanoTime() + round.time().toNanos();
    int deaths = worker.deaths();
    List<Step> batch = new ArrayList<>();
    while (worker.deaths() == deaths
        && timeouts < TIMEOUTS
        && (asked == 0 || System.nanoTime() - deadline < 0)
        && (!batch.isEmpty() || batch.addAll(Sequences.map(batches.next(), round.steps())))) {
      int runnable = 0;
      Optional<Verdict.Skip> avoided = Optional.empty();
      while (runnable < batch.size() && avoided.isEmpty()) {
        avoided = avoided(List.of(batch.get(runnable)));
        runnable += avoided.isEmpty() ? 1 : 0;
      }
      if (runnable == 0) {
        record(batch.remove(0), avoided.orElseThrow());
        continue;
      }
      List<Verdict> verdicts =
          worker.compare(
              Sequences.map(batch.subList(0, runnable), step -> step.question(worker.policy())),
              dialect.limits().timeout(),
              Duration.ofNanos(deadline - System.nanoTime()));
      for (int i = 0; i < verdicts.size(); i++) {
        Step step = batch.get(i);
        if (step.contrast().isInconclusive(verdicts.get(i))) {
          batch.add(new Step.Read(step.statement(SideName.BASE)));
        } else {
          record(step, verdicts.get(i));
        }
      }
      batch.subList(0, verdicts.size()).clear();
    }
  }

  private void record(Step step, Verdict verdict) {
    Statement query = step.statement(SideName.BASE);
    boolean slow = verdict.timedOut();
    timeouts += slow ? 1 : 0;
    log.query(step, verdict);
    Triage.Place place = place("query" + asked++);
    if (verdict instanceof Verdict.Pass pass) {
      counts.countPass(pass.anyRows());
      passed.addLast(step);
      if (corpus.tracks(query)) {
        corpusPasses.add(Map.entry(query, pass));
      }
      if (passed.size() > EARLIER_KEPT) {
        passed.removeFirst();
      }
    } else if (verdict instanceof Verdict.Skip skip) {
      counts.countSkip(skip, query.text(), () -> script(List.of(), step, skip.side()));
    } else if (verdict instanceof Verdict.Differ differ) {
      Observation suspect =
          Observation.of(
              round.experiment().withSteps(Sequences.concat(List.copyOf(passed), List.of(step))),
              differ);
      suspects.add(
          () -> {
            if (triage.examine(worker, suspect, place)) {
              counts.countFinding(true);
              corpus.count(query, differ);
            } else {
              counts.countSkip(
                  slow
                      ? Words.of(ErrorClass.TIMEOUT)
                      : differ.isLostConnection() ? Words.of(ErrorClass.LOST) : "unconfirmed",
                  "");
            }
          });
    }
  }

  /** All that one side runs to get to the step, as a script for the engine's own shell. */
  private String script(List<Step> before, Step step, SideName side) {
    return Stream.of(
            dialect.connector().init(),
            round.experiment().withSteps(Sequences.concat(before, List.of(step))).script(side),
            step.asked(side))
        .flatMap(List::stream)
        .map(FindingFile::line)
        .collect(joining());
  }

  private List<Question> questions(List<Statement> queries) {
    return Sequences.map(queries, query -> new Step.Read(query).question(worker.policy()));
  }

  /** The first time that a query of the corpus passes, it is also run on empty tables. */
  private void countInformative() {
    List<Statement> unknown =
        new ArrayList<>(
            corpusPasses.stream()
                .map(Map.Entry::getKey)
                .filter(query -> !corpus.knowsEmptyAnswer(query))
                .distinct()
                .toList());
    Experiment empty =
        ObjectLayout.plain(
            dialect,
            Sequences.map(round.data().tables(), table -> table.withRows(List.of())),
            round.experiment().base().setup());
    while (!unknown.isEmpty()
        && worker
            .prepare(empty, SideName.BASE)
            .or(() -> worker.prepare(empty, SideName.EQUIVALENT))
            .isEmpty()) {
      for (Verdict verdict :
          worker.compare(questions(unknown), dialect.limits().timeout(), round.time())) {
        Statement query = unknown.remove(0);
        corpus.noteEmptyAnswer(query, verdict);
        if (verdict instanceof Verdict.Differ differ
            && differ.isFault()
            && triage.examine(
                worker,
                Observation.of(empty.withSteps(List.of(new Step.Read(query))), differ),
                place("empty" + asked++))) {
          counts.countFinding(false);
        }
      }
    }
    corpusPasses.stream()
        .filter(pass -> corpus.knowsEmptyAnswer(pass.getKey()))
        .forEach(pass -> corpus.count(pass.getKey(), pass.getValue()));
  }

  private Triage.Place place(String name) {
    return new Triage.Place(round.number(), "round" + round.number() + "-" + name);
  }
}
