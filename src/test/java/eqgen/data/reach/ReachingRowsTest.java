package eqgen.data.reach;

import static eqgen.cli.Servers.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import eqgen.cli.Servers;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.data.RowHints;
import eqgen.data.RowLoader;
import eqgen.data.aim.Aim;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.SchemaReader;
import eqgen.dialect.Dialect;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.engine.jdbc.JdbcSession;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Aims rows at queries on real engines. Random rows would leave each of these queries empty. */
class ReachingRowsTest {
  private static final String SCHEMA =
      """
      CREATE TABLE port (id INTEGER PRIMARY KEY, city VARCHAR(20) NOT NULL);
      CREATE TABLE ship (id INTEGER PRIMARY KEY, name VARCHAR(30), tons INTEGER CHECK (tons > 500), home INTEGER NOT NULL REFERENCES port (id));
      CREATE TABLE trip (id INTEGER PRIMARY KEY, ship INTEGER NOT NULL REFERENCES ship (id), goal INTEGER NOT NULL REFERENCES port (id), began DATE, ended DATE);
      CREATE TABLE cargo (trip INTEGER REFERENCES trip (id), line INTEGER, kind VARCHAR(10), worth DECIMAL(9,2), PRIMARY KEY (trip, line));
      """;
  private static final String JOIN =
      "SELECT s.name FROM port a, port b, ship s, trip t, cargo c WHERE a.id = s.home AND b.id ="
          + " t.goal AND t.ship = s.id AND c.trip = t.id AND a.city = 'Oslo' AND b.city = 'Lima'"
          + " AND c.kind IN ('tea', 'tin') AND s.name LIKE 'Queen%Sea'";
  private static final List<String> QUERIES =
      List.of(
          JOIN,
          "SELECT max(tons) FROM ship JOIN trip ON ship = ship.id WHERE began >= '1987-03-01' AND"
              + " began < ended AND ended < '1987-04-01'",
          "SELECT trip FROM cargo WHERE kind = 'salt' GROUP BY trip HAVING sum(worth) > 70000 AND"
              + " count(*) > 2",
          "SELECT name FROM ship s WHERE tons = 4321 AND NOT EXISTS (SELECT 1 FROM trip WHERE"
              + " trip.ship = s.id) AND home IN (SELECT id FROM port WHERE city = 'Cork' OR city ="
              + " 'Bari')",
          "WITH a AS (SELECT trip AS t, kind AS k, sum(worth) AS w FROM cargo GROUP BY trip, kind)"
              + " SELECT x.t FROM a x, a y WHERE x.t = y.t AND x.k = 'oil' AND y.k = 'rum' AND x.w"
              + " = 3 * y.w + 1000",
          "SELECT city FROM port p LEFT JOIN ship s ON s.home = p.id WHERE s.id IS NULL AND city"
              + " LIKE '%haven'");

  private record Result(Dataset rows, List<String> informative) {}

  private static Result search(
      String engine, String definitions, List<String> queries, Integer count, boolean confirm) {
    Dialect dialect = Servers.dialect(engine);
    try (JdbcBackend backend = new JdbcBackend(dialect.connector(), List.of());
        JdbcSession session = backend.session()) {
      dialect.schema().load().beforeSchema().forEach(sql -> rows(session, sql));
      Splitter.on(";\n").omitEmptyStrings().split(definitions).forEach(sql -> rows(session, sql));
      dialect.schema().load().afterSchema().forEach(sql -> rows(session, sql));
      DeclaredSchema schema = new SchemaReader(session, dialect.schema()).all();
      List<String> valid = Sequences.filter(queries, sql -> !sql.contains("missing"));
      List<List<List<Value>>> empty = Sequences.map(valid, sql -> rows(session, sql));
      ReachingRows.Request request =
          new ReachingRows.Request(
              queries,
              count,
              confirm,
              dialect.connector().server() != null,
              Duration.ofSeconds(20),
              dialect.unstable().varying());
      RowHints checks =
          Aim.at(List.of(), schema, session, dialect.schema(), dialect.literals()).usual();
      Dataset found =
          new ReachingRows(session, schema, dialect.schema(), dialect.literals(), checks, request)
              .rows(new Seed(1).dice(), count == null ? 8 : count);
      assertThat(rows(session, "SELECT * FROM port")).as("rows left behind").isEmpty();
      Dataset loaded =
          new RowLoader(session, schema, dialect.schema(), dialect.literals()).load(found);
      return new Result(
          loaded,
          Sequences.filter(
              valid, sql -> !rows(session, sql).equals(empty.get(valid.indexOf(sql)))));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb", "postgres", "mariadb"})
  void oneSmallDatasetServesEveryQuery(String engine) {
    Result result = search(engine, SCHEMA, QUERIES, null, true);
    assertThat(result.informative()).isEqualTo(QUERIES);
    assertThat(result.rows().tables().values()).allMatch(rows -> rows.size() <= 20);
  }

  @Test
  void joinsNeedNoDeclaredKeys() {
    String keyless =
        SCHEMA.replaceAll(", PRIMARY KEY \\(.*?\\)| PRIMARY KEY| REFERENCES \\w+ \\(id\\)", "");
    assertThat(search("sqlite", keyless, QUERIES, null, true).informative()).isEqualTo(QUERIES);
  }

  @Test
  void aSeedGivesTheSameRowsAgain() {
    assertThat(search("sqlite", SCHEMA, QUERIES, null, true))
        .isEqualTo(search("sqlite", SCHEMA, QUERIES, null, true));
  }

  @ParameterizedTest
  @CsvSource({"0, false", "1, false", "5, true"})
  void aChosenNumberOfRowsComesBeforeAWitness(int count, boolean informative) {
    Result result = search("sqlite", SCHEMA, List.of(JOIN), count, true);
    assertThat(List.of("port", "ship", "trip", "cargo"))
        .allMatch(table -> result.rows().rows(table).size() == count);
    assertThat(result.informative().contains(JOIN)).isEqualTo(informative);
  }

  @Test
  void aQueryThatFailsOrCannotBeMetLeavesTheOthersTheirRows() {
    List<String> queries =
        List.of("SELECT missing FROM port", "SELECT 1 FROM ship WHERE tons < 7", JOIN);
    assertThat(search("duckdb", SCHEMA, queries, null, true).informative()).containsExactly(JOIN);
  }

  @Test
  void aWitnessIsBuiltWithoutRunningItsQuery() {
    assertThat(search("sqlite", SCHEMA, List.of(JOIN), null, false).informative())
        .containsExactly(JOIN);
  }
}
