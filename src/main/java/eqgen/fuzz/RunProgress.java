package eqgen.fuzz;

import eqgen.core.Bundle;
import eqgen.core.CannotTestException;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.finding.FindingGroup;
import eqgen.finding.Findings;
import eqgen.finding.KnownFindings;
import eqgen.finding.Triage;
import eqgen.fuzz.focus.Focus;
import eqgen.input.fuzz.GeneratorFailure;
import eqgen.probe.CapabilityProbe;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a run has come to so far. It tells the listener, and stops a run that gets nowhere. Safe for
 * any thread.
 */
final class RunProgress implements Triage.Listener {
  private static final int FAILED_BUILDS = 10;
  private static final int GENERATOR_FAILURES = 5;
  private static final int ENOUGH_QUERIES = 500;

  private final RunContext context;
  private final Findings findings;
  private final KnownFiles known;
  private final RunListener listener;
  private final long start;
  private final RunCounts total = new RunCounts();
  private final CorpusCounts corpus;
  private @Nullable Triage triage;
  private @Nullable Focus focus;
  private String version = "";
  private List<Summary.Omitted> omitted = List.of();
  private int failedInARow;
  private int generatorFailuresInARow;
  private boolean failuresNoted;
  private boolean ended;

  RunProgress(
      RunContext context, Findings findings, KnownFiles known, RunListener listener, long start) {
    this.context = context;
    this.findings = findings;
    this.known = known;
    this.listener = listener;
    this.start = start;
    this.corpus = new CorpusCounts(context.sources().listedQueries());
  }

  CorpusCounts corpus() {
    return corpus;
  }

  synchronized void reached(String engineVersion) {
    version = engineVersion;
  }

  /** The engine has been probed, and the rounds begin. */
  synchronized void began(
      CapabilityProbe.Result capabilities, Triage triage, @Nullable Focus focus) {
    this.focus = focus;
    omitted =
        capabilities.omitted().entrySet().stream()
            .map(
                entry ->
                    new Summary.Omitted(
                        entry.getKey(),
                        entry.getValue().statement(),
                        entry.getValue().failure().firstLine()))
            .toList();
    this.triage = triage;
  }

  /** Why the run proves nothing, if it compared too few queries or never reached its focus. */
  synchronized Optional<CannotTestException> emptiness() {
    if (focus != null && focus.plansChanged() == 0 && total.pass() > 0) {
      return Optional.of(
          new CannotTestException(
              focus.target().name()
                  + " changed none of "
                  + focus.queries()
                  + " plans, so it was not tested"
                  + (focus.queries() == 0
                      ? "; does the dialect's plans.detail work on this build?"
                      : "")));
    }
    String lastError = total.lastError().isEmpty() ? "" : "; the last error: " + total.lastError();
    long compared = total.pass() + total.findings();
    long needed = context.options().gate().minQueries();
    if (compared > 0 && compared < needed) {
      return Optional.of(
          new CannotTestException(
              "only " + compared + " queries were compared, and --min-queries asks for " + needed));
    }
    return compared > 0
        ? Optional.empty()
        : Optional.of(
            new CannotTestException(
                "no query was compared"
                    + total.commonFailure().map(failure -> ": " + failure).orElse(lastError)));
  }

  synchronized void generatorFailed(long round, GeneratorFailure failure) {
    RunCounts counts = new RunCounts();
    counts.countGeneratorFailure(String.valueOf(failure.getMessage()));
    total.add(counts);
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

  synchronized void count(long round, Seed seed, RunCounts counts) {
    total.add(counts);
    generatorFailuresInARow = 0;
    noteIfNearlyAllFail(ENOUGH_QUERIES);
    if (counts.rounds() > 0) {
      listener.roundEnded(round, seed, counts);
    }
    failedInARow = counts.discarded().isEmpty() ? 0 : failedInARow + 1;
    if (failedInARow == FAILED_BUILDS) {
      throw new CannotTestException(
          FAILED_BUILDS
              + " rounds in a row would not build; the last error: "
              + counts.lastError());
    }
  }

  synchronized void note(String label, String text) {
    listener.note(label, text);
  }

  @Override
  public synchronized void serverDied(long round) {
    report();
    note("server", "it died in round " + round + "; waiting for it to come back");
  }

  @Override
  public synchronized void found(FindingGroup group) {
    report();
    listener.found(group);
    if (!group.known() && context.options().gate().failFast()) {
      context.abort();
    }
  }

  synchronized void report() {
    if (!ended) {
      listener.progress(summary(), findings.groups(), false);
    }
  }

  synchronized void end() {
    ended = true;
    noteIfNearlyAllFail(1);
    Map<String, Long> mutants = total.mutants();
    if (!mutants.isEmpty()) {
      note(
          "mutants",
          mutants.getOrDefault("run", 0L)
              + " run, "
              + mutants.getOrDefault("valid", 0L)
              + " of them valid");
    }
    context.sources().refusals().forEach(refusal -> note("refused", refusal));
    listener.progress(summary(), findings.groups(), true);
  }

  synchronized Summary summary() {
    Map<String, Long> oracles = total.oracles();
    context.options().generation().oracles().forEach(name -> oracles.putIfAbsent(name, 0L));
    return new Summary(
        Summary.FORMAT,
        Bundle.version(),
        context.options().describe(),
        context.dialect().name(),
        version,
        context.options().generation().seed(),
        Summary.millis((System.nanoTime() - start) / 1e9),
        Summary.millis(triage == null ? 0 : triage.seconds()),
        total.rounds(),
        total.queries(),
        total.pass(),
        total.skipped(),
        total.nonEmpty(),
        oracles,
        total.writes(),
        total.mutants(),
        total.skips(),
        total.skipDetails(),
        total.builders(),
        total.discarded(),
        Sequences.map(omitted, Summary.Omitted::feature),
        omitted,
        findings.unconfirmed(),
        findings.unexamined(),
        known.files(KnownFindings.Status.FIXED),
        known.files(KnownFindings.Status.FAILS),
        known.files(KnownFindings.Status.PASSES),
        findings.groups().stream().map(Summary.Entry::of).toList(),
        corpus.all(),
        focus == null
            ? null
            : new Summary.FocusCounts(
                focus.target().name(), focus.queries(), focus.plansChanged()));
  }
}
