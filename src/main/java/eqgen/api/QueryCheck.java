package eqgen.api;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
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

  /** What the {@code with} methods have set, in their order. */
  private final Consumer<Options> choices;

  private static final class Options {
    final List<String> migrations = new ArrayList<>();
    final List<String> assumptions = new ArrayList<>();
    final List<String> settings = new ArrayList<>();
    final List<String> ignoredColumns = new ArrayList<>();
    long seed = 1;
    int cases = CheckSettings.USUAL_CASES;
    @Nullable Integer rows;
    Duration timeout = CheckSettings.USUAL_TIMEOUT;
    int coverage;
    boolean writes;
    boolean ignoreRowCounts;
    boolean ignoreOrder;
    boolean matchNames;

    CheckSettings checked() {
      CheckSettings.Terms terms =
          new CheckSettings.Terms(
              writes, coverage, settings, assumptions, ignoredColumns, ignoreRowCounts);
      return new CheckSettings(
          cases, rows, seed, timeout, ignoreOrder, matchNames, false, false, terms);
    }
  }

  private QueryCheck(
      String dialect, @Nullable String url, SavedSchema schema, Consumer<Options> choices) {
    this.dialect = dialect;
    this.url = url;
    this.schema = schema;
    this.choices = choices;
  }

  /** {@code schema} is SQL, as {@code check --schema} takes it. */
  public static QueryCheck onSqlite(String schema) {
    return new QueryCheck("sqlite", null, SavedSchema.of(schema), options -> {});
  }

  /** The schema is in these files or folders of migrations, in order. */
  public static QueryCheck onSqlite(Path... schema) {
    return new QueryCheck("sqlite", null, read(schema), options -> {});
  }

  /**
   * On a running server, in a sandbox or a namespace of its own. {@code dialect} is postgres, mysql
   * or mariadb.
   */
  public static QueryCheck onServer(String dialect, String jdbcUrl, String schema) {
    return new QueryCheck(dialect, jdbcUrl, SavedSchema.of(schema), options -> {});
  }

  /** The schema is in these files or folders of migrations, in order. */
  public static QueryCheck onServer(String dialect, String jdbcUrl, Path... schema) {
    return new QueryCheck(dialect, jdbcUrl, read(schema), options -> {});
  }

  private static SavedSchema read(Path... paths) {
    return refusing(() -> SavedSchema.read(List.of(paths)));
  }

  private QueryCheck with(Consumer<Options> choice) {
    return new QueryCheck(dialect, url, schema, choices.andThen(choice));
  }

  /** {@code --writes}: the two may write, and the tables that they leave are compared too. */
  public QueryCheck withWrites() {
    return with(options -> options.writes = true);
  }

  /** {@code --seed}: it is 1 unless this gives another, so that a test does not come and go. */
  public QueryCheck withSeed(long seed) {
    return with(options -> options.seed = seed);
  }

  /** {@code --cases}. */
  public QueryCheck withCases(int cases) {
    return with(options -> options.cases = cases);
  }

  /** {@code --rows}. */
  public QueryCheck withRows(int most) {
    return with(options -> options.rows = most);
  }

  /** {@code --timeout}. */
  public QueryCheck withTimeout(Duration timeout) {
    return with(options -> options.timeout = timeout);
  }

  /** {@code --migration}: the right query runs after this script. */
  public QueryCheck withMigration(String sql) {
    return with(options -> options.migrations.add(sql));
  }

  /** {@code --migration}: the right query runs after the up part of this file. */
  public QueryCheck withMigration(Path file) {
    return withMigration(read(file).text() + "\n");
  }

  /** {@code --assume}: "TABLE: CONDITION", or a condition on the parameters. */
  public QueryCheck withAssumption(String assumption) {
    return with(options -> options.assumptions.add(assumption));
  }

  /** {@code --set}: one SET or PRAGMA of the session. */
  public QueryCheck withSetting(String sql) {
    return with(options -> options.settings.add(sql));
  }

  /** {@code --require-coverage}: a pass that reached a smaller percentage of its goals fails. */
  public QueryCheck withRequiredCoverage(int percent) {
    if (percent < 0 || percent > 100) {
      throw new IllegalArgumentException("the coverage must be from 0 to 100, not " + percent);
    }
    return with(options -> options.coverage = percent);
  }

  /** {@code --ignore-column}: "TABLE.COLUMN". */
  public QueryCheck withIgnoredColumn(String column) {
    return with(options -> options.ignoredColumns.add(column));
  }

  /** {@code --ignore-row-counts}. */
  public QueryCheck withIgnoredRowCounts() {
    return with(options -> options.ignoreRowCounts = true);
  }

  /** {@code --ignore-order}. */
  public QueryCheck withIgnoredOrder() {
    return with(options -> options.ignoreOrder = true);
  }

  /** {@code --match-names}. */
  public QueryCheck withMatchedNames() {
    return with(options -> options.matchNames = true);
  }

  /**
   * Runs both queries on many generated sets of tables.
   *
   * @throws AssertionError unless no difference is found; its message holds the smallest tables on
   *     which they differ, the INSERTs and the notes
   * @throws IllegalArgumentException if the engine refuses the schema or a query
   */
  public void assertEquivalent(String left, String right) {
    Options options = new Options();
    choices.accept(options);
    String migration = String.join("\n;\n", options.migrations);
    Pair pair = new Pair(schema.text(), left, right, "").withMigration(migration);
    CheckResult result =
        refusing(() -> check(pair, options.checked())).located(schema::located, LeftOut.of(schema));
    if (result.verdict() == CheckResult.Verdict.INVALID) {
      throw new IllegalArgumentException(result.explanation());
    } else if (result.verdict() != CheckResult.Verdict.NO_DIFFERENCE) {
      throw new AssertionError(CheckText.of(result));
    }
  }

  private CheckResult check(Pair pair, CheckSettings settings) {
    Dialect loaded = Dialects.load(dialect, null).readingSchemas();
    RunNames names = new RunNames();
    if (url == null) {
      Dialect embedded = loaded.with(loaded.connector().limitedTo(FileGuard.Reach.NO_FILE));
      return check(pair, settings, embedded, names, List.of());
    }
    try (ServerClaim claim =
        new ServerClaim(loaded.connector().at(new Address(url, Map.of())), List.of(), names)) {
      return check(
          pair, settings, loaded.with(claim.forUsersSql(loaded)), names, claim.namespaces());
    }
  }

  private static CheckResult check(
      Pair pair, CheckSettings settings, Dialect reached, RunNames names, List<String> namespaces) {
    WorkerConfig config = new WorkerConfig(reached.connector(), List.of(), false, names);
    try (Checker checker = new Checker(reached, config, true, namespaces)) {
      return checker.check(pair, settings);
    }
  }

  private static <T> T refusing(Supplier<T> step) {
    try {
      return step.get();
    } catch (BadInputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}
