package eqgen.finding;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.Contrast;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.WrongSide;
import eqgen.generate.object.ObjectLayout;
import eqgen.oracle.Intervention;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Names the wrong side of a finding. Another build of the engine knows best. Without one, each side
 * runs again with optimisations off, and with its query in other forms: the side whose answer
 * changes to that of the other is the wrong one, unless other engines say otherwise.
 */
final class WrongSideFinder {
  private static final Duration BUDGET = Duration.ofSeconds(15);
  private static final int OBJECTS = 10;
  private static final int NEARLY_ALL = 7;
  private static final int MOST_NAMED = 3;

  private final Interventions trials;
  private final Referees referees;
  private final Observation finding;
  private final Contrast contrast;
  private final List<Rerun> reruns = new ArrayList<>();

  private record Rerun(SideName side, Intervention how, Outcome answer) {}

  WrongSideFinder(Interventions trials, Referees referees) {
    this.referees = referees;
    this.trials = trials;
    this.finding = trials.finding();
    this.contrast = finding.experiment().last().contrast();
  }

  /**
   * An intermittent fault changes its answer by chance, so only one that is {@code steady} is run
   * again.
   */
  Ruling find(boolean steady) {
    Optional<Ruling> quick = withoutReruns();
    if (quick.isPresent()) {
      return quick.get();
    } else if (contrast == Contrast.PREDICTION) {
      return ofPrediction(steady);
    }
    Ruling own =
        steady
            ? byReruns()
            : new Ruling(
                WrongSide.UNKNOWN,
                "The difference does not show on every run, so running it in other ways would prove"
                    + " nothing.");
    return referees.byOtherEngines(finding).map(own::and).orElse(own);
  }

  /** The SELECT that predicts a write is the simpler of the two, but it has a plan too. */
  private Ruling ofPrediction(boolean steady) {
    return trials.dialect().simplifyingSwitches().stream()
        .map(Intervention.SwitchOff::new)
        .filter(
            off ->
                steady && trials.isAnswerOf(SideName.EQUIVALENT, trials.answer(off, SideName.BASE)))
        .findFirst()
        .map(
            off ->
                new Ruling(
                    WrongSide.BASE,
                    "The SELECT that computes what the statement must do gives the other side's"
                        + " answer with "
                        + off.name()
                        + "."))
        .orElse(
            new Ruling(
                WrongSide.EQUIVALENT,
                "The base side only computes with a SELECT what the statement must do."));
  }

  /** What can be said without running anything more on the build under test. */
  Optional<Ruling> withoutReruns() {
    return finding.differ().isFault() || finding.kind() == Difference.HANG
        ? evident().map(this::withOtherSideChecked)
        : referees.byOtherBuilds(finding).or(this::evident);
  }

  /** The bug that makes one side fail may also make the other give wrong rows. */
  private Ruling withOtherSideChecked(Ruling failing) {
    boolean answered =
        finding.base() instanceof Outcome.Rows || finding.equivalent() instanceof Outcome.Rows;
    return !answered || finding.kind() == Difference.HANG
        ? failing
        : referees
            .byOtherBuilds(finding)
            .filter(other -> other.side() != failing.side())
            .map(other -> new Ruling(WrongSide.BOTH, failing.and(other).evidence()))
            .orElse(failing);
  }

  private Ruling byReruns() {
    runInterventions();
    WrongSide side = verdict();
    return side == WrongSide.UNKNOWN
            && Sequences.all(reruns, rerun -> trials.isAnswerOf(rerun.side(), rerun.answer()))
        ? byOtherObjects()
        : new Ruling(side, evidence());
  }

  private Optional<Ruling> evident() {
    Optional<Outcome.Failure> failure = finding.differ().failure();
    WrongSide failing =
        failure.equals(Optional.of(finding.base())) ? WrongSide.BASE : WrongSide.EQUIVALENT;
    if ((finding.base().isFault() && finding.equivalent().isFault()) || faultsBeforeItsTwinRuns()) {
      return Optional.of(
          new Ruling(
              WrongSide.BOTH,
              "Both sides crash or have an internal error, which is always a bug."));
    } else if (finding.differ().isFault()) {
      return Optional.of(new Ruling(failing, "A crash or an internal error is always a bug."));
    } else if (contrast == Contrast.PREDICTION) {
      return Optional.empty();
    } else if (failure.isPresent() && contrast != Contrast.SAME_WRITE) {
      return Optional.of(
          new Ruling(failing, "The other side runs the same statements without an error."));
    } else if (finding.kind() == Difference.OBJECT) {
      return Optional.of(
          new Ruling(WrongSide.EQUIVALENT, "The base side gives the rows that were inserted."));
    }
    return Optional.empty();
  }

  /** One side failed so badly that the other, which has the very same statements, was not run. */
  private boolean faultsBeforeItsTwinRuns() {
    Experiment experiment = finding.experiment();
    return finding.differ().isFault()
        && !trials.build().databases().hasTwoBuilds()
        && List.of(finding.base(), finding.equivalent()).contains(Outcome.Failure.NOT_RUN)
        && experiment.script(SideName.BASE).equals(experiment.script(SideName.EQUIVALENT))
        && experiment
            .last()
            .asked(SideName.BASE)
            .equals(experiment.last().asked(SideName.EQUIVALENT));
  }

