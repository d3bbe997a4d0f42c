package eqgen.finding;

import eqgen.core.Sequences;
import eqgen.dialect.ErrorClass;
import eqgen.engine.BusyClock;
import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.Directive;
import eqgen.experiment.ErrorKey;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.answer.DeterminismCheck;
import eqgen.experiment.answer.SingleAnswerProof;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.answer.UnfilteredParts;
import eqgen.experiment.file.Replay;
import eqgen.generate.object.Ddl;
import eqgen.generate.object.EquivalentObject;
import eqgen.generate.object.ObjectCheck;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.SqlFragment;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs an experiment again, and says whether it still shows a difference that must be a bug. */
final class Reproducer {
  private static final int ATTEMPTS = 3;
  private static final int SHUFFLES = 5;
  private static final int QUICK_DIVISOR = 5;

  /** Each costs a new process, so a reduction that looks for something else ends after so many. */
  static final int MOST_STRAY_CRASHES = 8;

  private static final int STEADY_RUNS = 2;
  static final int COUNTED_RUNS = 10;
  private static final int PREDICATE_RUNS = 50;
  private static final Query.Ordering NO_ROWS = new Query.Ordering(List.of(), "LIMIT 0");

  private final RunningBuild build;
  private final Difference kind;
  private final ObjectCheck objectCheck;
  private final Predicate<Observation> isOld;
  private @Nullable Experiment lastSound;
  private int strayCrashes;

  /** It looks for differences of one kind only. */
  Reproducer(RunningBuild build, Difference kind) {
    this(build, kind, seen -> false);
  }

  /** With {@code isOld}, a new bug cannot turn into an old one while it is reduced. */
  Reproducer(RunningBuild build, Difference kind, Predicate<Observation> isOld) {
    this.isOld = isOld;
    this.build = build;
    this.kind = kind;
    this.objectCheck = new ObjectCheck(build.dialect(), build.databases());
  }

  RunningBuild build() {
    return build;
  }

  /** The difference that it shows in new databases. */
  Optional<Observation> fresh(Experiment experiment) {
    build.forget();
    return showing(build.run(experiment));
  }

  /** As {@link #fresh}, tried a few times: a memory fault does not show on every run. */
  Optional<Observation> runWithRetries(Experiment experiment) {
    Optional<Observation> seen = Optional.empty();
    for (int attempt = 0; attempt < ATTEMPTS && seen.isEmpty(); attempt++) {
      seen = fresh(experiment);
    }
    return seen;
  }

  /** The hang again, with the other side going first and many times the time limit. */
  Optional<Observation> endless(Experiment experiment) {
    // A server's processor time cannot be had, but one on this machine is as slowed down as we are.
    double slowdown = build.dialect().connector().server() == null ? 1 : BusyClock.slowdown();
    build.forget();
    Duration limit = build.timeout().multipliedBy(Math.round(Replay.HANG_FACTOR * slowdown));
    return showing(build.databases().runner().runSwapped(experiment, limit));
  }

  /** As {@link #fresh}, at the least cost: a database that is built alike already is used again. */
  Optional<Observation> quick(Experiment experiment) {
    // On few rows a sound query needs far less than the limit, and the reduced case is tried in
    // full.
    Duration timeout = build.timeout().dividedBy(experiment.data().isBig() ? 1 : QUICK_DIVISOR);
    if (hasGivenUp()) {
      return Optional.empty();
    }
    Observation seen = build.databases().runner().runUntilCrash(experiment, timeout);
    strayCrashes += kind != Difference.CRASH && seen.shows(Difference.CRASH) ? 1 : 0;
    return showing(seen);
  }

  boolean hasGivenUp() {
    return strayCrashes >= MOST_STRAY_CRASHES;
  }

  private Optional<Observation> showing(Observation seen) {
    return seen.shows(kind) ? Optional.of(seen) : Optional.empty();
  }

  /** Why the difference that has just been seen proves nothing, if that is so. */
  Optional<String> objection(Observation seen) {
    Experiment sides = seen.experiment().withSteps(List.of());
    if (isOld.test(seen)) {
      return Optional.of("the baseline shows it too");
    } else if (seen.differ().isFault()) {
      return Optional.empty();
    } else if (seen.experiment().data().isBig()
        && !Sequences.any(seen.experiment().base().setup(), Directive.DIGEST::is)
        && seen.base().is(ErrorClass.TOO_MANY_ROWS)
            != seen.equivalent().is(ErrorClass.TOO_MANY_ROWS)) {
      return Optional.of("a big answer needs its digest");
    } else if (seen.experiment().last().contrast().isInconclusive(seen.verdict())) {
      return Optional.of(
          "only one form of the query runs, or the engine types the two forms differently");
    } else if (build.databases().hasTwoBuilds()
        && seen.base() instanceof Outcome.Failure failure
        && build.dialect().connector().errors().lacksFeature(failure.message())) {
      return Optional.of("only the other build lacks a feature");
    } else if (!sides.equals(lastSound)) {
      Optional<String> unsteady = unsteadyPredicate(sides);
      if (unsteady.isPresent() || kind == Difference.OBJECT) {
        return unsteady;
      }
      ObjectCheck.Result result = objectCheck.check(sides);
      if (result instanceof ObjectCheck.Fault fault
          && ErrorKey.of(fault.verdict()).equals(ErrorKey.of(seen.differ()))) {
        return Optional.empty();
      } else if (!(result instanceof ObjectCheck.Sound)) {
        return Optional.of("the object check says " + result.describe());
      }
      lastSound = sides;
    }
    return unproven(seen).or(() -> failsOnSomeRow(seen)).or(() -> disagreesWithItself(seen));
  }

