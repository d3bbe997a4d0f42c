package eqgen.finding;

import eqgen.dialect.Dialect;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.Blame;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.oracle.WrongSideEdits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reduces a confirmed difference, finds the switches to blame and the wrong side, and writes all
 * that down.
 */
record Diagnosis(FindingWriter writer, Reproducer reproducer, long round) {
  /**
   * A reduced difference, and what is known of its cause.
   *
   * @param steady whether it shows on every run
   */
  record Case(
      Observation seen, boolean steady, List<Blame> blamed, WrongSideFinder.Ruling ruling) {}

  Case reduce(Observation confirmed) {
    return examine(new FindingReduction(writer.dialect(), reproducer, confirmed).reduce());
  }

  /** A smaller case that keeps only the wrong side, and gets the right answer in another way. */
  Optional<Case> reduceWrongSide(Case found) {
    Observation seen = found.seen();
    if (!found.steady()
        || seen.kind() == Difference.HANG
        || seen.kind() == Difference.OBJECT
        || seen.killedTheServer()
        || found.ruling().side() == WrongSide.UNKNOWN) {
      return Optional.empty();
    }
    return new FindingReduction(writer.dialect(), reproducer, seen)
        .reduceFrom(
            new WrongSideEdits(writer.dialect(), found.ruling().side(), found.blamed())::candidates)
        .map(this::examine)
        .filter(smaller -> smaller.ruling().side() != WrongSide.UNKNOWN);
  }

  Case examine(Observation seen) {
    Interventions trials = new Interventions(writer.dialect(), reproducer.databases(), seen);
    boolean steady = reproducer.isSteady(seen.experiment());
    List<Blame> blamed = steady ? new BlameFinder(trials).find() : List.of();
    // Any switch may seem to cure what comes and goes by itself, so it must show afterwards too.
    steady = steady && (blamed.isEmpty() || reproducer.isSteady(seen.experiment()));
    return new Case(
        seen, steady, steady ? blamed : List.of(), new WrongSideFinder(trials).find(steady));
  }

  FindingFile file(Case found) {
    Dialect dialect = writer.dialect();
    Observation seen = reproducer.withDifferingRows(found.seen());
    // The empty ones are filled in below. Listing them here gives them their place among
    // the headers.
    Map<String, List<String>> notes =
        new HashMap<>(
            Map.of(
                Headers.SUPPRESSES,
                List.of(""),
                Headers.BLAME,
                List.of(""),
                Headers.PLAN,
                List.of(""),
                Headers.WRONG_SIDE,
                found.ruling().header()));
    if (!found.steady()) {
      notes.put(
          Headers.INTERMITTENT,
          List.of(
              seen.killedTheServer()
                  ? "it does not show on every run"
                  : reproducer.frequency(seen.experiment())));
    }
    reproducer
        .wrongLayer(seen.experiment())
        .ifPresent(layer -> notes.put("first wrong layer", List.of(layer)));
    List<String> opening =
        found.steady() && seen.kind() != Difference.HANG
            ? OpeningStatements.needed(dialect, reproducer, seen)
            : dialect.connector().init();
    FindingFile file = writer.of(seen, round, notes, opening).withBlame(found.blamed());
    // Even asking for its plan may end the server again.
    FindingFile planned =
        seen.killedTheServer()
            ? file.without(Set.of(Headers.PLAN))
            : Plans.added(file, dialect, reproducer.databases());
    return planned.with(Headers.SUPPRESSES, Cause.of(planned).describe());
  }
}
