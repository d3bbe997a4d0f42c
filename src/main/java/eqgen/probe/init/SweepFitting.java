package eqgen.probe.init;

import com.google.common.collect.Maps;
import eqgen.core.ColumnType;
import eqgen.core.Fact;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.data.random.Catalog;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Dialect;
import eqgen.dialect.Workload;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerPool;
import eqgen.generate.query.TypedPredicates;
import eqgen.probe.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;

/**
 * Sweeps each builder and each identity, and turns those that fail off with what the sweep said. A
 * builder that fails on only some tables is narrowed to the others instead.
 */
record SweepFitting(WorkerPool pool, Draft draft, Consumer<String> notes) {
  /** More than a user's sweep has, so that theirs is unlikely to meet what this one did not. */
  private static final int TABLES = 40;

  private static final int TABLES_OF_ONE_TYPE = 12;
  private static final int TABLES_OF_AN_IDENTITY = 20;

  void fitBuilders() {
    Dialect dialect = draft.save();
    Map<String, Sweep.Line> failed = new ConcurrentSkipListMap<>();
    notes.accept("sweep: " + TABLES + " tables for each builder");
    pool.forEach(
        Sweep.builders(dialect),
        (worker, builder) -> {
          Sweep.Line line = sweep(builder, dialect, TABLES, worker);
          if (line.status() != Sweep.Status.OK) {
            failed.put(builder.name(), line);
          }
        });
    failed.forEach(
        (name, line) -> {
          boolean kept = narrow(dialect.builder(name));
          if (!kept) {
            draft.turnOff("builders", name, "the sweep says " + line.reason());
          }
          notes.accept("sweep: " + name + (kept ? " is narrowed" : " is off"));
        });
  }

  /** Keeps the portable rewrites that hold on the engine. */
  void fitRewrites() {
    Dialect dialect = draft.save();
    List<String> joins = Sequences.map(dialect.workload().clauses(), Workload.Clause::sql);
    Maps.filterValues(dialect.rewrites().mirrors(), mirror -> !joins.contains(mirror))
        .keySet()
        .forEach(join -> draft.set("", "rewrites", "mirrors", join));
    Sweep sweep = sweep(dialect, TABLES_OF_AN_IDENTITY);
    List<String> off = new ArrayList<>();
    for (String name : sweep.identities()) {
      Sweep.Line line = sweep.tryIdentity(name, pool.first());
      if (line.status() != Sweep.Status.OK) {
        draft.turnOff("identities", name, "the sweep says " + line.reason());
        off.add(name);
      }
    }
    notes.accept(
        "identities: " + (off.isEmpty() ? "all hold" : "turned off " + String.join(", ", off)));
  }

  private static Sweep sweep(Dialect dialect, int count) {
    return new Sweep(dialect, 1, new TableGenerator.Shape(Catalog.RANDOM, null, null), count);
  }

  private static Sweep.Line sweep(
      BuilderDefinition builder, Dialect dialect, int count, WorkerClient worker) {
    return sweep(dialect, count).tryBuilder(builder, new TypedPredicates(dialect), worker);
  }

  private boolean narrow(BuilderDefinition builder) {
    BuilderDefinition.Columns columns = builder.columns();
    // Where only one column fits, {c} and {d} are the same, and not every engine indexes a column
    // twice.
    boolean pairs =
        String.join("", Sequences.concat(builder.sql(), builder.variants())).contains("{d}");
    // Some engines let a unique index hold only one NULL.
    List<String> notNull =
        Sequences.concat(
            Sequences.map(columns.facts(), Words::of), List.of(Words.of(Fact.NOT_NULL)));
    return (pairs && passesWith(builder, "min-columns", 2))
        || (columns.facts().contains(Fact.UNIQUE) && passesWith(builder, "facts", notNull))
        || passesWithoutSomeTypes(builder.name());
  }

  private boolean passesWithoutSomeTypes(String name) {
    Dialect dialect = draft.save();
    BuilderDefinition builder = dialect.builder(name);
    List<ColumnType> fitting = dialect.types();
    ColumnType plain =
        fitting.stream().filter(builder.columns()::allow).findFirst().orElse(fitting.get(0));
    List<String> bad = new ArrayList<>();
    for (ColumnType type : fitting) {
      Dialect narrow = dialect.with(dialect.weights().withTypes(List.of(plain, type)));
      Sweep.Status status = sweep(builder, narrow, TABLES_OF_ONE_TYPE, pool.first()).status();
      if (status == Sweep.Status.FAILED || status == Sweep.Status.NOT_EQUIVALENT) {
        bad.add(type.name());
      }
    }
    return !bad.isEmpty() && bad.size() < fitting.size() && passesWith(builder, "unless", bad);
  }

  private boolean passesWith(BuilderDefinition builder, String key, Object value) {
    draft.set(value, "builders", builder.name(), key);
    Dialect dialect = draft.save();
    return sweep(dialect.builder(builder.name()), dialect, TABLES, pool.first()).status()
        == Sweep.Status.OK;
  }
}
