package eqgen.check.search;

import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.data.Inserts;
import eqgen.data.aim.Aim;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.engine.Outcome;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Verdict;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Input;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs cases until one shows a firm difference, and keeps the first of each lesser kind. */
public final class CaseSearch {
  private static final int SHOWN_ROWS = 25;
  private static final int KEPT_INFORMATIVE = 40;

  /** After this many cases in which both queries hung, a hang is told by a short time-out. */
  private static final int PATIENT_HANGS = 1;

  private static final int MAX_HANGS = 40;

  /** A run that has compared nothing gives up after this many hangs, or this many cases. */
  private static final int HOPELESS_HANGS = 8;

  private static final int HOPELESS_CASES = 200;

  /** On more rows than this, a time-out says only that a query is slow. */
  private static final int MAX_ROWS_FOR_A_HANG = 60;

  /**
   * A case that the assumptions on parameters rule out is made again, up to this many times on
   * average.
   */
  private static final int DRAWS_FOR_A_CASE = 30;

  /**
   * A witness on which the engine's own order differs is better than one that needs its ties
   * broken.
   */
  private static final int CASES_WITH_OWN_TIES = 200;

  final CheckDatabase database;
  final CaseGenerator generator;
  final Coverage coverage;
  final Ties ties;

  /** Every case that ran, if the settings ask for them. */
  final List<Case> cases = new ArrayList<>();

  /** The tables that the queries read, and that have had a row. */
  final Set<String> filled = new HashSet<>();

  /** A value at the limit of its type on which the queries differ, and how they do. */
  @Nullable String atLimit;

  /** Whether any case did more than empty tables would. */
  boolean rowsMattered;

  int ran;
  int compared;
  int comparedWithRows;
  int bothEmpty;

  private final SelfAgreement determinism;
  private final WitnessReduction reduction;
  private final CheckSettings settings;
  private final List<Observation> informative = new ArrayList<>();
  private final Map<Agreement, Found> first = new EnumMap<>(Agreement.class);
  private List<List<Value>> onEmptyTables = List.of();
  private Dataset emptyTables = Dataset.EMPTY;
  private int hangs;

  /** {@code doubted} is the query that disagreed with itself, if one did. */
  record Found(int number, Observation run, Optional<Input> doubted) {}

  /** A reduced case: what was seen, how people see it, and the statements that fill its tables. */
  public record Smallest(Observation run, Case shown, List<String> inserts) {}

  /**
   * @param read the tables that the {@code statements} read; the database has their parents too
   * @param reads for each side, the queries that read what it reads
   */
  public CaseSearch(
      CheckDatabase database,
      DeclaredSchema read,
      List<List<Token>> statements,
      Aim aim,
      List<List<List<Token>>> reads) {
    this.database = database;
    settings = database.settings;
    generator = new CaseGenerator(read, statements, aim, database);
    coverage = new Coverage(database, reads);
    reduction = new WitnessReduction(generator.changing(), aim.parameters(), database);
    determinism = new SelfAgreement(database);
    ties = new Ties(database);
  }

  /** With {@code shapesDiffer}, the columns alone make every case a difference. */
  void run(boolean shapesDiffer, IntConsumer progress) {
    Experiment queries = database.experiment();
    for (long draws = 0;
        ran < settings.cases()
            && draws < (long) DRAWS_FOR_A_CASE * settings.cases()
            && (settings.allCases() || !first.containsKey(Agreement.DIFFERENT))
            && !givesUp();
        draws++) {

      CaseGenerator.Candidate candidate = generator.make(ran + 1, queries, coverage::nextTarget);
      Optional<Observation> kept = attempt(candidate);
      if (kept.isEmpty()) {
        continue;
      }
      ran++;
      Observation run =
          ran > CASES_WITH_OWN_TIES && !first.containsKey(Agreement.ORDER_ONLY)
              ? ties.showingATieBreaker(kept.get(), settings.timeout())
              : kept.get();
      Agreement agreement = Agreement.of(run);
      if (shapesDiffer) {
        run = run.judged(new Verdict.Differ(Difference.WRONG_ROWS, run.base(), run.equivalent()));
        first.putIfAbsent(Agreement.DIFFERENT, new Found(ran, run, Optional.empty()));
      } else if (agreement != Agreement.SAME
          && (!first.containsKey(agreement) || settings.keepsCases())) {
        run = examined(run);
      }
      count(run);
      boolean built = candidate.sort() == CaseGenerator.Sort.BUILT;
      boolean variable = built || candidate.sort() == CaseGenerator.Sort.ORDINARY;
      boolean tells = learn(run, variable);
      rowsMattered =
          rowsMattered || (Agreement.of(run) == Agreement.SAME && rowsMatter(run, tells));
      // Later cases vary the informative ones, and one that reached a goal may lie beside the next,
      // so it counts twice.
      if (Agreement.of(run) == Agreement.SAME
          && (built || coverage.isDue(tells, ran))
          && coverage.tryOn(run, database.shortTimeout())
          && variable) {
        generator.noteInformative();
        generator.noteInformative();
      }
      progress.accept(ran);
      if (settings.keepsCases()) {
        cases.add(database.show(ran, run, generator.changing()).cut(SHOWN_ROWS));
      }
    }
  }

