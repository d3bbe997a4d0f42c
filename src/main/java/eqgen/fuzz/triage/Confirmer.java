package eqgen.fuzz.triage;

import com.google.common.collect.Lists;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.experiment.Difference;
import eqgen.experiment.Verdict;
import eqgen.fuzz.object.EquivalentObject;
import eqgen.fuzz.object.ObjectGenerator;
import eqgen.fuzz.object.Sides;
import eqgen.fuzz.workload.PredicateSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;

/** Decides whether a difference that a round saw is certain. */
final class Confirmer {
  /** A hang must last this many times the time limit. */
  static final int HANG_FACTOR = 10;

  private static final int FEW_ROWS = 3;

  private final Reproducer trial;
  private final Duration timeout;
  private final ObjectGenerator objects;

  /** What confirmation came to. */
  sealed interface Result {}

  /** The suspect, with no more of the earlier queries than it may need, and what it showed. */
  record Confirmed(Suspect.Seen seen) implements Result {}

  record TurnedDown(String reason) implements Result {}

  Confirmer(Dialect dialect, Reproducer trial) {
    this.trial = trial;
    this.timeout = dialect.limits().timeout();
    this.objects = new ObjectGenerator(dialect, PredicateSource.NONE);
  }

  Result confirm(Suspect suspect) {
    if (suspect.kind() == Difference.HANG) {
      return hang(suspect.after(List.of()));
    }
    for (Suspect candidate : new LinkedHashSet<>(List.of(suspect.after(List.of()), suspect))) {
      Optional<Verdict.Differ> verdict = trial.insist(candidate, timeout);
      if (verdict.isPresent()) {
        return judged(candidate, verdict.get());
      }
    }
    return new TurnedDown("it did not repeat in new databases");
  }

  private Result judged(Suspect suspect, Verdict.Differ verdict) {
    return trial
        .objection(suspect, verdict)
        .<Result>map(TurnedDown::new)
        .orElseGet(() -> new Confirmed(new Suspect.Seen(suspect, verdict)));
  }

  /** Nested loops over a dozen rows can be slow with nothing wrong; over three they cannot. */
  private Result hang(Suspect suspect) {
    for (boolean fromTheEnd : List.of(false, true)) {
      Optional<Suspect> small = fewRows(suspect, fromTheEnd);
      if (small.isPresent() && trial.fresh(small.get(), timeout).isPresent()) {
        Optional<Verdict.Differ> verdict =
            trial.fresh(small.get(), timeout.multipliedBy(HANG_FACTOR));
        if (verdict.isPresent()) {
          return judged(small.get(), verdict.get());
        }
      }
    }
    return new TurnedDown("it is slow on one side, but ends on a few rows");
  }

  private Optional<Suspect> fewRows(Suspect suspect, boolean fromTheEnd) {
    List<EquivalentObject> small = new ArrayList<>();
    for (EquivalentObject object : suspect.sides().objects()) {
      List<List<Value>> rows =
          fromTheEnd ? Lists.reverse(object.table().rows()) : object.table().rows();
      objects
          .remake(object.table().withRows(rows.stream().limit(FEW_ROWS).toList()), object.layer())
          .ifPresent(small::add);
    }
    return small.size() == suspect.sides().objects().size()
        ? Optional.of(
            suspect.with(
                new Sides(small, suspect.sides().settings(), suspect.sides().switchedOff())))
        : Optional.empty();
  }
}
