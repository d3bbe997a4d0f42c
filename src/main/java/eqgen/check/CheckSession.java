package eqgen.check;

import eqgen.core.Value;
import eqgen.data.Dates;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.experiment.AbortedException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The session of one check. It ends the check once that has been stopped, and for two writes it
 * holds the clock and random ids equal.
 */
final class CheckSession implements Session {
  private final Session session;
  private final BooleanSupplier stopped;
  private final Map<Pattern, String> steady = new LinkedHashMap<>();
  private boolean ended;

  /** {@code steady} is the dialect's setting of that name, or empty. */
  CheckSession(Session session, BooleanSupplier stopped, Map<String, String> steady) {
    this.session = session;
    this.stopped = stopped;
    String now = Dates.second(LocalDateTime.now(ZoneOffset.UTC).withNano(0)).value();
    steady.forEach(
        (pattern, replacement) ->
            this.steady.put(
                Pattern.compile("(?i)(?:" + pattern + ")|(?<string>'[^']*+')"),
                replacement.replace("{now}", now)));
  }

  private String steadied(String sql) {
    String text = sql;
    for (Map.Entry<Pattern, String> rule : steady.entrySet()) {
      Matcher matcher = rule.getKey().matcher(text);
      text = matcher.replaceAll(match -> matcher.group("string") == null ? rule.getValue() : "$0");
    }
    return text;
  }

  /** A statement that was cancelled must not be taken for one that failed. */
  private <T> T unlessStopped(Supplier<T> call) {
    requireRunning();
    T result = call.get();
    requireRunning();
    return result;
  }

  /** It throws only once, so that the check can still roll its case back. */
  private void requireRunning() {
    if (!ended && stopped.getAsBoolean()) {
      ended = true;
      throw new AbortedException();
    }
  }

  @Override
  public Outcome run(String sql, Duration timeout) {
    return unlessStopped(() -> session.run(steadied(sql), timeout));
  }

  @Override
  public Outcome run(String sql, List<Value> values, Duration timeout) {
    return unlessStopped(() -> session.run(steadied(sql), values, timeout));
  }

  @Override
  public Outcome count(String sql, Duration timeout) {
    return unlessStopped(() -> session.count(steadied(sql), timeout));
  }

  @Override
  public Outcome runWithText(String sql, Duration timeout) {
    return unlessStopped(() -> session.runWithText(steadied(sql), timeout));
  }

  @Override
  public List<String> columns(String sql) {
    return unlessStopped(() -> session.columns(sql));
  }

  @Override
  public Outcome readOnly(boolean wanted) {
    return unlessStopped(() -> session.readOnly(wanted));
  }

  @Override
  public void close() {
    session.close();
  }
}
