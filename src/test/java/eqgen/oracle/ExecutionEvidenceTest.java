package eqgen.oracle;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import eqgen.cli.Servers;
import eqgen.core.Column;
import eqgen.core.Kind;
import eqgen.core.Recipe;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.data.random.Catalog;
import eqgen.data.random.Recipes;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.dialect.ExecutionRules;
import eqgen.engine.Outcome;
import eqgen.engine.RunNames;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerConfig;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.QuerySource;
import eqgen.generate.query.TypedPredicates;
import eqgen.generate.query.TypedQueries;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The engines' own plans and counters show that the modes do what they are there for. */
class ExecutionEvidenceTest {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);
  private static final int QUERIES = 30;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "postgres; 8192; parallel; EXPLAIN ANALYZE {0}; Workers Launched: [1-9]",
        "postgres; 8192; little-memory; EXPLAIN ANALYZE {0}; Disk( Usage)?: [1-9]|Batches:"
            + " ([2-9]|\\d\\d)",
        "duckdb; 260000; little-memory; EXPLAIN (ANALYZE, FORMAT json) {0}; peak_temp_dir_size.:"
            + " [1-9]",
        "duckdb; 260000; any-order; COPY ({0}) TO 'parts' (FORMAT parquet, PER_THREAD_OUTPUT,"
            + " OVERWRITE) @ SELECT count(*) FROM glob('parts/*'); [2-9]",
        "mysql; 3000; tables-on-disk; {0} @ SHOW SESSION STATUS LIKE 'Created_tmp_disk_tables';"
            + " [1-9]",
      })
  void someOfOurQueriesSpillOrUseWorkers(
      String name, int rows, String mode, String probe, String sign) {
    Dialect dialect = Servers.dialect(name);
    int shown = 0;
    try (WorkerClient worker = worker(dialect)) {
      Experiment experiment = inMode(dialect, mode, big(dialect, rows, 1));
      assertThat(worker.prepare(experiment, SideName.EQUIVALENT)).isEmpty();
      Iterator<Statement> queries =
          new TypedQueries(dialect)
              .queries(
                  new QuerySource.Setup(0, experiment.data().asTables(), Map.of()),
                  new Seed(1),
                  QUERIES);
      String before = "";
      for (int i = 0; i < QUERIES; i++) {
        String text = "";
        for (String sql : Splitter.on(" @ ").split(probe.replace("{0}", queries.next().text()))) {
          text = text(worker.ask(SideName.EQUIVALENT, sql, TIMEOUT));
        }
        shown += !text.equals(before) && Pattern.compile(sign).matcher(text).find() ? 1 : 0;
        before = text;
      }
    }
    System.out.printf("%s, %s: %d of %d queries%n", name, mode, shown, QUERIES);
    assertThat(shown).isGreaterThanOrEqualTo(2);
  }

  @Test
  void duckdbStoresOurRecipesWithNearlyEveryCompressionMethod() {
    Dialect dialect =
        Servers.dialect("duckdb")
            .onlyBuilders(
                List.of("duckdb-compression", "duckdb-older-storage", "duckdb-newest-storage"));
    Oracles oracles = new Oracles(List.of("object"));
    Multiset<String> methods = TreeMultiset.create();
    try (WorkerClient worker = worker(dialect)) {
      for (int seed = 0; seed < 60; seed++) {
        assertThat(
                worker.prepare(
                    oracles
                        .stack(
                            big(dialect, 5000, seed),
                            new Oracle.Context(dialect, new TypedPredicates(dialect), null, true),
                            new Seed(seed))
                        .experiment(),
                    SideName.EQUIVALENT))
            .isEmpty();
        for (String file :
            text(worker.ask(
                    SideName.EQUIVALENT,
                    "SELECT database_name FROM duckdb_tables() WHERE table_name = 'x'",
                    TIMEOUT))
                .lines()
                .toList()) {
          text(worker.ask(
                  SideName.EQUIVALENT,
                  "SELECT DISTINCT compression FROM pragma_storage_info('" + file + ".x')",
                  TIMEOUT))
              .lines()
              .forEach(methods::add);
        }
      }
    }
    System.out.println("duckdb, files with each method: " + methods);
    List<String> all =
        List.of(
            "ALP",
            "ALPRD",
            "BitPacking",
            "Constant",
            "DICT_FSST",
            "RLE",
            "Roaring",
            "Uncompressed",
            "ZSTD",
            "FSST",
            "Dictionary");
    // Sixty tables may miss one of the rarest.
    assertThat(all).filteredOn(method -> !methods.contains(method)).hasSizeLessThanOrEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb", "postgres", "mysql", "mariadb", "clickhouse"})
  void theEngineComputesTheRowsThatQueriesAreAimedAt(String name) {
    Dialect dialect = Servers.dialect(name);
    try (WorkerClient worker = worker(dialect)) {
      for (int seed = 0; seed < 6; seed++) {
        Experiment experiment = big(dialect, 300, seed);
        Table table = experiment.data().asTables().get(0);
        assertThat(worker.prepare(experiment, SideName.BASE)).isEmpty();
        for (int i = 0; i < table.columns().size(); i++) {
          Column column = table.columns().get(i);
          Outcome.Rows stored =
              (Outcome.Rows)
                  worker.ask(SideName.BASE, "SELECT " + column.name() + " FROM t", TIMEOUT);
          assertThat(stored.count()).isEqualTo(300);
          if (column.type().kind() == Kind.INT
              && column.recipe().mapping() instanceof Recipe.Numbers) {
            assertThat(Sequences.map(stored.rows(), row -> row.get(0)))
                .containsAll(table.values(i));
          }
        }
      }
    }
  }

  private static Experiment big(Dialect dialect, int rows, int seed) {
    Table small =
        TableGenerator.tables(
                dialect, new TableGenerator.Shape(Catalog.RANDOM, 4, 1), new Seed(seed))
            .get(0);
    return ObjectLayout.plain(
        dialect,
        List.of(new Recipes(dialect, new Seed(seed).dice()).big(small, rows, true)),
        List.of(Directive.DIGEST.line()));
  }

  private static Experiment inMode(Dialect dialect, String name, Experiment plain) {
    return Oracles.inMode(mode(dialect, name), plain, dialect, new Seed(1));
  }

  private static ExecutionRules.Mode mode(Dialect dialect, String name) {
    return Sequences.filter(dialect.execution().modes(), mode -> mode.name().equals(name)).get(0);
  }

  private static WorkerClient worker(Dialect dialect) {
    return new WorkerClient(
        new WorkerConfig(dialect.connector(), List.of(), false, new RunNames()));
  }

  private static String text(Outcome outcome) {
    return outcome instanceof Outcome.Rows answer
        ? answer.rows().stream().map(row -> Value.bare(Sequences.last(row))).collect(joining("\n"))
        : "";
  }
}
