package eqgen.probe.init;

import eqgen.core.ColumnType;
import eqgen.core.Fact;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.data.random.Catalog;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Dialect;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerPool;
import eqgen.probe.Sweep;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;

/**
 * Sweeps each builder. One that fails on some tables is narrowed to the others, or else turned off
 * with what the sweep said.
 */
record BuilderFitting(WorkerPool pool, Draft draft, Consumer<String> notes) {
  /** More than a user's sweep has, so that theirs is unlikely to meet what this one did not. */
  private static final int TABLES = 40;

  private static final int TABLES_OF_ONE_TYPE = 12;

  void run() {
    Dialect dialect = draft.save();
    Map<String, Sweep.Line> failed = new ConcurrentSkipListMap<>();
    notes.accept("sweep: " + TABLES + " tables for each builder");
    pool.forEach(
        Sequences.filter(dialect.builders(), builder -> builder.weight() > 0),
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

  private static Sweep.Line sweep(
      BuilderDefinition builder, Dialect dialect, int count, WorkerClient worker) {
    return Sweep.one(
        builder,
        dialect,
        new Sweep.Tables(1, new TableGenerator.Shape(Catalog.RANDOM, null, null), count),
        worker);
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
    List<String> bad =
        fitting.stream()
            .filter(
                type ->
                    EnumSet.of(Sweep.Status.FAILED, Sweep.Status.NOT_EQUIVALENT)
                        .contains(
                            sweep(
                                    builder,
                                    dialect.with(dialect.weights().withTypes(List.of(plain, type))),
                                    TABLES_OF_ONE_TYPE,
                                    pool.first())
                                .status()))
            .map(ColumnType::name)
            .toList();
    return !bad.isEmpty() && bad.size() < fitting.size() && passesWith(builder, "unless", bad);
  }

  private boolean passesWith(BuilderDefinition builder, String key, Object value) {
    draft.set(value, "builders", builder.name(), key);
    Dialect dialect = draft.save();
    return sweep(dialect.builder(builder.name()), dialect, TABLES, pool.first()).status()
        == Sweep.Status.OK;
  }
}
