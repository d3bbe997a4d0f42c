package eqgen.generate.write;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.Routine;
import eqgen.dialect.WriteRules;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.worker.WorkerClient;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a history step by step on two sides that are built, until it ends or they differ. */
public final class HistoryRunner {
  /** A write can square the size of a table, and double that of a string. */
  private static final int MOST_ROWS = 400;

  private static final String REFUSED = "refused";
  private static final int LONGEST_TEXT = 100_000;
  private static final int MOST_REBUILDS = 5;
  private static final int MOST_MISSES = 100;

  private final Dialect dialect;
  private final Experiment sides;
  private final WorkerClient worker;
  private final Listener listener;
  private final HistoryGenerator generator;
  private final List<Step> done = new ArrayList<>();
  private final Map<String, Outcome> lastRead = new HashMap<>();
  private Contents contents;
  private @Nullable Observation suspect;
  private int rebuilds;
  private boolean over;

  /** What became of a write. */
  public enum Fate {
    REFUSED,
    NO_CHANGE,
    CHANGED
  }

  /** Hears of each step but the one that shows a difference. */
  public interface Listener {
    void ran(Step step, Verdict verdict);

    default void wrote(Fate fate) {}

    /** Why the history should end before this step, if it should. */
    default Optional<Verdict.Skip> refusal(Step step) {
      return Optional.empty();
    }
  }

  public HistoryRunner(
      Dialect dialect, Experiment sides, WorkerClient worker, Seed seed, Listener listener) {
    this.dialect = dialect;
    this.sides = sides;
    this.worker = worker;
    this.listener = listener;
    this.generator = new HistoryGenerator(dialect, sides, seed);
    List<Table> tables = sides.data().asTables();
    this.contents =
        new Contents(
            tables,
            tables,
            !dialect.writes().spellings().longText().isEmpty()
                && seed.split("long").dice().chance(0.12));
  }

  /**
   * The first difference, with all the steps that led to it. {@code goOn} is asked before each
   * step.
   */
  public Optional<Observation> run(int steps, BooleanSupplier goOn) {
    for (int taken = 0, misses = 0;
        taken < steps && misses < MOST_MISSES && !over && (taken == 0 || goOn.getAsBoolean()); ) {
      Optional<Step> step = generator.next(done, contents);
      step.ifPresent(this::take);
      taken += step.isPresent() ? 1 : 0;
      misses = step.isPresent() ? 0 : misses + 1;
    }
    for (Step step : over ? List.<Step>of() : generator.closing(done, contents)) {
      take(step);
    }
    return Optional.ofNullable(suspect);
  }

  /** As {@link #run}, with nothing but writes. */
  public Optional<Observation> runWrites(int count) {
    for (int i = 0; i < count; i++) {
      generator
          .write(form -> true, Optional.empty(), contents)
          .map(generator::unchecked)
          .ifPresent(this::take);
    }
    return Optional.ofNullable(suspect);
  }

  private void take(Step step) {
    if (over) {
      return;
    }
    Optional<Verdict.Skip> refusal = listener.refusal(step);
    if (refusal.isPresent()) {
      // Each step is made from those before it, so going on without this one would give another
      // history.
      listener.ran(step, refusal.get());
      over = true;
    } else if (step instanceof WriteStep write) {
      write(write);
    } else if (step instanceof RoutineStep routine) {
      routine(routine);
    } else {
      read(step);
    }
  }

  private void read(Step step) {
    Outcome base = ask(step, SideName.BASE);
    if (base instanceof Outcome.Failure failure && !base.isFault()) {
      listener.ran(step, Verdict.Skip.of(failure));
      return;
    }
    Outcome equivalent = ask(step, SideName.EQUIVALENT);
    Verdict verdict = compare(step, base, equivalent);
    if (!over) {
      listener.ran(step, verdict);
      if (equivalent instanceof Outcome.Failure && errorEndsTransaction()) {
        rebuild();
      }
    }
  }

