package eqgen.fuzz.triage;

import com.google.common.collect.Lists;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Decides whether a difference that a round saw is certain. */
record Confirmer(Reproducer reproducer, Duration timeout) {
  /** A hang must last this many times the time limit. */
  static final int HANG_FACTOR = 10;

  private static final int FEW_ROWS = 3;

  /** What confirmation came to. */
  sealed interface Result {}

  /** What was seen again, without the round's earlier queries unless it needs them. */
  record Confirmed(Observation seen) implements Result {}

  record TurnedDown(String reason) implements Result {}

  Result confirm(Observation suspect) {
    Experiment experiment = suspect.experiment();
    if (suspect.kind() == Difference.HANG) {
      return hang(experiment.alone());
    }
    return reproducer
        .insist(experiment.alone(), timeout)
        .or(
            () ->
                experiment.earlier().isEmpty()
                    ? Optional.empty()
                    : reproducer.insist(experiment, timeout))
        .map(this::judged)
        .orElse(new TurnedDown("it did not repeat in new databases"));
  }

  private Result judged(Observation seen) {
    return reproducer.objection(seen).<Result>map(TurnedDown::new).orElse(new Confirmed(seen));
  }

  /** Nested loops over a dozen rows can be slow with nothing wrong; over three they cannot. */
  private Result hang(Experiment experiment) {
    for (boolean fromTheEnd : List.of(false, true)) {
      Experiment small =
          experiment.withData(
              experiment
                  .data()
                  .eachTable(
                      rows ->
                          (fromTheEnd ? Lists.reverse(rows) : rows)
                              .stream().limit(FEW_ROWS).toList()));
      if (small.equivalent().layout().fits(small.data())
          && reproducer.fresh(small, timeout).isPresent()) {
        Optional<Observation> seen = reproducer.fresh(small, timeout.multipliedBy(HANG_FACTOR));
        if (seen.isPresent()) {
          return judged(seen.get());
        }
      }
    }
    return new TurnedDown("it is slow on one side, but ends on a few rows");
  }
}
