package eqgen.dialects.mysql;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.cli.Servers;
import eqgen.core.Value;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.Engine;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.sql.Lexer;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to the engines that speak MySQL's protocol. */
class MysqlFamilyTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /** The one row that the last statement gives. */
  private static List<Value> row(Dialect dialect, String... script) throws SQLException {
    try (Engine engine = new Engine(dialect.connector(), List.of());
        Session session = engine.session()) {
      List<List<Value>> rows = List.of();
      for (String sql : script) {
        Outcome outcome = session.run(sql, PATIENCE);
        assertThat(outcome).as(sql).isInstanceOf(Outcome.Rows.class);
        rows = ((Outcome.Rows) outcome).rows();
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
