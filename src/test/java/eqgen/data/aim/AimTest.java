package eqgen.data.aim;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import eqgen.cli.Servers;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.RowHints;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.SchemaReader;
import eqgen.dialect.Dialect;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.engine.jdbc.JdbcSession;
import eqgen.input.check.InputGuard;
import eqgen.input.check.Notes;
import eqgen.sql.Token;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** SQL in, hints out, with a real SQLite to evaluate the conditions. */
class AimTest {
  private static final Dialect SQLITE = Servers.dialect("sqlite");
  private static final List<String> SCHEMA =
      List.of(
          "CREATE TABLE people (pid INTEGER, name TEXT, age INTEGER, [home town] TEXT)",
          "CREATE TABLE orders (oid INTEGER, pid INTEGER, total INTEGER, quantity INTEGER, day"
              + " DATE)",
          "CREATE TABLE stays (since INTEGER NOT NULL, till INTEGER NOT NULL, beds INTEGER CHECK"
              + " (beds BETWEEN 700 AND 702), pillows INTEGER AS (beds * 2), CHECK (since + 50 <"
              + " till))",
          "CREATE VIEW doubled (twice) AS SELECT total * 2 FROM orders",
          "CREATE VIEW merged AS SELECT * FROM people JOIN orders USING (pid)");

  /** Parameters are marked as {@code check} marks them. */
  private static Aim aim(String query) throws SQLException {
    try (JdbcBackend engine = new JdbcBackend(SQLITE.connector(), List.of());
        JdbcSession session = engine.session()) {
      SCHEMA.forEach(sql -> Servers.rows(session, sql));
      List<Token> tokens =
          new InputGuard(SQLITE, List.of(), false, new Notes()).written(query).get(0);
      DeclaredSchema schema = new SchemaReader(session, SQLITE.schema()).namedIn(tokens);
      return Aim.at(List.of(tokens), schema, session, SQLITE.schema(), SQLITE.literals());
    }
  }

  private static List<String> shown(List<List<Value>> groups) {
    return groups.stream().flatMap(List::stream).map(Value::bare).toList();
  }

