package eqgen.probe;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multimaps;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Words;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Dialect;
import eqgen.dialect.Identity;
import eqgen.dialect.Workload;
import eqgen.dialect.Writability;
import eqgen.dialect.WriteForm;
import eqgen.engine.Outcome;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.Verdict;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerPool;
import eqgen.generate.object.EquivalentObject;
import eqgen.generate.object.ObjectCheck;
import eqgen.generate.object.ObjectGenerator;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.PredicateSource;
import eqgen.generate.query.TypedPredicates;
import eqgen.generate.rewrite.IdentityTrial;
import eqgen.generate.write.Constraints;
import eqgen.generate.write.HistoryRunner;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Tries each builder alone, over many seeds, under the object check. */
public final class Sweep {
  /** How many tables a builder may decline, for each one that it is to be tried on. */
  private static final int MAX_DECLINED = 60;

  private static final int WRITES = 6;

  /** A builder for one rare type declines most tables, and that costs the engine nothing. */
  private static final int LEAST_TRIES = 1200;

  /** What the name of an identity begins with, among those of builders. */
  public static final String IDENTITY = "identity:";

  private final Dialect dialect;
  private final Tables tables;
  private final PredicateSource predicates;
  private final Map<String, CapabilityProbe.Omission> omitted;

  /** A builder's mark. */
  public enum Status {
    OK,
    NOT_EQUIVALENT,
    FAILED,
    NOT_EXERCISED
  }

  /** A builder, its mark and the reason. */
  public record Line(String builder, Status status, String reason) {}

  /** Each builder is tried on {@code count} tables of this shape. */
  public record Tables(long seed, TableGenerator.Shape shape, int count) {}

  private Sweep(
      CapabilityProbe.Result capabilities,
      Tables tables,
      Function<Dialect, PredicateSource> predicates) {
    this.dialect = capabilities.dialect();
    this.omitted = capabilities.omitted();
    this.tables = tables;
    this.predicates = predicates.apply(dialect);
  }

  /** Reports a line for every builder with a weight, in the dialect's order. */
  public static void run(
      Dialect dialect,
      WorkerPool pool,
      Tables tables,
      Function<Dialect, PredicateSource> predicates,
      Consumer<Line> listener) {
    Sweep sweep = new Sweep(CapabilityProbe.of(dialect, pool), tables, predicates);
    List<BuilderDefinition> builders =
        dialect.builders().stream().filter(definition -> definition.weight() > 0).toList();
    Deque<BuilderDefinition> waiting = new ArrayDeque<>(builders);
    Map<String, Line> done = new HashMap<>();
    pool.forEach(
        builders,
        (worker, definition) -> {
          Line line = sweep.alone(definition, worker);
          synchronized (done) {
            done.put(definition.name(), line);
            while (!waiting.isEmpty() && done.containsKey(waiting.getFirst().name())) {
              listener.accept(done.get(waiting.removeFirst().name()));
            }
          }
        });
  }

  /** One builder, on a dialect that the engine is known to accept. */
  public static Line one(
      BuilderDefinition definition, Dialect dialect, Tables tables, WorkerClient worker) {
    return new Sweep(
            new CapabilityProbe.Result(dialect, Map.of(), Set.of()), tables, TypedPredicates::new)
        .alone(definition, worker);
  }

  private Line alone(BuilderDefinition definition, WorkerClient worker) {
    for (String variant : definition.variants()) {
      CapabilityProbe.Omission omission = omitted.get(CapabilityProbe.key(definition, variant));
      if (omission != null) {
        return new Line(
            definition.name(),
            Status.FAILED,
            (variant.isEmpty() ? "" : "variant " + variant + ": ")
                + omission.failure().firstLine());
      }
    }
    ObjectGenerator generator = new ObjectGenerator(dialect, predicates);
    int wanted = Math.max(tables.count(), definition.variants().size());
    int built = 0;
    for (int attempt = 0;
        built < wanted && attempt < Math.max(wanted * MAX_DECLINED, LEAST_TRIES);
        attempt++) {
      Seed seed = new Seed(tables.seed()).split(definition.name()).split(attempt);
      Table table =
          TableGenerator.tables(dialect, tables.shape(), seed.split("tables")).get(0).named("t");
      boolean writes = definition.writes() != Writability.NONE && dialect.writes().isPresent();
      if (writes && definition.writes().includes(Writability.KEYS) && attempt % 2 == 1) {
        table =
            new Constraints(dialect, seed.split("constraints").dice())
                .added(table, List.of(), false);
      }
      Optional<EquivalentObject> object =
          generator.alone(
              table,
              definition,
              definition.variants().get(built % definition.variants().size()),
              seed);
      if (object.isPresent()) {
        built++;
        ObjectCheck.Result result =
            new ObjectCheck(dialect, worker).buildAndCheck(ObjectLayout.of(dialect, object.get()));
        if (!(result instanceof ObjectCheck.Sound)) {
          boolean differs =
              result instanceof ObjectCheck.RowsDiffer
                  || result instanceof ObjectCheck.PropertyLost;
          String script = String.join("; ", object.get().script());
          return new Line(
              definition.name(),
              differs ? Status.NOT_EQUIVALENT : Status.FAILED,
              result.describe() + " after: " + Ascii.truncate(script, 2000, "..."));
        }
        Optional<Observation> difference =
            writes ? tryWrites(object.get(), seed, worker) : Optional.empty();
        if (difference.isPresent()) {
          return new Line(definition.name(), Status.NOT_EQUIVALENT, describe(difference.get()));
        }
      }
    }
    return built == 0
        ? new Line(
            definition.name(),
            Status.NOT_EXERCISED,
            "it declined all of " + Math.max(wanted * MAX_DECLINED, LEAST_TRIES) + " tables")
        : new Line(definition.name(), Status.OK, Words.count(built, "object") + " checked");
  }

