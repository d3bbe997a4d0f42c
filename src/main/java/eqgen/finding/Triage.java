package eqgen.finding;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.experiment.AbortedException;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.experiment.file.ScriptGuard;
import eqgen.generate.edit.TableEdits;
import eqgen.generate.object.PropertyRegression;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Takes each difference to its group. One that may have a new cause is confirmed, reduced and filed
 * at once. Likely repeats, and the reduction of crashes and hangs, get the time that {@link
 * TriageBudget} leaves. One serves all threads of a run.
 */
public final class Triage {
  /** A waiting difference keeps this many of the queries before it, which few bugs need. */
  private static final int EARLIER_KEPT = 20;

  private final Run run;
  private final FindingWriter writer;
  private final Findings findings;
  private final TriageBudget budget;
  private final ServerDeaths serverDeaths;

  private final Repeats repeats = new Repeats();
  private final CostlyCases costly;

  private final AtomicInteger urgent = new AtomicInteger();

  /**
   * What triage needs of its run.
   *
   * @param baselines for a worker's databases, those that it has on the baseline
   * @param guard for statements that are derived from a user's known files
   */
  public record Run(
      FindingWriter writer,
      Findings findings,
      KnownSource known,
      Listener listener,
      Function<DatabasePair, Optional<DatabasePair>> baselines,
      Referees referees,
      ScriptGuard guard) {}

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

  public Triage(Run run, TriageBudget budget) {
    this.run = run;
    this.writer = run.writer();
    this.findings = run.findings();
    this.budget = budget;
    this.serverDeaths = new ServerDeaths(findings);
    this.costly = new CostlyCases(repeats, budget);
  }

  private Filing filing(DatabasePair databases) {
    RunningBuild build = new RunningBuild(writer.dialect(), databases);
    Optional<RunningBuild> baseline =
        run.baselines().apply(databases).map(other -> new RunningBuild(writer.dialect(), other));
    return new Filing(run, build, baseline.map(old -> new BaselineBuild(old, budget)));
  }

