package eqgen.fuzz;

import eqgen.core.Bundle;
import eqgen.core.CannotTestException;
import eqgen.core.TextFiles;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.engine.Ticker;
import eqgen.finding.FindingFile;
import eqgen.finding.Findings;
import eqgen.finding.Group;
import eqgen.finding.Suspect;
import eqgen.finding.Triage;
import eqgen.finding.Writeup;
import eqgen.generator.GeneratorFailure;
import eqgen.lab.Lab;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A fuzzing run: surveys the engine, then shares the rounds out until it is done or stopped. */
public final class Run implements Triage.Listener {
  private static final int FAILED_BUILDS = 10;
  private static final int GENERATOR_FAILURES = 5;
  private static final int ENOUGH_QUERIES = 500;
  private static final Duration HEAD_START = Duration.ofSeconds(2);

  private final Setup setup;
  private final Options options;
  private final Dialect dialect;
  private final Crew crew;
  private final Path folder;
  private final RunListener listener;
  private final long start;
  private final Findings findings;
  private final Tally total = new Tally();
  private final AtomicLong nextRound = new AtomicLong();
  private final CompletableFuture<Boolean> firstRound = new CompletableFuture<>();
  private final KnownFiles known;
  private @Nullable Triage triage;
  private String version = "";
  private List<String> omitted = List.of();
  private int failedInARow;
  private int generatorFailuresInARow;
  private boolean failuresNoted;
  private boolean ended;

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
    this.listener = listener;
    this.start = start;
    this.findings = new Findings(folder, options.replayCommand());
    this.known = new KnownFiles(knownFiles, dialect, this::note);
  }

  /**
   * Runs until the options say so or the crew is aborted.
   *
   * @throws CannotTestException if it could not test, and has no new finding to show
   */
  public Summary run() {
    Future<?> ticking = Ticker.every(Duration.ofSeconds(1), this::report);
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
      end();
    }
    Summary summary = summary();
    if (obstacle == null && summary.pass() + total.findings() == 0) {
      obstacle =
          new CannotTestException(
              "no query was compared"
                  + total
                      .commonFailure()
                      .map(failure -> ": " + failure)
                      .orElse(
                          total.lastError().isEmpty()
                              ? ""
                              : "; the last error: " + total.lastError()));
    }
    if (obstacle != null && summary.newFindings() == 0) {
      throw obstacle;
    } else if (obstacle != null) {
      listener.note("stopped", String.valueOf(obstacle.getMessage()));
    }
    return summary;
  }

  private void fuzz() {
    List<String> versions = crew.version();
    version = versions.get(0);
    note(
        "engine",
        dialect.name() + " " + version + (versions.size() > 1 ? " (" + versions.get(1) + ")" : ""));
    note("run dir", folder.toString());
    note(
        "seed",
        String.format(
            "%1$d (rerun with --seed %1$d to replay this sequence)", options.generation().seed()));
    Survey.Result survey = setup.survey();
    Rounds rounds = new Rounds(survey.dialect(), options.generation(), setup.sources());
    describe(survey, rounds);
    Writeup writeup = new Writeup(survey.dialect(), version, options.command());
    Triage examiner = new Triage(writeup, findings, known::await, this, crew.size(), start);
    triage = examiner;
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
          for (OptionalLong number = takeRound(); number.isPresent(); number = takeRound()) {
            try {
              round(rounds.plan(number.getAsLong(), lab), lab, writeup, examiner);
            } catch (GeneratorFailure e) {
              lab.checkNotAborted();
              generatorFailed(number.getAsLong(), e);
            }
            firstRound.complete(true);
            known.replay(lab);
          }
        });
  }

  private void describe(Survey.Result survey, Rounds rounds) {
    Options.Budget budget = options.generation().budget();
    note("catalog", setup.sources().describeData());
    note(
        "schedule",
        (budget.seconds() == null ? rounds.queries() + " queries" : budget.seconds() + " s")
            + " a round"
            + (budget.schedule() ? ", more for deeper objects" : ""));
    setup
        .sources()
        .corpus()
        .ifPresent(
            corpus ->
                note(
                    "corpus",
                    corpus.size()
                        + " queries; "
                        + Words.count(corpus.refused(), "other statement")
                        + " skipped, never run"));
    omitted = List.copyOf(survey.omitted().keySet());
    if (!omitted.isEmpty()) {
      note("omitted", String.join(", ", omitted));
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

  private OptionalLong takeRound() {
    long index = nextRound.getAndIncrement();
    Long only = options.extent().only();
    Long rounds = options.extent().rounds();
    if (only != null) {
      return index == 0 ? OptionalLong.of(only) : OptionalLong.empty();
    }
    long round = options.extent().shard().round(index);
    return rounds == null || round < rounds ? OptionalLong.of(round) : OptionalLong.empty();
  }

  private void round(Rounds.Plan plan, Lab lab, Writeup writeup, Triage examiner) {
    Path file = folder.resolve("round" + plan.number() + ".log");
    Tally tally = new Tally();
    try (RoundLog log = new RoundLog(file)) {
      log.begin(plan, writeup);
      new Round(plan, writeup.dialect(), lab, examiner, log, tally).run();
    } finally {
      boolean filed = findings.groups().stream().anyMatch(group -> group.round() == plan.number());
      if (!options.keepAllLogs() && !filed) {
        TextFiles.delete(file);
      }
      count(plan, tally);
    }
  }

  private synchronized void generatorFailed(long round, GeneratorFailure failure) {
    Tally tally = new Tally();
    tally.countGeneratorFailure(String.valueOf(failure.getMessage()));
    total.add(tally);
    note("generator", "round " + round + " is lost: " + failure.getMessage());
    if (++generatorFailuresInARow == GENERATOR_FAILURES) {
      throw new CannotTestException(
          "the generator failed in "
              + GENERATOR_FAILURES
              + " rounds in a row: "
              + failure.getMessage());
    }
  }

  /** Said once: as soon as enough queries have shown it, or else at the end. */
  private void noteIfNearlyAllFail(long enough) {
    if (!failuresNoted && total.queries() >= enough) {
      total
          .commonFailure()
          .ifPresent(
              failure -> {
                failuresNoted = true;
                note("warning", failure);
              });
    }
  }

  private synchronized void count(Rounds.Plan plan, Tally tally) {
    total.add(tally);
    generatorFailuresInARow = 0;
    noteIfNearlyAllFail(ENOUGH_QUERIES);
    if (tally.rounds() > 0) {
      listener.roundEnded(plan.number(), plan.seed(), tally);
    }
    failedInARow = tally.discarded().isEmpty() ? 0 : failedInARow + 1;
    if (failedInARow == FAILED_BUILDS) {
      throw new CannotTestException(
          FAILED_BUILDS + " rounds in a row would not build; the last error: " + tally.lastError());
    }
  }

  private synchronized void note(String label, String text) {
    listener.note(label, text);
  }

  @Override
  public synchronized void serverDied(long round) {
    report();
    note("server", "it died in round " + round + "; waiting for it to come back");
  }

  @Override
  public synchronized void found(Group group) {
    report();
    listener.found(group);
  }

  private synchronized void report() {
    if (!ended) {
      listener.progress(summary(), findings.groups(), false);
    }
  }

  private synchronized void end() {
    ended = true;
    noteIfNearlyAllFail(1);
    setup.sources().refusals().forEach(refusal -> note("refused", refusal));
    listener.progress(summary(), findings.groups(), true);
  }

  private synchronized Summary summary() {
    return new Summary(
        Summary.FORMAT,
        Bundle.version(),
        options.describe(),
        dialect.name(),
        version,
        options.generation().seed(),
        Summary.millis((System.nanoTime() - start) / 1e9),
        Summary.millis(triage == null ? 0 : triage.seconds()),
        total.rounds(),
        total.queries(),
        total.pass(),
        total.skipped(),
        total.nonEmpty(),
        total.skips(),
        total.builders(),
        total.discarded(),
        omitted,
        findings.unconfirmed(),
        known.fixed(),
        findings.groups().stream().map(Summary.Entry::of).toList());
  }
}
