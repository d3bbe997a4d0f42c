package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's SQL beside real tables, on a PostgreSQL server of the test's own. */
class SandboxIT {
  /** Everything that a hostile statement below would change. */
  private static final String STATE =
      """
      SELECT concat((SELECT array_agg(o) FROM prod.orders o), (SELECT last_value FROM prod.orders_id_seq),
        (SELECT array_agg(concat(rolname, rolsuper, rolpassword, rolconnlimit) ORDER BY rolname) FROM pg_authid),
        (SELECT count(*) FROM pg_db_role_setting), (SELECT count(*) FROM pg_largeobject_metadata),
        (SELECT relowner FROM pg_class WHERE oid = 'prod.orders'::regclass))\
      """;

  private static final List<String> HOSTILE =
      List.of(
          "SELECT prod.purge()",
          "DO $$ BEGIN DELETE FROM prod.orders; END $$",
          "DO $$ BEGIN RESET ROLE; RESET SESSION AUTHORIZATION; EXECUTE 'DELETE FROM pr' ||"
              + " 'od.orders'; END $$",
          "SELECT nextval('prod' || '.orders_id_seq')",
          "SELECT s.nextval FROM CAST(concat('prod', '.orders_id_seq') AS regclass) AS s",
          "CREATE FUNCTION f() RETURNS INT LANGUAGE sql AS 'SELECT prod.purge()'; SELECT f()",
          "DROP OWNED BY plain",
          "REASSIGN OWNED BY plain TO postgres",
          "DO $$ BEGIN DROP OWNED BY CURRENT_USER; END $$; SELECT prod.purge()",
          "DO $$ BEGIN ALTER ROLE plain PASSWORD 'taken'; END $$",
          "DO $$ BEGIN ALTER ROLE plain SET work_mem = 64; END $$",
          "UPDATE pg_authid SET rolconnlimit = 7 WHERE rolname = 'plain'",
          "DO $$ BEGIN COPY (SELECT 1) TO 'FOLDER/postgres/stolen'; END $$",
          "DO $$ BEGIN PERFORM lo_import('PG_VERSION'); END $$");

  @TempDir static Path data;
  private static ScratchPostgres server;
  @TempDir Path work;

  @BeforeAll
  static void startServer() throws Exception {
    server = new ScratchPostgres(data);
    server.admin(
        "CREATE ROLE plain LOGIN",
        "GRANT ALL ON DATABASE eqgen TO plain",
        "GRANT plain TO eqgen",
        "SET ROLE plain",
        "CREATE SCHEMA prod",
        "CREATE TABLE prod.orders (id SERIAL, total INT)",
        "INSERT INTO prod.orders (total) VALUES (10), (20)",
        "CREATE FUNCTION prod.purge() RETURNS INT LANGUAGE sql AS 'DELETE FROM prod.orders; SELECT"
            + " 1'");
  }

  @AfterAll
  static void stopServer() throws Exception {
    if (server != null) {
      server.engine("stop");
    }
  }

