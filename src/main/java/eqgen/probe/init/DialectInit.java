package eqgen.probe.init;

import eqgen.core.TextFiles;
import eqgen.dialect.Address;
import eqgen.dialect.Dialect;
import eqgen.engine.Session;
import eqgen.engine.jdbc.Drivers;
import eqgen.engine.jdbc.Metadata;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerPool;
import eqgen.probe.Sweep;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Writes a dialect folder for an engine behind a JDBC driver or a bridge, by trying things on it.
 */
public final class DialectInit {
  private final Candidates candidates = Candidates.bundled();
  private final Draft draft;
  private final Consumer<String> notes;

  public DialectInit(Path folder, Consumer<String> notes) {
    this.draft = new Draft(folder);
    this.notes = notes;
  }

  /** A first dialect, good only for reaching the engine and getting an empty database. */
  public Dialect reach(Address address, List<Path> jars) {
    String driver = Drivers.classFor(address, jars);
    notes.accept("driver: " + driver);
    TextFiles.createFolder(draft.folder());
    notes.accept(
        "databases: " + new IsolationProbe(driver, address, jars, candidates, draft).run());
    draft.set("{state} {message}", "connection", "error");
    draft.set(Metadata.TYPES + " SELECT * FROM {t} WHERE 1 = 0", "checks", "declared type", "sql");
    return first();
  }

  /** As {@link #reach}, for a bridge. Each of its processes has an empty database of its own. */
  public Dialect reachBridge() {
    TextFiles.createFolder(draft.folder());
    draft.set("SELECT 'unknown'", "connection", "version");
    return first();
  }

  private Dialect first() {
    draft.set(Map.of("sql", "INTEGER", "kind", "int"), "types", "int");
    List.of("simple", "rich", "key").forEach(catalog -> draft.set("int", "catalogs", catalog));
    draft.set(candidates.noise(), "connection", "noise");
    return draft.save();
  }

  /** Adds the types, literals and error classes. */
  public Dialect learnData(Session session) {
    new DataProbe(new Scratch(session), candidates, draft, notes).run();
    return draft.save();
  }

  /** Adds the writes, rewrites, switches and big tables that the engine has. */
  public Dialect learnOracles(WorkerClient worker, boolean bridge) {
    notes.accept("it has: " + String.join(", ", new ScriptTrials(worker, draft, bridge).run()));
    return draft.save();
  }

  /** Fits the builders, the queries and the rewrites to the engine. */
  public Dialect learnFeatures(WorkerPool pool) {
    new FeatureFitting(pool, candidates, draft).run();
    new QueryTrial(pool, draft, notes).run();
    SweepFitting sweeps = new SweepFitting(pool, draft, notes);
    sweeps.fitBuilders();
    sweeps.fitRewrites();
    Dialect dialect = draft.save();
    notes.accept(
        "builders: "
            + Sweep.builders(dialect).size()
            + " of "
            + dialect.builders().size()
            + " work");
    return dialect;
  }
}
