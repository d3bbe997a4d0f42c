package eqgen.finding;

import com.google.common.collect.Sets;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.Words;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Observation;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.Blame;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.GuardedDatabases;
import eqgen.experiment.file.Headers;
import eqgen.generate.object.PropertyRegression;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Diagnoses a reduced case, decides whether it is known, and files it. It works on one worker's
 * databases.
 */
record Filing(Triage.Run run, RunningBuild build, Optional<BaselineBuild> baseline) {
  static final String TOO_RARE = "it shows too rarely to be compared with the baseline";

  Reproducer reproducer(Suspect suspect) {
    return new Reproducer(
        build,
        suspect.seen().kind(),
        seen -> !suspect.old() && baseline.filter(old -> old.shows(seen)).isPresent());
  }

  Suspect checkedOnBaseline(Suspect suspect) {
    return suspect.old()
        ? suspect
        : suspect.with(baseline.map(old -> old.judge(suspect.seen(), build)).orElse(Novelty.NEW));
  }

  FindingFile unreduced(Suspect confirmed) {
    String note = "the run had no time to finish reducing it; `eqgen reduce` does that";
    FindingFile file =
        run.writer()
            .of(confirmed.seen(), confirmed.place().round(), Map.of(Headers.UNREDUCED, note));
    return new WrongSideFinder(new Interventions(build, confirmed.seen()), referees())
        .withoutReruns()
        .map(ruling -> file.with(Headers.WRONG_SIDE, ruling.header()))
        .orElse(file);
  }

  private Referees referees() {
    return baseline.map(old -> run.referees().after(old.build())).orElse(run.referees());
  }

  KnownFindings known() {
    return run.known().await(build.databases());
  }

  /**
   * Returns the trigger by which the repeats of the suspect can be told. {@code reduced} is its
   * smallest case.
   */
  Repeats.Trigger diagnose(
      Suspect suspect, Observation reduced, Reproducer reproducer, double seconds) {
    Diagnosis diagnosis =
        new Diagnosis(run.writer(), reproducer, referees(), suspect.place().round());
    Diagnosis.Case first = diagnosis.examine(reduced);
    FindingFile written = diagnosis.file(first);
    // A case that a known finding suppresses is not reduced any further.
    FindingFile smallest =
        known().suppresses(Cause.of(written))
            ? written
            : diagnosis.smallestFile(first, written, suspect.isCostly());
    // A smaller case may show more rarely, which takes nothing from the proof that the bug is new.
    Novelty novelty =
        suspect.novelty() == Novelty.NEW ? Novelty.NEW : judge(smallest, first.seen());
    FindingGroup group = file(smallest, novelty, suspect.place().round(), seconds);
    // A repeat will come with an object, as the first case has it, even if the fault needs none.
    Outline outline = Outline.of(reduced.experiment());
    Set<String> shape =
        (first.ruling().side() == WrongSide.EQUIVALENT ? outline.withoutRewrites() : outline)
            .parts();
    return new Repeats.Trigger(
        group.id(),
        suspect.sort(),
        Cause.locates(suspect.sort().error())
            ? Set.of()
            : Cause.essential(Sets.intersection(suspect.outline().parts(), shape)),
        shape,
        first.blamed().stream().map(Blame::name).findFirst().orElse(""),
        false);
  }

  private Novelty judge(FindingFile file, Observation seen) {
    return baseline.map(old -> old.judge(file, seen, build)).orElse(Novelty.NEW);
  }

  @CanIgnoreReturnValue
  private FindingGroup file(FindingFile file, Novelty novelty, long round, double seconds) {
    Cause cause = Cause.of(file);
    Optional<BaselineBuild> old = baseline.filter(other -> novelty != Novelty.NEW);
    if (old.isEmpty() && !known().suppresses(cause)) {
      DatabasePair guarded = new GuardedDatabases(build.databases(), run.guard());
      known().reduceThoseWith(cause, new RunningBuild(build.dialect(), guarded));
    }
    boolean known = old.isPresent() || known().suppresses(cause);
    FindingFile noted = file;
    if (old.isPresent()) {
      String alike = "it fails in the same way on " + old.get().build().version();
      noted = file.with(Headers.BASELINE, novelty == Novelty.OLD ? alike : TOO_RARE);
    } else if (!known) {
      noted = known().resembling(cause).map(name -> file.with("resembles", name)).orElse(file);
    }
    FindingGroup group = run.findings().file(noted, known, round, seconds);
    if (group.hits() == 1) {
      run.listener().found(group);
    }
    return group;
  }

  /**
   * Files a feature that the build should have and refuses, if it does so again in a new database.
   */
  void refused(String feature, Observation seen, double seconds) {
    String what = "this build refuses the " + feature + ", which the dialect has";
    fileAsItIs(seen, what, Map.of(Headers.REFUSED, feature), 0, seconds);
  }

  /**
   * Returns whether it repeats. Its query is one of the dialect's checks, and so is not reduced.
   */
  boolean lostProperty(PropertyRegression.Found found, long round, double seconds) {
    String builder = found.loss().object().layer().builder();
    String what =
        String.format(
            "%s under the builder %s, although it stays the same in %s",
            found.loss().reason(), builder, build.dialect().baseline().version());
    Map<String, String> notes =
        Map.of(
            Headers.LOST,
            found.loss().property() + " under " + builder,
            Headers.WRONG_SIDE,
            Words.of(WrongSide.EQUIVALENT));
    return fileAsItIs(found.seen(), what, notes, round, seconds);
  }

  @CanIgnoreReturnValue
  private boolean fileAsItIs(
      Observation seen, String what, Map<String, String> notes, long round, double seconds) {
    FindingFile file = run.writer().of(seen, round, notes).with("what", what);
    boolean repeats = build.fails(file);
    if (repeats) {
      file(
          file.with(Headers.SUPPRESSES, Cause.of(file).describe()),
          judge(file, seen),
          round,
          seconds);
    }
    return repeats;
  }
}
