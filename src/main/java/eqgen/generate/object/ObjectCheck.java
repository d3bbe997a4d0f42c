package eqgen.generate.object;

import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.experiment.BuildFailure;
import eqgen.experiment.Comparison;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds both sides and proves, by reading them, that each object stands in for its table. */
public final class ObjectCheck {
  private static final Duration UNLIMITED = Duration.ofDays(1);

  private final Dialect dialect;
  private final DatabasePair databases;

  /** What the check came to. */
  public sealed interface Result {
    /** A line for logs. */
    String describe();
  }

  /** Rows, types, collations and affinities agree. */
  public record Sound() implements Result {
    @Override
    public String describe() {
      return "OK (rows and declared types agree)";
    }
  }

  /** An object cannot be made or read: our fault, not the engine's. */
  public record Unsound(String builder, String reason) implements Result {
    @Override
    public String describe() {
      return "NOT BUILT (" + builder + ": " + reason + ")";
    }
  }

  /**
   * An object has the table's rows, but not its types, collations or affinities. That is our fault,
   * unless {@link PropertyRegression} shows otherwise.
   *
   * @param property the name of the dialect's check, such as "collation"
   * @param statements those of the check, up to the one whose answers differ
   */
  public record PropertyLost(
      EquivalentObject object,
      String property,
      String column,
      List<String> statements,
      Verdict.Differ verdict)
      implements Result {
    public String reason() {
      return "the " + property + (column.isEmpty() ? "" : " of " + column) + " changed";
    }

    @Override
    public String describe() {
      return "NOT EQUIVALENT (" + object.layer().builder() + ": " + reason() + ")";
    }
  }

  /** The object's rows are not the table's. */
  public record RowsDiffer(EquivalentObject object, String layer, Verdict.Differ verdict)
      implements Result {
    @Override
    public String describe() {
      return "ROWS DIFFER (first in " + layer + ")";
    }
  }

  /** The engine crashed or failed on valid SQL, in the last of the statements or while building. */
  public record Fault(List<String> statements, Verdict.Differ verdict) implements Result {
    @Override
    public String describe() {
      return "ENGINE FAULT (" + verdict.failure().map(Outcome.Failure::firstLine).orElse("") + ")";
    }
  }

  private record Probe(EquivalentObject object, String property, String column, List<String> sql) {}

  public ObjectCheck(Dialect dialect, DatabasePair databases) {
    this.dialect = dialect;
    this.databases = databases;
  }

  /** As {@link #check}, in new databases. */
  public Result buildAndCheck(Experiment experiment) {
    databases.forget();
    return check(experiment);
  }

  /** Checks both sides as they are before the experiment's steps. */
  public Result check(Experiment experiment) {
    Experiment sides = experiment.withSteps(List.of());
    Optional<BuildFailure> failure =
        databases
            .prepare(sides, SideName.BASE)
            .or(() -> databases.prepare(sides, SideName.EQUIVALENT));
    if (failure.isEmpty()) {
      return compare(experiment);
    } else if (failure.get().failure().isFault()) {
      return new Fault(List.of(), failure.get().verdict());
    }
    String builder =
        ObjectLayout.objects(experiment).stream()
            .flatMap(object -> object.statements().stream())
            .filter(statement -> statement.sql().equals(failure.get().sql()))
            .map(EquivalentObject.Definition::builder)
            .findFirst()
            .orElse(Layer.NONE.builder());
    return new Unsound(builder, failure.get().failure().firstLine());
  }

  /** What a check turned up, which must be differing rows or a fault, as a suspected bug. */
  public static Observation suspect(Experiment experiment, Result result) {
    if (result instanceof RowsDiffer differ) {
      return Observation.of(
          experiment.withSteps(List.of(Step.CompareTable.of(differ.object().table()))),
          differ.verdict());
    }
    Fault fault = (Fault) result;
    List<String> statements =
        fault.statements().isEmpty() ? List.of("SELECT 1") : fault.statements();
    return Observation.of(
        experiment.withSteps(
            Sequences.map(statements, sql -> new Step.Read(Statement.outside(sql)))),
        fault.verdict());
  }

  private Result compare(Experiment experiment) {
    List<Probe> probes =
        ObjectLayout.objects(experiment).stream()
            .flatMap(
                object ->
                    Stream.concat(
                        hasSameChecksum(object.table()) ? Stream.empty() : Stream.of(read(object)),
                        experiment.sameObjects() ? Stream.empty() : properties(object)))
            .toList();
    if (probes.isEmpty()) {
      return new Sound();
    }
    List<Question> questions =
        probes.stream().flatMap(probe -> probe.sql().stream()).map(Question::unordered).toList();
    Iterator<Verdict> verdicts =
        databases.compare(questions, dialect.limits().timeout(), UNLIMITED).iterator();
    for (Probe probe : probes) {
      for (int i = 0; i < probe.sql().size(); i++) {
        Verdict verdict = verdicts.next();
        if (!(verdict instanceof Verdict.Pass)) {
          return explain(probe, i, verdict);
        }
      }
    }
    return new Sound();
  }

