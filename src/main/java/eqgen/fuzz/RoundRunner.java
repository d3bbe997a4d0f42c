package eqgen.fuzz;

import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.experiment.Question;
import eqgen.experiment.Verdict;
import eqgen.experiment.worker.WorkerClient;
import eqgen.fuzz.object.ObjectCheck;
import eqgen.fuzz.triage.Suspect;
import eqgen.fuzz.triage.Triage;
import eqgen.fuzz.workload.QuerySource;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Runs one round: build, check the objects, compare the queries, hand differences to triage. */
final class RoundRunner {

  private static final int EARLIER_KEPT = 500;
  private static final int TIMEOUTS = 3;
  private static final int MANY_ROWS = 50;

  private final RoundGenerator.Plan plan;
  private final Dialect dialect;
  private final WorkerClient worker;
  private final Triage triage;
  private final RoundLog log;
  private final RunCounts counts;
  private final Deque<String> passed = new ArrayDeque<>();
  private final List<Runnable> suspects = new ArrayList<>();
  private int asked;
  private int timeouts;

  RoundRunner(
      RoundGenerator.Plan plan,
      Dialect dialect,
      WorkerClient worker,
      Triage triage,
      RoundLog log,
      RunCounts counts) {
    this.plan = plan;
    this.dialect = dialect;
    this.worker = worker;
    this.triage = triage;
    this.log = log;
    this.counts = counts;
  }

  void run(QueryBatches batches) {
    ObjectCheck.Result result = new ObjectCheck(dialect, worker).buildAndCheck(plan.sides());
    counts.countRound(plan.sides());
    log.checked(result);
    if (result instanceof ObjectCheck.Unsound unsound) {
      counts.countDiscard(unsound);
    } else if (result instanceof ObjectCheck.Sound) {
      try {
        compare(batches);
      } finally {
        // Triage builds other databases, so it waits until the round has done with its own.
        suspects.forEach(Runnable::run);
      }
    } else {
      Suspect.Seen seen = Suspect.of(plan.sides(), result);
      if (triage.examine(worker, seen.suspect(), seen.verdict(), place("object"))) {
        counts.countFinding(false);
      }
    }
  }

  private void compare(QueryBatches batches) {
    long deadline = System.nanoTime() + plan.time().toNanos();
    int deaths = worker.deaths();
    List<QuerySource.Draft> batch = new ArrayList<>();
    while (worker.deaths() == deaths
        && timeouts < TIMEOUTS
        && (asked == 0 || System.nanoTime() - deadline < 0)
        && (!batch.isEmpty() || batch.addAll(batches.next()))) {
      List<Question> questions = batch.stream().map(QuerySource.Draft::question).toList();
      List<Verdict> verdicts =
          worker.compare(
              questions,
              dialect.limits().timeout(),
              Duration.ofNanos(deadline - System.nanoTime()));
      for (int i = 0; i < verdicts.size(); i++) {
        record(batch.get(i), verdicts.get(i));
      }
      batch.subList(0, verdicts.size()).clear();
    }
  }

  private void record(QuerySource.Draft query, Verdict seen) {
    boolean slow = seen.timedOut();
    boolean large =
        plan.sides().tables().stream().anyMatch(table -> table.rows().size() > MANY_ROWS);
    // Only a round's first time-out is looked into, and none that the rows alone could explain.
    Verdict verdict =
        slow && (large || timeouts > 0) ? new Verdict.Skip(Words.of(ErrorClass.TIMEOUT), "") : seen;
    timeouts += slow ? 1 : 0;
    log.query(query.sql(), verdict);
    Triage.Place place = place("query" + asked++);
    if (verdict instanceof Verdict.Pass pass) {
      counts.countPass(pass.anyRows());
      passed.addLast(query.sql());
      if (passed.size() > EARLIER_KEPT) {
        passed.removeFirst();
      }
    } else if (verdict instanceof Verdict.Skip skip) {
      counts.countSkip(skip.reason(), skip.detail());
    } else if (verdict instanceof Verdict.Differ differ) {
      Suspect suspect = new Suspect(plan.sides(), List.copyOf(passed), query, differ.kind());
      suspects.add(
          () -> {
            if (triage.examine(worker, suspect, differ, place)) {
              counts.countFinding(true);
            } else {
              counts.countSkip(slow ? Words.of(ErrorClass.TIMEOUT) : "unconfirmed", "");
            }
          });
    }
  }

  private Triage.Place place(String name) {
    return new Triage.Place(plan.number(), "round" + plan.number() + "-" + name);
  }
}