  /** Returns whether it is a finding. The worker's databases are not left as they were. */
  public boolean examine(DatabasePair databases, Observation seen, Place place) {
    if (!seen.killedTheServer()) {
      return examineOne(databases, seen, place);
    }
    int outage = databases.lastOutage();
    String note =
        "the server died with this statement in flight, but it has not been seen to do so again";
    FindingFile inFlight = writer.alone(seen, place.round(), Headers.INTERMITTENT, note);
    boolean first = serverDeaths.report(outage, inFlight, place.round(), budget.elapsedSeconds());
    if (first) {
      run.listener().serverDied(place.round());
    }
    // Another worker could not go on replaying the known files once this one has the server.
    run.known().await(databases);
    boolean repeated = examineOne(databases, seen, place);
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

  private boolean examineOne(DatabasePair databases, Observation seen, Place place) {
    Outline outline = Outline.of(TableEdits.withoutUnreadTables(seen.experiment().alone()));
    Suspect unasked = new Suspect(seen, place, outline, Novelty.UNDECIDED, Optional.empty());
    urgent.incrementAndGet();
    try {
      Filing filing = filing(databases);
      return budget.charge(unasked, filing.build(), () -> sort(unasked, filing));
    } catch (AbortedException e) {
      return reject(unasked, "the run ended before it was confirmed");
    } finally {
      urgent.decrementAndGet();
    }
  }

  /** Deals with the difference now, or lets it wait. */
  private boolean sort(Suspect unasked, Filing filing) {
    Observation seen = unasked.seen();
    Optional<String> objection = filing.reproducer(unasked).unproven(seen);
    if (objection.isPresent()) {
      return reject(unasked, objection.get());
    }
    Observation alone = Observation.of(seen.experiment().alone(), seen.differ());
    boolean old = filing.baseline().filter(build -> build.shows(alone)).isPresent();
    Suspect suspect = old ? unasked.with(Novelty.OLD) : unasked;
    Optional<String> likely = repeats.likely(suspect).map(Repeats.Trigger::group);

    boolean urgently =
        suspect.old() ? budget.hasTime() : seen.kind() != Difference.HANG || budget.owesCostly();
    if ((likely.isEmpty() && urgently) || seen.differ().isLostConnection()) {
      return investigate(suspect, filing, false);
    } else if (suspect.isCostly()) {
      costly
          .avoidance()
          .hit(
              likely.orElse(suspect.sort().kind()),
              suspect.outline().parts(),
              filing.build().timeout());
    }
    likely.ifPresent(group -> findings.countHits(group, 1));
    if (likely.isEmpty() || !Cause.locates(suspect.sort().error())) {
      Observation recent =
          Observation.of(seen.experiment().withRecentReads(EARLIER_KEPT), seen.differ());
      repeats
          .add(new Suspect(recent, suspect.place(), suspect.outline(), suspect.novelty(), likely))
          .ifPresent(this::giveUp);
    }
    // Most time-outs are no finding at all.
    return likely.isPresent() && seen.kind() != Difference.HANG;
  }

  private void giveUp(Suspect suspect) {
    if (suspect.countedTo().isEmpty() && !suspect.old()) {
      reject(suspect, "there was no time to confirm it");
    } else {
      findings.countUnexamined();
    }
  }

  /**
   * The group of a crash or a hang that the experiment would probably only hit again, if it should
   * be skipped for now.
   */
  public Optional<String> avoided(Supplier<Experiment> experiment) {
    return costly.avoidance().of(experiment);
  }

  /** Works on what has waited, for as long as triage is within its budget. */
  public void catchUp(DatabasePair databases) {
    Filing filing = filing(databases);
    boolean worked = true;
    while (worked) {
      worked =
          ((budget.owesRepeats() || budget.hasTime()) && checkRepeat(false, filing))
              || ((budget.owesCostly() || budget.hasTime()) && costly.reduceOne(filing))
              || (budget.hasTime() && checkRepeat(true, filing));
    }
  }

  /** Reduces the crashes and hangs that are left, whatever the budget. */
  public void finishReductions(DatabasePair databases) {
    costly.reduceAll(filing(databases));
  }

  /** Whether a difference that may have a new cause is being dealt with. */
  public boolean isBusy() {
    return urgent.get() > 0;
  }

  /**
   * Counts the differences that still wait, and keeps a few of each group, those most likely to be
   * another bug.
   */
  public void end() {
    findings.regroup();
    String note = "it was counted as a repeat, but neither confirmed nor reduced";
    for (Suspect suspect : repeats.takeAll()) {
      giveUp(suspect);
      Supplier<FindingFile> sample =
          () -> writer.alone(suspect.seen(), suspect.place().round(), Headers.UNREDUCED, note);
      suspect
          .countedTo()
          .ifPresent(group -> findings.keepSample(group, suspect.unreducedName(), sample));
    }
  }

  private boolean checkRepeat(boolean ofCostlyKind, Filing filing) {
    Suspect next = repeats.take(ofCostlyKind).orElse(null);
    if (next == null) {
      return false;
    }
    next.countedTo().ifPresent(group -> findings.countHits(group, -1));
    long began = budget.now();
    int groups = findings.size();
    budget.charge(
        next, filing.build(), () -> investigate(next, filing, repeats.likely(next).isPresent()));
    if (!ofCostlyKind && findings.size() <= groups) {
      budget.chargeRepeat(began);
    }
    return true;
  }

  /** If the run ends first, a likely {@code repeat} is not left among the findings. */
  private boolean investigate(Suspect suspect, Filing filing, boolean repeat) {
    long began = budget.now();
    double seconds = budget.elapsedSeconds();
    Confirmer.Result result = new Confirmer(filing.reproducer(suspect)).confirm(suspect.seen());
    if (result instanceof Confirmer.Rejected rejected) {
      return reject(suspect, rejected.reason());
    }
    Suspect shown = suspect.with(((Confirmer.Confirmed) result).seen());
    if (repeat) {
      reduceAndFile(shown, filing, seconds);
      return true;
    }
    Duration cost = Duration.ofNanos(budget.now() - began);
    Suspect confirmed = filing.checkedOnBaseline(shown);
    if (confirmed.novelty() == Novelty.UNDECIDED) {
      return reject(suspect, Filing.TOO_RARE);
    }
    String name = suspect.unreducedName();
    FindingGroup unreduced =
        new FindingGroup(
            name,
            filing.unreduced(confirmed),
            confirmed.old(),
            1,
            suspect.place().round(),
            seconds);
    findings.put(unreduced);
    try {
      if (filing.known().maySuppress(confirmed)) {
        findings.put(new FindingGroup(name, unreduced.file(), true, 1, unreduced.round(), seconds));
      }
      if (suspect.isCostly()) {
        costly.add(
            confirmed, suspect.seen().kind() == Difference.HANG ? filing.build().timeout() : cost);
      } else {
        reduceAndFile(confirmed, filing, seconds);
        findings.remove(name);
      }
    } catch (AbortedException e) {
      // The finding stays as it was confirmed.
    }
    return true;
  }

  private void reduceAndFile(Suspect confirmed, Filing filing, double seconds) {
    Reproducer reproducer = filing.reproducer(confirmed);
    Observation outlined = confirmed.seen();
    if (!outlined.experiment().data().isBig()) {
      FindingReduction reduction = new FindingReduction(reproducer, outlined);
      Suspect.Sort sort = confirmed.sort();
      Observation small =
          reduction.outline(seen -> repeated(sort, seen, filing.build(), false).isPresent());
      Optional<String> group = repeated(sort, small, filing.build(), true);
      if (group.isPresent()) {
        findings.countHits(group.get(), 1);
        return;
      }
      outlined = reduction.verified(small).orElse(outlined);
    }
    Observation reduced = new FindingReduction(reproducer, outlined).reduce();
    repeats.learn(filing.diagnose(confirmed, reduced, reproducer, seconds));
  }

  /**
   * The group whose essential parts a partly reduced case has, with nothing else, or with little
   * else if the reducer has {@code finished} trying to remove it. One that survives the group's
   * cure is another bug.
   */
  private Optional<String> repeated(
      Suspect.Sort sort, Observation seen, RunningBuild build, boolean finished) {
    BlameFinder cures = new BlameFinder(new Interventions(build, seen));
    return repeats
        .explaining(
            sort,
            Outline.of(seen.experiment()),
            trigger -> finished ? trigger.allowance(findings.isFrequent(trigger.group())) : 0)
        .stream()
        .filter(trigger -> trigger.cure().isEmpty() || cures.isCuredBy(trigger.cure()))
        .map(Repeats.Trigger::group)
        .findFirst();
  }

  /**
   * Files a feature that the build should have and refuses, if it does so again in a new database.
   */
  public void refused(DatabasePair databases, String feature, Observation seen) {
    filing(databases).refused(feature, seen, budget.elapsedSeconds());
  }

  /** Files the loss, and returns true, if it shows again in a new database. */
  public boolean lostProperty(DatabasePair databases, PropertyRegression.Found found, long round) {
    return filing(databases).lostProperty(found, round, budget.elapsedSeconds());
  }

  @CanIgnoreReturnValue
  private boolean reject(Suspect suspect, String reason) {
    findings.reject(
        suspect.place().name(),
        () -> writer.alone(suspect.seen(), suspect.place().round(), "unconfirmed", reason),
        reason);
    return false;
  }

  /** The time that all threads together have spent here. */
  public double seconds() {
    return budget.seconds();
  }
}
