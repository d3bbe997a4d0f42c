package eqgen.experiment.worker;

import eqgen.core.Sequences;
import eqgen.dialect.FileGuard;
import eqgen.engine.Backend;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Has an embedded engine itself keep SQL from outside within the worker's folder. */
record FolderLock(List<String> statements) {
  private static final Duration TIMEOUT = Duration.ofSeconds(20);

  /** A lock cannot be taken off again, so it is first tried in a database of its own. */
  static FolderLock of(FileGuard guard, Backend engine) {
    if (!guard.isOn() || guard.lock().isEmpty()) {
      return new FolderLock(List.of());
    }
    String folder = Path.of("").toAbsolutePath().toString().replace("'", "''");
    List<String> statements = Sequences.map(guard.lock(), sql -> sql.replace("{folder}", folder));
    try (Session session = engine.session("")) {
      boolean works =
          session.runAll(statements, TIMEOUT).isEmpty()
              && (guard.reach() == FileGuard.Reach.NO_FILE
                  || guard.trial().isEmpty()
                  || session.run(guard.trial(), TIMEOUT) instanceof Outcome.Rows);
      return new FolderLock(works ? statements : List.of());
    }
  }

  /** A second session on one file shares the lock of the first, and refuses the statements. */
  void apply(Session session) {
    session.runAll(statements, TIMEOUT);
  }

  /** Whether the lock has made this very setting, which can then no longer be changed. */
  boolean hasRun(String sql) {
    return statements.contains(sql);
  }
}