  private boolean givesUp() {
    return hangs >= MAX_HANGS
        || (comparedWithRows == 0 && (hangs >= HOPELESS_HANGS || ran >= HOPELESS_CASES));
  }

  /**
   * Empty for a case that does not count: it breaks an assumption, or it asks too much of both
   * queries or of a type.
   */
  private Optional<Observation> attempt(CaseGenerator.Candidate candidate) {
    CaseGenerator.Sort sort = candidate.sort();
    if (!database.admits(candidate.experiment())) {
      return Optional.empty();
    }
    Observation run =
        ties.judged(
            sort == CaseGenerator.Sort.LARGE || sort == CaseGenerator.Sort.AT_LIMIT
                ? database.attempt(candidate.experiment(), database.shortTimeout())
                : attempt(candidate.experiment()),
            settings.timeout());
    Agreement agreement = Agreement.of(run);
    boolean stopped = Agreement.wasStopped(run.base()) || Agreement.wasStopped(run.equivalent());
    if (agreement == Agreement.ROUNDING_ONLY) {
      generator.noteRounding();
    }
    if (sort == CaseGenerator.Sort.LARGE && stopped) {
      generator.noteTooLarge();
      return Optional.empty();
    } else if (sort == CaseGenerator.Sort.AT_LIMIT && agreement != Agreement.SAME) {
      if (atLimit == null
          && agreement == Agreement.DIFFERENT
          && !stopped
          && determinism.doubt(run, settings.timeout()).isEmpty()) {
        String how =
            Agreement.failures(run).entrySet().stream()
                .map(failed -> failed.getKey().label() + " fails: " + failed.getValue().firstLine())
                .findFirst()
                .orElse("they return different rows.");
        atLimit = candidate.limit() + ", " + how;
      }
      return Optional.empty();
    }
    return sort != CaseGenerator.Sort.ORDINARY
            && agreement == Agreement.NEITHER_FINISHED
            && !stopped
        ? Optional.empty()
        : Optional.of(run);
  }

  private Observation attempt(Experiment experiment) {

    boolean hasty =
        hangs >= PATIENT_HANGS
            || (first.containsKey(Agreement.DIFFERENT)
                && first.get(Agreement.DIFFERENT).run().timedOut());
    Observation run =
        database.attempt(experiment, hasty ? database.shortTimeout() : settings.timeout());
    if (run.timedOut()
        && experiment.data().without(generator.fixed()).size() > MAX_ROWS_FOR_A_HANG) {
      run = run.judged(Agreement.TOO_SLOW);
    } else if (run.timedOut()
        && Agreement.of(run) == Agreement.DIFFERENT
        && !first.containsKey(Agreement.DIFFERENT)) {
      run = database.retry(run.experiment());
    }
    hangs += run.timedOut() && Agreement.of(run) == Agreement.NEITHER_FINISHED ? 1 : 0;
    return run;
  }

  private Observation examined(Observation run) {
    Agreement agreement = Agreement.of(run);
    Optional<Input> doubted =
        agreement == Agreement.NEITHER_FINISHED
            ? Optional.empty()
            : determinism.doubt(run, timeoutFor(run));
    if (doubted.isEmpty() && agreement == Agreement.DIFFERENT && !first.containsKey(agreement)) {
      Observation smallest = smallest(run);
      doubted = determinism.doubtLater(smallest, timeoutFor(run));
      if (doubted.isEmpty()) {
        Optional<Input> byOrder =
            smallest.timedOut() ? doubted : determinism.doubt(smallest, timeoutFor(run));
        first.put(agreement, new Found(ran, smallest, byOrder));
      }
    }
    Observation judged = doubted.isEmpty() ? run : run.judged(Agreement.DOUBTED);

    first.putIfAbsent(Agreement.of(judged), new Found(ran, judged, doubted));
    return judged;
  }

  private void count(Observation run) {
    if (filled.size() < generator.read().size()) {
      generator.read().stream()
          .filter(table -> !run.experiment().data().rows(table).isEmpty())
          .forEach(filled::add);
    }
    if (Agreement.of(run) != Agreement.NEITHER_FINISHED) {
      compared++;
      comparedWithRows += generator.hasRows(run.experiment()) ? 1 : 0;
      bothEmpty +=
          Agreement.of(run) == Agreement.SAME
                  && run.base() instanceof Outcome.Rows rows
                  && rows.rows().isEmpty()
              ? 1
              : 0;
    }
  }

