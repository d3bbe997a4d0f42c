package eqgen.fuzz.triage;

import com.google.common.collect.Sets;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.Words;
import eqgen.engine.EngineUnusableException;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Step;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.WorkerClient;
import eqgen.fuzz.object.PropertyRegression;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;

/** Takes a difference through confirm, reduce, blame and group. One serves all threads of a run. */
public final class Triage {
  /** Likely repeats wait in the backlog while triage has had more than this share of the time. */
  private static final double SAMPLING_SHARE = 0.18;

  /** Triage has this long whatever its share, so that a short run reduces all that it finds. */
  private static final Duration ALLOWANCE = Duration.ofSeconds(15);

  /** A waiting difference keeps this many of the queries before it, which few bugs need. */
  private static final int EARLIER_KEPT = 20;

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
    if (!suspect.killedTheServer()) {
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
    worker.checkNotAborted();
    serverDeaths.examined(outage);
    return guilty || first;
  }

  /** What looked like the latest death of the server was its administrator's doing. */
  public void serverWasShutDown() {
    serverDeaths.withdrawUnexamined();
  }

  private boolean examineOne(WorkerClient worker, Observation suspect, Place place) {
    Optional<String> objection =
        new Reproducer(writer.dialect(), worker, suspect.kind()).unproven(suspect);
    if (objection.isPresent()) {
      return turnDown(suspect, place, objection.get());
    }
    Cause widest = Cause.widest(suspect, writer.dialect());
    Optional<String> repeat = findings.likelyGroup(widest);
    // Most time-outs and dropped connections are no finding at all, so none counts as a hit unseen.
    boolean mayWait =
        repeat.isPresent()
            && suspect.kind() != Difference.HANG
            && !suspect.differ().isLostConnection();
    try {
      if (!mayWait || (hasTime() && findings.waiting() == 0)) {
        return confirmAndFile(worker, suspect, place, widest, mayWait);
      }
    } catch (WorkerClient.Aborted e) {
      if (!mayWait) {
        return turnDown(suspect, place, "the run ended before it was confirmed");
      }
    }
    List<Step> steps = suspect.experiment().steps();
    Experiment recent =
        suspect.experiment().changes()
            ? suspect.experiment()
            : suspect
                .experiment()
                .withSteps(
                    List.copyOf(
                        steps.subList(Math.max(0, steps.size() - 1 - EARLIER_KEPT), steps.size())));
    findings.countHits(repeat.orElseThrow(), 1);
    findings
        .backlog()
        .add(
            new Backlog.Entry(
                Observation.of(recent, suspect.differ()), place, widest, repeat.get()),
            () -> writer.alone(suspect, place.round(), Map.of("resembles", repeat.get())));
    return true;
  }

  private boolean hasTime() {
    return spentNanos.get()
        <= Math.max(
            (double) ALLOWANCE.toNanos(), SAMPLING_SHARE * jobs * (System.nanoTime() - start));
  }

  /** Works the backlog off for as long as triage is within its share of the time. */
  public void catchUp(WorkerClient worker) {
    while (hasTime()) {
      Backlog.Entry entry = findings.backlog().take().orElse(null);
      if (entry == null) {
        return;
      }
      if (entry.suspect().killedTheServer()) {
        worker.alone(() -> confirmAndFile(worker, entry));
      } else {
        confirmAndFile(worker, entry);
      }
      findings.countHits(entry.group(), -1);
      findings.backlog().finished(entry);
    }
  }

  @CanIgnoreReturnValue
  private boolean confirmAndFile(WorkerClient worker, Backlog.Entry entry) {
    return confirmAndFile(worker, entry.suspect(), entry.place(), entry.widest(), true);
  }

