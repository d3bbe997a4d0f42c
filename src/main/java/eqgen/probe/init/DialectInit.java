package eqgen.probe.init;

import eqgen.core.TextFiles;
import eqgen.dialect.Address;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Dialect;
import eqgen.engine.Session;
import eqgen.engine.jdbc.Drivers;
import eqgen.experiment.worker.WorkerPool;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Writes a dialect folder for an engine behind a JDBC driver, by trying things on it. */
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
    draft.set(Map.of("sql", "INTEGER", "kind", "int"), "types", "int");
    List.of("simple", "rich", "key").forEach(catalog -> draft.set("int", "catalogs", catalog));
    draft.set("{state} {message}", "connection", "error");
    draft.set(candidates.noise(), "connection", "noise");
    return draft.save();
  }

  /** Adds the types, literals and error classes. */
  public Dialect learnData(Session session) {
    new DataProbe(new Scratch(session), candidates, draft, notes).run();
    return draft.save();
  }

  /** Fits the builders and the queries to the engine. */
  public void learnFeatures(WorkerPool pool) {
    new FeatureFitting(pool, candidates, draft).run();
    new QueryTrial(pool, draft, notes).run();
    new BuilderFitting(pool, draft, notes).run();
    List<BuilderDefinition> builders = draft.save().builders();
    notes.accept(
        "builders: "
            + builders.stream().filter(builder -> builder.weight() > 0).count()
            + " of "
            + builders.size()
            + " work");
  }
}
