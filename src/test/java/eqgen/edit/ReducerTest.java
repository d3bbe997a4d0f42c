package eqgen.edit;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.Backend;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.experiment.Difference;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Side;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.sql.Expr;
import eqgen.sql.Lexer;
import eqgen.sql.Operators;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A stand-in for a bug: the experiment fails for as long as it is valid SQL and a test of it holds.
 */
class ReducerTest {
  private static final Dialect SQLITE = Dialects.load("sqlite", null);
  private static final Backend ENGINE = new JdbcBackend(SQLITE.connector(), List.of());
  private static final Session DATABASE = ENGINE.session();
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final List<Column> COLUMNS =
      Stream.of("a", "b", "c").map(name -> new Column(name, SQLITE.keyType())).toList();

  @BeforeAll
  static void createTables() {
    Stream.of("t", "u")
        .forEach(name -> DATABASE.run("CREATE TABLE " + name + " (a, b, c)", TIMEOUT));
  }

  @AfterAll
  static void close() {
    DATABASE.close();
    ENGINE.close();
  }

  private static Experiment reduce(
      String sql,
      List<List<Value>> rows,
      Predicate<Experiment> fails,
      List<Reducer.Pass> first,
      List<Reducer.Pass> passes) {
    Dataset data =
        Dataset.ofTables(
            List.of(new Table("t", COLUMNS, rows), new Table("u", COLUMNS, List.of())));
    Function<Experiment, Observation> seen =
        experiment ->
            Observation.of(
                experiment,
                new Verdict.Differ(Difference.WRONG_ROWS, Outcome.Rows.NONE, Outcome.Rows.NONE));
    Reducer reducer =
        new Reducer(
            seen.apply(
                new Experiment(
                    data, Side.EMPTY, Side.EMPTY, List.of(new Step.Read(Statement.outside(sql))))),
            candidate ->
                Optional.of(candidate)
                    .filter(fails)
                    .filter(
                        valid ->
                            DATABASE.run(valid.query().text(), TIMEOUT) instanceof Outcome.Rows)
                    .map(seen),
            TIMEOUT);
    reducer.run(first);
    return reducer.run(passes).experiment();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "select a, upper(b) x from t where c > 0 and a glob 'x' and b is not null order by x limit"
            + " 3; glob; SELECT 1 FROM t WHERE 1 glob 1",
        "with w as (select * from t) select count(*) from w left join u using (a) where w.b in"
            + " (select hex(c) from u); hex; SELECT hex(1) FROM u AS a4",
        "select a from t union all select b from u where a in (1, 2, 77, 4, 5); 77; SELECT 1 FROM u"
            + " WHERE 77",
        "select b, sum(a) over (partition by c order by a rows 1 preceding) from t indexed by"
            + " nothing; preceding; SELECT count(*) OVER ( rows 1 preceding) FROM t"
      })
  void aQueryFromOutsideIsCutDownToWhatMatters(String sql, String culprit, String smallest) {
    StatementEdits edits = new StatementEdits(SQLITE);
    Experiment reduced =
        reduce(
            sql,
            List.of(),
            experiment -> experiment.query().text().contains(culprit),
            List.of(edits::resolved),
            List.of(
                experiment -> edits.of(experiment, QueryEdits::ofStructure),
                experiment -> edits.of(experiment, ExprEdits::of)));
    assertThat(reduced.query().text()).isEqualTo(smallest);
    assertThat(reduced.query().isOutside()).isTrue();
  }

  @Test
  void rowsGoAndValuesThatMustMatchChangeTogether() {
    RowEdits rows =
        new RowEdits(
            new RowEdits.Rules() {
              @Override
              public List<String> tables(Dataset data) {
                return List.of("t");
              }

              @Override
              public List<Value> plainer(Dataset data, String table, int column, Value value) {
                return Stream.of(Value.NULL, Value.of(1))
                    .takeWhile(plain -> !plain.equals(value))
                    .toList();
              }

              @Override
              public Experiment follow(Experiment experiment, Set<Value> old, Value plain) {
                return experiment;
              }
            });
    List<List<Value>> many =
        IntStream.range(0, 200)
            .mapToObj(i -> List.of(Value.of(i), Value.of(300 - i), Value.of(7)))
            .toList();
    Experiment reduced =
        reduce(
            "SELECT 1",
            many,
            experiment ->
                experiment.data().rows("t").stream()
                    .anyMatch(
                        row -> row.get(0).equals(row.get(1)) && !row.get(0).equals(Value.NULL)),
            List.of(),
            List.of(
                rows::fewerRows,
                rows::plainerColumns,
                rows::plainerEverywhere,
                rows::plainerCells));
    assertThat(reduced.data().rows("t"))
        .containsExactly(List.of(Value.of(1), Value.of(1), Value.NULL));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a AND b AND c; b AND c|a AND c|a AND b",
        "x IN (1, 2); x IN (2)|x IN (1)",
        "CASE WHEN a THEN b ELSE c END; CASE WHEN a THEN c END|CASE WHEN a THEN b END"
      })
  void aListLosesAnyOneItem(String sql, String shorter) {
    assertThat(Operators.withFewerOperands((Expr.Call) Parser.expr(Lexer.code(sql))))
        .extracting(Printer::print)
        .containsExactly(shorter.split("\\|", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "WITH RECURSIVE w AS (SELECT a FROM t UNION SELECT a FROM w) SELECT a FROM w; WITH w AS"
            + " (SELECT a FROM t) SELECT a FROM w",
        "SELECT a FROM t GROUP BY a HAVING a > 1; SELECT a FROM t WHERE a > 1 GROUP BY a"
      })
  void aRarerClauseGivesWayToAPlainerOne(String sql, String plainer) {
    assertThat(QueryEdits.ofStructure(Parser.query(sql))).map(Printer::print).contains(plainer);
  }
}
