package eqgen.finding;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.engine.EngineUnusableException;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import java.time.Duration;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * Crashes and hangs that are confirmed, and filed as they are. Each step of their reduction costs a
 * new process or a time-out, so they are reduced a little at a time. Safe for any thread.
 */
final class CostlyCases {
  static final Duration FIRST_TURN = Duration.ofSeconds(2);

  private final Repeats repeats;
  private final TriageBudget budget;
  private final Avoidance avoidance;
  private final Deque<Pending> pending = new ConcurrentLinkedDeque<>();

  /**
   * {@code seconds} is when it was first hit, and {@code spent} what its reduction has taken so
   * far.
   */
  private record Pending(Suspect confirmed, Observation best, double seconds, Duration spent) {}

  CostlyCases(Repeats repeats, TriageBudget budget) {
    this.repeats = repeats;
    this.budget = budget;
    this.avoidance = new Avoidance(budget::elapsedSeconds);
  }

  Avoidance avoidance() {
    return avoidance;
  }

  /**
   * Until it is reduced, any difference with the same error is taken for a repeat. {@code cost} is
   * that of one hit.
   */
  void add(Suspect confirmed, Duration cost) {
    String name = confirmed.unreducedName();
    repeats.learn(new Repeats.Trigger(name, confirmed.sort(), Set.of(), Set.of(), "", true));
    avoidance.hit(name, confirmed.outline().parts(), cost);
    pending.add(new Pending(confirmed, confirmed.seen(), budget.elapsedSeconds(), Duration.ZERO));
  }

  void reduceAll(Filing filing) {
    while (!pending.isEmpty()) {
      reduceOne(filing);
    }
  }

  /** Gives the next case a turn. Returns false if there is none. */
  @CanIgnoreReturnValue
  boolean reduceOne(Filing filing) {
    Pending next = pending.poll();
    if (next == null) {
      return false;
    }
    try {
      budget
          .charge(next.confirmed(), filing.build(), () -> turn(next, filing))
          .ifPresent(pending::add);
    } catch (EngineUnusableException e) {
      // What looked like a crash may have been the beginning of that.
      filing.run().findings().remove(next.confirmed().unreducedName());
      throw e;
    }
    return true;
  }

  /** Returns what is left to do; nothing once the case is reduced and filed. */
  private Optional<Pending> turn(Pending task, Filing filing) {
    Suspect confirmed = task.confirmed();
    String name = confirmed.unreducedName();
    Findings findings = filing.run().findings();
    Reproducer reproducer = filing.reproducer(confirmed);
    FindingReduction reduction = new FindingReduction(reproducer, task.best());
    long began = budget.now();
    // A turn starts from the first pass, so each is longer than the last.
    FindingReduction.Progress progress =
        reduction.reduceFor(FIRST_TURN.plus(task.spent().dividedBy(2)));
    Duration spent = task.spent().plusNanos(budget.now() - began);
    Set<String> parts = Outline.of(progress.best().experiment()).parts();
    if (!progress.finished() && spent.compareTo(FindingReduction.SLOW_BUDGET) < 0) {
      // A smaller hang has not had the whole time limit yet.
      if (confirmed.seen().kind() == Difference.CRASH && !progress.best().equals(task.best())) {
        // The reducer does not run the second side after a crash, and the file must show both.
        reduction
            .verified(progress.best())
            .ifPresent(seen -> findings.replaceFile(name, filing.unreduced(confirmed.with(seen))));
      }
      avoidance.narrow(name, name, parts);
      return Optional.of(new Pending(confirmed, progress.best(), task.seconds(), spent));
    }
    Repeats.Trigger trigger =
        filing.diagnose(
            confirmed,
            reduction.verified(progress.best()).orElse(confirmed.seen()),
            reproducer,
            task.seconds());
    repeats.forget(name);
    repeats.learn(trigger);
    avoidance.narrow(name, trigger.group(), parts);
    // Filing it has counted its first hit again.
    findings.countHits(name, -1);
    findings.replace(name, trigger.group());
    return Optional.empty();
  }
}