  /** Returns whether the answer was another than on empty tables. */
  private boolean learn(Observation run, boolean variable) {
    if (ran == 1) {
      onEmptyTables = rows(run);
      emptyTables = run.experiment().data();
      return false;
    }
    boolean tells =
        Agreement.of(run) != Agreement.NEITHER_FINISHED
            && !run.timedOut()
            && !rows(run).equals(onEmptyTables);
    // A firm difference is most likely next to one that depends on a tie, or that a LIMIT hides.
    boolean near =
        Agreement.of(run) == Agreement.NO_SINGLE_ANSWER
            || (tells && ties.differBeforeLimits(run, database.shortTimeout()));
    if (near) {
      generator.noteTie();
    }
    if (variable && (generator.avoidsTies() ? near : tells)) {
      generator.noteInformative();
    }
    informative.addAll(tells && informative.size() < KEPT_INFORMATIVE ? List.of(run) : List.of());
    return tells;
  }

  /**
   * An answer also varies with its parameters, and that of a write with the rows that it leaves
   * alone.
   */
  private boolean rowsMatter(Observation run, boolean unlikeTheFirst) {
    if (database.writes()) {
      return database.hasEffect(run);
    } else if (!unlikeTheFirst || run.experiment().last().arguments().isEmpty()) {
      return unlikeTheFirst;
    }
    return !rows(database.runner.run(run.experiment().withData(emptyTables), settings.timeout()))
        .equals(rows(run));
  }

  private static List<List<Value>> rows(Observation run) {
    List<List<Value>> all = new ArrayList<>();
    for (Outcome outcome : List.of(run.base(), run.equivalent())) {
      if (outcome instanceof Outcome.Rows rows) {
        all.addAll(rows.rows());
      }
    }
    return all;
  }

  private Duration timeoutFor(Observation run) {
    return run.timedOut() ? database.shortTimeout() : settings.timeout();
  }

  private Observation smallest(Observation start) {
    Duration timeout = timeoutFor(start);
    boolean firm = Agreement.of(start) != Agreement.NO_SINGLE_ANSWER;
    Observation smallest =
        reduction.reduce(start, experiment -> stillShows(experiment, Agreement.of(start), timeout));
    if (!smallest.timedOut() || smallest.equals(start) || !firm) {
      return smallest;
    }
    // A query that missed the short time-out may have been only slow.
    return Optional.of(database.retry(smallest.experiment()))
        .filter(run -> Agreement.of(run) == Agreement.of(start))
        .orElse(start);
  }

  private Optional<Observation> stillShows(
      Experiment experiment, Agreement wanted, Duration timeout) {
    if (!database.admits(experiment)) {
      return Optional.empty();
    }
    Observation run = judged(experiment, timeout);
    Agreement seen = Agreement.of(run);
    if (wanted != Agreement.NO_SINGLE_ANSWER) {
      // The difference is known to be firm, so no row need stay only to outvote another order.
      return seen == wanted && determinism.doubtAsStored(run, timeout).isEmpty()
          ? Optional.of(run)
          : Optional.empty();
    }
    return seen == Agreement.SAME || seen == Agreement.NEITHER_FINISHED
        ? Optional.empty()
        : determinism.doubt(run, timeout).map(query -> run.judged(Agreement.DOUBTED));
  }

  private Observation judged(Experiment experiment, Duration timeout) {
    return ties.judged(database.runner.run(experiment, timeout), timeout);
  }

  /**
   * Whether the verdict would be another under this setting: the witness goes, or a case that
   * agreed no longer does.
   */
  boolean dependsOn(String setting) {
    Found found = first.get(Agreement.DIFFERENT);
    if (found != null) {
      return !found.run().timedOut() && under(setting, found.run()) == Agreement.SAME;
    }
    return Sequences.any(
        informative,
        run -> Agreement.of(run) == Agreement.SAME && under(setting, run) == Agreement.DIFFERENT);
  }

  private Agreement under(String setting, Observation run) {
    Experiment set = run.experiment().withBothSides(side -> side.withSetup(List.of(setting)));
    return Agreement.of(judged(set, database.shortTimeout()));
  }

  Optional<Found> first(Agreement agreement) {
    return Optional.ofNullable(first.get(agreement));
  }

  /** The case made as small as it gets, with the rows that it needs of the fixed tables. */
  Smallest witness(Found found) {
    Agreement agreement = Agreement.of(found.run());
    Observation run =
        agreement == Agreement.DIFFERENT || agreement == Agreement.NEITHER_FINISHED
            ? found.run()
            : smallest(found.run());
    Inserts inserts = database.loader.inserts();
    Dataset needed =
        inserts.references().withoutUnneeded(run.experiment().data(), generator.fixed());
    List<DeclaredTable> shown =
        Sequences.filter(
            generator.changing(),
            table ->
                generator.read().contains(table.name()) || !needed.rows(table.name()).isEmpty());
    return new Smallest(run, database.show(found.number(), run, shown), inserts.script(needed));
  }
}
