package eqgen.probe.init;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import java.time.Duration;
import java.util.List;

/** A session for asking an unknown engine what it takes. */
record Scratch(Session session) {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);

  Outcome run(String sql) {
    return session.run(sql, TIMEOUT);
  }

  @CanIgnoreReturnValue
  boolean works(String sql) {
    return run(sql) instanceof Outcome.Rows;
  }

  /** The first column of its answer; nothing if it fails. */
  List<Value> values(String sql) {
    return run(sql) instanceof Outcome.Rows rows
        ? Sequences.map(rows.rows(), row -> row.get(0))
        : List.of();
  }

  void require(String sql) {
    if (run(sql) instanceof Outcome.Failure failure) {
      throw new CannotTestException("the engine refuses " + sql + ": " + failure.firstLine());
    }
  }
}
