package eqgen.experiment.worker;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.Sequences;
import eqgen.dialect.FileGuard;
import eqgen.engine.Backend;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Has an embedded engine itself keep SQL from outside within the worker's folder. */
final class FolderLock {
  private static final Duration TIMEOUT = Duration.ofSeconds(20);

  private final List<String> statements;

  private FolderLock(List<String> statements) {
    this.statements = statements;
  }

  /** A lock cannot be taken off again, so it is first tried in a database of its own. */
  static FolderLock of(FileGuard guard, Backend engine) {
    if (!guard.isOn() || guard.lock().isEmpty()) {
      return new FolderLock(List.of());
    }
    String folder = Path.of("").toAbsolutePath().toString().replace("'", "''");
    List<String> statements = Sequences.map(guard.lock(), sql -> sql.replace("{folder}", folder));
    try (Session session = engine.session("")) {
      boolean works =
          runAll(session, statements)
              && (guard.reach() == FileGuard.Reach.NO_FILE
                  || guard.trial().isEmpty()
                  || runAll(session, List.of(guard.trial())));
      return new FolderLock(works ? statements : List.of());
    }
  }

  /** A second session on one file shares the lock of the first, and refuses the statements. */
  void apply(Session session) {
    runAll(session, statements);
  }

  /** Whether the lock has made this very setting, which can then no longer be changed. */
  boolean hasRun(String sql) {
    return statements.contains(sql);
  }

  @CanIgnoreReturnValue
  private static boolean runAll(Session session, List<String> statements) {
    return Sequences.all(statements, sql -> session.run(sql, TIMEOUT) instanceof Outcome.Rows);
  }
}
