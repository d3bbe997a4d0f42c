package eqgen.api;

import eqgen.check.Checker;
import eqgen.check.page.CheckText;
import eqgen.check.search.CheckResult;
import eqgen.dialect.Address;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.dialect.FileGuard;
import eqgen.engine.RunNames;
import eqgen.engine.jdbc.ServerClaim;
import eqgen.experiment.worker.WorkerConfig;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Pair;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Asserts in a test that two queries are equivalent. The engine's JDBC driver must be on the class
 * path.
 *
 * <pre>{@code
 * QueryCheck.onSqlite(schema).assertEquivalent(oldQuery, newQuery);
 * }</pre>
 */
public final class QueryCheck {
  private final String dialect;
  private final @Nullable String url;
  private final String schema;
  private final boolean writes;
  private final long seed;

  private QueryCheck(
      String dialect, @Nullable String url, String schema, boolean writes, long seed) {
    this.dialect = dialect;
    this.url = url;
    this.schema = schema;
    this.writes = writes;
    this.seed = seed;
  }

  /** {@code schema} is SQL, as {@code check --schema} takes it. */
  public static QueryCheck onSqlite(String schema) {
    return new QueryCheck("sqlite", null, schema, false, 1);
  }

  /**
   * On a running server, in a sandbox or a namespace of its own. {@code dialect} is postgres, mysql
   * or mariadb.
   */
  public static QueryCheck onServer(String dialect, String jdbcUrl, String schema) {
    return new QueryCheck(dialect, jdbcUrl, schema, false, 1);
  }

  /** The two may write, and the tables that they leave are compared too. */
  public QueryCheck withWrites() {
    return new QueryCheck(dialect, url, schema, true, seed);
  }

  /** The seed is 1 unless this gives another, so that a test does not come and go. */
  public QueryCheck withSeed(long other) {
    return new QueryCheck(dialect, url, schema, writes, other);
  }

  /**
   * Runs both queries on 1,000 small sets of tables.
   *
   * @throws AssertionError unless no difference is found; its message holds the smallest tables on
   *     which they differ, with the INSERTs
   * @throws IllegalArgumentException if the engine refuses the schema or a query
   */
  public void assertEquivalent(String left, String right) {
    Dialect loaded = Dialects.load(dialect, null).readingSchemas();
    RunNames names = new RunNames();
    CheckResult result;
    try (ServerClaim claim =
        url == null
            ? null
            : new ServerClaim(
                loaded.connector().at(new Address(url, Map.of())), List.of(), names)) {
      Dialect reached =
          loaded.with(
              claim == null
                  ? loaded.connector().limitedTo(FileGuard.Reach.NO_FILE)
                  : claim.forUsersSql(loaded));
      try (Checker checker =
          new Checker(
              reached,
              new WorkerConfig(reached.connector(), List.of(), false, names),
              true,
              claim == null ? List.of() : claim.namespaces())) {
        result =
            checker.check(
                new Pair(schema, left, right, ""),
                new CheckSettings(
                    CheckSettings.USUAL_CASES,
                    null,
                    seed,
                    CheckSettings.USUAL_TIMEOUT,
                    false,
                    false,
                    false,
                    false,
                    new CheckSettings.Terms(writes, 0, List.of(), List.of())));
      }
    }
    if (result.verdict() == CheckResult.Verdict.INVALID) {
      throw new IllegalArgumentException(result.explanation());
    } else if (result.verdict() != CheckResult.Verdict.NO_DIFFERENCE) {
      throw new AssertionError(CheckText.of(result));
    }
  }
}
