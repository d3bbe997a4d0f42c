package eqgen.api;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Streams;
import eqgen.check.Checker;
import eqgen.check.page.CheckText;
import eqgen.check.search.CheckResult;
import eqgen.core.BadInputException;
import eqgen.dialect.Address;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.dialect.FileGuard;
import eqgen.engine.RunNames;
import eqgen.engine.jdbc.ServerClaim;
import eqgen.experiment.worker.WorkerConfig;
import eqgen.input.SavedSchema;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.LeftOut;
import eqgen.input.check.Pair;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asserts in a test that two queries are equivalent. The engine's JDBC driver must be on the class
 * path. Each {@code with} method stands for the option of {@code eqgen check} that it names, and
 * returns a new object.
 *
 * <pre>{@code
 * QueryCheck.onSqlite(Path.of("db/migrations")).assertEquivalent(oldQuery, newQuery);
 * }</pre>
 */
public final class QueryCheck {
  private final String dialect;
  private final @Nullable String url;
  private final SavedSchema schema;
  private final ImmutableListMultimap<Option, String> options;

  private enum Option {
    WRITES,
    SEED,
    CASES,
    ROWS,
    TIMEOUT,
    MIGRATION,
    ASSUME,
    SET,
    COVERAGE,
    IGNORE_COLUMN,
    IGNORE_ROW_COUNTS,
    IGNORE_ORDER,
    MATCH_NAMES
  }

  private QueryCheck(
      String dialect,
      @Nullable String url,
      SavedSchema schema,
      ImmutableListMultimap<Option, String> options) {
    this.dialect = dialect;
    this.url = url;
    this.schema = schema;
    this.options = options;
  }

  /** {@code schema} is SQL, as {@code check --schema} takes it. */
  public static QueryCheck onSqlite(String schema) {
    return new QueryCheck("sqlite", null, SavedSchema.of(schema), ImmutableListMultimap.of());
  }

  /** The schema is in these files or folders of migrations, in order. */
  public static QueryCheck onSqlite(Path... schema) {
    return new QueryCheck("sqlite", null, read(schema), ImmutableListMultimap.of());
  }

  /**
   * On a running server, in a sandbox or a namespace of its own. {@code dialect} is postgres, mysql
   * or mariadb.
   */
  public static QueryCheck onServer(String dialect, String jdbcUrl, String schema) {
    return new QueryCheck(dialect, jdbcUrl, SavedSchema.of(schema), ImmutableListMultimap.of());
  }

  /** The schema is in these files or folders of migrations, in order. */
  public static QueryCheck onServer(String dialect, String jdbcUrl, Path... schema) {
    return new QueryCheck(dialect, jdbcUrl, read(schema), ImmutableListMultimap.of());
  }

  private static SavedSchema read(Path... paths) {
    return refusing(() -> SavedSchema.read(List.of(paths)));
  }

  private QueryCheck with(Option option, Object value) {
    return new QueryCheck(
        dialect,
        url,
        schema,
        ImmutableListMultimap.<Option, String>builder()
            .putAll(options)
            .put(option, value.toString())
            .build());
  }

  /** {@code --writes}: the two may write, and the tables that they leave are compared too. */
  public QueryCheck withWrites() {
    return with(Option.WRITES, true);
  }

  /** {@code --seed}: it is 1 unless this gives another, so that a test does not come and go. */
  public QueryCheck withSeed(long seed) {
    return with(Option.SEED, seed);
  }

  /** {@code --cases}. */
  public QueryCheck withCases(int cases) {
    return with(Option.CASES, cases);
  }

  /** {@code --rows}. */
  public QueryCheck withRows(int most) {
    return with(Option.ROWS, most);
  }

  /** {@code --timeout}. */
  public QueryCheck withTimeout(Duration timeout) {
    return with(Option.TIMEOUT, timeout);
  }

  /** {@code --migration}: the right query runs after this script. */
  public QueryCheck withMigration(String sql) {
    return with(Option.MIGRATION, sql);
  }

  /** {@code --migration}: the right query runs after the up part of this file. */
  public QueryCheck withMigration(Path file) {
    return withMigration(read(file).text() + "\n");
  }

  /** {@code --assume}: "TABLE: CONDITION", or a condition on the parameters. */
  public QueryCheck withAssumption(String assumption) {
    return with(Option.ASSUME, assumption);
  }

  /** {@code --set}: one SET or PRAGMA of the session. */
  public QueryCheck withSetting(String sql) {
    return with(Option.SET, sql);
  }

  /** {@code --require-coverage}: a pass that reached a smaller percentage of its goals fails. */
  public QueryCheck withRequiredCoverage(int percent) {
    if (percent < 0 || percent > 100) {
      throw new IllegalArgumentException("the coverage must be from 0 to 100, not " + percent);
    }
    return with(Option.COVERAGE, percent);
  }

  /** {@code --ignore-column}: "TABLE.COLUMN". */
  public QueryCheck withIgnoredColumn(String column) {
    return with(Option.IGNORE_COLUMN, column);
  }

  /** {@code --ignore-row-counts}. */
  public QueryCheck withIgnoredRowCounts() {
    return with(Option.IGNORE_ROW_COUNTS, true);
  }

  /** {@code --ignore-order}. */
  public QueryCheck withIgnoredOrder() {
    return with(Option.IGNORE_ORDER, true);
  }

  /** {@code --match-names}. */
  public QueryCheck withMatchedNames() {
    return with(Option.MATCH_NAMES, true);
  }

  /**
   * Runs both queries on many generated sets of tables.
   *
   * @throws AssertionError unless no difference is found; its message holds the smallest tables on
   *     which they differ, the INSERTs and the notes
   * @throws IllegalArgumentException if the engine refuses the schema or a query
   */
  public void assertEquivalent(String left, String right) {
    Pair pair =
        new Pair(schema.text(), left, right, "")
            .withMigration(String.join("\n;\n", options.get(Option.MIGRATION)));
    CheckResult result = refusing(() -> check(pair)).located(schema::located, LeftOut.of(schema));
    if (result.verdict() == CheckResult.Verdict.INVALID) {
      throw new IllegalArgumentException(result.explanation());
    } else if (result.verdict() != CheckResult.Verdict.NO_DIFFERENCE) {
      throw new AssertionError(CheckText.of(result));
    }
  }

  private CheckResult check(Pair pair) {
    Dialect loaded = Dialects.load(dialect, null).readingSchemas();
    RunNames names = new RunNames();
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
        return checker.check(pair, settings());
      }
    }
  }

  private CheckSettings settings() {
    return new CheckSettings(
        last(Option.CASES).map(Integer::valueOf).orElse(CheckSettings.USUAL_CASES),
        last(Option.ROWS).map(Integer::valueOf).orElse(null),
        last(Option.SEED).map(Long::valueOf).orElse(1L),
        last(Option.TIMEOUT).map(Duration::parse).orElse(CheckSettings.USUAL_TIMEOUT),
        options.containsKey(Option.IGNORE_ORDER),
        options.containsKey(Option.MATCH_NAMES),
        false,
        false,
        new CheckSettings.Terms(
            options.containsKey(Option.WRITES),
            last(Option.COVERAGE).map(Integer::valueOf).orElse(0),
            options.get(Option.SET),
            options.get(Option.ASSUME),
            options.get(Option.IGNORE_COLUMN),
            options.containsKey(Option.IGNORE_ROW_COUNTS)));
  }

  private Optional<String> last(Option option) {
    return Streams.findLast(options.get(option).stream());
  }

  private static <T> T refusing(Supplier<T> step) {
    try {
      return step.get();
    } catch (BadInputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}
