package eqgen.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Plugins;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.data.random.Catalog;
import eqgen.data.random.TableGenerator;
import eqgen.experiment.SideName;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Replay;
import eqgen.fuzz.FuzzOptions;
import eqgen.fuzz.Round;
import eqgen.fuzz.RoundGenerator;
import eqgen.fuzz.Sources;
import eqgen.sql.Template;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user's SQL may hold on a server where no sandbox can be made. */
class AllowListTest {
  private static Dialect limited(String name) {
    Dialect dialect = Dialects.load(name, null);
    Connector connector = dialect.connector();
    AllowList list = AllowList.of(dialect, List.of("nextval", "query_to_json"), "advice");
    return dialect.with(connector.with(connector.guard().limitedTo(list), connector.server()));
  }

  private static Optional<String> refusal(Dialect dialect, String sql) {
    FindingFile.Section side = new FindingFile.Section(List.of(), List.of(sql));
    return Replay.refusal(
        new FindingFile(Map.of(), side, List.of(), side), dialect, List.of("prod"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"postgres", "mysql", "mariadb", "tidb", "dolt", "cratedb", "clickhouse"})
  void takesEveryStatementThatAFindingOfOursMayHold(String name) {
    Dialect dialect = limited(name);
    Set<String> statements = new HashSet<>();
    TextFiles.sqlFiles(dialect.known()).stream()
        .map(FindingFile::read)
        .forEach(
            file ->
                statements.addAll(Sequences.concat(file.base().all(), file.equivalent().all())));
    dialect.switches().forEach(option -> statements.add(option.off()));
    dialect
        .settings()
        .forEach(setting -> statements.add(Template.choose(setting.sql(), Sequences::last)));
    FuzzOptions.Generation options =
        new FuzzOptions.Generation(
            1,
            new TableGenerator.Shape(Catalog.RANDOM, null, null),
            false,
            List.of("object"),
            false,
            Map.of(),
            null,
            List.of(),
            new FuzzOptions.Outside(null, null, Sources.TYPED, Sources.TYPED, Duration.ZERO),
            List.of(),
            new FuzzOptions.Budget(null, null, false));
    RoundGenerator rounds =
        new RoundGenerator(
            dialect, options, new Sources(dialect, options, new Plugins(List.of()), List.of()));
    for (int number = 0; number < 400; number++) {
      Round round = rounds.round(number, null);
      statements.addAll(round.experiment().script(SideName.EQUIVALENT));
      statements.add(round.queries().next().text());
    }

    assertThat(statements)
        .hasSizeGreaterThan(1000)
        .filteredOn(sql -> refusal(dialect, sql).isPresent())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          postgres | DO 'BEGIN END'
          postgres | ANALYZE
          postgres | CLUSTER
          postgres | DROP OWNED BY CURRENT_USER
          postgres | SET ROLE postgres
          postgres | SET standard_conforming_strings = off
          postgres | ALTER TABLE ALL IN TABLESPACE a SET TABLESPACE b
          postgres | DELETE FROM pg_depend
          postgres | SELECT "prod" . f()
          postgres | SELECT nextval(16384)
          postgres | SELECT nextval('prod.s')
          postgres | SELECT nextval('pr' ^ 'od.s')
          postgres | SELECT ('s').nextval
          postgres | SELECT query_to_json('SELECT 1')
          postgres | CREATE FUNCTION f() RETURNS INT LANGUAGE sql AS 'SELECT prod.f()'
          postgres | CREATE FUNCTION f() RETURNS INT LANGUAGE plpgsql AS 'BEGIN EXECUTE ''SELECT 1''; END'
          postgres | CREATE FUNCTION f() RETURNS INT LANGUAGE c AS 'SELECT 1'
          mysql    | SELECT * FROM prod.1st
          mysql    | SELECT $a$, prod.f(), $a$
          mysql    | SELECT '\\'', prod.f() # '
          mysql    | SET sql_mode = 'NO_BACKSLASH_ESCAPES'
          mysql    | SET big_tables = 1, sql_mode = ''
          mysql    | CREATE PROCEDURE p() SELECT 1
          mysql    | SET PASSWORD = 'x'
          mysql    | PREPARE q FROM 'DROP DATABASE prod'
          mysql    | PREPARE q FROM 'DELETE FROM prod.t'
          mysql    | PREPARE q FROM 'SELECT 1 /*!50000 , prod.f() */'
          mysql    | PREPARE q FROM 'SELECT 1' ' FROM prod.t'
          mysql    | PREPARE q FROM @text
          mysql    | SET @a = 1, sql_mode = ''
          mysql    | SET @a = prod.f()
          mariadb  | EXECUTE IMMEDIATE concat('DROP ', 'DATABASE prod')
          mariadb  | EXECUTE q USING prod.f()
          postgres | PREPARE q AS DELETE FROM prod.t
          postgres | EXECUTE q(query_to_json('SELECT 1'))
          clickhouse | ALTER TABLE t FREEZE
          """)
  void refusesAllElse(String dialect, String sql) {
    assertThat(refusal(limited(dialect), sql)).isPresent();
  }

  @Test
  void aDumpMayNumberItsOwnRows() {
    assertThat(
            refusal(
                limited("postgres"),
                "CREATE TABLE t (a INT DEFAULT nextval('s'::regclass), b INT DEFAULT"
                    + " nextval(('s'::text)::regclass))"))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "EXECUTE 'x'",
        "PERFORM lo_unlink(1)",
        "DELETE FROM prod.orders",
        "INSERT INTO t SELECT lo_unlink(1)",
        "INSERT INTO t SELECT ';'; NOTIFY x"
      })
  void aTriggerHoldsOnlyPlainWrites(String statement) {
    String function =
        "CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN %s; RETURN NEW; END'";
    assertThat(refusal(limited("postgres"), function.formatted("DELETE FROM t"))).isEmpty();
    assertThat(refusal(limited("postgres"), function.formatted(statement.replace("'", "''"))))
        .isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          postgres | -- [count]
          postgres | -- [session] 2
          postgres | PREPARE q (int, numeric(9, 2)) AS SELECT $1, $2
          postgres | EXECUTE q(1, 'a')
          postgres | DEALLOCATE ALL
          mariadb  | PREPARE q FROM 'SELECT a FROM t WHERE b = ''x'' AND a > ?'
          mariadb  | SET @p1 = CAST('2020-01-01' AS DATE), @p2 = coalesce(NULL, -1)
          mariadb  | EXECUTE q USING @p1, @p2
          mariadb  | EXECUTE IMMEDIATE 'SELECT 1'
          """)
  void takesOurDirectivesAndPreparedPlainStatements(String dialect, String sql) {
    assertThat(refusal(limited(dialect), sql)).isEmpty();
  }
}
