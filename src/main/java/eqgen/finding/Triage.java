package eqgen.finding;

import com.google.common.collect.Sets;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.Words;
import eqgen.engine.EngineUnusableException;
import eqgen.experiment.AbortedException;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.experiment.file.Replay;
import eqgen.generate.object.PropertyRegression;
import java.time.Duration;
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
    KnownFindings await(DatabasePair databases);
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
  public boolean examine(DatabasePair databases, Observation suspect, Place place) {
    if (!suspect.killedTheServer()) {
      return examineOne(databases, suspect, place);
    }
    int outage = databases.lastOutage();
    FindingFile inFlight =
        writer.alone(
            suspect,
            place.round(),
            Map.of(
                Headers.INTERMITTENT,
                "the server died with this statement in flight, but it has not been seen to do so"
                    + " again"));
    boolean first =
        serverDeaths.report(outage, inFlight, place.round(), (System.nanoTime() - start) / 1e9);
    if (first) {
      listener.serverDied(place.round());
    }
    // Another worker could not go on replaying the known files once this one has the server.
    known.await(databases);
    boolean repeated = databases.alone(() -> examineOne(databases, suspect, place));
    if (repeated) {
      serverDeaths.explained(outage);
    }
    databases.checkNotAborted();
    serverDeaths.examined(outage);
    return repeated || first;
  }

  /** What looked like the latest death of the server was its administrator's doing. */
  public void serverWasShutDown() {
    serverDeaths.withdrawUnexamined();
  }

  private boolean examineOne(DatabasePair databases, Observation suspect, Place place) {
    Optional<String> objection =
        new Reproducer(writer.dialect(), databases, suspect.kind()).unproven(suspect);
    if (objection.isPresent()) {
      return reject(suspect, place, objection.get());
    }
    Cause unreduced = Cause.beforeReduction(suspect, writer.dialect());
    Optional<String> repeat = findings.likelyGroup(unreduced);
    // Most time-outs and dropped connections are no finding at all, so none counts as a hit unseen.
    boolean mayWait =
        repeat.isPresent()
            && suspect.kind() != Difference.HANG
            && !suspect.differ().isLostConnection();
    try {
      if (!mayWait || (hasTime() && findings.waiting() == 0)) {
        return confirmAndFile(databases, suspect, place, unreduced, mayWait);
      }
    } catch (AbortedException e) {
      if (!mayWait) {
        return reject(suspect, place, "the run ended before it was confirmed");
      }
    }
    Experiment recent = suspect.experiment().withRecentReads(EARLIER_KEPT);
    findings.countHits(repeat.orElseThrow(), 1);
    findings
        .backlog()
        .add(
            new Backlog.Entry(
                Observation.of(recent, suspect.differ()), place, unreduced, repeat.get()),
            () -> writer.alone(suspect, place.round(), Map.of("resembles", repeat.get())));
    return true;
  }

  private boolean hasTime() {
    return spentNanos.get()
        <= Math.max(
            (double) ALLOWANCE.toNanos(), SAMPLING_SHARE * jobs * (System.nanoTime() - start));
  }

  /** Works the backlog off for as long as triage is within its share of the time. */
  public void catchUp(DatabasePair databases) {
    while (hasTime()) {
      Backlog.Entry entry = findings.backlog().take().orElse(null);
      if (entry == null) {
        return;
      }
      if (entry.suspect().killedTheServer()) {
        databases.alone(() -> confirmAndFile(databases, entry));
      } else {
        confirmAndFile(databases, entry);
      }
      findings.countHits(entry.group(), -1);
      findings.backlog().finished(entry);
    }
  }

  @CanIgnoreReturnValue
  private boolean confirmAndFile(DatabasePair databases, Backlog.Entry entry) {
    return confirmAndFile(databases, entry.suspect(), entry.place(), entry.unreduced(), true);
  }

  /**
   * If the run ends first, a likely {@code repeat} is not left among the findings, and the call
   * throws.
   */
  private boolean confirmAndFile(
      DatabasePair databases, Observation suspect, Place place, Cause unreduced, boolean repeat) {
    long began = System.nanoTime();
    double seconds = (began - start) / 1e9;
    String placeholder = "unreduced-" + place.name();
    try {
      Reproducer reproducer = new Reproducer(writer.dialect(), databases, suspect.kind());
      Confirmer.Result result =
          new Confirmer(reproducer, writer.dialect().limits().timeout()).confirm(suspect);
      if (result instanceof Confirmer.Rejected rejected) {
        return reject(suspect, place, rejected.reason());
      }
      Observation confirmed = ((Confirmer.Confirmed) result).seen();
      findings.add(
          new FindingGroup(
              placeholder,
              writer.of(confirmed, place.round(), Map.of()),
              false,
              1,
              place.round(),
              seconds));
      try {
        if (known.await(databases).maySuppress(unreduced)) {
          findings.markKnown(placeholder);
        }
        diagnoseAndFile(
            new Diagnosis(writer, reproducer, place.round()), confirmed, unreduced, seconds);
        findings.remove(placeholder);
      } catch (AbortedException e) {
        if (repeat) {
          findings.remove(placeholder);
          throw e;
        }
      } catch (EngineUnusableException e) {
        // What looked like a crash may have been the beginning of that.
        if (confirmed.kind() == Difference.CRASH) {
          findings.remove(placeholder);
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
  public void refused(DatabasePair databases, String feature, Observation seen) {
    FindingFile file =
        writer
            .of(seen, 0, Map.of(Headers.REFUSED, feature))
            .with("what", "this build refuses the " + feature + ", which the dialect has");
    if (Replay.of(file, writer.dialect(), databases).status() == Replay.Status.FAILS) {
      file(databases, file, 0, (System.nanoTime() - start) / 1e9);
    }
  }

  /**
   * Files it as it is, since its query is one of the dialect's checks. Returns whether it repeats.
   */
  public boolean lostProperty(DatabasePair databases, PropertyRegression.Found found, long round) {
    String builder = found.loss().object().layer().builder();
    FindingFile file =
        writer
            .of(
                found.seen(),
                round,
                Map.of(
                    Headers.LOST,
                    found.loss().property() + " under " + builder,
                    Headers.WRONG_SIDE,
                    Words.of(WrongSide.EQUIVALENT)))
            .with(
                "what",
                found.loss().reason()
                    + " under the builder "
                    + builder
                    + ", although it stays the same in "
                    + writer.dialect().baseline().version());
    boolean repeats = Replay.of(file, writer.dialect(), databases).status() == Replay.Status.FAILS;
    if (repeats) {
      file(databases, file, round, (System.nanoTime() - start) / 1e9);
    }
    return repeats;
  }

  /** A case that a known finding suppresses is not reduced any further. */
  private void diagnoseAndFile(
      Diagnosis diagnosis, Observation confirmed, Cause unreduced, double seconds) {
    DatabasePair databases = diagnosis.reproducer().databases();
    Diagnosis.Case reduced = diagnosis.reduce(confirmed);
    FindingFile first = diagnosis.file(reduced);
    FindingFile smallest =
        known.await(databases).suppresses(Fingerprint.of(first))
            ? first
            : diagnosis.reduceWrongSide(reduced).map(diagnosis::file).orElse(first);
    String id = file(databases, smallest, diagnosis.round(), seconds);
    // A repeat will come with an object, as the first case has it, even if the fault needs none.
    findings.learn(
        new Cause(
            unreduced.kind(),
            unreduced.error(),
            "",
            new TreeSet<>(Sets.intersection(unreduced.features(), Cause.of(first).features()))),
        id);
    findings.backlog().noteReduced(unreduced);
  }

  private boolean reject(Observation suspect, Place place, String reason) {
    findings.reject(
        place.name(),
        () -> writer.alone(suspect, place.round(), Map.of("unconfirmed", reason)),
        reason);
    return false;
  }

  /** Returns the id of its group. */
  @CanIgnoreReturnValue
  private String file(DatabasePair databases, FindingFile file, long round, double seconds) {
    KnownFindings earlier = known.await(databases);
    Fingerprint fingerprint = Fingerprint.of(file);
    boolean suppressed = earlier.suppresses(fingerprint);
    FindingFile noted =
        earlier
            .resembling(fingerprint)
            .filter(name -> !suppressed)
            .map(name -> file.with("resembles", name))
            .orElse(file);
    FindingGroup group =
        new FindingGroup(Fingerprint.id(file), noted, suppressed, 1, round, seconds);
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
