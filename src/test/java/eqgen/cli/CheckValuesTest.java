package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Differences that need more than a few small values, and rewrites that must pass all the same. */
class CheckValuesTest {
  private static final String SCHEMA =
      """
      CREATE TABLE t (id INTEGER PRIMARY KEY, a INTEGER NOT NULL, b INTEGER NOT NULL, name VARCHAR NOT NULL,
        seen TIMESTAMP NOT NULL, done BOOLEAN NOT NULL, note VARCHAR);
      """;

  @TempDir Path folder;

  private JsonNode gives(String verdict, String left, String right, Object... options) {
    return new Checks(folder).gives(verdict, SCHEMA, left, right, options);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          SELECT id FROM t WHERE seen < '2030-01-01' # SELECT id FROM t WHERE seen <= '2029-12-31 23:59:59' # 23:59:59.5'
          SELECT length(name) FROM t                 # SELECT length(CAST(name AS BLOB)) FROM t             # INSERT
          SELECT name FROM t                         # SELECT substr(name, 1, 16 * 16) FROM t               # abcdefghijklmnop
          SELECT count(*) FROM (SELECT DISTINCT a, b FROM t) # SELECT count(DISTINCT a || b) FROM t         # INSERT
          SELECT count(*) FROM t                     # SELECT count(*) FROM (SELECT 1 FROM t LIMIT (SELECT length('eleven rows'))) # (12,
          """)
  void valuesComeFromTheWholeRangeOfAType(String left, String right, String inWitness) {
    assertThat(gives("different", left, right, "--cases 5000").path("witness").toString())
        .contains(inWitness);
  }

  @Test
  void anOverflowOfPlausibleAmountsIsADifferenceWithRoundValues() {
    JsonNode row =
        gives(
                "different",
                "SELECT a::BIGINT * b FROM t",
                "SELECT a * b FROM t",
                "--dialect duckdb --cases 5000")
            .at("/tables/t/0");
    assertThat(List.of(row.get(1).asString(), row.get(2).asString()))
        .allMatch(number -> number.matches("-?\\d{1,8}"))
        .anyMatch(number -> number.endsWith("0"));
  }

  @Test
  void aDifferenceAtTheLimitOfATypeIsANoteOnAPass() {
    assertThat(
            gives("no-difference", "SELECT abs(a) >= 0 FROM t", "SELECT 1 FROM t", "--cases 5000")
                .path("notes")
                .toString())
        .contains("very limit", "t.a = -9223372036854775808", "integer overflow");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          SELECT id FROM t WHERE date(seen) = '2024-03-01' # SELECT id FROM t WHERE seen >= '2024-03-01' AND seen < '2024-03-02'
          SELECT count(*) FROM t WHERE done = 1            # SELECT coalesce(sum(done), 0) FROM t
          """)
  void aDateOrABooleanColumnHoldsOneOnSqlite(String left, String right) {
    gives("no-difference", left, right);
  }

  @Test
  void aSqlDelightBooleanHoldsOne() {
    new Checks(folder)
        .gives(
            "no-difference",
            "CREATE TABLE e (seen INTEGER AS Boolean NOT NULL);",
            "SELECT count(*) FROM e WHERE seen = 1",
            "SELECT coalesce(sum(seen), 0) FROM e");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " LIMIT 2"})
  void rowsThatTieUnderBothQueriesMaySwap(String limit) {
    assertThat(
            gives(
                    "no-difference",
                    "SELECT id FROM t ORDER BY a" + limit,
                    "SELECT id FROM (SELECT * FROM t ORDER BY id DESC LIMIT -1) ORDER BY a" + limit)
                .path("notes")
                .toString())
        .contains("tie");
  }

  @Test
  void aDroppedTieBreakerIsReportedEvenIfTheEngineKeepsItsOrder() {
    assertThat(
            gives("order-only", "SELECT id FROM t ORDER BY a, id", "SELECT id FROM t ORDER BY a")
                .path("notes")
                .toString())
        .contains("tie-breaker");
    gives("no-difference", "SELECT id FROM t ORDER BY id, a", "SELECT id FROM t ORDER BY id");
  }

  @Test
  void anAssumptionCanBeAboutParameters() {
    String left = "SELECT id FROM t WHERE a BETWEEN :low AND :high";
    String right = "SELECT id FROM t WHERE a BETWEEN min(:low, :high) AND max(:low, :high)";
    gives("different", left, right);
    gives("no-difference", left, right, "--assume=:low<=:high");
    assertThat(
            gives("different", left, left + " AND a <> :low", "--assume=:low>500")
                .at("/params/low")
                .asLong())
        .isGreaterThan(500);
    assertThat(gives("invalid", left, right, "--assume=t:a<:low").path("message").asString())
        .contains("parameters alone");
  }

  @Test
  void noGoalAsksForANullThatCannotOccur() {
    String query =
        "WITH w AS (SELECT a, note FROM t WHERE note > 'k') SELECT w.a FROM w LEFT JOIN t u ON u.id"
            + " = w.a WHERE w.a > 1 AND w.note <> 'x' AND u.b > 3 AND u.b < 9";
    assertThat(
            gives("inconclusive", query, query, "--cases 2")
                .at("/coverage/missed")
                .findValuesAsString("text"))
        .filteredOn(goal -> goal.endsWith("NULL") || goal.endsWith("unmatched"))
        .containsOnly("note > 'k' is NULL");
  }

  @Test
  void rowsAreBuiltForAConditionBehindJoinsAndAConversion() {
    String query =
        """
        WITH s AS (SELECT id, a * 0.45 AS kg FROM t WHERE b = 7001 AND name = 'scale'), n AS (SELECT id, a FROM t WHERE b = 7002)
        SELECT 1 FROM s JOIN n ON n.a = s.id JOIN t x ON x.a = n.id AND x.b = 7003 JOIN t y ON y.a = x.id AND y.b = 7004 WHERE kg\
        """;
    gives("different", query + " > 450", query + " >= 450");
  }

  @Test
  void aTieUnderALimitDoesNotExcuseQueriesThatRankOtherRows() {
    gives(
        "different",
        "SELECT name FROM t GROUP BY name ORDER BY count(*) DESC LIMIT 1",
        "SELECT name FROM t GROUP BY name, a ORDER BY count(*) DESC LIMIT 1",
        "--cases 5000");
  }
}
