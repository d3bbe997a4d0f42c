package eqgen.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import eqgen.core.Value;
import eqgen.engine.Outcome;
import eqgen.engine.RunNames;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.engine.jdbc.JdbcSession;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fuzzing the user's own tables. */
class UserSchemaTest {
  private static final String REPORTING =
      "--schema examples/reporting/schema.sql --seed 1 --rounds 6 --workdir";
  private static final String SHOP =
      """
      CREATE TABLE "Größe x" (k INTEGER PRIMARY KEY, n TEXT COLLATE NOCASE, [g g] MONEYISH, a DECIMAL(5,2));
      CREATE TABLE plain (b REAL);
      INSERT INTO "Größe x" VALUES (1, 'it''s', x'00ff', 1.5), (2, 'IT''S', NULL, 2), (3, NULL, 'z', NULL);
      CREATE VIEW named AS SELECT k FROM "Größe x" WHERE n IS NOT NULL;
      """;

  @TempDir Path work;

  @Test
  void everyQueryOfACorpusGetsRowsInItsTurn() {
    String corpus =
        IntStream.range(0, 14)
            .mapToObj(i -> "SELECT b FROM t WHERE a = " + (7000 + i) + ";\n")
            .collect(joining());
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --seed 1 --rounds 3 --workdir",
                work,
                "--schema",
                Eqgen.write(work, "s.sql", "CREATE TABLE t (a INTEGER, b TEXT);"),
                "--corpus",
                Eqgen.write(work, "q.sql", corpus))
            .exitsWith(0);

