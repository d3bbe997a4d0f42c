package eqgen.engine;

import com.google.common.util.concurrent.Uninterruptibles;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.ErrorClass;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * An engine that knows no SQL, for tests of what surrounds an engine. It takes any statement, and
 * answers "history" with those that its database has run. "die if X" ends the process, and "freeze
 * if X" never returns, if the database has run X. A statement that starts with "fail" is an error.
 */
public final class FakeBackend implements Backend {
  @Override
  public Session session(String name) {
    return new FakeSession();
  }

  @Override
  public void cancel() {}

  @Override
  public void close() {}

  private static final class FakeSession implements Session {
    private final List<String> history = new ArrayList<>();

    @Override
    public Outcome run(String sql, Duration timeout) {
      if (history.stream().anyMatch(earlier -> sql.equals("die if " + earlier))) {
        Runtime.getRuntime().halt(9);
      }
      while (history.stream().anyMatch(earlier -> sql.equals("freeze if " + earlier))) {
        Uninterruptibles.sleepUninterruptibly(timeout);
      }
      if (sql.startsWith("fail")) {
        return new Outcome.Failure(ErrorClass.ERROR, sql);
      } else if (sql.equals("history")) {
        return new Outcome.Rows(
            Sequences.map(history, earlier -> List.of(new Value.Text(earlier))));
      }
      history.add(sql);
      return Outcome.Rows.NONE;
    }

    @Override
    public Outcome run(String sql, List<Value> values, Duration timeout) {
      return run(sql, timeout);
    }

    @Override
    public Outcome runWithText(String sql, Duration timeout) {
      return run(sql, timeout);
    }

    @Override
    public List<String> columns(String sql) {
      return List.of();
    }

    @Override
    public Outcome readOnly(boolean wanted) {
      return Outcome.Rows.NONE;
    }

    @Override
    public void close() {}
  }
}
