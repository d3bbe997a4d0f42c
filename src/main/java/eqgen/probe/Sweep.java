package eqgen.probe;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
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
import eqgen.generate.rewrite.IdentityTrial;
import eqgen.generate.write.Constraints;
import eqgen.generate.write.HistoryRunner;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Tries each builder alone under the object check, and each identity against the expression that it
 * replaces. Each gets {@code count} tables of this shape.
 */
public record Sweep(Dialect dialect, long seed, TableGenerator.Shape shape, int count) {
  /** How many tables a builder may decline, for each one that it is to be tried on. */
  private static final int MAX_DECLINED = 60;

  private static final int WRITES = 6;

  /** A builder for one rare type declines most tables, and that costs the engine nothing. */
  private static final int LEAST_TRIES = 1200;

  /** What the name of an identity begins with, among those of builders. */
  public static final String IDENTITY = "identity:";

  /** A builder's mark. */
  public enum Status {
    OK,
    NOT_EQUIVALENT,
    FAILED,
    NOT_EXERCISED
  }

  /** A builder, its mark and the reason. */
  public record Line(String builder, Status status, String reason) {}

  /** Those that have a weight. */
  public static List<BuilderDefinition> builders(Dialect dialect) {
    return Sequences.filter(dialect.builders(), builder -> builder.weight() > 0);
  }

  /** Reports a line for every builder with a weight, in the dialect's order. */
  public void tryBuilders(
      WorkerPool pool, Function<Dialect, PredicateSource> predicates, Consumer<Line> listener) {
    CapabilityProbe.Result accepted = CapabilityProbe.of(dialect, pool);
    Sweep limited = new Sweep(accepted.dialect(), seed, shape, count);
    PredicateSource source = predicates.apply(accepted.dialect());
    Deque<BuilderDefinition> waiting = new ArrayDeque<>(builders(dialect));
    Map<String, Line> done = new HashMap<>();
    pool.forEach(
        builders(dialect),
        (worker, definition) -> {
          Line line =
              refusal(definition, accepted)
                  .orElseGet(() -> limited.tryBuilder(definition, source, worker));
          synchronized (done) {
            done.put(definition.name(), line);
            while (!waiting.isEmpty() && done.containsKey(waiting.getFirst().name())) {
              listener.accept(done.get(waiting.removeFirst().name()));
            }
          }
        });
  }

  private static Optional<Line> refusal(
      BuilderDefinition definition, CapabilityProbe.Result accepted) {
    for (String variant : definition.variants()) {
      CapabilityProbe.Omission omission =
          accepted.omitted().get(CapabilityProbe.key(definition, variant));
      if (omission != null) {
        String which = variant.isEmpty() ? "" : "variant " + variant + ": ";
        return Optional.of(
            new Line(definition.name(), Status.FAILED, which + omission.failure().firstLine()));
      }
    }
    return Optional.empty();
  }

  /** The engine must be known to accept the dialect. */
  public Line tryBuilder(
      BuilderDefinition definition, PredicateSource predicates, WorkerClient worker) {
    ObjectGenerator generator = new ObjectGenerator(dialect, predicates);
    int wanted = Math.max(count, definition.variants().size());
    int tries = Math.max(wanted * MAX_DECLINED, LEAST_TRIES);
    int built = 0;
    for (int attempt = 0; built < wanted && attempt < tries; attempt++) {
      Seed own = new Seed(seed).split(definition.name()).split(attempt);
      Table table = TableGenerator.tables(dialect, shape, own.split("tables")).get(0).named("t");
      boolean writes = definition.writes() != Writability.NONE && dialect.writes().isPresent();
      if (writes && definition.writes().includes(Writability.KEYS) && attempt % 2 == 1) {
        table =
            new Constraints(dialect, own.split("constraints").dice())
                .added(table, List.of(), false);
      }
      String variant = definition.variants().get(built % definition.variants().size());
      Optional<EquivalentObject> object = generator.alone(table, definition, variant, own);
      if (object.isPresent()) {
        built++;
        ObjectCheck.Result result =
            new ObjectCheck(dialect, worker).buildAndCheck(ObjectLayout.of(dialect, object.get()));
        if (!(result instanceof ObjectCheck.Sound)) {
          boolean differs =
              result instanceof ObjectCheck.RowsDiffer
                  || result instanceof ObjectCheck.PropertyLost;
          return new Line(
              definition.name(),
              differs ? Status.NOT_EQUIVALENT : Status.FAILED,
              result.describe() + " after: " + shown(object.get().script()));
        }
        Optional<Observation> difference =
            writes ? tryWrites(object.get(), own, worker) : Optional.empty();
        if (difference.isPresent()) {
          return new Line(definition.name(), Status.NOT_EQUIVALENT, describe(difference.get()));
        }
      }
    }
    return built == 0
        ? new Line(
            definition.name(), Status.NOT_EXERCISED, "it declined all of " + tries + " tables")
        : new Line(definition.name(), Status.OK, Words.count(built, "object") + " checked");
  }

