package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.Column;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import eqgen.generate.object.EquivalentObject;
import eqgen.generate.object.ObjectGenerator;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.TypedPredicates;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A run's triage on a fake engine, and a fault to plant in it. */
abstract class TriageFixture {
  static final Dialect DIALECT = Dialects.load("duckdb", null);
  static final String PUSHDOWN = "filter_pushdown";
  static final String QUERY =
      "SELECT a.c_x, a.c_y + 1 FROM t0 AS a JOIN t1 AS b ON a.c_y = b.c_y WHERE abs(a.c_x) > 3 AND"
          + " a.c_y IS NOT NULL";
  static final Outcome.Failure INTERNAL =
      new Outcome.Failure(ErrorClass.INTERNAL, "INTERNAL Error: planted");

  /** Needs an index, the value 77, a call of abs and one switch. */
  static final Predicate<FakeEngine.Call> INDEX_FAULT =
      call ->
          call.ran("CREATE TABLE t0")
              && call.ran("CREATE INDEX")
              && call.ran("77")
              && call.sql().contains("abs(")
              && call.isOn(PUSHDOWN);

  @TempDir Path work;
  final FakeEngine engine = new FakeEngine();
  KnownFindings known = KnownFindings.NONE;
  final AtomicLong clock = new AtomicLong();
  DatabasePair baseline;
  Findings findings;
  Triage triage;
  private int suspects;

  @BeforeEach
  void startARun() {
    findings = new Findings(work.resolve("run" + suspects), file -> "replay " + file);
    triage = Triages.of(DIALECT, findings, () -> known, () -> Optional.ofNullable(baseline), clock);
  }

  private static Table table(String name) {
    return new Table(
        name,
        List.of(new Column("c_x", DIALECT.keyType()), new Column("c_y", DIALECT.keyType())),
        Sequences.map(List.of(5, 6, 77, 8, 9), number -> List.of(Value.of(number), Value.of(2))));
  }

  /** The first table is behind the builder, and the second behind a view. */
  static Experiment experiment(String builder, Step step) {
    ObjectGenerator objects = new ObjectGenerator(DIALECT, new TypedPredicates(DIALECT));
    BiFunction<String, String, EquivalentObject> object =
        (table, name) ->
            objects
                .alone(
                    table(table),
                    DIALECT.builder(name),
                    DIALECT.builder(name).variants().get(0),
                    new Seed(0))
                .orElseThrow();
    return ObjectLayout.withObjects(
            ObjectLayout.plain(
                DIALECT, List.of(table("t0"), table("t1")), List.of("SET threads = 2")),
            List.of(object.apply("t0", builder), object.apply("t1", "view")))
        .withSteps(List.of(step));
  }

  @CanIgnoreReturnValue
  boolean examine(String builder, String query) {
    Observation suspect =
        engine
            .runner()
            .run(experiment(builder, new Step.Read(Statement.outside(query))), Duration.ZERO);
    assertThat(suspect.verdict()).isInstanceOf(Verdict.Differ.class);
    boolean found = triage.examine(engine, suspect, new Triage.Place(0, "query" + suspects++));
    triage.catchUp(engine);
    return found;
  }

  FindingFile onlyFinding() {
    assertThat(findings.groups()).hasSize(1);
    return findings.groups().get(0).file();
  }
}
