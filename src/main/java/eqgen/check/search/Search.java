package eqgen.check.search;

import eqgen.check.CheckResult;
import eqgen.check.input.Input;
import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.data.Inserts;
import eqgen.data.schema.DeclaredTable;
import eqgen.engine.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs cases until one shows a firm difference, and keeps the first of each lesser kind. */
public final class Search {
  private static final int SHOWN_ROWS = 25;

  /** After this many cases in which both queries hung, a hang is told by a short time-out. */
  private static final int PATIENT_HANGS = 1;

  private static final int MAX_HANGS = 40;

  /** A run that has compared nothing gives up after this many hangs, or this many cases. */
  private static final int HOPELESS_HANGS = 8;

  private static final int HOPELESS_CASES = 200;

  /** On more rows than this, a time-out says only that a query is slow. */
  private static final int MAX_ROWS_FOR_A_HANG = 60;

  private final CheckDatabase database;
  private final CaseGenerator trials;
  private final DeterminismCheck determinism;
  private final Reduction reduction;
  private final CheckSettings settings;
  private final Map<Agreement, Found> first = new EnumMap<>(Agreement.class);
  private final List<Case> cases = new ArrayList<>();
  private final Set<String> filled = new HashSet<>();
  private List<List<Value>> onEmptyTables = List.of();
  private int ran;
  private int compared;
  private int comparedWithRows;
  private int bothEmpty;
  private int hangs;

  /** {@code doubted} is the query that disagreed with itself, if one did. */
  public record Found(int number, Run run, Optional<Input> doubted) {}

  /** The counts of a search that is over. */
  public record Tally(
      int ran, int compared, int comparedWithRows, int bothEmpty, Set<String> filled) {}

  public Search(
      CheckDatabase database,
      CaseGenerator trials,
      DeterminismCheck determinism,
      Reduction reduction,
      CheckSettings settings) {
    this.database = database;
    this.trials = trials;
    this.determinism = determinism;
    this.reduction = reduction;
    this.settings = settings;
  }

  /** With {@code shapesDiffer}, the columns alone make every case a difference. */
  public Tally run(boolean shapesDiffer) {
    while (ran < settings.cases()
        && (settings.allCases() || !first.containsKey(Agreement.DIFFERENT))
        && !givesUp()) {
      Run run = attempt(trials.make(++ran));
      Agreement agreement = run.agreement();
      if (shapesDiffer) {
        run = run.judged(Agreement.DIFFERENT);
        first.putIfAbsent(Agreement.DIFFERENT, new Found(ran, run, Optional.empty()));
      } else if (agreement != Agreement.SAME
          && (!first.containsKey(agreement) || settings.keepsCases())) {
        run = examined(run);
      }
      count(run);
      learn(run);
      if (settings.keepsCases()) {
        cases.add(database.show(ran, run, trials.changing()).cut(SHOWN_ROWS));
      }
    }
    return new Tally(ran, compared, comparedWithRows, bothEmpty, filled);
  }

  private boolean givesUp() {
    return hangs >= MAX_HANGS
        || (comparedWithRows == 0 && (hangs >= HOPELESS_HANGS || ran >= HOPELESS_CASES));
  }

  private Run attempt(Trial trial) {

    boolean hasty =
        hangs >= PATIENT_HANGS
            || (first.containsKey(Agreement.DIFFERENT)
                && first.get(Agreement.DIFFERENT).run().timedOut());
    Run run = database.attempt(trial, hasty ? database.shortTimeout() : settings.timeout());
    if (run.timedOut() && trial.data().without(trials.fixed()).size() > MAX_ROWS_FOR_A_HANG) {
      run = run.judged(Agreement.NEITHER_FINISHED);
    } else if (run.timedOut()
        && hasty
        && run.agreement() == Agreement.DIFFERENT
        && !first.containsKey(Agreement.DIFFERENT)) {
      run = database.attempt(trial, settings.timeout());
    }
    hangs += run.timedOut() && run.agreement() == Agreement.NEITHER_FINISHED ? 1 : 0;
    return run;
  }

