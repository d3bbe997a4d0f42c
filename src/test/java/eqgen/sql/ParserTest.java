package eqgen.sql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ParserTest {
  private static final List<String> PIECES =
      List.of(
          ("SELECT FROM WHERE GROUP BY ORDER HAVING LIMIT OFFSET UNION ALL WITH RECURSIVE AS JOIN"
               + " LEFT ON USING LATERAL DISTINCT VALUES CASE WHEN THEN ELSE END AND OR NOT IS NULL"
               + " IN BETWEEN LIKE ESCAPE ANY OVER PARTITION WINDOW ROWS FILTER WITHIN INTERVAL DAY"
               + " DESC COLLATE CREATE TABLE INDEX CHECK extract count a b t \"q\" 'x' '{0}' 1 2.5"
               + " ( ( ( ) ) ) [ ] { } , , . * - = < @ ? : :: := ;")
              .split(" "));

  /** Every character of every token, so that neither spacing nor a keyword's case counts. */
  private static String squeezed(String sql) {
    return sql.replace(" ", "").toLowerCase(Locale.ROOT);
  }

  @Property(seed = "1", tries = 20_000)
  void anyRunOfTokensPrintsBackWithNoneLost(@ForAll long seed) {
    Dice dice = new Seed(seed).dice();
    String sql =
        dice.pick(List.of("", "SELECT ", "SELECT a FROM ", "SELECT a FROM t WHERE ", "SELECT f( "))
            + Stream.generate(() -> dice.pick(PIECES))
                .limit(dice.between(0, 14))
                .collect(joining(" "));
    assertThat(squeezed(Printer.print(Parser.query(sql)))).as(sql).isEqualTo(squeezed(sql));
    assertThat(Parser.command(Lexer.code("CREATE " + sql)).verb()).isEqualTo("create");
  }

  @Property(seed = "2", tries = 5_000)
  void aQueryWithOneTokenChangedLosesNone(@ForAll long seed) {
    Dice dice = new Seed(seed).dice();
    List<String> tokens = Sequences.map(Lexer.code(dice.pick(known().toList())), Token::text);
    int place = dice.below(tokens.size());
    String sql =
        String.join(
            " ",
            Sequences.spliced(
                tokens,
                place,
                place + dice.below(2),
                dice.chance(0.7) ? List.of(dice.pick(PIECES)) : List.of()));
    assertThat(squeezed(Printer.print(Parser.query(sql)))).as(sql).isEqualTo(squeezed(sql));
  }

  @Property(seed = "3", tries = 1_000)
  void noTextMakesItThrow(@ForAll String text) {
    assertThat(Printer.print(Parser.query("SELECT " + text))).startsWith("SELECT");
  }

  static Stream<String> known() {
    return Stream.of(
        "WITH RECURSIVE w (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM w WHERE n < 3), v AS NOT"
            + " MATERIALIZED (VALUES (1, 2), (3, 4)) SELECT * FROM w, v",
        "SELECT DISTINCT ON (a) a, t.* FROM main.t x LEFT OUTER JOIN (u JOIN v USING (b, c)) ON x.a"
            + " = u.a ORDER BY 1 DESC NULLS LAST LIMIT 1 OFFSET 2",
        "(SELECT a FROM t LIMIT 1) EXCEPT ((SELECT b FROM u) UNION SELECT 2) ORDER BY a FETCH FIRST"
            + " 1 ROW ONLY",
        "SELECT sum(a) FILTER (WHERE b) OVER (w ORDER BY c ROWS 1 PRECEDING), rank() OVER w FROM t"
            + " WINDOW w AS (PARTITION BY a) QUALIFY a > 1",
        "SELECT CASE a WHEN 1 THEN 'x' ELSE -2 END c, CAST(b AS DECIMAL(9, 2)), b::timestamp(3)"
            + " with time zone, extract(year FROM d) FROM t",
        "SELECT a FROM t WHERE a NOT BETWEEN 1 AND 2 AND s NOT GLOB 'a*' OR s COLLATE NOCASE LIKE"
            + " 'x' ESCAPE '{0}' AND (a, b) NOT IN (SELECT 1, 2)",
        "SELECT string_agg(DISTINCT s, ',' ORDER BY s DESC), percentile_disc(0.5) WITHIN GROUP"
            + " (ORDER BY a) FROM t GROUP BY GROUPING SETS ((a), ()) HAVING count(*) > ?",
        "SELECT d + INTERVAL '3' MONTH, DATE '2020-01-01', x'00', [1, 2][1], {'k': 1}.k, j->>'a', r"
            + " @> 1, a=-1, :id FROM t SEMI JOIN u ON a = ANY (SELECT 1)",
        "FROM t, LATERAL unnest(l) AS e (x) SELECT x WHERE a IS NOT DISTINCT FROM b GROUP BY x WITH"
            + " ROLLUP");
  }

  @ParameterizedTest
  @MethodSource("known")
  void knowsCommonSyntax(String sql) {
    Query query = Parser.query(sql);
    assertThat(Trees.opaqueParts(query)).isEmpty();
    assertThat(Printer.print(query)).isEqualTo(sql);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a OR b AND NOT c = 1; or(a and(b not(=(c 1))))",
        "a + b * c BETWEEN 1 AND 2 AND d; and(between(+(a *(b c)) 1 2) d)",
        "a - b - c; -(-(a b) c)",
        "a AND b AND c; and(a b c)",
        "(a + 1) * 2 NOT IN (1, 2); not in(*(+(a 1) 2) 1 2)",
        "a<-1 IS NOT NULL; is not null(<(a -1))"
      })
  void bindsOperatorsAsSqlDoes(String sql, String shape) {
    assertThat(shape(Parser.expr(Lexer.code(sql)))).isEqualTo(shape);
  }

  private static String shape(Expr expr) {
    return expr instanceof Expr.Call call
        ? call.args().stream()
            .map(ParserTest::shape)
            .collect(joining(" ", call.form().name() + "(", ")"))
        : Printer.print(expr);
  }

  @Test
  void onlyWhatItDoesNotKnowIsOpaque() {
    assertThat(
            Trees.opaqueParts(
                Parser.query("SELECT * EXCLUDE (a), b FROM t INDEXED BY i WHERE b > 1 FOR UPDATE")))
        .containsExactly("* EXCLUDE (a)", "INDEXED BY i", "FOR UPDATE");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1 + ;''",
        "(;)",
        "NOT ;''",
        "1 UNION SELECT ;''",
        "(SELECT ;)",
        "CASE WHEN ; END",
        "1 FROM (;)",
        "a FROM t JOIN ;''"
      })
  void aVeryDeepStatementDoesNotOverflowTheStack(String before, String after) {
    String sql = "SELECT " + (before + " ").repeat(20_000) + "1" + (" " + after).repeat(20_000);
    assertThat(squeezed(Printer.print(Trees.rewrite(Parser.query(sql), node -> node))))
        .isEqualTo(squeezed(sql));
  }

  @Test
  void readsTheOutlineOfDefinitions() {
    Command index =
        Parser.command(
            Lexer.code(
                "create unique index if not exists i on only s.t using btree (a desc, lower(b))"
                    + " where a > 0"));
    assertThat(index.creates("index")).isTrue();
    assertThat(index.modifiers()).contains("unique");
    assertThat(index.table()).extracting(Token::text).containsExactly("s", "t");
    assertThat(index.elements())
        .extracting(key -> Printer.print(key.value()))
        .containsExactly("a", "lower(b)");
    assertThat(Printer.print(index.where())).isEqualTo("a > 0");
    Command table =
        Parser.command(
            Lexer.code(
                "CREATE TEMP TABLE t (a INT CHECK (a IN (1, 2)), b AS (a + 1)) WITHOUT ROWID"));
    assertThat(table.elements().get(0).checks())
        .extracting(Printer::print)
        .containsExactly("a IN (1, 2)");
    assertThat(Printer.print(table.elements().get(1).value())).isEqualTo("a + 1");
    assertThat(Token.join(table.options())).isEqualTo("WITHOUT ROWID");
    assertThat(
            Printer.print(
                Parser.command(
                        Lexer.code("CREATE VIEW v (x) AS SELECT a FROM t WITH LOCAL CHECK OPTION"))
                    .query()))
        .isEqualTo("SELECT a FROM t");
  }
}
