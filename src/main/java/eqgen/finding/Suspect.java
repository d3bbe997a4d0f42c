package eqgen.finding;

import eqgen.core.Words;
import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import java.util.Optional;

/**
 * A difference that triage has not dealt with yet.
 *
 * @param countedTo the group that has it among its hits while it waits
 */
record Suspect(
    Observation seen,
    Triage.Place place,
    Outline outline,
    Novelty novelty,
    Optional<String> countedTo) {
  /** What all differences of one cause have in common, whatever their statements. */
  record Sort(String kind, String error, boolean old) {}

  Sort sort() {
    return new Sort(
        Cause.kind(Words.of(seen.kind())),
        Cause.errorKey(seen.differ().failure().map(Outcome.Failure::firstLine).orElse("")),
        old());
  }

  boolean old() {
    return novelty == Novelty.OLD;
  }

  Suspect with(Observation other) {
    return new Suspect(other, place, outline, novelty, countedTo);
  }

  Suspect with(Novelty judged) {
    return new Suspect(seen, place, outline, judged, countedTo);
  }

  /** Whether each run of it costs a new process or a whole time limit. */
  boolean isCostly() {
    return seen.kind() == Difference.CRASH || seen.kind() == Difference.HANG;
  }

  /** What its file is called until it is reduced. */
  String unreducedName() {
    return "unreduced-" + place.name();
  }
}