  private Run examined(Run run) {
    Agreement agreement = run.agreement();
    Optional<Input> doubted =
        agreement == Agreement.NEITHER_FINISHED
            ? Optional.empty()
            : determinism.doubt(run, timeoutFor(run));
    if (doubted.isEmpty() && agreement == Agreement.DIFFERENT && !first.containsKey(agreement)) {
      Run smallest = smallest(run);
      doubted = determinism.doubtLater(smallest, timeoutFor(run));
      if (doubted.isEmpty()) {
        first.put(
            agreement,
            new Found(
                ran,
                smallest,
                smallest.timedOut() ? doubted : determinism.doubt(smallest, timeoutFor(run))));
      }
    }
    Run judged = doubted.isEmpty() ? run : run.judged(Agreement.NO_SINGLE_ANSWER);
    if (doubted.isPresent() && !first.containsKey(Agreement.NO_SINGLE_ANSWER)) {
      trials.noteTie();
    }
    first.putIfAbsent(judged.agreement(), new Found(ran, judged, doubted));
    return judged;
  }

  private void count(Run run) {
    if (filled.size() < trials.read().size()) {
      trials.read().stream()
          .filter(table -> !run.trial().data().rows(table).isEmpty())
          .forEach(filled::add);
    }
    if (run.agreement() != Agreement.NEITHER_FINISHED) {
      compared++;
      comparedWithRows += trials.hasRows(run.trial()) ? 1 : 0;
      bothEmpty +=
          run.agreement() == Agreement.SAME
                  && run.left() instanceof Outcome.Rows rows
                  && rows.rows().isEmpty()
              ? 1
              : 0;
    }
  }

  private void learn(Run run) {
    if (ran == 1) {
      onEmptyTables = rows(run);
    } else if (first.containsKey(Agreement.NO_SINGLE_ANSWER)) {
      // A firm difference is most likely next to one that hangs on a tie.
      if (run.agreement() == Agreement.NO_SINGLE_ANSWER) {
        trials.noteFruitful();
      }
    } else if (run.agreement() != Agreement.NEITHER_FINISHED
        && !run.timedOut()
        && !rows(run).equals(onEmptyTables)) {
      trials.noteFruitful();
    }
  }

  private static List<List<Value>> rows(Run run) {
    List<List<Value>> all = new ArrayList<>();
    for (Outcome outcome : run.outcomes()) {
      if (outcome instanceof Outcome.Rows rows) {
        all.addAll(rows.rows());
      }
    }
    return all;
  }

  private Duration timeoutFor(Run run) {
    return run.timedOut() ? database.shortTimeout() : settings.timeout();
  }

  private Run smallest(Run start) {
    Duration timeout = timeoutFor(start);
    boolean firm = start.agreement() != Agreement.NO_SINGLE_ANSWER;
    Run smallest =
        reduction.reduce(
            start,
            trial ->
                database
                    .run(trial, timeout)
                    .filter(
                        run ->
                            firm
                                ? run.agreement() == start.agreement()
                                : run.agreement() != Agreement.SAME
                                    && run.agreement() != Agreement.NEITHER_FINISHED)
                    // The difference is known to be firm, so no row need stay only to outvote
                    // another order.
                    .filter(
                        run ->
                            firm
                                ? determinism.doubtAsStored(run, timeout).isEmpty()
                                : determinism.doubt(run, timeout).isPresent())
                    .map(run -> run.judged(start.agreement())));
    if (!smallest.timedOut() || smallest.equals(start) || !firm) {
      return smallest;
    }
    // A query that missed the short time-out may have been only slow.
    return database
        .run(smallest.trial(), settings.timeout())
        .filter(run -> run.agreement() == start.agreement())
        .orElse(start);
  }

  public Optional<Found> first(Agreement agreement) {
    return Optional.ofNullable(first.get(agreement));
  }

  /** The case made as small as it gets, with the rows that it needs of the fixed tables. */
  public CheckResult.Witness witness(Found found) {
    Agreement agreement = found.run().agreement();
    Run run =
        agreement == Agreement.DIFFERENT || agreement == Agreement.NEITHER_FINISHED
            ? found.run()
            : smallest(found.run());
    Inserts inserts = database.loader().inserts();
    Dataset needed = inserts.references().withoutUnneeded(run.trial().data(), trials.fixed());
    List<DeclaredTable> shown =
        trials.changing().stream()
            .filter(
                table ->
                    trials.read().contains(table.name()) || !needed.rows(table.name()).isEmpty())
            .toList();
    return new CheckResult.Witness(
        database.show(found.number(), run, shown), inserts.script(needed));
  }

  public List<Case> cases() {
    return cases;
  }
}
