package eqgen.dialects.mysql;

import static eqgen.cli.Servers.rows;
import static org.assertj.core.api.Assertions.assertThat;

import eqgen.cli.Eqgen;
import eqgen.cli.Servers;
import eqgen.core.TextFiles;
import eqgen.core.Value;
import eqgen.dialect.BuilderDefinition;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.dialect.Writability;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.engine.jdbc.JdbcSession;
import eqgen.sql.Lexer;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What is particular to the engines that speak MySQL's protocol. */
class MysqlFamilyTest {

  /** The builders whose syntax MySQL does not have. */
  private static final Map<String, Set<String>> ONLY_ITS_OWN =
      Map.of(
          "tidb", Set.of("tidb-row-layout", "tidb-scattered-rows", "mysql-histogram"),
          "dolt", Set.of("dolt-as-of"));

  @TempDir Path work;

  /** The one row that the last statement gives. */
  private static List<Value> row(Dialect dialect, String... script) throws SQLException {
    try (JdbcBackend engine = new JdbcBackend(dialect.connector(), List.of());
        JdbcSession session = engine.session()) {
      List<List<Value>> rows = List.of();
      for (String sql : script) {
        rows = rows(session, sql);
      }
      assertThat(rows).hasSize(1);
      return rows.get(0);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql", "mariadb"})
  void valuesThatJavaLacksAreReadExactly(String name) throws SQLException {
    assertThat(
            row(
                Servers.dialect(name),
                "CREATE TABLE t (a TIME, b DATE, c BIT(8), d BOOLEAN, e DECIMAL(20), f"
                    + " DECIMAL(4,2), g DATE)",
                "INSERT INTO t VALUES ('-30:00:00', '0000-00-00', 200, 5, 7, 7, NULL)",
                "SELECT * FROM t"))
        .containsExactly(
            new Value.Text("-30:00:00"),
            new Value.Text("0000-00-00"),
            Value.of(200),
            Value.of(5),
            Value.of(7),
            new Value.Decimal(new BigDecimal("7.00")),
            Value.NULL);
  }

  /** An unbounded search takes exponential time by design, and would be reported as a hang. */
  @ParameterizedTest
  @ValueSource(strings = {"mysql", "mariadb"})
  void theSearchForAJoinOrderIsBounded(String name) throws SQLException {
    assertThat(row(Servers.dialect(name), "SELECT @@optimizer_search_depth"))
        .containsExactly(Value.of(4));
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql", "mariadb"})
  void aYearIsANumber(String name) throws SQLException {
    assertThat(
            row(
                Servers.dialect(name),
                "CREATE TABLE t (y YEAR, d DATE)",
                "INSERT INTO t VALUES (2020, '1000-01-01')",
                "SELECT y, year(d) FROM t"))
        .containsExactly(Value.of(2020), Value.of(1000));
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql", "mariadb"})
  void aLiteralKeepsItsCharactersAndItsCollationInAView(String name) throws SQLException {
    Dialect dialect = Servers.dialect(name);
    Value text = new Value.Text("a\0\\\n\u0085b");
    assertThat(
            row(
                dialect,
                "CREATE VIEW v AS SELECT " + dialect.literals().sql(text) + " AS c",
                "SELECT c, c = upper(c), c = concat(c, ' ') FROM v"))
        .containsExactly(text, Value.of(0), Value.of(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tidb", "dolt"})
  void mysqlReadsTheLiteralsOfItsRelatives(String name) throws SQLException {
    Value text = new Value.Text("a\0\\\n\u007f\u0085\u009fb");
    assertThat(
            row(
                Servers.dialect("mysql"),
                "SELECT " + Dialects.load(name, null).literals().sql(text)))
        .containsExactly(text);
  }

  /** The builders that a relative inherits unchanged are swept by MySQL's own contract. */
  @ParameterizedTest
  @CsvSource({"tidb, 36", "dolt, 20"})
  void mysqlFindsTheBuildersOfItsRelativesSound(String name, int least) {
    List<BuilderDefinition> inherited = Dialects.load("mysql", null).builders();
    List<BuilderDefinition> weighted =
        Dialects.load(name, null).builders().stream().filter(it -> it.weight() > 0).toList();
    List<String> respelled =
        weighted.stream()
            .filter(builder -> !inherited.contains(builder))
            .map(BuilderDefinition::name)
            .filter(builder -> !ONLY_ITS_OWN.get(name).contains(builder))
            .toList();

    assertThat(weighted).hasSizeGreaterThanOrEqualTo(least);
    assertThat(
            onMysql(name, "--sweep --sweep-seeds 4 --builders " + String.join(",", respelled))
                .out()
                .lines())
        .hasSameSizeAs(respelled)
        .allMatch(line -> line.matches("\\S+ +ok .*"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tidb", "dolt"})
  void mysqlRunsTheQueriesOfItsRelatives(String name) {
    JsonNode summary =
        onMysql(name, "--rounds 5 --queries 100 --oracles object --builders copy --workdir " + work)
            .summary();

    assertThat(summary.get("pass").asInt()).isGreaterThanOrEqualTo(450);
    // The trial of an inherited way to run queries may meet a true bug of MySQL, and then leaves
    // that way out.
    assertThat(summary.get("omitted").valueStream().map(JsonNode::asString))
        .allMatch(key -> key.matches("(execution|mode|identity) .*"));
  }

  /** Runs a relative's dialect on MySQL, less the variables and functions that only it has. */
  private Eqgen onMysql(String name, String options) {
    Path config = work.resolve("on-mysql.yaml");
    TextFiles.write(
        config,
        """
        connection: {version: SELECT version()}
        settings: {small-chunks: {chance: 0, sql: SELECT 1}}
        switches: {enabled: {names: []}, disabled: {names: []}}
        """);
    return Eqgen.run(
            "--dialect " + name,
            "--url " + Servers.url("mysql"),
            "--seed 1 --jobs 1 --config",
            config,
            options)
        .exitsWith(0);
  }

  @Test
  void everyWritableViewTakesWritesWithMergingOff() {
    Path config =
        Eqgen.write(
            work,
            "unmerged.yaml",
            "settings: {unmerged: {chance: 1, sql: SET optimizer_switch = 'derived_merge=off'}}");
    List<String> views =
        Dialects.load("mysql", null).builders().stream()
            .filter(builder -> builder.writes() == Writability.ROWS)
            .map(BuilderDefinition::name)
            .toList();
    JsonNode summary =
        Eqgen.run(
                Servers.options("mysql"),
                "--seed 1 --jobs 1 --rounds 4 --oracles write --builders "
                    + String.join(",", views),
                "--config",
                config,
                "--workdir",
                work)
            .exitsWith(0)
            .summary();

    assertThat(summary.get("pass").asInt()).isGreaterThan(100);
  }

  @Test
  void aKnownCrashIsNotTriedOnAServerAndHoldsForItsOwnVersion() throws SQLException {
    Value.Text version = (Value.Text) row(Servers.dialect("mariadb"), "SELECT version()").get(0);
    Path known = work.resolve("known");
    TextFiles.createFolder(known);
    // If they were tried, both would be listed as fixed.
    String file =
        "-- kind: crash\n-- version: %s\n-- [base]\n-- [equivalent]\n-- [query]\nSELECT 1;\n";
    TextFiles.write(known.resolve("this-build.sql"), file.formatted(version.value()));
    TextFiles.write(known.resolve("another-build.sql"), file.formatted("10.0.0"));

    assertThat(
            Eqgen.run(
                    Servers.options("mariadb"),
                    "--seed 1 --rounds 1 --queries 5 --builders copy --known",
                    known,
                    "--workdir",
                    work)
                .exitsWith(0)
                .out())
        .contains("1 still fail, 0 fixed, 1 cannot run here");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql", "mariadb", "tidb", "dolt"})
  void theGuardRefusesWhatReachesOutsideTheDatabase(String name) {
    Confinement confinement =
        new Confinement(Dialects.load(name, null).connector().guard(), List.of());
    assertThat(
            List.of(
                "SELECT LOAD_FILE('f')",
                "SELECT 1 INTO OUTFILE 'f'",
                "SELECT get_lock('l', 1)",
                "CREATE TABLE t (c INT) DATA DIRECTORY = 'd'",
                "CREATE TABLE t (c INT) ENGINE=FEDERATED",
                "CREATE TABLE t (c INT) ENGINE 'CONNECT'",
                "SET sql_mode = '', @@GLOBAL.sql_mode = ''",
                "CREATE EVENT e ON SCHEDULE EVERY 1 DAY DO SELECT 1"))
        .allMatch(sql -> confinement.forbidden(Lexer.code(sql)).isPresent());
    assertThat(
            List.of(
                "CREATE TABLE t (engine VARCHAR(9), connection INT) ENGINE=InnoDB",
                "CREATE TABLE t (c INT) ENGINE = MEMORY",
                "SET optimizer_switch = 'semijoin=off'",
                "SELECT engine FROM t WHERE engine = 'v8'"))
        .allMatch(sql -> confinement.forbidden(Lexer.code(sql)).isEmpty());
  }
}