  /** Only the plainest writes, since it is the builder that is on trial and not the engine. */
  private Optional<Observation> tryWrites(EquivalentObject object, Seed own, WorkerClient worker) {
    Set<WriteForm.Effect> seen = new HashSet<>();
    List<WriteForm> forms =
        Sequences.filter(dialect.writes().forms(), form -> seen.add(form.effect()));
    Dialect plain =
        dialect
            .without(
                Workload.Chance.SUBQUERY,
                Workload.Chance.JOIN,
                Workload.Chance.GROUP_BY,
                Workload.Chance.WHOLE_AGGREGATE,
                Workload.Chance.REUSE)
            .with(dialect.writes().limitedTo(List.of(), forms, List.of()));
    return new HistoryRunner(
            plain, ObjectLayout.of(plain, object), worker, own, (step, verdict) -> {})
        .runWrites(WRITES);
  }

  private static String describe(Observation writes) {
    Experiment history = writes.experiment();
    String how =
        writes
            .differ()
            .failure()
            .map(Outcome.Failure::firstLine)
            .orElse("other rows, or another count");
    List<String> script =
        Sequences.concat(
            history.script(SideName.EQUIVALENT), history.last().asked(SideName.EQUIVALENT));
    return "WRITES DIFFER (" + how + ") after: " + shown(script);
  }

  /** The names of the dialect's identities. One may have several variants. */
  public List<String> identities() {
    return dialect.rewrites().identities().stream().map(Identity::name).distinct().toList();
  }

  public Line tryIdentity(String name, WorkerClient worker) {
    IdentityTrial trial = new IdentityTrial(dialect, worker);
    boolean answered = true;
    for (Identity identity :
        Sequences.filter(dialect.rewrites().identities(), one -> one.name().equals(name))) {
      Optional<Observation> seen =
          trial.run(identity, new Seed(seed).split(identity.form().name()), count);
      answered &= seen.isPresent();
      if (seen.isPresent() && !(seen.get().verdict() instanceof Verdict.Pass)) {
        return disproved(name, seen.get());
      }
    }
    return answered
        ? new Line(IDENTITY + name, Status.OK, "both ways agree")
        : new Line(
            IDENTITY + name, Status.NOT_EXERCISED, "no table gave it an answer, in some variant");
  }

  private static Line disproved(String identity, Observation wrong) {
    Experiment experiment = wrong.experiment();
    String script =
        shown(
            Iterables.concat(
                experiment.last().asked(SideName.EQUIVALENT),
                experiment.last().asked(SideName.BASE),
                experiment.script(SideName.BASE)));
    return wrong.base() instanceof Outcome.Failure failure
        ? new Line(IDENTITY + identity, Status.FAILED, failure.firstLine() + ": " + script)
        : new Line(IDENTITY + identity, Status.NOT_EQUIVALENT, "ANSWERS DIFFER: " + script);
  }

  private static String shown(Iterable<String> script) {
    return Ascii.truncate(String.join("; ", script), 2000, "...");
  }
}
