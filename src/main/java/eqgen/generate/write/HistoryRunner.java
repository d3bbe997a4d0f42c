package eqgen.generate.write;

import com.google.common.collect.Lists;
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
import eqgen.generate.object.Ddl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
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
    } else if (step instanceof WriteStep write) {
      write(write);
    } else if (step instanceof RoutineStep routine) {
      routine(routine);
    } else {
      read(step);
    }
  }

  private void read(Step step) {
    Outcome base = advance(SideName.BASE, List.of(step.asked(SideName.BASE))).get(0);
    if (base instanceof Outcome.Failure failure && !base.isFault()) {
      listener.ran(step, Verdict.Skip.of(failure));
      return;
    }
    Outcome equivalent =
        advance(SideName.EQUIVALENT, List.of(step.asked(SideName.EQUIVALENT))).get(0);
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
    List<Outcome> equivalent =
        advance(
            SideName.EQUIVALENT,
            Sequences.concat(List.of(step.lines(SideName.EQUIVALENT)), reads(tables)));
    if (equivalent.get(0) instanceof Outcome.Failure failure) {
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
            || errorEndsTransaction()
            || !failure.is(ErrorClass.ERROR)) {
          rebuild();
        }
      }
      return;
    }
    done.add(step);
    listener.ran(step, new Verdict.Pass(true, 0));
    compareTables(tables, advance(SideName.BASE, reads(tables)), equivalent);
  }

  private void write(WriteStep step) {
    Table table = step.write().table();
    List<Table> tables =
        Sequences.filter(
            contents.tables(),
            other -> other.name().equals(table.name()) || !other.parents().isEmpty());
    List<String> expected = step.expected();
    List<Outcome> base =
        advance(
            SideName.BASE,
            Sequences.concat(
                List.of(
                    lastRead.containsKey(table.name()) ? List.of() : readAll(table),
                    expected,
                    Prediction.cleanUp(expected),
                    step.reporting()),
                reads(tables)));
    Outcome own = base.get(3);
    WriteStep outcome = step.with(WriteStep.Check.OUTCOME, step.around());
    if (Sequences.any(base.subList(0, 3), Outcome::isFault)) {
      compare(
          step,
          base.stream().filter(Outcome::isFault).findFirst().orElseThrow(),
          Outcome.Failure.NOT_RUN);
      return;
    } else if (own instanceof Outcome.Failure failure && !own.isFault() && errorEndsTransaction()) {
      listener.wrote(Fate.REFUSED);
      listener.ran(step, new Verdict.Skip(REFUSED, failure.firstLine()));
      return;
    }
    List<Outcome> equivalent =
        advance(
            SideName.EQUIVALENT,
            Sequences.concat(
                List.of(step.before(), step.reporting(), step.after(), step.cleanUp()),
                reads(tables)));
    Outcome other =
        equivalent.get(0) instanceof Outcome.Failure failure ? failure : equivalent.get(1);
    Verdict verdict = compare(outcome, own, other);
    boolean refused = own instanceof Outcome.Failure;
    if (over) {
      return;
    } else if (refused != other instanceof Outcome.Failure
        || (refused && dialect.writes().has(WriteRules.Trait.NOT_ATOMIC))
        || Stream.of(0, 2, 3)
            .anyMatch(
                i -> equivalent.get(i) instanceof Outcome.Failure && !equivalent.get(i).isFault())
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
    checkTaken(step, verdict, tables, base, equivalent);
  }

  /**
   * Of a write that both sides took or both refused; the outcomes are in the order in which {@link
   * #write} asked.
   */
  private void checkTaken(
      WriteStep step,
      Verdict verdict,
      List<Table> tables,
      List<Outcome> base,
      List<Outcome> equivalent) {
    Table table = step.write().table();
    Outcome before = lastRead.getOrDefault(table.name(), base.get(0));
    Outcome own = base.get(3);
    boolean refused = own instanceof Outcome.Failure;
    Outcome afterwards =
        equivalent.get(4 + Lists.transform(tables, Table::name).indexOf(table.name()));
    WriteStep checked = refused ? step.asRefused(true).with(WriteStep.Check.REFUSAL, null) : step;
    if (refused && checked.isCheckable()) {
      compare(checked, before, afterwards);
    } else if (!refused && !step.expected().isEmpty() && base.get(1) instanceof Outcome.Rows) {
      compare(step, base.get(1), equivalent.get(step.after().isEmpty() ? 1 : 2));
    }
    done.add(step.asRefused(refused));
    if (!over) {
      boolean changed =
          !refused
              && (isPositive(step, own)
                  || !(Comparison.of(Question.unordered(""), before, afterwards)
                      instanceof Verdict.Pass));
      listener.wrote(refused ? Fate.REFUSED : changed ? Fate.CHANGED : Fate.NO_CHANGE);
      listener.ran(
          step.asRefused(refused),
          own instanceof Outcome.Failure failure
                  && !failure.isRefusalOfData(dialect.connector().errors())
              ? verdict
              : new Verdict.Pass(changed, 0));
    }
    compareTables(tables, base, equivalent);
  }

  private static boolean isPositive(WriteStep step, Outcome outcome) {
    return outcome instanceof Outcome.Rows answer
        && !answer.rows().isEmpty()
        && (step.write().form().returnsRows()
            || (answer.rows().get(0).get(0) instanceof Value.Int count
                && count.value().signum() > 0));
  }

  private static List<String> readAll(Table table) {
    return List.of(Ddl.selectAll(table.name(), table.columns()));
  }

  private static List<List<String>> reads(List<Table> tables) {
    return Sequences.map(tables, HistoryRunner::readAll);
  }

  /** The reads of the tables are the last outcomes of each side. */
  private void compareTables(List<Table> tables, List<Outcome> base, List<Outcome> equivalent) {
    for (int i = 0; i < tables.size() && !over; i++) {
      Table table = tables.get(i);
      Outcome rows = base.get(base.size() - tables.size() + i);
      Verdict verdict =
          compare(
              new Step.Read(Step.CompareTable.of(table).read()),
              rows,
              equivalent.get(equivalent.size() - tables.size() + i));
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
                ? Question.unordered("")
                : step.question(Comparison.Policy.EXACT),
            base,
            equivalent);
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

  private List<Outcome> advance(SideName side, List<List<String>> scripts) {
    return worker.advance(side, scripts, dialect.limits().timeout());
  }
}
