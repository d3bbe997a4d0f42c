package eqgen.finding;

import eqgen.core.Sequences;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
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
import java.util.stream.Stream;

/**
 * Reduces a confirmed difference, finds the switches to blame and the wrong side, and writes all
 * that down.
 */
record Diagnosis(FindingWriter writer, Reproducer reproducer, Referees referees, long round) {
  /**
   * A reduced difference, and what is known of its cause.
   *
   * @param steady whether it shows on every run
   * @param repeats if it does not, how many further runs showed it
   */
  record Case(Observation seen, boolean steady, int repeats, List<Blame> blamed, Ruling ruling) {}

  /** A smaller case that keeps only the wrong side, and gets the right answer in another way. */
  private Optional<Case> reduceWrongSide(Case found) {
    Observation seen = found.seen();
    if (!found.steady()
        || seen.kind() == Difference.HANG
        || seen.kind() == Difference.OBJECT
        || seen.killedTheServer()
        || found.ruling().side() == WrongSide.UNKNOWN) {
      return Optional.empty();
    }
    return new FindingReduction(reproducer, seen)
        .reduceFrom(
            new WrongSideEdits(writer.dialect(), found.ruling().side(), found.blamed())::candidates)
        .map(this::examine)
        .filter(smaller -> smaller.ruling().side() != WrongSide.UNKNOWN);
  }

  Case examine(Observation seen) {
    Interventions trials = new Interventions(reproducer.build(), seen);
    boolean steady = reproducer.isSteady(seen.experiment());
    List<Blame> blamed = steady ? new BlameFinder(trials).find() : List.of();
    // Any switch may seem to cure what comes and goes by itself, so it must show afterwards too.
    steady = steady && (blamed.isEmpty() || reproducer.isSteady(seen.experiment()));
    List<Observation> repeats =
        steady || seen.killedTheServer() ? List.of() : reproducer.repeats(seen.experiment());
    return new Case(
        seen,
        steady,
        repeats.size(),
        steady ? blamed : List.of(),
        !steady && eachSideFaults(Sequences.concat(List.of(seen), repeats))
            ? new Ruling(
                WrongSide.BOTH, "Each side crashed or had an internal error in some of the runs.")
            : new WrongSideFinder(trials, referees).find(steady));
  }

  private static boolean eachSideFaults(List<Observation> runs) {
    return Sequences.all(
        List.of(SideName.values()),
        side -> Sequences.any(runs, run -> run.outcome(side).isFault()));
  }

  /**
   * The file after the reductions that need to know the wrong side. {@code written} is the {@link
   * #file} of the case.
   */
  FindingFile smallestFile(Case found, FindingFile written, boolean costly) {
    Optional<Case> smaller = costly ? Optional.empty() : reduceWrongSide(found);
    Case best = smaller.orElse(found);
    FindingFile whole = smaller.map(this::file).orElse(written);
    return !best.steady()
        ? whole
        : SetupReduction.of(whole, best.seen(), reproducer.build())
            .filter(reproducer.build()::fails)
            .filter(
                file ->
                    best.seen().differ().isFault()
                        || referees.confirms(file.experiment())
                        || !referees.confirms(whole.experiment()))
            .map(file -> explained(file, best))
            .orElse(whole);
  }

  FindingFile file(Case found) {
    Observation seen = reproducer.withDifferingRows(found.seen());
    // The empty ones are filled in below. Listing them here gives them their place among
    // the headers.
    Map<String, List<String>> notes = new HashMap<>();
    Stream.of(Headers.SUPPRESSES, Headers.BLAME, Headers.PLAN)
        .forEach(key -> notes.put(key, List.of("")));
    notes.put(Headers.WRONG_SIDE, found.ruling().header());
    if (!found.steady()) {
      String count =
          "; of " + Reproducer.COUNTED_RUNS + " further runs, it did on " + found.repeats();
      notes.put(
          Headers.INTERMITTENT,
          List.of("it does not show on every run" + (seen.killedTheServer() ? "" : count)));
    }
    if (reproducer.hasGivenUp()) {
      notes.put(Headers.UNREDUCED, List.of("too many of its smaller forms crashed the engine"));
    }
    reproducer
        .wrongLayer(seen.experiment())
        .ifPresent(layer -> notes.put("first wrong layer", List.of(layer)));
    List<String> opening =
        found.steady() && seen.kind() != Difference.HANG
            ? OpeningStatements.needed(reproducer, seen)
            : writer.dialect().connector().init();
    return explained(writer.of(seen, round, notes, opening).withBlame(found.blamed()), found);
  }

  /** With the headers that follow from its statements. */
  private FindingFile explained(FindingFile file, Case found) {
    // Even asking for its plan may end the server again.
    FindingFile planned =
        found.seen().killedTheServer()
            ? file.without(Set.of(Headers.PLAN))
            : Plans.added(file, reproducer.build());
    return planned.with(Headers.SUPPRESSES, Cause.of(planned).describe());
  }
}
