package eqgen.finding;

import com.google.common.collect.Sets;
import eqgen.core.CannotTestException;
import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.experiment.file.Replay;
import eqgen.finding.export.Format;
import eqgen.oracle.Oracles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reduces a finding that was read from a file. */
public record StoredFinding(FindingFile file, RunningBuild build, Referees referees) {
  /**
   * These describe the objects and the plans of the case as it was, and cannot be worked out from a
   * script.
   */
  private static final Set<String> OUTDATED =
      Set.of(
          Headers.EXPERIMENT,
          Headers.PLAN,
          "object",
          "builders",
          "first wrong layer",
          "report",
          Headers.THIS_FILE,
          "other cases",
          Headers.UNREDUCED,
          Headers.SUPPRESSES);

  /** These say how far triage got with a file, so they no longer hold once it is reduced. */
  private static final Set<String> OF_TRIAGE =
      Set.of("resembles", "unconfirmed", Headers.INTERMITTENT, Headers.ERROR, "rewrite");

  /**
   * The smallest file that fails in the same way.
   *
   * @throws CannotTestException if the file does not fail on this build
   */
  public FindingFile reduce() {
    Replay replay = build.replay(file);
    if (replay.status() != Replay.Status.FAILS) {
      throw new CannotTestException(
          String.format(
              "it %s on %s %s, so there is nothing to reduce%s",
              replay.status() == Replay.Status.PASSES ? "passes" : "cannot run",
              build.dialect().name(),
              build.version(),
              replay.difference().failure().map(error -> ": " + error.firstLine()).orElse("")));
    }
    // A refused feature and a lost property are shown by one fixed statement, which must stay as it
    // is.
    if (file.has(Headers.REFUSED) || file.has(Headers.LOST)) {
      return file;
    }
    return Format.withUsableTestFormat(
        ExperimentFile.read(file, build.dialect())
            .flatMap(this::reduceExperiment)
            .orElseGet(() -> reduceScript(replay)));
  }

  /**
   * As a run would have done it. Empty if the difference cannot be confirmed as a run confirms one.
   */
  private Optional<FindingFile> reduceExperiment(Experiment experiment) {
    Observation seen = build.run(experiment);
    if (!(seen.verdict() instanceof Verdict.Differ)) {
      return Optional.empty();
    }
    Reproducer reproducer = new Reproducer(build, seen.kind());
    if (!(new Confirmer(reproducer).confirm(seen) instanceof Confirmer.Confirmed confirmed)) {
      return Optional.empty();
    }
    Oracles oracles =
        new Oracles(Oracles.named(List.of(), build.databases().hasTwoBuilds(), Map.of()));
    FindingWriter writer =
        new FindingWriter(
            build.dialect(),
            build.version(),
            file.get("against"),
            round -> file.get("replay"),
            round -> "",
            oracles);
    Diagnosis diagnosis = new Diagnosis(writer, reproducer, referees, 0);
    Diagnosis.Case reduced =
        diagnosis.examine(new FindingReduction(reproducer, confirmed.seen()).reduce());
    FindingFile written = diagnosis.smallestFile(reduced, diagnosis.file(reduced), false);
    // What a user has added, such as a link to the engine's tracker, stays.
    return Optional.of(
        written.withHeaders(
            file.without(Sets.union(written.header().keySet(), Sets.union(OUTDATED, OF_TRIAGE)))
                .header()));
  }

  private FindingFile reduceScript(Replay failure) {
    ScriptReduction.Result result = new ScriptReduction(build, file, failure).reduce();
    Replay replay = result.replay();
    // A run's description counts rows that may be gone now. One that a person wrote says what the
    // bug is.
    FindingFile reduced =
        result
            .file()
            .without(Sets.union(OUTDATED, file.has("replay") ? Set.of("what") : Set.of()))
            .with("engine", build.dialect().name())
            .with("version", build.version())
            .withHeaders(FindingFile.answers(replay.base(), replay.equivalent(), file.question()));
    if (build.databases().hasTwoBuilds()) {
      reduced =
          reduced.with(
              Headers.BASE_DIGEST, Replay.digest(replay.base(), file.is(Difference.WRONG_ORDER)));
    }
    Optional<Outcome.Failure> error = replay.difference().failure();
    return error.isPresent() && !file.is(Difference.HANG)
        ? reduced.with(Headers.ERROR, error.get().firstLine())
        : reduced;
  }
}