  /** Only the plainest writes, since it is the builder that is on trial and not the engine. */
  private Optional<Observation> tryWrites(EquivalentObject object, Seed seed, WorkerClient worker) {
    Set<WriteForm.Effect> seen = new HashSet<>();
    Dialect plain =
        dialect
            .without(
                Workload.Chance.SUBQUERY,
                Workload.Chance.JOIN,
                Workload.Chance.GROUP_BY,
                Workload.Chance.WHOLE_AGGREGATE,
                Workload.Chance.REUSE)
            .with(
                dialect
                    .writes()
                    .limitedTo(
                        List.of(),
                        Sequences.filter(dialect.writes().forms(), form -> seen.add(form.effect())),
                        List.of()));
    return new HistoryRunner(
            plain, ObjectLayout.of(plain, object), worker, seed, (step, verdict) -> {})
        .runWrites(WRITES);
  }

  private static String describe(Observation writes) {
    Experiment history = writes.experiment();
    return "WRITES DIFFER ("
        + writes
            .differ()
            .failure()
            .map(Outcome.Failure::firstLine)
            .orElse("other rows, or another count")
        + ") after: "
        + Ascii.truncate(
            String.join(
                "; ",
                Sequences.concat(
                    history.script(SideName.EQUIVALENT),
                    history.last().asked(SideName.EQUIVALENT))),
            2000,
            "...");
  }

  /** Reports a line for each identity that passes the test. */
  public static void identities(
      Dialect dialect,
      WorkerClient worker,
      Tables tables,
      Predicate<String> wanted,
      Consumer<Line> listener) {
    IdentityTrial trial = new IdentityTrial(dialect, worker);
    for (Map.Entry<String, Collection<Identity>> entry :
        Multimaps.index(dialect.rewrites().identities(), Identity::name).asMap().entrySet()) {
      String name = IDENTITY + entry.getKey();
      if (wanted.test(name)) {
        List<Observation> seen =
            entry.getValue().stream()
                .flatMap(
                    identity ->
                        trial
                            .run(
                                identity,
                                new Seed(tables.seed()).split(identity.form().name()),
                                tables.count())
                            .stream())
                .toList();
        listener.accept(
            seen.stream()
                .filter(one -> !(one.verdict() instanceof Verdict.Pass))
                .findFirst()
                .map(
                    wrong ->
                        new Line(
                            name,
                            wrong.base() instanceof Outcome.Rows
                                ? Status.NOT_EQUIVALENT
                                : Status.FAILED,
                            describeIdentity(wrong)))
                .orElse(
                    seen.size() < entry.getValue().size()
                        ? new Line(
                            name,
                            Status.NOT_EXERCISED,
                            "no table gave it an answer, in some variant")
                        : new Line(name, Status.OK, "both ways agree")));
      }
    }
  }

  private static String describeIdentity(Observation wrong) {
    Experiment experiment = wrong.experiment();
    return (wrong.base() instanceof Outcome.Failure failure
            ? failure.firstLine()
            : "ANSWERS DIFFER")
        + ": "
        + Ascii.truncate(
            String.join(
                "; ",
                Iterables.concat(
                    experiment.last().asked(SideName.EQUIVALENT),
                    experiment.last().asked(SideName.BASE),
                    experiment.script(SideName.BASE))),
            2000,
            "...");
  }
}