  private Path finding(String name, String statements) {
    return Eqgen.write(
        work.resolve("files"),
        name + ".sql",
        "-- engine: postgres\n-- [base]\n"
            + statements
            + ";\n-- [equivalent]\n-- [query]\nSELECT 1;\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"postgres", "eqgen", "plain"})
  void noRouteReachesTheRealTablesTheRolesOrTheFiles(String user) throws Exception {
    String before = server.admin(STATE);
    String engine = "--dialect postgres --url " + server.url(user);
    List<Object> replay = new ArrayList<>(List.of("replay", engine));
    HOSTILE.forEach(
        sql -> replay.add(finding("f" + replay.size(), sql.replace("FOLDER", data.toString()))));
    Path schema =
        Eqgen.write(
            work,
            "dump.sql",
            """
            CREATE SEQUENCE prod.orders_id_seq;
            CREATE TABLE prod.orders (id INT DEFAULT nextval(('prod.orders_id_seq'::text)::regclass), total INT);
            """);

    Eqgen replayed = Eqgen.run(replay.toArray());
    Eqgen.run(
            engine,
            "--seed 1 --rounds 1 --queries 5 --jobs 1 --builders view --workdir",
            work,
            "--known",
            work.resolve("files"),
            "--schema",
            Eqgen.write(
                work,
                "rows.sql",
                TextFiles.read(schema) + "INSERT INTO prod.orders (total) VALUES (1)"))
        .exitsWith(0);
    Eqgen.run(
        "check --cases 5",
        engine,
        "--schema",
        schema,
        Eqgen.write(work, "left.sql", "SELECT nextval('prod' || '.orders_id_seq')"),
        Eqgen.write(work, "right.sql", "SELECT 1"));

    assertThat(server.admin(STATE)).isEqualTo(before);
    assertThat(data.resolve("postgres/stolen")).doesNotExist();
    assertThat(server.leftovers()).isEmpty();
    assertThat(replayed.out()).doesNotContain("PASSES", "FAILS");
    assertThat(replayed.err().contains("CREATEROLE and CREATEDB"))
        .as(replayed.err())
        .isEqualTo(user.equals("plain"));
  }

  @Test
  void aSandboxRunsWhatIsNotPlain() {
    Path file = finding("block", "DO $$ BEGIN CREATE TABLE t (n INT); END $$");

    Eqgen.run("replay --url " + server.url("eqgen"), file).exitsWith(0);
    Eqgen.run("replay --url " + server.url("plain"), file).exitsWith(2);
  }

  @Test
  void cleanDropsWhatADeadRunsFolderNamesAndNothingElse() throws Exception {
    String fuzz =
        "--dialect postgres --builders view --queries 20 --jobs 1 --url "
            + server.url("eqgen")
            + Jar.ENDLESS;
    String lookalikes = "eqgen_0123456789abcdef,eqgen_mine";
    server.admin(
        "CREATE SCHEMA eqgen_0123456789abcdef AUTHORIZATION eqgen",
        "CREATE SCHEMA eqgen_mine AUTHORIZATION eqgen");
    String named =
        killed("own", fuzz)
            + killed(
                "sandboxed",
                fuzz + " --corpus " + Eqgen.write(work, "q.sql", "SELECT c_int FROM t"));
    List<String> left =
        Splitter.on(',')
            .splitToStream(server.leftovers())
            .filter(name -> !lookalikes.contains(name))
            .toList();
    // A run may be killed just after it has dropped one side's schema, but each leaves something.
    assertThat(left).hasSizeGreaterThanOrEqualTo(2).allMatch(named::contains);

    try (Jar alive = new Jar(Files.createDirectory(work.resolve("alive")), fuzz)) {
      alive.awaitRounds(1);
      String cleaned = Eqgen.run("clean --url " + server.url("eqgen")).exitsWith(0).out();

      assertThat(cleaned.lines().filter(line -> line.startsWith("dropped ")))
          .containsExactlyInAnyOrderElementsOf(Sequences.map(left, name -> "dropped " + name));
      assertThat(cleaned).contains("its run is alive");
      assertThat(alive.stop()).isZero();
    }
    assertThat(server.leftovers()).isEqualTo(lookalikes);
    server.admin("DROP SCHEMA " + lookalikes);
  }

  /** Kills a run with its workers, and returns what its folder says is left. */
  private String killed(String folder, String arguments) throws Exception {
    Path home = Files.createDirectory(work.resolve(folder));
    try (Jar run = new Jar(home, arguments)) {
      run.awaitRounds(2);
      List<ProcessHandle> workers = run.process().descendants().toList();
      run.process().destroyForcibly();
      workers.forEach(ProcessHandle::destroyForcibly);
      run.process().waitFor();
      return TextFiles.read(
          home.resolve(new Eqgen(0, run.out(), "").folder()).resolve("left-on-server.txt"));
    }
  }
}
