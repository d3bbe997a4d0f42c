package eqgen.cli;

import static eqgen.cli.Checks.SHOP;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What `eqgen check` compares, and what it says. */
class CheckTest {
  private Checks check;

  @BeforeEach
  void inAFolder(@TempDir Path folder) {
    check = new Checks(folder);
  }

  @Test
  void showsTheSmallestTablesBothResultsAndTheInserts() {
    Eqgen call =
        check
            .run(
                SHOP,
                "SELECT id FROM orders WHERE total > 100",
                "SELECT id FROM orders WHERE total >= 100")
            .exitsWith(1);
    assertThat(call.out())
        .startsWith("different: ")
        .endsWith(
            """
            orders: 1 row
              | id | customer_id | total | rate | placed_on |
              | 1  | NULL        | 100   | NULL | NULL      |

            left: no rows
            right: 1 row
              | id |
            * | 1  |

            INSERT INTO orders (id, customer_id, total, rate, placed_on) VALUES (1, NULL, 100, NULL, NULL);
            """);
  }

  @Test
  void noDifferenceIsEvidenceAndEmptyResultsAreWarnedOf() {
    assertThat(
            check
                .run(SHOP, "SELECT total FROM orders", "SELECT total + 0 AS total FROM orders")
                .exitsWith(0)
                .out())
        .contains("1000 cases on sqlite 3.", "evidence, not proof")
        .doesNotContain("note:");
    assertThat(
            check
                .run(
                    SHOP,
                    "SELECT id FROM orders WHERE id <> id",
                    "SELECT id FROM orders WHERE total IS NULL",
                    "--cases 50")
                .exitsWith(3)
                .out())
        .contains("inconclusive", "both results were empty in 50 of 50 cases");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          no-difference; SELECT 1, NULL; SELECT 1.0, NULL;
          different; SELECT 1; SELECT '1';
          different; SELECT 9007199254740993; SELECT 9007199254740992.0;
          different; SELECT name FROM customers; SELECT DISTINCT name FROM customers;
          different; SELECT id FROM orders WHERE 0; SELECT id, id FROM orders WHERE 0;
          no-difference; SELECT id AS a FROM orders; SELECT id AS b FROM orders;
          different; SELECT id AS a FROM orders; SELECT id AS b FROM orders; --match-names
          order-only; SELECT id FROM orders ORDER BY id; SELECT id FROM orders ORDER BY id DESC;
          no-difference; SELECT id FROM orders ORDER BY id; SELECT id FROM orders ORDER BY id DESC; --ignore-order
          no-difference; SELECT id FROM orders; SELECT id FROM orders ORDER BY id DESC;
          different; SELECT id FROM orders ORDER BY id; SELECT id FROM orders WHERE total * 3 <> 999 OR rate IS NOT 77 ORDER BY id DESC;
          rounding-only; SELECT rate * 0.1 * 3 FROM orders; SELECT rate * 0.3 FROM orders;
          different; SELECT rate * 0.1 * 3 FROM orders; SELECT rate * 0.3 FROM orders WHERE total <> 999 OR id <> 77;
          inconclusive; SELECT random(); SELECT random();
          inconclusive; SELECT id FROM orders WHERE random() > 0; SELECT id FROM orders;
          inconclusive; SELECT strftime('%s', 'now'); SELECT 1;
          inconclusive; SELECT id FROM orders LIMIT 1; SELECT id FROM orders ORDER BY id DESC LIMIT 1;
          inconclusive; SELECT id FROM orders ORDER BY total LIMIT 1; SELECT id FROM orders ORDER BY total, id DESC LIMIT 1;
          inconclusive; SELECT total FROM orders GROUP BY 1 ORDER BY count(*) LIMIT 1; SELECT total FROM orders GROUP BY 1 ORDER BY count(*), 1 DESC LIMIT 1;
          inconclusive; SELECT id, row_number() OVER (ORDER BY total) FROM orders; SELECT id, row_number() OVER (ORDER BY total, id DESC) FROM orders;
          different; SELECT id FROM orders ORDER BY total LIMIT 1; SELECT id FROM orders ORDER BY total DESC LIMIT 1;
          different; SELECT id FROM orders LIMIT 1; SELECT id FROM orders LIMIT 2;
          different; SELECT 1 FROM orders; SELECT CASE WHEN total = 3 THEN json('x') ELSE 1 END FROM orders;
          inconclusive; SELECT json('x' || id) FROM orders; SELECT json('y' || id) FROM orders;
          no-difference; SELECT id FROM orders WHERE total > strftime('%s', '2024-01-01') - 60; SELECT id FROM orders WHERE total + 60 > strftime('%s', '2024-01-01') + 0;
          no-difference; SELECT id FROM orders WHERE id = :id; SELECT id FROM orders WHERE id = @id AND id = $id;
          no-difference; SELECT id FROM orders WHERE id > ? AND total < ?; SELECT id FROM orders WHERE total < ?2 AND id > ?1;
          different; SELECT id FROM orders WHERE id > ? AND total < ?; SELECT id FROM orders WHERE total < ? AND id > ?;
          no-difference; SELECT ':a ?' FROM orders; SELECT ':a ?' FROM orders /* :b */;
          no-difference; SELECT id FROM orders GROUP BY 1 HAVING count(*) > 0 LIMIT 7; SELECT id FROM orders; --rows 7
          """)
  void verdicts(String verdict, String left, String right, String option) {
    check.gives(verdict, SHOP, left, right, "--cases 150" + (option == null ? "" : " " + option));
  }

  @Test
  void aQueryThatHangsDiffersFromOneThatDoesNotAndNeverAgreesWithAnother() {
    String endless =
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n,"
            + " orders";
    JsonNode one = check.gives("different", SHOP, "SELECT 0", endless, "--timeout 0.3s");
    assertThat(one.get("right_error").asString()).startsWith("stopped");
    JsonNode both = check.gives("inconclusive", SHOP, endless, endless, "--timeout 0.2s");
    assertThat(both.get("cases").asInt()).isLessThan(15);
  }

  @Test
  void aFirmDifferenceIsFoundBehindTies() {
    String top =
        "SELECT name FROM customers c JOIN orders ON customer_id = c.id WHERE rate = 2 GROUP BY %s"
            + " ORDER BY sum(total) DESC LIMIT 1";
    JsonNode result = check.gives("different", SHOP, top.formatted("name"), top.formatted("c.id"));
    assertThat(result.get("tables").get("orders").size()).isGreaterThanOrEqualTo(2);
  }

  @Test
  void aListParameterIsSometimesEmpty() {
    JsonNode result =
        check.gives(
            "different",
            SHOP,
            "SELECT id FROM orders WHERE rate NOT IN (:rates)",
            "SELECT id FROM orders WHERE rate NOT IN (:rates) AND rate IS NOT NULL");
    assertThat(result.get("params").toString()).isEqualTo("{\"rates\":[]}");
  }

  @Test
  void notesWhatWouldSurprise() {
    JsonNode result =
        check.gives(
            "different",
            SHOP,
            "SELECT id AS a FROM customers WHERE \"name\" = \"Ann\" AND id > :low ORDER BY id",
            "SELECT id FROM customers WHERE name = 'Ann' COLLATE LOCALIZED");
    assertThat(String.join("\n", Checks.strings(result.get("notes"))))
        .contains(
            "\"Ann\" names no column",
            "Only the left query has an ORDER BY",
            "has :low, and the right has none",
            "(a) and (id)",
            "NOCASE stands in")
        .doesNotContain("\"name\"");
    assertThat(
            check
                .run(
                    SHOP, "SELECT id FROM orders LIMIT 5000", "SELECT id FROM orders", "--cases 20")
                .out())
        .contains("5000 rows in the queries was never passed");
  }

  @Test
  void aTableThatTakesNoRowIsNotAgreement() {
    JsonNode result =
        check.gives(
            "inconclusive",
            "CREATE TABLE t (a INT NOT NULL CHECK (a <> a))",
            "SELECT a FROM t",
            "SELECT 1 FROM t");
    assertThat(result.get("message").asString())
        .contains("No row could be put into t", "CHECK constraint failed");
  }

  @Test
  void theWitnessIsWhatTheEngineHolds() {
    String schema =
        """
        CREATE TABLE t (a INT NOT NULL, twice INT AS (a * 2));
        CREATE TABLE seen (a INT);
        CREATE TRIGGER copy AFTER INSERT ON t BEGIN INSERT INTO seen VALUES (new.a); END;
        CREATE TRIGGER veto BEFORE INSERT ON t WHEN new.a = 2 BEGIN SELECT RAISE(ROLLBACK, 'no'); END;
        """;
    JsonNode result =
        check.gives(
            "different",
            schema,
            "SELECT a FROM t WHERE twice > 80",
            "SELECT a FROM t WHERE twice >= 80");
    assertThat(result.get("tables").toString()).isEqualTo("{\"t\":[[40,80]]}");
    // A row that outlived its case would make the count grow.
    check.gives(
        "no-difference",
        schema,
        "SELECT count(*) <= 5, count(*) FROM t",
        "SELECT 1, count(*) FROM t",
        "--cases 100 --rows 5");
  }

  @Test
  void aLongChainOfKeysIsFilledOnceAndTheWitnessHasWhatItNeeds() {
    String schema =
        IntStream.range(0, 30)
            .mapToObj(
                i ->
                    "CREATE TABLE t"
                        + i
                        + " (id INTEGER PRIMARY KEY, up INT NOT NULL"
                        + (i == 0 ? "" : " REFERENCES t" + (i - 1))
                        + ", n INT);")
            .collect(joining("\n"));
    JsonNode result =
        check.gives(
            "different",
            schema,
            "SELECT id FROM t29 WHERE n > 9",
            "SELECT id FROM t29 WHERE n >= 9");
    assertThat(Checks.strings(result.get("witness")))
        .map(sql -> sql.split(" ")[2])
        .containsExactlyElementsOf(IntStream.range(0, 30).mapToObj(i -> "t" + i).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"duckdb", "postgres"})
  void answersForAnotherEngine(String dialect) {
    String options = "--cases 60 " + Servers.options(dialect);
    JsonNode boundary =
        check.gives(
            "different",
            SHOP,
            "SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE total * 4 >"
                + " 1000 AND name LIKE :pattern AND c.id IN (:ids)",
            "SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE total * 4 >="
                + " 1000 AND name LIKE :pattern AND c.id IN (:ids)",
            "--cases 600 " + Servers.options(dialect));
    assertThat(boundary.get("engine").asString()).startsWith(dialect);
    assertThat(boundary.get("tables").get("orders").toString()).isEqualTo("[[1,1,250,null,null]]");
    check.gives(
        "no-difference",
        SHOP,
        "SELECT id FROM orders WHERE extract(year FROM placed_on) = 2023 AND (:id IS NULL OR id NOT"
            + " IN (:ids))",
        "SELECT id FROM orders WHERE placed_on BETWEEN DATE '2023-01-01' AND '2023-12-31' AND (NOT"
            + " id IN (:ids) OR :id IS NULL)",
        options);
    JsonNode error =
        check.gives(
            "different",
            SHOP,
            "SELECT 1 FROM orders",
            "SELECT CASE WHEN total = 3 THEN CAST('x' || id AS INTEGER) ELSE 1 END FROM orders",
            options);
    assertThat(error.get("right_error").asString()).startsWith("failed");
    assertThat(
            check
                .gives("invalid", SHOP, "SELECT id FROM orders", "SELECT nope FROM orders", options)
                .get("message")
                .asString())
        .contains("right query", "nope");
  }

  @Test
  void aThresholdIsInferredFromAShareButNotFromAPlainFilter() {
    JsonNode share =
        check.gives(
            "different",
            SHOP,
            "SELECT 1 FROM orders GROUP BY customer_id HAVING 1.0 * count(rate) / count(*) > 0.125",
            "SELECT 1 FROM orders GROUP BY customer_id HAVING 1.0 * count(rate) / count(*) >="
                + " 0.125");
    assertThat(share.get("tables").get("orders")).hasSize(8);
    check.gives(
        "no-difference",
        SHOP,
        "SELECT max(id) IS NULL OR length(group_concat('x', '')) < 6, max(id) FROM orders WHERE"
            + " rate > 0.125",
        "SELECT 1, max(id) FROM orders WHERE rate > 0.125",
        "--cases 60");
  }

  @Test
  void runsOnAnotherBuildOfTheDriver() {
    JsonNode result =
        check.gives(
            "different",
            SHOP,
            "SELECT count(*) FROM customers",
            "SELECT count(email) FROM customers",
            "--driver",
            Eqgen.oldSqlite());
    assertThat(result.get("engine").asString()).isEqualTo("sqlite 3.28.0");
  }
}
