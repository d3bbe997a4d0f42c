package eqgen.generate.write;

import static java.util.Objects.requireNonNull;

import eqgen.core.Table;
import eqgen.engine.Outcome;
import eqgen.experiment.SideName;
import eqgen.experiment.worker.WorkerClient;
import eqgen.generate.object.Ddl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Scripts that one side of a history runs in a single request. */
final class ScriptBatch {
  private final List<List<String>> scripts = new ArrayList<>();
  private final Map<String, Supplier<Outcome>> tables = new HashMap<>();
  private List<Outcome> outcomes = List.of();

  /** The script's outcome can be had once the batch has run. */
  Supplier<Outcome> add(List<String> script) {
    int index = scripts.size();
    scripts.add(script);
    return () -> outcomes.get(index);
  }

  /** Ends the batch with a read of each table, and runs it on the side as that is now. */
  void run(List<Table> toRead, WorkerClient worker, SideName side, Duration timeout) {
    toRead.forEach(table -> tables.put(table.name(), add(readAll(table))));
    outcomes = worker.advance(side, scripts, timeout);
  }

  Outcome rowsOf(Table table) {
    return requireNonNull(tables.get(table.name())).get();
  }

  static List<String> readAll(Table table) {
    return List.of(Ddl.selectAll(table.name(), table.columns()));
  }
}
