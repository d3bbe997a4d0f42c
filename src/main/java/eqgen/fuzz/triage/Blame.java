package eqgen.fuzz.triage;

import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.SideName;
import eqgen.experiment.Verdict;
import eqgen.experiment.worker.WorkerClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An optimiser switch that makes a difference vanish, and whose answer it changes. */
record Blame(String name, String side) {
  private static final Duration BUDGET = Duration.ofSeconds(30);
  private static final String BASE = "base";
  private static final String EQUIVALENT = "equivalent";

  @Override
  public String toString() {
    return name + " (changes the " + side + " answer)";
  }

  /** Tries each switch on both sides, in the dialect's order. */
  static List<Blame> of(Dialect dialect, WorkerClient worker, Suspect.Seen finding) {
    Suspect suspect = finding.suspect();
    Dialect.Switch alreadyOff = suspect.sides().switchedOff();
    if (alreadyOff != null) {
      // Reduction could not do without it, so it is all that stands between the sides.
      return List.of(new Blame(alreadyOff.name(), BASE));
    }
    List<Blame> blamed = new ArrayList<>();

    long deadline = System.nanoTime() + BUDGET.toNanos();
    for (Dialect.Switch option : dialect.switches()) {
      if (System.nanoTime() - deadline > 0
          || worker.ensure(SideName.BASE, suspect.baseScript(dialect.literals())).isPresent()
          || worker.ensure(SideName.EQUIVALENT, suspect.equivalentScript()).isPresent()) {
        break;
      }
      // A fault that reads stray memory may miss a run by chance, so a cure must work twice.
      cure(dialect, worker, finding, option)
          .flatMap(first -> cure(dialect, worker, finding, option))
          .ifPresent(blamed::add);
    }
    worker.forget();
    return blamed;
  }

  private static Optional<Blame> cure(
      Dialect dialect, WorkerClient worker, Suspect.Seen finding, Dialect.Switch option) {
    Suspect suspect = finding.suspect();
    Outcome base = answer(worker, SideName.BASE, option, suspect, dialect.limits().timeout());
    Outcome equivalent =
        answer(worker, SideName.EQUIVALENT, option, suspect, dialect.limits().timeout());
    if (!agree(suspect, base, equivalent)) {
      return Optional.empty();
    }
    boolean baseStays = agree(suspect, base, finding.verdict().base());
    boolean equivalentStays = agree(suspect, equivalent, finding.verdict().equivalent());
    return Optional.of(
        new Blame(
            option.name(),
            baseStays ? EQUIVALENT : equivalentStays ? BASE : BASE + " and the " + EQUIVALENT));
  }

  private static Outcome answer(
      WorkerClient worker,
      SideName side,
      Dialect.Switch option,
      Suspect suspect,
      Duration timeout) {
    worker.ask(side, option.off(), timeout);
    Outcome outcome = worker.ask(side, suspect.query().sql(), timeout);
    if (!outcome.isFault()) {
      worker.ask(side, option.on(), timeout);
    }
    return outcome;
  }

  private static boolean agree(Suspect suspect, Outcome left, Outcome right) {
    return Comparison.of(suspect.query().question(), left, right) instanceof Verdict.Pass;
  }
}