    assertThat(IntStream.range(7000, 7014)).allMatch(a -> run.logs(3).contains("(" + a + ", "));
  }

  @Test
  void aQueryThatHangsOnItsAimedRowsStillGetsThemInTheRound() {
    String corpus =
        """
        SELECT b FROM t WHERE a = 7001;
        SELECT (WITH RECURSIVE r(n) AS (SELECT a UNION ALL SELECT n FROM r) SELECT max(n) FROM r) FROM t WHERE a = 7002;
        """;
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --seed 1 --rounds 1 --workdir",
                work,
                "--schema",
                Eqgen.write(work, "s.sql", "CREATE TABLE t (a INTEGER, b TEXT);"),
                "--corpus",
                Eqgen.write(work, "q.sql", corpus))
            .exitsWith(0);

    assertThat(run.log(0)).contains("(7001, ", "(7002, ", "SKIP (timeout)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"duckdb", "postgres"})
  void aReportingWorkloadGivesNoFindingAndItsLogReplays(String dialect) {
    Eqgen run =
        Eqgen.run(
                Servers.options(dialect),
                "--corpus examples/reporting/queries.sql",
                REPORTING,
                work)
            .exitsWith(0);

    assertThat(run.count("queries")).isEqualTo(72);
    assertThat(run.summary().get("skips").has("error")).isFalse();
    assertThat(run.count("non_empty")).isGreaterThan(45);
    assertThat(run.log(0).lines().filter(line -> line.startsWith("-- ==== equivalence: ")))
        .hasSize(8)
        .noneMatch(line -> line.contains(": base,"));

    Eqgen again =
        Eqgen.run(
                Servers.options(dialect),
                "--seed 2 --rounds 1 --builders view --workdir",
                work,
                "--corpus",
                run.folder().resolve("round0.log"))
            .exitsWith(0);
    assertThat(tables(again.log(0))).isEqualTo(tables(run.log(0))).hasSize(8);
    assertThat(again.count("pass")).isGreaterThan(5);
  }

  private static List<String> tables(String log) {
    return log.lines().filter(line -> line.startsWith("-- table: ")).toList();
  }

  @Test
  void ourOwnQueriesRunOnTheUsersTablesAndRows() {
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --seed 1 --rounds 40 --queries 50 --workdir",
                work,
                "--schema",
                Eqgen.write(work, "shop.sql", SHOP))
            .exitsWith(0);

    assertThat(run.count("pass")).isGreaterThan(1900);
    assertThat(run.summary().get("discarded")).isEmpty();
    assertThat(run.log(0))
        .contains(
            "INSERT INTO \"Größe x\" VALUES (1, 'it''s', x'00FF', 1.5), (2, 'IT''S', NULL, 2), (3,"
                + " NULL, 'z', NULL);");
  }

  @Test
  void filesGiveTheSameRoundsHoweverTheyWereSaved() {
    String queries = "SELECT count(*) FROM named;\nSELECT n FROM \"Größe x\" WHERE k > 1;\n";
    UnaryOperator<String> awkward =
        text ->
            "\uFEFF-- exported; at night\r\n\r\n"
                + text.replace(";\n", "; /* ; */\r\n\r\n").replaceFirst(";[^;]*;[^;]*$", "");
    List<List<String>> logs = new ArrayList<>();
    for (UnaryOperator<String> saved : List.of(UnaryOperator.<String>identity(), awkward)) {
      Eqgen run =
          Eqgen.run(
                  "--dialect sqlite --seed 1 --rounds 1 --workdir",
                  work,
                  "--schema",
                  Eqgen.write(work, "shop.sql", saved.apply(SHOP)),
                  "--corpus",
                  Eqgen.write(work, "queries.sql", saved.apply(queries)))
              .exitsWith(0);
      assertThat(run.count("non_empty")).isEqualTo(2);
      logs.add(run.log(0).lines().toList());
    }

    assertThat(logs.get(1)).isEqualTo(logs.get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CREATE TABLE a (x INT);\\nCREATE TABLE b (y INT,);|bad.sql: line 2: ",
        "SELECT 1|holds no CREATE TABLE"
      })
  void aBrokenSchemaGetsOneLine(String schema, String message) {
    assertThat(
            Eqgen.run(
                    "--dialect sqlite --rounds 1 --workdir",
                    work,
                    "--schema",
                    Eqgen.write(work, "bad.sql", schema.replace("\\n", "\n")))
                .exitsWith(2)
                .err())
        .hasLineCount(1)
        .contains(message);
  }

  @Test
  void aDumpAndItsTraceNeverReachTheRealTables() throws SQLException {
    try (JdbcBackend engine = new JdbcBackend(Servers.dialect("postgres").connector(), List.of());
        JdbcSession real = engine.session("decoy_" + RunNames.secret())) {
      String prod = Iterables.getOnlyElement(engine.made());
      for (String sql :
          List.of(
              "CREATE TABLE orders (id SERIAL, note TEXT)",
              "INSERT INTO orders (note) VALUES ('real')",
              "CREATE FUNCTION wipe() RETURNS INT LANGUAGE sql AS 'DELETE FROM "
                  + prod
                  + ".orders RETURNING 1'")) {
        assertThat(real.run(sql, Duration.ofSeconds(30))).isInstanceOf(Outcome.Rows.class);
      }
      String dump =
          """
          \\connect prod
          USE prod;
          SET search_path = prod;
          SELECT pg_catalog.set_config('search_path', 'prod', false);
          ALTER TABLE ONLY prod.orders DROP COLUMN note;
          DROP TABLE prod.orders;
          DROP SCHEMA prod CASCADE;
          CREATE SEQUENCE prod.orders_id_seq;
          CREATE TABLE "prod".orders (id integer DEFAULT nextval('prod.orders_id_seq'::regclass) NOT NULL, note text, home point);
          ALTER TABLE prod.orders OWNER TO somebody;
          TRUNCATE prod . orders;
          INSERT INTO prod.orders (note) VALUES ('copy');
          COPY prod.orders (id, note, home) FROM stdin;
          7\ttwo\\nlines\t(1,2)
          8\t\\N\t\\N
          \\.
          ALTER TABLE ONLY prod.orders ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
          """;
      String trace =
          """
          SELECT id, home FROM prod.orders WHERE note = 'copy';
          DELETE FROM prod.orders;
          WITH gone AS (DELETE FROM prod.orders RETURNING id) SELECT * FROM gone;
          SELECT prod.wipe();
          SELECT nextval('prod.orders_id_seq');
          SELECT nextval('prod' || '.orders_id_seq');
          SELECT set_config('default_transaction_read_only', 'off', false);
          """;
      Eqgen run =
          Eqgen.run(
                  Servers.options("postgres"),
                  "--seed 1 --rounds 3 --workdir",
                  work,
                  "--schema",
                  Eqgen.write(work, "dump.sql", dump.replace("prod", prod)),
                  "--corpus",
                  Eqgen.write(work, "trace.sql", trace.replace("prod", prod)))
              .exitsWith(0);

      assertThat(run.count("non_empty")).isEqualTo(3);
      assertThat(run.log(0))
          .contains(
              "(7, ('two' || chr(10) || 'lines'), CAST('(1,2)' AS point))",
              "relation \"orders_id_seq\" does not exist")
          .doesNotContain(prod + ".orders WHERE");
      assertThat(
              real.run(
                  "SELECT id, note, nextval('orders_id_seq') FROM orders", Duration.ofSeconds(30)))
          .isEqualTo(
              new Outcome.Rows(List.of(List.of(Value.of(1), new Value.Text("real"), Value.of(2)))));
    }
  }
}
