package eqgen.fuzz;

import eqgen.compare.Question;
import eqgen.compare.Verdict;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.equivalence.ObjectCheck;
import eqgen.finding.Suspect;
import eqgen.finding.Triage;
import eqgen.generator.QuerySource;
import eqgen.lab.Lab;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Runs one round: build, check the objects, compare the queries, hand differences to triage. */
final class Round {

  private static final int EARLIER_KEPT = 500;
  private static final int TIMEOUTS = 3;
  private static final int MANY_ROWS = 50;

  private final Rounds.Plan plan;
  private final Dialect dialect;
  private final Lab lab;
  private final Triage triage;
  private final RoundLog log;
  private final Tally tally;
  private final Deque<String> passed = new ArrayDeque<>();
  private final List<Runnable> suspects = new ArrayList<>();
  private int asked;
  private int timeouts;

  Round(Rounds.Plan plan, Dialect dialect, Lab lab, Triage triage, RoundLog log, Tally tally) {
    this.plan = plan;
    this.dialect = dialect;
    this.lab = lab;
    this.triage = triage;
    this.log = log;
    this.tally = tally;
  }

  void run(Batches batches) {
    ObjectCheck.Result result = new ObjectCheck(dialect, lab).buildAndCheck(plan.sides());
    tally.countRound(plan.sides());
    log.checked(result);
    if (result instanceof ObjectCheck.Unsound unsound) {
      tally.countDiscard(unsound);
    } else if (result instanceof ObjectCheck.Sound) {
      try {
        compare(batches);
      } finally {
        // Triage builds other databases, so it waits until the round has done with its own.
        suspects.forEach(Runnable::run);
      }
    } else {
      Suspect.Seen seen = Suspect.of(plan.sides(), result);
      if (triage.examine(lab, seen.suspect(), seen.verdict(), place("object"))) {
        tally.countFinding(false);
      }
    }
  }

  private void compare(Batches batches) {
    long deadline = System.nanoTime() + plan.time().toNanos();
    int deaths = lab.deaths();
    List<QuerySource.Draft> batch = new ArrayList<>();
    while (lab.deaths() == deaths
        && timeouts < TIMEOUTS
        && (asked == 0 || System.nanoTime() - deadline < 0)
        && (!batch.isEmpty() || batch.addAll(batches.next()))) {
      List<Question> questions = batch.stream().map(QuerySource.Draft::question).toList();
      List<Verdict> verdicts =
          lab.compare(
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
      tally.countPass(pass.anyRows());
      passed.addLast(query.sql());
      if (passed.size() > EARLIER_KEPT) {
        passed.removeFirst();
      }
    } else if (verdict instanceof Verdict.Skip skip) {
      tally.countSkip(skip.reason(), skip.detail());
    } else if (verdict instanceof Verdict.Differ differ) {
      Suspect suspect = new Suspect(plan.sides(), List.copyOf(passed), query, differ.kind());
      suspects.add(
          () -> {
            if (triage.examine(lab, suspect, differ, place)) {
              tally.countFinding(true);
            } else {
              tally.countSkip(slow ? Words.of(ErrorClass.TIMEOUT) : "unconfirmed", "");
            }
          });
    }
  }

  private Triage.Place place(String name) {
    return new Triage.Place(plan.number(), "round" + plan.number() + "-" + name);
  }
}
