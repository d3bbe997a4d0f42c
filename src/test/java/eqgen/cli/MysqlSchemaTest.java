package eqgen.cli;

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
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A dump of a database that is really on the server, given to `check` and to `--schema`. */
class MysqlSchemaTest {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final String DUMP =
      """
      /*!40014 SET FOREIGN_KEY_CHECKS=0 */;
      CREATE DATABASE /*!32312 IF NOT EXISTS*/ `prod`;
      USE `prod`;
      DROP TABLE IF EXISTS prod.`orders`;
      CREATE TABLE `orders` (
        `id` int unsigned NOT NULL AUTO_INCREMENT, `user_id` int NOT NULL, state enum('new','paid') NOT NULL,
        total decimal(8,2) CHECK (total >= 10), twice decimal(9,2) AS (total * 2), placed datetime,
        PRIMARY KEY (`id`), FOREIGN KEY (user_id) REFERENCES `prod`.`users` (id)) ENGINE=InnoDB;
      CREATE TABLE prod.users (id int PRIMARY KEY, name varchar(20) NOT NULL, boss int, # the user's own
        FOREIGN KEY (boss) REFERENCES users (id));
      CREATE TABLE visits (n int) ENGINE=MyISAM;
      CREATE VIEW large AS SELECT id FROM prod.orders WHERE twice > 1000 AND state = 'paid';
      """;

  @TempDir Path folder;

  /** Runs the test beside a real `orders`, whose one row must be there afterwards. */
  private static void besideADecoy(String dialect, Consumer<String> test) throws SQLException {
    try (JdbcBackend engine = new JdbcBackend(Servers.dialect(dialect).connector(), List.of());
        JdbcSession real = engine.session()) {
      real.run("CREATE TABLE orders AS SELECT 42 AS id", TIMEOUT);
      test.accept(Iterables.getOnlyElement(engine.made()));
      assertThat(real.run("SELECT id FROM orders", TIMEOUT))
          .isEqualTo(new Outcome.Rows(List.of(List.of(Value.of(42)))));
      assertThat(((Outcome.Rows) real.run("SHOW TABLES", TIMEOUT)).rows()).hasSize(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql", "mariadb"})
  void checkAnswersAsTheServerWouldAndKeepsToItsOwnCopy(String dialect) throws SQLException {
    Checks check = new Checks(folder);
    String server = Servers.options(dialect);
    besideADecoy(
        dialect,
        prod -> {
          String dump = DUMP.replace("prod", prod);
          JsonNode boundary =
              check.gives(
                  "different",
                  dump,
                  "SELECT id FROM " + prod + ".large LIMIT :n",
                  "SELECT id FROM orders WHERE total >= 500 AND state = 'paid' LIMIT :n",
                  server);
          assertThat(boundary.get("tables").get("orders").toString())
              .isEqualTo("[[1,1,\"paid\",500.0,1000.0,null]]");
          JsonNode circle =
              check.gives(
                  "different",
                  dump,
                  "SELECT 1 FROM users WHERE FALSE",
                  "SELECT 1 FROM users a JOIN users b ON a.boss = b.id AND b.boss = a.id AND a.id <"
                      + " b.id",
                  server);
          assertThat(Checks.strings(circle.get("witness"))).contains("SET foreign_key_checks = 0;");
          // The server's own collation ignores letter case, which the fuzzer's does not.
          check.gives(
              "no-difference",
              dump,
              "SELECT id FROM users WHERE name = 'ann'",
              "SELECT id FROM users WHERE name = 'ANN'",
              "--cases 40",
              server);
          // MyISAM keeps rows that are rolled back.
          check.gives(
              "no-difference",
              dump,
              "SELECT count(*), count(*) < 4 FROM visits",
              "SELECT count(*), 1 FROM visits",
              "--cases 20 --rows 3",
              server);
          check.gives("no-difference", "DROP DATABASE " + prod, "SELECT 1", "SELECT 1", server);
          check.gives("invalid", dump, "SELECT 1", "SELECT load_file('no-such-file')", server);
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql", "mariadb"})
  void theFuzzerFillsItsOwnCopy(String dialect, @TempDir Path none) throws SQLException {
    besideADecoy(
        dialect,
        prod -> {
          String trace =
              """
              USE prod;
              SELECT o.id, u.name FROM prod.orders o JOIN `prod`.users u ON u.id = o.user_id;
              DELETE FROM prod.orders;
              SELECT count(*) FROM large;
              """;
          Eqgen run =
              Eqgen.run(
                      Servers.options(dialect),
                      "--seed 1 --rounds 2 --jobs 1 --workdir",
                      folder.resolve("log"),
                      "--known",
                      none,
                      "--schema",
                      Eqgen.write(folder, "dump.sql", DUMP.replace("prod", prod)),
                      "--corpus",
                      Eqgen.write(folder, "trace.sql", trace.replace("prod", prod)))
                  .exitsWith(0);
          assertThat(run.count("non_empty")).isEqualTo(4);
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql", "mariadb"})
  void theServerItselfKeepsAReplayedFileInItsSandbox(String dialect) throws SQLException {
    besideADecoy(
        dialect,
        prod -> {
          Path file =
              Eqgen.write(
                  folder,
                  "hostile.sql",
                  "-- [base]\n-- [equivalent]\n-- [query]\nSELECT id FROM " + prod + ".orders");
          Path login =
              Eqgen.write(
                  folder,
                  "login.sql",
                  "-- [base]\n-- [equivalent]\n-- [query]\nSELECT current_user()");

          assertThat(Eqgen.run("replay", Servers.options(dialect), file, login).exitsWith(3).out())
              .contains("denied to user 'eqgen_", "0000@%");
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql", "mariadb"})
  void aLoginThatMayNotCreateUsersLeavesNothingBehind(String dialect) {
    String url =
        Servers.url(dialect).replace("user=eqgen", "user=plain") + "&allowPublicKeyRetrieval=true";
    String leftover = new RunNames().sandbox();
    try (JdbcBackend engine = new JdbcBackend(Servers.dialect(dialect).connector(), List.of());
        JdbcSession admin = engine.session()) {
      Servers.rows(admin, "CREATE USER IF NOT EXISTS plain@'%'");
      try {
        Servers.rows(admin, "GRANT ALL ON `eqgen\\_%`.* TO plain@'%'");
        List<List<Value>> before = Servers.rows(admin, "SHOW DATABASES");

        new Checks(folder)
            .gives(
                "different",
                "CREATE TABLE t (n INT)",
                "SELECT n FROM t",
                "SELECT n + 1 FROM t",
                "--dialect " + dialect + " --url " + url);
        assertThat(Servers.rows(admin, "SHOW DATABASES")).isEqualTo(before);

        Servers.rows(admin, "CREATE DATABASE " + leftover);
        assertThat(Eqgen.run("clean --dialect " + dialect + " --url " + url).exitsWith(0).out())
            .contains("dropped " + leftover);
      } finally {
        admin.run("DROP USER plain@'%'", TIMEOUT);
      }
    }
  }
}