  /** A builder is an identity only if its predicate says the same of a row each time. */
  private Optional<String> unsteadyPredicate(Experiment experiment) {
    for (EquivalentObject object : ObjectLayout.objects(experiment)) {
      for (SqlFragment aim : Sequences.filter(object.aims(), fragment -> !fragment.isOurs())) {
        String verdict = "CASE WHEN " + aim.sql() + " THEN 1 WHEN NOT " + aim.sql() + " THEN 0 END";
        String verdicts =
            Ddl.selectAll(object.table().name(), object.table().columns())
                .replaceFirst("SELECT ", Matcher.quoteReplacement("SELECT " + verdict + ", "));
        Outcome first = build.ask(SideName.BASE, verdicts);
        for (int run = 0; run < PREDICATE_RUNS; run++) {
          if (!Answers.agree(
              Question.unordered(verdicts), first, build.ask(SideName.BASE, verdicts))) {
            return Optional.of("a predicate from outside fails, or is not deterministic");
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Why a query from outside cannot be shown to have one answer; ours were proved when made. */
  Optional<String> unproven(Observation seen) {
    Experiment experiment = seen.experiment();
    if (!experiment.query().isOutside() || seen.differ().isFault()) {
      return Optional.empty();
    }
    return experiment.isScripted()
        ? new ScriptProof(build).objection(seen)
        : SingleAnswerProof.objection(
            experiment.query(), new TableTypes(experiment.data().asTables()), build.dialect());
  }

  /**
   * An error on one side is no bug if the side that answered raises it too, once it may skip no
   * row.
   */
  private Optional<String> failsOnSomeRow(Observation seen) {
    Experiment experiment = seen.experiment();
    if (kind != Difference.ERROR || !experiment.query().isOutside()) {
      return Optional.empty();
    }
    SideName answered = seen.base() instanceof Outcome.Rows ? SideName.BASE : SideName.EQUIVALENT;
    Function<Query, Outcome> ask = query -> build.ask(answered, Printer.print(query));
    Query resolved =
        new TableTypes(experiment.data().asTables())
            .resolve(experiment.query().tree(), build.dialect().unstable());
    for (UnfilteredParts.Part part : UnfilteredParts.of(resolved)) {
      if (ask.apply(part.query()) instanceof Outcome.Failure failure
          && ErrorKey.of(failure.firstLine()).equals(ErrorKey.of(seen.differ()))
          // What fails on no rows at all is a part that does not stand alone.
          && (!part.readsRows()
              || ask.apply(part.query().withOrdering(NO_ROWS)) instanceof Outcome.Rows)) {
        return Optional.of(
            "an expression fails on a row that one plan evaluates and the other does not");
      }
    }
    return Optional.empty();
  }

  /** Only the plain tables are asked: if the object's answer comes and goes, that is the bug. */
  private Optional<String> disagreesWithItself(Observation seen) {
    if (!seen.experiment().query().isOutside() || kind == Difference.HANG) {
      return Optional.empty();
    }
    if (seen.experiment().isScripted()) {
      // An answer may hold what differs between any two databases, such as the ids of their
      // objects.
      build.forget();
    }
    return new DeterminismCheck(build.databases().runner(), List.of(SideName.BASE), SHUFFLES, false)
        .doubt(seen, build.timeout(), DeterminismCheck.Variations.NONE)
        .map(
            side ->
                seen.experiment().isScripted()
                    ? "the base side gives another answer in a new database"
                    : "the plain tables disagree with themselves when their rows are inserted in"
                        + " another order");
  }

  /** Whether it shows in each of a few new databases. A hang is too slow to ask again. */
  boolean isSteady(Experiment experiment) {
    return kind == Difference.HANG
        || IntStream.range(0, STEADY_RUNS).allMatch(run -> fresh(experiment).isPresent());
  }

  /** For what comes and goes, as with threads: those of some further runs in which it shows. */
  List<Observation> repeats(Experiment experiment) {
    return IntStream.range(0, COUNTED_RUNS)
        .mapToObj(run -> fresh(experiment))
        .flatMap(Optional::stream)
        .toList();
  }

  /** Of answers that were compared by their digests, with some of the rows in which they differ. */
  Observation withDifferingRows(Observation seen) {
    if (!(seen.base() instanceof Outcome.Rows base
        && base.digest() != null
        && seen.equivalent() instanceof Outcome.Rows other
        && other.digest() != null)) {
      return seen;
    }
    List<String> fetch =
        List.of(Directive.DIGEST.line(base.digest().firstDifference(other.digest()).orElse(0)));
    Experiment experiment = seen.experiment();
    return fresh(experiment.withBothSides(side -> side.thenRunning(fetch)))
        .map(again -> Observation.of(experiment, again.differ()))
        .orElse(seen);
  }

  /** If it is the object's rows that are wrong, the first layer at fault. */
  Optional<String> wrongLayer(Experiment experiment) {
    return kind == Difference.OBJECT
            && objectCheck.buildAndCheck(experiment) instanceof ObjectCheck.RowsDiffer differ
        ? Optional.of(differ.layer())
        : Optional.empty();
  }
}