  private static long number(RowHints.WantedRows goal, String column) {
    return Long.parseLong(
        Value.bare(
            goal.values().get(Sequences.map(goal.slots(), RowHints.Slot::column).indexOf(column))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          SELECT 1 FROM orders WHERE total > 640                                      | orders.total | 641 | 640
          SELECT 1 FROM orders WHERE NOT (total > 640 OR oid = 1)                     | orders.total | 640 | 641
          SELECT 1 FROM orders WHERE total * 3 + 1 > 640                              | orders.total | 214 | 213
          SELECT 1 FROM orders WHERE total BETWEEN 70 AND 80 + 5                      | orders.total | 85  | 86
          SELECT 1 FROM orders WHERE total NOT IN (71, 75)                            | orders.total | 72  | 75
          SELECT 1 FROM orders WHERE (total, oid) = (71, 2)                           | orders.total | 71  | 72
          SELECT CASE total WHEN 71 THEN 1 END FROM orders                            | orders.total | 71  | 72
          SELECT count(*) FILTER (WHERE total < -71) FROM orders                      | orders.total | -72 | -71
          SELECT total + 9 AS t FROM orders WHERE t = 80                              | orders.total | 71  | 80
          SELECT 1 FROM (SELECT total - 9 AS age FROM orders) WHERE age = 80          | orders.total | 89  | 80
          WITH w (x) AS (SELECT oid FROM orders UNION SELECT age FROM people) SELECT 1 FROM w WHERE x = 71 | people.age | 71 | 72
          SELECT 1 FROM doubled WHERE twice = 142                                     | orders.total | 71  | 142
          SELECT 1 FROM merged WHERE age = 71                                         | people.age   | 71  | 72
          SELECT 1 FROM stays WHERE pillows = 1402                                    | stays.beds   | 701 | 702
          SELECT 1 FROM people p WHERE EXISTS (SELECT 1 FROM orders WHERE p.age = 71) | people.age   | 71  | 72
          SELECT 1 FROM people p, orders o WHERE p.pid = o.pid AND o.pid = 71         | people.pid   | 71  | 72
          SELECT 1 FROM people WHERE name LIKE 'ab_d%'                                | people.name  | abxd | abd
          SELECT 1 FROM people WHERE substr(name, 1, 2) IN ('13', '31')               | people.name  | 31a | a31
          SELECT 1 FROM people WHERE [home town] = "Oslo"                             | people.home town | Oslo | oslo
          SELECT 1 FROM orders WHERE day < date('1995-01-01', '+3 months')            | orders.day   | 1995-03-31 | 1995-04-01
          """)
  void valuesOnBothSidesOfAConditionAreFound(
      String query, String column, String passes, String fails) throws SQLException {
    int dot = column.indexOf('.');
    RowHints.Pool pool =
        aim(query)
            .usual()
            .pools()
            .get(new RowHints.Slot(column.substring(0, dot), column.substring(dot + 1)));
    assertThat(shown(pool.aimed())).contains(passes).doesNotContain(fails);
    assertThat(shown(pool.groups())).contains(passes, fails);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT 1 FROM people, orders WHERE age = total                               | age = total
          SELECT 1 FROM people LEFT JOIN orders ON age < total                         | age ~ total
          SELECT 1 FROM people JOIN orders ON age + 1 = total                          | age ~ total
          SELECT 1 FROM people JOIN orders USING (pid)                                 | pid = pid
          SELECT 1 FROM people NATURAL JOIN (SELECT oid AS age FROM orders)            | age = oid
          SELECT 1 FROM people WHERE age NOT IN (SELECT total FROM orders)             | age = total
          SELECT 1 FROM people WHERE (pid, age) IN (SELECT oid, total FROM orders)     | pid = oid, age = total
          SELECT 1 FROM people WHERE age = (SELECT max(total) FROM orders)             | age = total
          SELECT age FROM people EXCEPT SELECT total FROM orders                       | age ~ total
          SELECT 1 FROM people a JOIN people b ON a.age = b.age                        | ''
          """)
  void comparedColumnsAreLinked(String query, String links) throws SQLException {
    assertThat(
            aim(query).usual().links().stream()
                .map(
                    link ->
                        link.first().column()
                            + (link.equal() ? " = " : " ~ ")
                            + link.second().column())
                .collect(joining(", ")))
        .isEqualTo(links);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT pid FROM orders GROUP BY pid HAVING count(*) > 17                           | [17]
          SELECT pid FROM orders GROUP BY pid HAVING sum(iif(total > 90, 1, 0)) > 17         | [17]
          SELECT 1 FROM (SELECT rank() OVER (ORDER BY total) AS r FROM orders) WHERE r <= 12 | [12]
          SELECT oid FROM orders ORDER BY oid LIMIT 10 OFFSET 5                              | [5, 10, 15]
          SELECT lag(total, 9, 77) OVER (ORDER BY oid) FROM orders                           | [9]
          SELECT sum(total) OVER w FROM orders WINDOW w AS (ORDER BY oid ROWS 6 PRECEDING)   | [6]
          SELECT oid FROM orders WHERE total > 17 LIMIT ?3                                   | []
          """)
  void numbersOfRowsAreThresholds(String query, String thresholds) throws SQLException {
    assertThat(aim(query).thresholds()).hasToString(thresholds);
  }

  @Test
  void aBoundOnRecursionIsAThreshold() throws SQLException {
    assertThat(
            aim("WITH RECURSIVE up (pid, depth) AS (SELECT pid, 1 FROM people UNION ALL SELECT oid,"
                    + " depth + 1 FROM orders JOIN up USING (pid) WHERE depth < 14) SELECT * FROM"
                    + " up")
                .thresholds())
        .contains(14);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT 1 FROM people WHERE name = :p         | TEXT | false
          SELECT 1 FROM orders WHERE day >= ?          | DATE | false
          SELECT 1 FROM people WHERE age + 1 > @p      | INT  | false
          SELECT 1 FROM people WHERE :p                | BOOL | false
          SELECT 1 FROM people LIMIT :p                | INT  | true
          """)
  void aParameterTakesTheTypeOfItsUse(String query, Kind kind, boolean notNull)
      throws SQLException {
    assertThat(aim(query).parameters().columns())
        .singleElement()
        .extracting(DeclaredColumn::kind, DeclaredColumn::notNull)
        .containsExactly(kind, notNull);
  }

  @Test
  void twoColumnsReachABoundaryTogether() throws SQLException {
    assertThat(aim("SELECT 1 FROM orders WHERE total + quantity > 977").usual().goals())
        .anyMatch(goal -> number(goal, "total") + number(goal, "quantity") == 977);
  }

  @Test
  void aSumIsReachedWithSeveralRows() throws SQLException {
    assertThat(aim("SELECT pid FROM orders GROUP BY pid HAVING sum(total) > 900").usual().goals())
        .anyMatch(goal -> goal.rows() > 1 && goal.rows() * number(goal, "total") == 900);
  }

  @Test
  void onlyValuesThatPassTheChecksAreOffered() throws SQLException {
    RowHints hints = aim("SELECT 1 FROM stays").usual();
    assertThat(shown(hints.pools().get(new RowHints.Slot("stays", "beds")).groups()))
        .containsOnly("700", "701", "702");
    assertThat(hints.valid().get(0))
        .isNotEmpty()
        .allMatch(goal -> number(goal, "since") + 50 < number(goal, "till"));
  }

  @Test
  void cascadesOfComputedColumnsDoNotMultiply() throws SQLException {
    String query = "SELECT total AS x FROM orders";
    for (int level = 0; level < 40; level++) {
      query = "SELECT x + x AS x FROM (" + query + ")";
    }
    assertThat(aim(query + " WHERE x > 5 LIMIT 8").thresholds()).containsExactly(8);
  }
}
