package eqgen.fuzz.triage;

import com.google.common.collect.Lists;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.Difference;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.Verdict;
import eqgen.experiment.worker.WorkerClient;
import eqgen.fuzz.object.Ddl;
import eqgen.fuzz.object.EquivalentObject;
import eqgen.fuzz.object.ObjectCheck;
import eqgen.fuzz.object.Sides;
import eqgen.fuzz.workload.SqlFragment;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a suspect and says whether it still shows a difference that must be a bug. */
final class Reproducer {
  private static final int ATTEMPTS = 3;
  private static final int ROW_ORDERS = 6;
  private static final int STEADY_RUNS = 2;
  private static final int PREDICATE_RUNS = 50;

  private final Dialect dialect;
  private final WorkerClient worker;
  private final ObjectCheck objectCheck;
  private @Nullable Sides lastSound;

  Reproducer(Dialect dialect, WorkerClient worker) {
    this.dialect = dialect;
    this.worker = worker;
    this.objectCheck = new ObjectCheck(dialect, worker);
  }

  /** The difference of the suspect's kind that it shows in new databases. */
  Optional<Verdict.Differ> fresh(Suspect suspect, Duration timeout) {
    worker.forget();
    return run(suspect, () -> worker.compare(suspect.query().question(), timeout));
  }

  /** As {@link #fresh}, tried a few times: a memory fault does not show on every run. */
  Optional<Verdict.Differ> insist(Suspect suspect, Duration timeout) {
    Optional<Verdict.Differ> verdict = Optional.empty();
    for (int attempt = 0; attempt < ATTEMPTS && verdict.isEmpty(); attempt++) {
      verdict = fresh(suspect, timeout);
    }
    return verdict;
  }

  /**
   * Whether it still shows, at the least cost: a database that the last trial built alike is used
   * again, and one death is enough.
   */
  Optional<Verdict.Differ> quick(Suspect suspect, Duration timeout) {
    return run(suspect, () -> worker.compareUntilCrash(suspect.query().question(), timeout));
  }

  private Optional<Verdict.Differ> run(Suspect suspect, Supplier<Verdict> comparison) {
    Verdict verdict =
        worker
            .ensure(SideName.EQUIVALENT, suspect.equivalentScript())
            .or(() -> worker.ensure(SideName.BASE, suspect.baseScript(dialect.literals())))
            .<Verdict>map(
                failure ->
                    failure.failure().isFault() ? failure.verdict() : new Verdict.Skip("", ""))
            .orElseGet(comparison);
    Difference expected =
        suspect.kind() == Difference.OBJECT ? Difference.WRONG_ROWS : suspect.kind();
    return verdict instanceof Verdict.Differ differ && differ.kind() == expected
        ? Optional.of(differ)
        : Optional.empty();
  }

  /** Why the difference that the suspect has just shown proves nothing, if that is so. */
  Optional<String> objection(Suspect suspect, Verdict.Differ differ) {
    if (differ.isFault()) {
      return Optional.empty();
    }
    Optional<String> unsteady = unsteadyPredicate(suspect.sides());
    if (unsteady.isPresent() || suspect.kind() == Difference.OBJECT) {
      return unsteady;
    }
    if (!suspect.sides().equals(lastSound)) {
      ObjectCheck.Result result = objectCheck.check(suspect.sides());
      if (result instanceof ObjectCheck.Fault fault
          && Cause.errorOf(fault.verdict()).equals(Cause.errorOf(differ))) {
        return Optional.empty();
      } else if (!(result instanceof ObjectCheck.Sound)) {
        return Optional.of("the object check says " + result.describe());
      }
      lastSound = suspect.sides();
    }
    return suspect.query().tree() != null
        ? Optional.empty()
        : screen(suspect).or(() -> control(suspect));
  }

  /** A builder is an identity only if its predicate says the same of a row each time. */
  private Optional<String> unsteadyPredicate(Sides sides) {
    for (EquivalentObject object :
        sides.equals(lastSound) ? List.<EquivalentObject>of() : sides.objects()) {
      for (SqlFragment aim :
          object.aims().stream().filter(fragment -> fragment.tree() == null).toList()) {
        String verdicts =
            Ddl.selectAll(object.table().name(), object.table().columns())
                .replaceFirst(
                    "SELECT ",
                    Matcher.quoteReplacement(
                        "SELECT CASE WHEN "
                            + aim.sql()
                            + " THEN 1 WHEN NOT "
                            + aim.sql()
                            + " THEN 0 END, "));
        Outcome first = worker.ask(SideName.BASE, verdicts, dialect.limits().timeout());
        for (int run = 0; run < PREDICATE_RUNS; run++) {
          if (!(Comparison.of(
                  Question.unordered(verdicts),
                  first,
                  worker.ask(SideName.BASE, verdicts, dialect.limits().timeout()))
              instanceof Verdict.Pass)) {
            return Optional.of("a predicate from outside fails, or is not deterministic");
          }
        }
      }
    }
    return Optional.empty();
  }

  Optional<String> screen(Suspect suspect) {
    return Screen.objection(suspect.query().sql(), dialect.unstable(), suspect.sides().tables());
  }

  /** The plain tables against themselves, with their rows inserted in other orders. */
  private Optional<String> control(Suspect suspect) {
    if (suspect.kind() == Difference.HANG) {
      return Optional.empty();
    }
    for (int order = 0; order < ROW_ORDERS; order++) {
      List<String> script = new ArrayList<>(suspect.sides().settings());
      for (Table table : suspect.sides().tables()) {
        List<List<Value>> rows =
            order == 0
                ? Lists.reverse(table.rows())
                : new Seed(order).dice().shuffled(table.rows());
        script.addAll(Ddl.table(table.withRows(rows), dialect.literals()));
      }
      if (worker.ensure(SideName.EQUIVALENT, script).isPresent()
          || worker.compare(suspect.query().question(), dialect.limits().timeout())
              instanceof Verdict.Differ) {
        return Optional.of(
            "the plain tables disagree with themselves when their rows are inserted in another"
                + " order");
      }
    }
    return Optional.empty();
  }

  /** Whether it shows in each of a few new databases. A hang is too slow to ask again. */
  boolean isSteady(Suspect suspect) {
    return suspect.kind() == Difference.HANG
        || IntStream.range(0, STEADY_RUNS)
            .allMatch(run -> fresh(suspect, dialect.limits().timeout()).isPresent());
  }

  /** For a suspect whose object's rows are wrong, the first layer at fault. */
  Optional<String> wrongLayer(Suspect suspect) {
    return suspect.kind() == Difference.OBJECT
            && objectCheck.buildAndCheck(suspect.sides()) instanceof ObjectCheck.RowsDiffer differ
        ? Optional.of(differ.layer())
        : Optional.empty();
  }
}