  /**
   * Reading a big table through the driver costs many times more than having the engine sum it up.
   */
  private boolean hasSameChecksum(Table table) {
    String checksum = dialect.execution().big().checksum();
    if (!table.isComputed() || checksum.isEmpty()) {
      return false;
    }
    String sql =
        checksum.replace("{t}", table.name()).replace("{C}", Ddl.names("", table.columns()));
    return databases
            .compare(List.of(Question.unordered(sql)), dialect.limits().timeout(), UNLIMITED)
            .get(0)
        instanceof Verdict.Pass;
  }

  private static Probe read(EquivalentObject object) {
    return new Probe(
        object, "", "", List.of(Ddl.selectAll(object.table().name(), object.table().columns())));
  }

  private Stream<Probe> properties(EquivalentObject object) {
    Table table = object.table();
    List<Probe> probes = new ArrayList<>();

    boolean sameColumns =
        object.layer().all().noneMatch(layer -> dialect.builder(layer.builder()).extraColumns());
    if (sameColumns && !object.layer().isNone() && !table.isComputed()) {
      probes.add(
          new Probe(object, "order of the columns", "", List.of("SELECT * FROM " + table.name())));
    }
    for (Dialect.ObjectProbe check :
        object.layer().isNone() ? List.<Dialect.ObjectProbe>of() : dialect.checks()) {
      if (sameColumns || !check.kinds().isEmpty()) {
        probes(check, table)
            .forEach((column, sql) -> probes.add(new Probe(object, check.name(), column, sql)));
      }
    }
    return probes.stream();
  }

  /**
   * The statements of one of the dialect's checks for each column that it applies to, or for the
   * whole table under "".
   */
  public static Map<String, List<String>> probes(Dialect.ObjectProbe check, Table table) {
    List<String> sql = Sequences.map(check.sql(), text -> text.replace("{t}", table.name()));
    Map<String, List<String>> probes =
        new LinkedHashMap<>(check.kinds().isEmpty() ? Map.of("", sql) : Map.of());
    for (Column column :
        Sequences.filter(table.columns(), any -> check.kinds().contains(any.type().kind()))) {
      probes.put(column.name(), Sequences.map(sql, text -> text.replace("{c}", column.name())));
    }
    return probes;
  }

  private Result explain(Probe probe, int index, Verdict verdict) {
    String builder = probe.object().layer().builder();
    if (!(verdict instanceof Verdict.Differ differ)) {
      return new Unsound(builder, ((Verdict.Skip) verdict).detail());
    } else if (differ.isFault()
        || (probe.property().isEmpty() && failsOnlyWhenRun(probe, differ))) {
      return new Fault(probe.sql().subList(0, index + 1), differ);
    } else if (differ.failure().isPresent()) {
      return new Unsound(builder, differ.failure().get().firstLine());
    } else if (probe.property().isEmpty()) {
      return new RowsDiffer(probe.object(), firstWrongLayer(probe.object()), differ);
    }
    return new PropertyLost(
        probe.object(),
        probe.property(),
        probe.column(),
        probe.sql().subList(0, index + 1),
        differ);
  }

  /**
   * Some engines only notice a builder's bad SQL when it is read; that shows without any rows too.
   */
  private boolean failsOnlyWhenRun(Probe read, Verdict.Differ differ) {
    return differ.kind() == Difference.ERROR
        && databases.ask(
                SideName.EQUIVALENT, read.sql().get(0) + " LIMIT 0", dialect.limits().timeout())
            instanceof Outcome.Rows;
  }

  /** Reads each layer beside its source, from the inside out. */
  private String firstWrongLayer(EquivalentObject object) {
    Duration timeout = dialect.limits().timeout();
    for (EquivalentObject.Level step : object.steps()) {
      Outcome expected =
          step.source() == null
              ? databases.ask(
                  SideName.BASE, Ddl.selectAll(object.table().name(), step.columns()), timeout)
              : databases.ask(
                  SideName.EQUIVALENT, Ddl.selectAll(step.source(), step.columns()), timeout);
      String sql = Ddl.selectAll(step.result(), step.columns());
      if (Comparison.of(
              Question.unordered(sql), expected, databases.ask(SideName.EQUIVALENT, sql, timeout))
          instanceof Verdict.Differ) {
        return step.builder() + " " + step.result();
      }
    }
    return object.drawing().get(0);
  }
}
