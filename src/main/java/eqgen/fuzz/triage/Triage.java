package eqgen.fuzz.triage;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.Observation;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.WorkerClient;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;

/** Takes a difference through confirm, reduce, blame and group. One serves all threads of a run. */
public final class Triage {
  /** Likely repeats are reduced only while triage has had less than this share of the time. */
  private static final double SAMPLING_SHARE = 0.18;

  /** Triage has this long whatever its share, so that a short run reduces all that it finds. */
  private static final Duration ALLOWANCE = Duration.ofSeconds(15);

  private final FindingWriter writer;
  private final Findings findings;
  private final KnownSource known;
  private final Listener listener;
  private final ServerDeaths serverDeaths;
  private final int jobs;
  private final long start;
  private final AtomicLong spentNanos = new AtomicLong();

  /** Hears what cannot wait for the end of the run. */
  public interface Listener {
    /** The first finding of a cause. */
    void found(FindingGroup group);

    void serverDied(long round);
  }

  /** The known findings; they are replayed on the given worker unless another has begun that. */
  public interface KnownSource {
    KnownFindings await(WorkerClient worker);
  }

  /** Where in the run a difference was seen; {@code name} is unique to it. */
  public record Place(long round, String name) {}

  /** {@code start} is the run's, by {@link System#nanoTime}. */
  public Triage(
      FindingWriter writer,
      Findings findings,
      KnownSource known,
      Listener listener,
      int jobs,
      long start) {
    this.writer = writer;
    this.findings = findings;
    this.known = known;
    this.listener = listener;
    this.serverDeaths = new ServerDeaths(findings);
    this.jobs = jobs;
    this.start = start;
  }

  /** Returns whether it is a finding. The worker's databases are not left as they were. */
  public boolean examine(WorkerClient worker, Observation suspect, Place place) {
    if (!suspect.differ().failure().equals(Optional.of(Outcome.Failure.SERVER_DIED))) {
      return examineOne(worker, suspect, place);
    }
    int outage = worker.lastOutage();
    FindingFile inFlight =
        writer.alone(
            suspect,
            place.round(),
            Map.of(
                Replay.INTERMITTENT,
                "the server died with this statement in flight, but it has not been seen to do so"
                    + " again"));
    boolean first =
        serverDeaths.report(outage, inFlight, place.round(), (System.nanoTime() - start) / 1e9);
    if (first) {
      listener.serverDied(place.round());
    }
    // Another worker could not go on replaying the known files once this one has the server.
    known.await(worker);
    boolean guilty = worker.alone(() -> examineOne(worker, suspect, place));
    if (guilty) {
      serverDeaths.explained(outage);
    }
    return guilty || first;
  }

  private boolean examineOne(WorkerClient worker, Observation suspect, Place place) {
    long began = System.nanoTime();
    try {
      Reproducer reproducer = new Reproducer(writer.dialect(), worker, suspect.kind());
      Optional<String> objection = reproducer.unproven(suspect);
      if (objection.isPresent()) {
        return turnDown(suspect, place, objection.get());
      }
      Cause widest = Cause.widest(suspect, writer.dialect());
      Optional<String> repeat = findings.likelyGroup(widest);
      if (repeat.isPresent()
          && spentNanos.get()
              > Math.max((double) ALLOWANCE.toNanos(), SAMPLING_SHARE * jobs * (began - start))) {
        findings.hit(repeat.get());
        return true;
      }
      Confirmer.Result result =
          new Confirmer(reproducer, writer.dialect().limits().timeout()).confirm(suspect);
      if (result instanceof Confirmer.TurnedDown turnedDown) {
        return turnDown(suspect, place, turnedDown.reason());
      }
      file(
          worker,
          reproducer,
          ((Confirmer.Confirmed) result).seen(),
          place,
          widest,
          repeat,
          (began - start) / 1e9);
      return true;
    } catch (WorkerClient.Aborted e) {
      return turnDown(suspect, place, "the run ended before it was confirmed");
    } finally {
      spentNanos.addAndGet(System.nanoTime() - began);
    }
  }

  private boolean turnDown(Observation suspect, Place place, String reason) {
    findings.turnDown(
        place.name(), writer.alone(suspect, place.round(), Map.of("unconfirmed", reason)), reason);
    return false;
  }

  private void file(
      WorkerClient worker,
      Reproducer reproducer,
      Observation confirmed,
      Place place,
      Cause widest,
      Optional<String> repeat,
      double seconds) {
    String unreduced = "unreduced-" + place.name();
    FindingFile whole = writer.of(confirmed, place.round(), Map.of());
    findings.add(new FindingGroup(unreduced, whole, false, 1, place.round(), seconds));
    Set<Cause> open;
    FindingFile file;
    try {
      open = known.await(worker).open();
      if (open.stream().anyMatch(widest::includes)) {
        findings.markKnown(unreduced);
      }
      file = reduced(worker, reproducer, confirmed, place);
    } catch (WorkerClient.Aborted e) {
      // The run is over. What was only a sample of a group's repeats is not left as a finding.
      repeat.ifPresent(id -> findings.remove(unreduced));
      repeat.ifPresent(findings::hit);
      return;
    }
    Cause cause = Cause.of(file);
    FindingGroup group =
        new FindingGroup(cause.id(), file, open.contains(cause), 1, place.round(), seconds);
    boolean isNew = findings.add(group);
    findings.remove(unreduced);
    findings.learn(
        new Cause(
            widest.kind(),
            widest.error(),
            "",
            new TreeSet<>(Sets.intersection(widest.features(), cause.features()))),
        group.id());
    if (isNew) {
      listener.found(group);
    }
  }

  private FindingFile reduced(
      WorkerClient worker, Reproducer reproducer, Observation confirmed, Place place) {
    Dialect dialect = writer.dialect();
    Observation small = new FindingReduction(dialect, reproducer, confirmed).reduce();
    Map<String, String> notes = new HashMap<>();
    boolean steady = reproducer.isSteady(small.experiment());
    // Any switch may seem to cure what comes and goes by itself, so it must show afterwards too.
    List<Blame> blamed = steady ? Blame.of(dialect, worker, small) : List.of();
    if (!steady || (!blamed.isEmpty() && !reproducer.isSteady(small.experiment()))) {
      notes.put(Replay.INTERMITTENT, "it does not show on every run");
      blamed = List.of();
    }
    notes.put(
        "blame",
        blamed.isEmpty() ? "none" : blamed.stream().map(Blame::toString).collect(joining(", ")));
    reproducer
        .wrongLayer(small.experiment())
        .ifPresent(layer -> notes.put("first wrong layer", layer));
    return writer.of(small, place.round(), notes);
  }

  /** The time that all threads together have spent here. */
  public double seconds() {
    return spentNanos.get() / 1e9;
  }
}
