package eqgen.fuzz.triage;

import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.experiment.Difference;
import eqgen.experiment.Observation;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.WorkerClient;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes a confirmed difference ready to file: reduces it, names its wrong side, reduces that side
 * alone, and gathers the evidence.
 */
record Diagnosis(FindingWriter writer, WorkerClient worker, Reproducer reproducer, long round) {
  /**
   * {@code twoSided} is the finding before its wrong side was reduced alone, as an earlier release
   * would have filed it.
   */
  record Result(FindingFile file, FindingFile twoSided) {}

  private record Examined(
      Observation seen, boolean steady, List<Blame> blamed, Opinions.Ruling ruling) {}

  Result of(Observation confirmed) {
    Dialect dialect = writer.dialect();
    Examined first = examined(new FindingReduction(dialect, reproducer, confirmed).reduce());
    FindingFile twoSided = file(first);
    if (!first.steady()
        || first.seen().kind() == Difference.HANG
        || first.seen().kind() == Difference.OBJECT
        || first.seen().killedTheServer()
        || first.ruling().side() == WrongSide.UNKNOWN) {
      return new Result(twoSided, twoSided);
    }
    return new FindingReduction(dialect, reproducer, first.seen())
        .reduceFrom(new WrongSideEdits(dialect, first.ruling().side(), first.blamed())::candidates)
        .map(this::examined)
        .filter(alone -> alone.ruling().side() != WrongSide.UNKNOWN)
        .map(alone -> new Result(file(alone), twoSided))
        .orElse(new Result(twoSided, twoSided));
  }

  private Examined examined(Observation seen) {
    boolean steady = reproducer.isSteady(seen.experiment());
    List<Blame> blamed = steady ? Blame.of(writer.dialect(), worker, seen) : List.of();
    // Any switch may seem to cure what comes and goes by itself, so it must show afterwards too.
    steady = steady && (blamed.isEmpty() || reproducer.isSteady(seen.experiment()));
    return new Examined(
        seen,
        steady,
        steady ? blamed : List.of(),
        Opinions.of(writer.dialect(), worker, seen, steady));
  }

  private FindingFile file(Examined examined) {
    Observation seen = reproducer.withDifferingRows(examined.seen());
    Map<String, List<String>> notes = new HashMap<>();
    if (!examined.steady()) {
      notes.put(
          Replay.INTERMITTENT,
          List.of(
              seen.killedTheServer()
                  ? "it does not show on every run"
                  : reproducer.frequency(seen.experiment())));
    }
    notes.put("blame", List.of(Blame.header(examined.blamed())));
    notes.put(WrongSide.HEADER, examined.ruling().header());
    reproducer
        .wrongLayer(seen.experiment())
        .ifPresent(layer -> notes.put("first wrong layer", List.of(layer)));
    List<String> opening =
        examined.steady() && seen.kind() != Difference.HANG
            ? OpeningStatements.needed(writer.dialect(), reproducer, seen)
            : writer.dialect().connector().init();
    // Even asking for its plan may end the server again.
    if (!seen.killedTheServer()) {
      FindingFile bare = writer.of(seen, round, notes, opening);
      notes.put(
          PlanDifference.HEADER,
          Sequences.concat(
              List.of(PlanDifference.of(bare, writer.dialect(), worker)),
              PlanDifference.bothPlans(bare, writer.dialect(), worker)));
    }
    return writer.of(seen, round, notes, opening);
  }
}