  private void routine(RoutineStep step) {
    List<Table> tables =
        step.routine().role() == Routine.Role.SERIALIZABLE ? List.of() : contents.tables();
    ScriptBatch base = new ScriptBatch();
    Supplier<Outcome> onBase = base.add(step.lines(SideName.BASE));
    run(base, SideName.BASE, tables);
    if (onBase.get() instanceof Outcome.Failure failure) {
      listener.ran(step, new Verdict.Skip(REFUSED, failure.firstLine()));
      rebuild();
      return;
    }
    ScriptBatch equivalent = new ScriptBatch();
    Supplier<Outcome> routine = equivalent.add(step.lines(SideName.EQUIVALENT));
    run(equivalent, SideName.EQUIVALENT, tables);
    if (routine.get() instanceof Outcome.Failure failure) {
      if (failure.isFault()
          || !(step.routine().mayFail()
              || dialect.connector().errors().lacksRight(failure.message())
              || dialect.connector().errors().lacksFeature(failure.message()))) {
        compare(step, new Outcome.Rows(List.of(List.of(Value.of(1)))), failure);
      }
      if (!over) {
        listener.ran(step, new Verdict.Skip(REFUSED, failure.firstLine()));
        // One statement that was refused has done nothing; of several, the first ones have.
        if (step.templates().size() > 1
            || step.onBothSides()
            || errorEndsTransaction()
            || !failure.is(ErrorClass.ERROR)) {
          rebuild();
        }
      }
      return;
    }
    done.add(step);
    listener.ran(step, new Verdict.Pass(true, 0));
    compareTables(tables, base, equivalent);
  }

  /**
   * What the base side gave for a write.
   *
   * @param before the rows of its table beforehand
   * @param predicted what a query says that it must do
   * @param fault a crash or an internal error in those two
   */
  private record BaseOutcomes(
      Outcome before,
      Outcome predicted,
      Optional<Outcome> fault,
      Outcome write,
      ScriptBatch batch) {}

  /**
   * What the equivalent side gave.
   *
   * @param checked what must equal the prediction
   * @param checkFailed whether a statement around the write, such as one that makes an audit
   *     trigger, had an ordinary error
   */
  private record EquivalentOutcomes(
      Outcome write, Outcome checked, boolean checkFailed, ScriptBatch batch) {}

  private BaseOutcomes writeOnBase(WriteStep step, List<Table> tables) {
    Table table = step.write().table();
    ScriptBatch batch = new ScriptBatch();
    Supplier<Outcome> before =
        batch.add(lastRead.containsKey(table.name()) ? List.of() : ScriptBatch.readAll(table));
    List<String> prediction = step.expected();
    Supplier<Outcome> predicted = batch.add(prediction);
    Supplier<Outcome> cleanUp = batch.add(Prediction.cleanUp(prediction));
    Supplier<Outcome> write = batch.add(step.reporting());
    run(batch, SideName.BASE, tables);
    return new BaseOutcomes(
        lastRead.getOrDefault(table.name(), before.get()),
        prediction.isEmpty() ? Outcome.Failure.NOT_RUN : predicted.get(),
        Stream.of(before, predicted, cleanUp)
            .map(Supplier::get)
            .filter(Outcome::isFault)
            .findFirst(),
        write.get(),
        batch);
  }

  private EquivalentOutcomes writeOnEquivalent(WriteStep step, List<Table> tables) {
    ScriptBatch batch = new ScriptBatch();
    Supplier<Outcome> setUp = batch.add(step.before());
    Supplier<Outcome> write = batch.add(step.reporting());
    List<String> check = step.after();
    Supplier<Outcome> checked = batch.add(check);
    Supplier<Outcome> cleanUp = batch.add(step.cleanUp());
    run(batch, SideName.EQUIVALENT, tables);
    return new EquivalentOutcomes(
        setUp.get() instanceof Outcome.Failure failure ? failure : write.get(),
        (check.isEmpty() ? write : checked).get(),
        Stream.of(setUp, checked, cleanUp)
            .map(Supplier::get)
            .anyMatch(outcome -> outcome instanceof Outcome.Failure && !outcome.isFault()),
        batch);
  }

  private void write(WriteStep step) {
    // A write to a parent may cascade to any table that has a foreign key.
    List<Table> tables =
        Sequences.filter(
            contents.tables(),
            other ->
                other.name().equals(step.write().table().name()) || !other.parents().isEmpty());
    BaseOutcomes base = writeOnBase(step, tables);
    if (base.fault().isPresent()) {
      compare(step, base.fault().get(), Outcome.Failure.NOT_RUN);
      return;
    } else if (base.write() instanceof Outcome.Failure failure
        && !failure.isFault()
        && errorEndsTransaction()) {
      listener.wrote(Fate.REFUSED);
      listener.ran(step, new Verdict.Skip(REFUSED, failure.firstLine()));
      return;
    }
    EquivalentOutcomes equivalent = writeOnEquivalent(step, tables);
    Verdict verdict =
        compare(
            step.with(WriteStep.Check.OUTCOME, step.around()), base.write(), equivalent.write());
    boolean refused = base.write() instanceof Outcome.Failure;
    if (over) {
      return;
    } else if (refused != equivalent.write() instanceof Outcome.Failure
        || (refused && dialect.writes().has(WriteRules.Trait.NOT_ATOMIC))
        || equivalent.checkFailed()
        || verdict.timedOut()) {
      listener.wrote(Fate.REFUSED);
      listener.ran(
          step,
          verdict instanceof Verdict.Skip
              ? verdict
              : new Verdict.Skip("unchecked", "its check could not be run"));
      rebuild();
      return;
    }
    check(step, verdict, base, equivalent);
    compareTables(tables, base.batch(), equivalent.batch());
  }

