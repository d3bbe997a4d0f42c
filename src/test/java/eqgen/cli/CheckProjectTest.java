package eqgen.cli;

import static eqgen.cli.Checks.SHOP;
import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Schemas and queries as projects save them, writes, and what a pass says that it tried. */
class CheckProjectTest {
  private static final String ABOVE = "SELECT id FROM orders WHERE total > 3";
  private static final String FROM = "SELECT id FROM orders WHERE total >= 3";
  @TempDir Path folder;

  private Checks checks() {
    return new Checks(folder);
  }

  private Path folderOf(String name, String... namesAndTexts) throws IOException {
    Path made = Files.createDirectories(folder.resolve(name));
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      Eqgen.write(made, namesAndTexts[i], namesAndTexts[i + 1]);
    }
    return made;
  }

  @Test
  void migrationsRunInTheirToolsOrderWithoutTheirDownPartsOrTheirRows() throws IOException {
    Path migrations =
        folderOf(
            "db",
            "V10__rename.sql",
            "ALTER TABLE orders RENAME COLUMN sum TO total\n-- +goose Down\nDROP TABLE orders;",
            "V2__add.sql",
            "ALTER TABLE orders ADD COLUMN sum INTEGER;\r\nINSERT INTO orders VALUES (9, 9);",
            "U2__add.sql",
            "DROP TABLE orders;",
            "V1__start.sql",
            "\uFEFFCREATE TABLE orders (id INTEGER PRIMARY KEY)");
    Eqgen call =
        Eqgen.run(
            "check --seed 7 --schema",
            migrations,
            Eqgen.write(folder, "a.sql", ABOVE),
            Eqgen.write(folder, "b.sql", FROM));
    call.exitsWith(1);
    assertThat(call.out()).contains("VALUES (1, 3);", "V2__add.sql, line 2");
  }

  @Test
  void theFuzzerReadsAMigrationThatRebuildsATable() throws IOException {
    Path migrations =
        folderOf(
            "db",
            "1_start.sql",
            "CREATE TABLE t (a INTEGER)",
            "2_rebuild.sql",
            "CREATE TABLE next (a INTEGER, b TEXT); INSERT INTO next SELECT a, '' FROM t; DROP"
                + " TABLE t; ALTER TABLE next RENAME TO t; ALTER TABLE t ADD COLUMN c INTEGER");
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --seed 7 --rounds 3 --oracles object --schema",
                migrations,
                "--corpus",
                Eqgen.write(folder, "q.sql", "SELECT a, b, c FROM t;"),
                "--workdir",
                folder)
            .exitsWith(0);
    assertThat(run.count("non_empty")).isPositive();
  }

  @Test
  void whatFailsIsLeftOutUnlessAQueryNeedsIt() {
    String schema = SHOP + "CREATE UNIQUE INDEX one_each ON customers (nickname);";
    JsonNode unneeded =
        checks()
            .gives(
                "different",
                schema + "CREATE TABLE notes (id INTEGER);",
                "SELECT id FROM notes",
                "SELECT DISTINCT id FROM notes");
    assertThat(unneeded.path("left_out").toString()).contains("one_each");
    assertThat(
            checks()
                .gives(
                    "invalid", schema, "SELECT name FROM customers", "SELECT email FROM customers")
                .path("message")
                .asString())
        .contains("customers is needed", "one_each");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT id FROM orders WHERE total > %s",
        "SELECT id FROM orders WHERE total > %(least)s",
        "SELECT id FROM orders WHERE total > #{least,jdbcType=INTEGER}",
        "SELECT id FROM orders WHERE total > sqlc.arg(least)",
        "SELECT id FROM {{ ref('orders') }} WHERE total > 3",
        "SELECT id FROM {{ source('shop', 'orders') }} WHERE total > 3",
        "SELECT id FROM warehouse.shop.orders WHERE total > 3 FOR UPDATE",
        "Order Load (0.4ms)  SELECT id FROM orders WHERE total > $1  [[\"total\", 3]]"
      })
  void aQueryIsReadAsItIsWritten(String query) {
    checks().gives("different", SHOP, query, query.replace(" > ", " >= "));
    checks()
        .gives(
            "no-difference", SHOP, query, query.replace("total > ", "0 + total > "), "--cases 100");
  }

  @Test
  void aPassNamesTheGoalsThatItMissed() {
    String query = "SELECT id FROM orders\nWHERE total > 3\nOR id * id * id = 98765431";
    JsonNode coverage = checks().gives("no-difference", SHOP, query, query).path("coverage");
    assertThat(
            coverage
                .path("missed")
                .valueStream()
                .map(goal -> goal.path("text").asString() + " at " + goal.path("place").asString()))
        .isNotEmpty()
        .allMatch(goal -> goal.contains("98765431 is true") && goal.endsWith("line 3"));
    checks().gives("inconclusive", SHOP, query, query, "--require-coverage 100");
    checks().gives("no-difference", SHOP, ABOVE, ABOVE, "--require-coverage 100");
  }

  @Test
  void writesAreComparedByTheTablesThatTheyLeave() {
    String delete = "DELETE FROM orders WHERE total > 3";
    assertThat(checks().gives("invalid", SHOP, delete, delete).path("message").asString())
        .contains("--writes");
    checks().gives("different", SHOP, delete, "DELETE FROM orders WHERE total >= 3", "--writes");
    checks()
        .gives(
            "no-difference",
            SHOP,
            delete,
            "UPDATE orders SET rate = 1 WHERE total > 3; DELETE FROM orders WHERE NOT total <= 3",
            "--writes --cases 200");
  }

  @Test
  void theRightQueryRunsAfterTheMigration() {
    String script =
        "ALTER TABLE orders ADD COLUMN cents INTEGER; UPDATE orders SET cents = total * 100";
    String renamed = "ALTER TABLE orders RENAME COLUMN total TO amount";
    checks()
        .gives(
            "no-difference",
            SHOP,
            ABOVE,
            ABOVE.replace("total", "amount"),
            "--cases 200 --migration",
            Eqgen.write(folder, "m.sql", renamed));
    checks()
        .gives(
            "different",
            SHOP,
            ABOVE,
            "SELECT id FROM orders WHERE cents > 3",
            "--migration",
            Eqgen.write(folder, "m.sql", script));
  }

  @Test
  void aPortRunsTheSameRowsOnTwoEngines() {
    checks().gives("no-difference", SHOP, ABOVE, ABOVE, "--cases 50 --right-dialect duckdb");
    String half = "SELECT total / 2 FROM orders";
    checks().gives("different", SHOP, half, half, "--right-dialect duckdb");
  }

  @Test
  void anAssumptionAndASettingChangeTheVerdict() {
    checks()
        .gives(
            "no-difference",
            SHOP,
            ABOVE,
            FROM,
            "--cases 200",
            "--assume",
            new StringBuilder("orders: total <> 3"));
    String like = "SELECT id FROM customers WHERE name LIKE 'ab'";
    String equal = "SELECT id FROM customers WHERE name = 'ab'";
    checks().gives("different", SHOP, like, equal);
    checks()
        .gives(
            "no-difference",
            SHOP,
            like,
            equal,
            "--cases 200",
            "--set",
            new StringBuilder("PRAGMA case_sensitive_like = ON"));
  }

  @Test
  void twoFoldersArePairedByNameAndReportedAsJunit() throws IOException {
    Path xml = folder.resolve("check.xml");
    Eqgen.run(
            "check --seed 7 --cases 200 --schema",
            Eqgen.write(folder, "schema.sql", SHOP),
            folderOf("old", "same.sql", ABOVE, "changed.sql", ABOVE),
            folderOf("new", "same.sql", ABOVE + " AND id = id", "changed.sql", FROM),
            "--junit",
            xml)
        .exitsWith(1);
    assertThat(TextFiles.read(xml))
        .contains("same.sql", "changed.sql", "INSERT INTO orders")
        .containsOnlyOnce("<failure");
  }

  @Test
  void aChangedFileIsCheckedAgainstItsTextInGit() throws Exception {
    Path queries = folderOf("queries", "big.sql", ABOVE);
    for (String git :
        List.of(
            "init -q",
            "add .",
            "-c user.name=test -c user.email=test@example.com commit -q -m start")) {
      assertThat(
              new ProcessBuilder(("git " + git).split(" ", -1))
                  .directory(queries.toFile())
                  .start()
                  .waitFor())
          .isZero();
    }
    Eqgen.write(queries, "big.sql", FROM);
    Eqgen call =
        Eqgen.run(
            "check --seed 7 --git HEAD --schema", Eqgen.write(folder, "schema.sql", SHOP), queries);
    call.exitsWith(1);
    assertThat(call.out()).contains("big.sql", "INSERT INTO orders");
  }
}