  private void runInterventions() {
    Dialect dialect = trials.dialect();
    List<Intervention> all =
        new ArrayList<>(Intervention.restatements(finding.experiment(), dialect));
    if (!dialect.optimiserOff().isEmpty()) {
      all.add(new Intervention.OptimiserOff(dialect.optimiserOff()));
    }
    all.addAll(Sequences.map(dialect.simplifyingSwitches(), Intervention.SwitchOff::new));
    long deadline = System.nanoTime() + BUDGET.toNanos();
    for (SideName side : SideName.values()) {
      for (Intervention how : all) {
        if (System.nanoTime() - deadline < 0
            && trials.answer(how, side) instanceof Outcome.Rows rows) {
          reruns.add(new Rerun(side, how, rows));
        }
      }
    }
    trials.build().forget();
  }

  private WrongSide verdict() {
    List<SideName> cured =
        changedSides(
            Sequences.filter(reruns, rerun -> !(rerun.how() instanceof Intervention.Restated)));
    Optional<Outcome> byParts = answerByParts();
    if (byParts.isPresent()) {
      List<SideName> wrong =
          Sequences.filter(
              List.of(SideName.values()), side -> !trials.isAnswerOf(side, byParts.get()));
      // The parts may share the fault, as when each of them needs the same join.
      return !wrong.containsAll(cured) && cured.size() == 1
          ? WrongSide.UNKNOWN
          : wrong.size() == 2 ? WrongSide.BOTH : WrongSide.of(wrong.get(0));
    }
    // Where the sides are two forms of one query, either changes its answer when it is put in the
    // other's form.
    List<SideName> wrong = contrast.isRewritten() ? cured : changedSides(reruns);
    return wrong.size() == 1 ? WrongSide.of(wrong.get(0)) : WrongSide.UNKNOWN;
  }

  /**
   * The answer that both sides give when the query is evaluated in parts. The parts still contain
   * an expression that the base side has replaced. If {@code EXISTS (q)} is wrong wherever it
   * stands, they would outvote a right {@code count(*) > 0}, so their agreement with the equivalent
   * side does not count then.
   */
  private Optional<Outcome> answerByParts() {
    List<Rerun> parts =
        Sequences.filter(
            reruns, rerun -> rerun.how() instanceof Intervention.Restated form && form.inParts());
    return parts.stream()
        .map(Rerun::answer)
        .findFirst()
        .filter(
            first ->
                parts.stream().map(Rerun::side).distinct().count() == 2
                    && Sequences.all(parts, part -> trials.agree(part.answer(), first)))
        .filter(
            first ->
                contrast != Contrast.REPLACED_EXPRESSION
                    || !trials.isAnswerOf(SideName.EQUIVALENT, first));
  }

  /** The sides that give the other side's answer in any of these runs. */
  private List<SideName> changedSides(List<Rerun> runs) {
    return runs.stream()
        .filter(rerun -> trials.isAnswerOf(rerun.side().other(), rerun.answer()))
        .map(Rerun::side)
        .distinct()
        .toList();
  }

  /**
   * If no answer changes, the query runs on other objects over the same rows. A side is wrong if
   * nearly all of them contradict it and none agrees with it. A mere majority may share a fault of
   * the plain tables.
   */
  private Ruling byOtherObjects() {
    Experiment experiment = finding.experiment();
    if (ObjectLayout.builders(experiment).isEmpty()
        || experiment.sameObjects()
        || experiment.data().isBig()) {
      return new Ruling(WrongSide.UNKNOWN, evidence());
    }
    Multiset<SideName> agreeing = HashMultiset.create();
    for (int i = 0; i < OBJECTS; i++) {
      Outcome answer =
          trials
              .build()
              .answer(ObjectLayout.withOtherObjects(experiment, new Seed(i)), SideName.EQUIVALENT);
      Stream.of(SideName.values())
          .filter(side -> trials.isAnswerOf(side, answer))
          .forEach(agreeing::add);
    }
    trials.build().forget();
    return new Ruling(
        Stream.of(SideName.values())
            .filter(side -> agreeing.count(side.other()) >= NEARLY_ALL && agreeing.count(side) == 0)
            .map(WrongSide::of)
            .findFirst()
            .orElse(WrongSide.UNKNOWN),
        Sequences.concat(
            evidence(),
            List.of(
                String.format(
                    "The query ran on %d other objects with the same rows: %d gave the base side's"
                        + " answer, and %d the equivalent side's.",
                    OBJECTS, agreeing.count(SideName.BASE), agreeing.count(SideName.EQUIVALENT)))));
  }

  private List<String> evidence() {
    return reruns.isEmpty()
        ? List.of("There is no other way to run the query on this engine.")
        : Sequences.map(List.of(SideName.values()), this::evidence);
  }

  private String evidence(SideName side) {
    List<Rerun> own = Sequences.filter(reruns, rerun -> rerun.side() == side);
    List<String> cures =
        own.stream()
            .filter(rerun -> trials.isAnswerOf(side.other(), rerun.answer()))
            .map(rerun -> rerun.how().name())
            .distinct()
            .toList();
    boolean unchanged = Sequences.all(own, rerun -> trials.isAnswerOf(side, rerun.answer()));
    return "The "
        + Words.of(side)
        + " side ran "
        + Words.count(own.size(), "more time")
        + ", each with an optimisation off or its query rewritten. "
        + (unchanged
            ? "Its answer never changed."
            : cures.isEmpty()
                ? "Its answer changed, but never to the other side's."
                : "It gave the other side's answer with "
                    + Words.listed(cures.stream().limit(MOST_NAMED).toList())
                    + (cures.size() > MOST_NAMED ? ", among others." : "."));
  }
}