  /** For a write that both sides took, or both refused. */
  private void check(
      WriteStep step, Verdict verdict, BaseOutcomes base, EquivalentOutcomes equivalent) {
    boolean refused = base.write() instanceof Outcome.Failure;
    Outcome afterwards = equivalent.batch().rowsOf(step.write().table());
    WriteStep refusal = step.asRefused(true).with(WriteStep.Check.REFUSAL, null);
    if (refused && refusal.isCheckable() && !sides.sameObjects()) {
      compare(refusal, base.before(), afterwards);
    } else if (!refused && base.predicted() instanceof Outcome.Rows) {
      compare(step, base.predicted(), equivalent.checked());
    }
    done.add(step.asRefused(refused));
    if (!over) {
      boolean changed =
          !refused
              && (isPositive(step, base.write())
                  || !(Comparison.of(Question.unordered(""), base.before(), afterwards)
                      instanceof Verdict.Pass));
      listener.wrote(refused ? Fate.REFUSED : changed ? Fate.CHANGED : Fate.NO_CHANGE);
      listener.ran(
          step.asRefused(refused),
          base.write() instanceof Outcome.Failure failure
                  && !failure.isRefusalOfData(dialect.connector().errors())
              ? verdict
              : new Verdict.Pass(changed, 0));
    }
  }

  private static boolean isPositive(WriteStep step, Outcome outcome) {
    return outcome instanceof Outcome.Rows answer
        && !answer.rows().isEmpty()
        && (step.write().form().returnsRows()
            || (answer.rows().get(0).get(0) instanceof Value.Int count
                && count.value().signum() > 0));
  }

  private void compareTables(List<Table> tables, ScriptBatch base, ScriptBatch equivalent) {
    for (int i = 0; i < tables.size() && !over; i++) {
      Table table = tables.get(i);
      Outcome rows = base.rowsOf(table);
      Verdict verdict =
          compare(
              new Step.Read(Step.CompareTable.of(table).read()), rows, equivalent.rowsOf(table));
      if (verdict instanceof Verdict.Pass
          && rows instanceof Outcome.Rows read
          && !isTooLarge(read)) {
        contents = contents.with(table, read.rows());
        lastRead.put(table.name(), read);
      } else {
        over = true;
      }
    }
  }

  private static boolean isTooLarge(Outcome.Rows read) {
    return read.rows().size() > MOST_ROWS
        || read.rows().stream()
            .flatMap(List::stream)
            .anyMatch(
                value -> value instanceof Value.Text text && text.value().length() > LONGEST_TEXT);
  }

  @CanIgnoreReturnValue
  private Verdict compare(Step step, Outcome base, Outcome equivalent) {
    if (base instanceof Outcome.Rows
        && equivalent instanceof Outcome.Rows
        && (base.hasUnreadValue() || equivalent.hasUnreadValue())) {
      return new Verdict.Pass(true, 0);
    }
    Verdict verdict =
        Comparison.of(
            step instanceof Step.Change
                ? new Question("", "", worker.policy(), false, false)
                : step.question(worker.policy()),
            base,
            equivalent);
    over |= verdict.endsSessions() && !(verdict instanceof Verdict.Differ);
    if (verdict instanceof Verdict.Differ differ && !over) {
      suspect =
          Observation.of(
              sides.withSteps(Sequences.concat(List.copyOf(done), List.of(step))), differ);
      over = true;
    }
    return verdict;
  }

  private boolean errorEndsTransaction() {
    return dialect.writes().has(WriteRules.Trait.ERROR_ENDS_TRANSACTION)
        && History.inTransaction(History.open(done));
  }

  /** A step that one side alone could rightly refuse is dropped, and both run the others again. */
  private void rebuild() {
    Experiment kept =
        sides.withSteps(
            Sequences.concat(
                List.copyOf(done), List.of(Step.CompareTable.of(contents.tables().get(0)))));
    over =
        ++rebuilds > MOST_REBUILDS
            || Stream.of(SideName.values())
                .anyMatch(side -> worker.prepare(kept, side).isPresent());
  }

  private void run(ScriptBatch batch, SideName side, List<Table> toRead) {
    batch.run(toRead, worker, side, dialect.limits().timeout());
  }

  private Outcome ask(Step step, SideName side) {
    return worker.advance(side, List.of(step.asked(side)), dialect.limits().timeout()).get(0);
  }
}
