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

/** A pass must mean that the queries were tried, on the schema as the project has it. */
class CheckPassTest {
  private static final String TABLE = "CREATE TABLE t (id INT PRIMARY KEY, n INT NOT NULL);";
  private static final String ALL = "SELECT id FROM t";
  private static final String POSITIVE = "SELECT id FROM t WHERE n > 0";

  @TempDir Path folder;

  private Checks checks() {
    return new Checks(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inconclusive  | SELECT count(*) FROM t WHERE n <> n
          inconclusive  | SELECT :p, count(*) FROM t WHERE n <> n
          inconclusive  | UPDATE t SET n = 1 WHERE n <> n
          no-difference | SELECT :p, count(*) FROM t
          no-difference | SELECT 1
          no-difference | INSERT INTO t VALUES (1000, 1)
          """)
  void aPassInWhichTheRowsNeverMatteredIsInconclusive(String verdict, String sql) {
    checks()
        .gives(
            verdict,
            TABLE,
            sql,
            sql,
            sql.startsWith("SELECT") ? "--cases 100" : "--cases 100 --writes");
  }

  @Test
  void prismasRedefinitionOfATableTakesEffect() {
    String schema =
        TABLE
            + """
            PRAGMA defer_foreign_keys=ON; PRAGMA foreign_keys=OFF;
            CREATE TABLE "new_t" ("id" INTEGER NOT NULL PRIMARY KEY, "n" INTEGER);
            INSERT INTO "new_t" SELECT * FROM "t"; DROP TABLE "t"; ALTER TABLE "new_t" RENAME TO "t";
            PRAGMA foreign_key_check("t"); PRAGMA foreign_keys=ON; PRAGMA defer_foreign_keys=OFF;
            """;

    checks().gives("different", schema, ALL, ALL + " WHERE n IS NOT NULL");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE TABLE u (id INT PRIMARY KEY, n INT NULL); RENAME TABLE t TO old, u TO t;",
        "\n"
            + "DELIMITER ;;\n"
            + "CREATE TRIGGER r BEFORE INSERT ON t FOR EACH ROW BEGIN SET NEW.n = 1; END;;\n"
            + "DELIMITER ;\n"
            + "ALTER TABLE t MODIFY n INT NULL;\n"
            + "DELIMITER $$\n"
            + "CREATE PROCEDURE p()\n"
            + "whole:\n"
            + "BEGIN DROP TABLE t; END $$\n"
            + "DELIMITER ;\n"
      })
  void everyChangeInAMysqlScriptTakesEffect(String changes) {
    checks()
        .gives(
            "different",
            TABLE + changes,
            ALL,
            ALL + " WHERE n IS NOT NULL",
            Servers.options("mysql"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          postgres | no-difference | CHECK (n > 0)
          postgres | different     | CHECK (n > 0) NOT ENFORCED
          postgres | different     | CHECK (n > 0) NOT VALID
          postgres | no-difference | CHECK (n > 0) NOT VALID; ALTER TABLE t VALIDATE CONSTRAINT c
          mysql    | no-difference | CHECK (n > 0)
          mysql    | different     | CHECK (n > 0) /*!80016 NOT ENFORCED */
          mariadb  | no-difference | CHECK (n > 0)
          """)
  void rowsMayBreakACheckThatDoesNotHoldThem(String dialect, String verdict, String constraint) {
    checks()
        .gives(
            verdict,
            TABLE + "ALTER TABLE t ADD CONSTRAINT c " + constraint,
            ALL,
            POSITIVE,
            "--cases 100",
            Servers.options(dialect));
  }

  @ParameterizedTest
  @CsvSource({"no-difference, ''", "different, NOT ENFORCED", "different, NOT VALID"})
  void andLikewiseAForeignKey(String verdict, String clause) {
    checks()
        .gives(
            verdict,
            TABLE
                + "CREATE TABLE p (id INT PRIMARY KEY); ALTER TABLE t ADD FOREIGN KEY (n)"
                + " REFERENCES p "
                + clause,
            ALL,
            "SELECT t.id FROM t JOIN p ON p.id = n",
            "--cases 100",
            Servers.options("postgres"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-- to do\n", "BEGIN; COMMIT;"})
  void aMigrationWithNoStatementGetsANote(String text) {
    JsonNode result =
        checks()
            .gives(
                "no-difference",
                TABLE,
                ALL,
                ALL,
                "--cases 20 --migration",
                Eqgen.write(folder, "m.sql", text));

    assertThat(Checks.strings(result.get("notes")))
        .anyMatch(note -> note.contains("no statement to run"));
  }

  private void git(String command) throws Exception {
    assertThat(
            new ProcessBuilder(("git " + command).split(" ", -1))
                .directory(folder.toFile())
                .start()
                .waitFor())
        .isZero();
  }

  private Eqgen sinceHead(String path) {
    return Eqgen.run(
        "check --git HEAD --schema", folder.resolve("schema.sql"), folder.resolve(path));
  }

  @Test
  void gitFollowsAFileThatWasRenamedAndEditedAndRefusesAPathWithNoQuery() throws Exception {
    Eqgen.write(folder, "schema.sql", TABLE + "CREATE TABLE users (name TEXT, email TEXT);");
    Eqgen.write(folder.resolve("a"), "positive.sql", POSITIVE);
    Eqgen.write(folder.resolve("a"), "names.sql", "SELECT name FROM users");
    git("init -q");
    git("add .");
    git("-c user.name=test -c user.email=test@example.com commit -q -m start");
    sinceHead("a").exitsWith(0);
    assertThat(sinceHead("a/missing").exitsWith(2).err()).contains("no query file under");

    git("rm -q a/positive.sql a/names.sql");
    Eqgen.write(folder.resolve("b"), "unsigned.sql", POSITIVE.replace(">", ">="));
    Eqgen.write(folder.resolve("b"), "other.sql", "SELECT max(rowid) FROM t");

    for (String path : List.of("a", "b", "b/unsigned.sql")) {
      assertThat(sinceHead(path).exitsWith(1).out())
          .containsPattern("unsigned.sql: different(?s).*old text of \\S*positive.sql");
    }
    git("add .");
    assertThat(sinceHead(".").exitsWith(1).out())
        .contains("names.sql: skipped", "other.sql: skipped");
  }
}
