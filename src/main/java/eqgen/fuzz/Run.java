package eqgen.fuzz;

import eqgen.core.CannotTestException;
import eqgen.core.TextFiles;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.engine.Ticker;
import eqgen.finding.FindingFile;
import eqgen.finding.Findings;
import eqgen.finding.Suspect;
import eqgen.finding.Triage;
import eqgen.finding.Writeup;
import eqgen.generator.GeneratorFailure;
import eqgen.lab.Lab;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** A fuzzing run: surveys the engine, then shares the rounds out until it is done or stopped. */
public final class Run {
  private static final Duration HEAD_START = Duration.ofSeconds(2);

  private final Setup setup;
  private final Options options;
  private final Dialect dialect;
  private final Crew crew;
  private final Path folder;
  private final Ledger ledger;
  private final long start;
  private final Findings findings;

  private final CompletableFuture<Boolean> firstRound = new CompletableFuture<>();
  private final KnownFiles known;

  /** {@code start} is when the command began, by {@link System#nanoTime}. */
  public Run(
      Setup setup,
      Map<String, FindingFile> knownFiles,
      Path folder,
      RunListener listener,
      long start) {
    this.setup = setup;
    this.options = setup.options();
    this.dialect = setup.dialect();
    this.crew = setup.crew();
    this.folder = folder;

    this.start = start;
    this.findings = new Findings(folder, options.replayCommand());
    this.known = new KnownFiles(knownFiles, dialect);
    this.ledger = new Ledger(setup, findings, known, listener, start);
  }

  /**
   * Runs until the options say so or the crew is aborted.
   *
   * @throws CannotTestException if it could not test, and has no new finding to show
   */
  public Summary run() {
    Future<?> ticking = Ticker.every(Duration.ofSeconds(1), ledger::report);
    Duration duration = options.extent().duration();
    if (duration != null) {
      CompletableFuture.delayedExecutor(
              duration.toNanos() - (System.nanoTime() - start), TimeUnit.NANOSECONDS)
          .execute(setup::abort);
    }
    CannotTestException obstacle = null;
    try {
      fuzz();
    } catch (Lab.Aborted e) {
      // Time is up, or the user has stopped the run.
      ticking.cancel(false);
    } catch (CannotTestException e) {
      obstacle = e;
    } finally {
      ticking.cancel(false);
      ledger.end();
    }
    Summary summary = ledger.summary();
    obstacle = obstacle == null ? ledger.emptiness().orElse(null) : obstacle;
    if (obstacle != null && summary.newFindings() == 0) {
      throw obstacle;
    } else if (obstacle != null) {
      ledger.note("stopped", String.valueOf(obstacle.getMessage()));
    }
    return summary;
  }

  private void fuzz() {
    List<String> versions = crew.version();
    String version = versions.get(0);
    ledger.reached(version);
    ledger.note(
        "engine",
        dialect.name() + " " + version + (versions.size() > 1 ? " (" + versions.get(1) + ")" : ""));
    ledger.note("run dir", folder.toString());
    ledger.note(
        "seed",
        String.format(
            "%1$d (rerun with --seed %1$d to replay this sequence)", options.generation().seed()));
    Survey.Result survey = setup.survey();
    Rounds rounds = new Rounds(survey.dialect(), options.generation(), setup.sources());
    describe(survey, rounds);
    Writeup writeup = new Writeup(survey.dialect(), version, options.command());
    Triage examiner =
        new Triage(
            writeup, findings, lab -> known.await(lab, ledger::note), ledger, crew.size(), start);
    ledger.began(survey, examiner);
    Agenda agenda = new Agenda(rounds, options, writeup, crew.threads());
    crew.onEach(
        lab -> {
          if (lab.equals(crew.first())) {
            for (int i = 0; i < survey.faults().size(); i++) {
              Suspect.Seen fault = survey.faults().get(i);
              examiner.examine(
                  lab, fault.suspect(), fault.verdict(), new Triage.Place(0, "survey" + i));
            }
          } else {
            // Starting a JVM takes the processor that the first round, still cold, has most use
            // for.
            firstRound
                .completeOnTimeout(false, HEAD_START.toMillis(), TimeUnit.MILLISECONDS)
                .join();
          }
          work(agenda, lab, survey.dialect(), examiner);
        });
  }

  private void work(Agenda agenda, Lab lab, Dialect surveyed, Triage examiner) {
    for (Optional<Agenda.Turn> turn = agenda.take(lab); turn.isPresent(); turn = agenda.take(lab)) {
      try {
        Agenda.Prepared prepared = turn.get().prepared().get();
        if (firstRound.isDone()) {
          agenda.prepareAnother(lab);
        }
        round(prepared, lab, surveyed, examiner);
      } catch (GeneratorFailure e) {
        lab.checkNotAborted();
        ledger.generatorFailed(turn.get().number(), e);
      }
      firstRound.complete(true);
      // None of our own files passes on the bundled build, so they wait until a finding needs them.
      if (!setup.isBundled() || !options.known().isEmpty()) {
        known.replay(lab, ledger::note);
      }
    }
  }

  private void describe(Survey.Result survey, Rounds rounds) {
    Options.Budget budget = options.generation().budget();
    ledger.note("catalog", setup.sources().describeData());
    ledger.note(
        "schedule",
        (budget.seconds() == null ? rounds.queries() + " queries" : budget.seconds() + " s")
            + " a round"
            + (budget.schedule() ? ", more for deeper objects" : ""));
    setup
        .sources()
        .corpus()
        .ifPresent(
            corpus ->
                ledger.note(
                    "corpus",
                    corpus.size()
                        + " queries; "
                        + Words.count(corpus.refused(), "other statement")
                        + " skipped, never run"));
    if (!survey.omitted().isEmpty()) {
      ledger.note("omitted", String.join(", ", survey.omitted().keySet()));
    }
    if (survey.dialect().builders().stream().noneMatch(recipe -> recipe.weight() > 0)) {
      throw new CannotTestException(
          "no builder will build; the last error: "
              + survey.omitted().entrySet().stream()
                  .reduce((earlier, later) -> later)
                  .orElse(Map.entry("", "none"))
                  .getValue());
    }
  }

  private void round(Agenda.Prepared prepared, Lab lab, Dialect surveyed, Triage examiner) {
    Rounds.Plan plan = prepared.plan();
    Path file = folder.resolve("round" + plan.number() + ".log");
    Tally tally = new Tally();
    try (RoundLog log = new RoundLog(file)) {
      log.write(prepared.logHeading());
      new Round(plan, surveyed, lab, examiner, log, tally).run(prepared.batches());
    } finally {
      boolean filed = findings.groups().stream().anyMatch(group -> group.round() == plan.number());
      if (!options.keepAllLogs() && !filed) {
        TextFiles.delete(file);
      }
      ledger.count(plan, tally);
    }
  }
}
