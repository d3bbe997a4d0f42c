package eqgen.dialects.clickhouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.cli.Servers;
import eqgen.core.CannotTestException;
import eqgen.core.Value;
import eqgen.dialect.Address;
import eqgen.dialect.Confinement;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialects;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.engine.jdbc.JdbcSession;
import eqgen.sql.Lexer;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What differs because each statement is an HTTP request of its own. */
class ClickHouseTest {
  private static final String NAME = "clickhouse";
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private static JdbcBackend engine() {
    return new JdbcBackend(Servers.dialect(NAME).connector(), List.of());
  }

  private static Outcome one(long number) {
    return new Outcome.Rows(List.of(List.of(Value.of(number))));
  }

  @Test
  void aSettingLastsInItsSessionAndReachesNoOther() throws SQLException {
    String question = "SELECT getSetting('max_threads')";
    try (JdbcBackend engine = engine()) {
      try (JdbcSession first = engine.session()) {
        first.run("SET max_threads = 3", PATIENCE);
        assertThat(first.run(question, PATIENCE)).isEqualTo(one(3));
      }
      try (JdbcSession second = engine.session()) {
        assertThat(second.run(question, PATIENCE)).isEqualTo(one(1));
      }
    }
  }

  @Test
  void aSessionThatHasEndedIsLostAndDoesNotGoOnWithoutItsSettings() throws SQLException {
    try (JdbcBackend engine = engine();
        JdbcSession session = engine.session()) {
      new ClickHouseAdapter().finish(session.connection());

      assertThat(session.run("SELECT 1", PATIENCE)).isEqualTo(Outcome.Failure.LOST);
    }
  }

  @Test
  void readOnlyCanBeTakenBack() throws SQLException {
    try (JdbcBackend engine = engine();
        JdbcSession session = engine.session()) {
      session.run("CREATE TABLE t (c Int32)", PATIENCE);
      session.readOnly(true);
      session.run("INSERT INTO t VALUES (1)", PATIENCE);
      session.readOnly(false);
      session.run("INSERT INTO t VALUES (2)", PATIENCE);

      assertThat(session.run("SELECT c FROM t", PATIENCE)).isEqualTo(one(2));
    }
  }

  @Test
  void anErrorIsClassedByItsWholeCodeAndKeepsOnlyTheEnginesWords() throws SQLException {
    try (JdbcBackend engine = engine();
        JdbcSession session = engine.session()) {
      assertThat(session.run("SELECT intDiv(1, number) FROM numbers(1)", PATIENCE))
          .isInstanceOfSatisfying(
              Outcome.Failure.class,
              failure -> {
                assertThat(failure.errorClass()).isEqualTo(ErrorClass.VALUE);
                assertThat(failure.firstLine()).isEqualTo("153 Division by zero");
                assertThat(failure.message())
                    .contains("\nwhile executing")
                    .doesNotContain("version");
              });
      // 62, which begins like the 6 of a failed conversion.
      assertThat(session.run("SELECT (", PATIENCE))
          .matches(outcome -> outcome.is(ErrorClass.ERROR));
    }
  }

  @Test
  void aWrongPasswordIsOneLineAndLeavesNothingToDrop() {
    String url = Servers.url(NAME).replaceFirst("\\?.*", "");
    Connector connector =
        Dialects.load(NAME, null)
            .connector()
            .at(new Address(url, Map.of("user", "eqgen", "password", "not-this")));
    try (JdbcBackend engine = new JdbcBackend(connector, List.of())) {
      assertThatThrownBy(engine::session)
          .isInstanceOf(CannotTestException.class)
          .hasMessageMatching("cannot use \\S+: eqgen: Authentication failed: [^()]*")
          .hasMessageNotContaining("not-this");
      assertThat(engine.made()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SELECT file('a.txt') | true",
        "SELECT * FROM `file`('a.csv') | true",
        "SELECT * FROM merge('other', '.*') | true",
        "CREATE TABLE t (c Int32) ENGINE = File(CSV) | true",
        "CREATE TABLE t (c Int32) ENGINE Buffer(other, t, 1, 1, 1, 1, 1, 1, 1) | true",
        "CREATE TABLE t ON CLUSTER every (c Int32) | true",
        "CREATE TABLE t (c Int32) ENGINE = ReplacingMergeTree() ORDER BY c | false",
        "CREATE TABLE cars (engine String, url String) ENGINE = MergeTree ORDER BY url | false",
        "SELECT file, sumMerge(c) FROM t WHERE engine = 'v8' AND disk = 1 | false"
      })
  void theGuardRefusesWhatReachesBeyondTheNamespace(String sql, boolean refused) {
    Confinement confinement =
        new Confinement(Dialects.load(NAME, null).connector().guard(), List.of());

    assertThat(confinement.forbidden(Lexer.code(sql)).isPresent()).isEqualTo(refused);
  }
}