  /**
   * If the run ends first, a likely {@code repeat} is not left among the findings, and the call
   * throws.
   */
  private boolean confirmAndFile(
      WorkerClient worker, Observation suspect, Place place, Cause widest, boolean repeat) {
    long began = System.nanoTime();
    double seconds = (began - start) / 1e9;
    String unreduced = "unreduced-" + place.name();
    try {
      Reproducer reproducer = new Reproducer(writer.dialect(), worker, suspect.kind());
      Confirmer.Result result =
          new Confirmer(reproducer, writer.dialect().limits().timeout()).confirm(suspect);
      if (result instanceof Confirmer.TurnedDown turnedDown) {
        return turnDown(suspect, place, turnedDown.reason());
      }
      Observation confirmed = ((Confirmer.Confirmed) result).seen();
      findings.add(
          new FindingGroup(
              unreduced,
              writer.of(confirmed, place.round(), Map.of()),
              false,
              1,
              place.round(),
              seconds));
      try {
        if (known.await(worker).mayExcuse(widest)) {
          findings.markKnown(unreduced);
        }
        Diagnosis.Result diagnosis =
            new Diagnosis(writer, worker, reproducer, place.round()).of(confirmed);
        String id = file(worker, diagnosis, place.round(), seconds);
        findings.remove(unreduced);
        findings.learn(
            new Cause(
                widest.kind(),
                widest.error(),
                "",
                new TreeSet<>(
                    Sets.intersection(
                        widest.features(), Cause.of(diagnosis.twoSided()).features()))),
            id);
        findings.backlog().noteReduced(widest);
      } catch (WorkerClient.Aborted e) {
        if (repeat) {
          findings.remove(unreduced);
          throw e;
        }
      } catch (EngineUnusableException e) {
        // What looked like a crash may have been the beginning of that.
        if (confirmed.kind() == Difference.CRASH) {
          findings.remove(unreduced);
        }
        throw e;
      }
      return true;
    } finally {
      spentNanos.addAndGet(System.nanoTime() - began);
    }
  }

  /**
   * Files a feature that the build should have and refuses, if it does so again in a new database.
   */
  public void refused(WorkerClient worker, String feature, Observation seen) {
    FindingFile file =
        writer
            .of(seen, 0, Map.of(Replay.REFUSED, feature))
            .with("what", "this build refuses the " + feature + ", which the dialect has");
    if (Replay.of(file, writer.dialect(), worker).status() == Replay.Status.FAILS) {
      file(worker, new Diagnosis.Result(file, file), 0, (System.nanoTime() - start) / 1e9);
    }
  }

  /**
   * Files it as it is, since its query is one of the dialect's checks. Returns whether it repeats.
   */
  public boolean lostProperty(WorkerClient worker, PropertyRegression.Found found, long round) {
    String builder = found.loss().object().layer().builder();
    FindingFile file =
        writer
            .of(
                found.seen(),
                round,
                Map.of(
                    Cause.LOST,
                    found.loss().property() + " under " + builder,
                    WrongSide.HEADER,
                    Words.of(WrongSide.EQUIVALENT)))
            .with(
                "what",
                found.loss().reason()
                    + " under the builder "
                    + builder
                    + ", although it stays the same in "
                    + writer.dialect().baseline().version());
    boolean repeats = Replay.of(file, writer.dialect(), worker).status() == Replay.Status.FAILS;
    if (repeats) {
      file(worker, new Diagnosis.Result(file, file), round, (System.nanoTime() - start) / 1e9);
    }
    return repeats;
  }

  private boolean turnDown(Observation suspect, Place place, String reason) {
    findings.turnDown(
        place.name(), writer.alone(suspect, place.round(), Map.of("unconfirmed", reason)), reason);
    return false;
  }

  /** Returns the id of its group. */
  @CanIgnoreReturnValue
  private String file(WorkerClient worker, Diagnosis.Result diagnosis, long round, double seconds) {
    FindingFile file = diagnosis.file();
    KnownFindings earlier = known.await(worker);
    Fingerprint fingerprint = Fingerprint.of(file);
    boolean excused =
        earlier.excuses(fingerprint) || earlier.excuses(Fingerprint.of(diagnosis.twoSided()));
    FindingFile noted =
        earlier
            .resembling(fingerprint)
            .filter(name -> !excused)
            .map(name -> file.with("resembles", name))
            .orElse(file);
    FindingGroup group = new FindingGroup(Fingerprint.id(file), noted, excused, 1, round, seconds);
    if (findings.add(group)) {
      listener.found(group);
    }
    return group.id();
  }

  /** The time that all threads together have spent here. */
  public double seconds() {
    return spentNanos.get() / 1e9;
  }
}
