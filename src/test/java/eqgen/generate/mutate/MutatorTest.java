package eqgen.generate.mutate;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Value;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialects;
import eqgen.sql.Lexer;
import eqgen.sql.Script;
import eqgen.sql.Token;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MutatorTest {
  private static final List<String> QUERIES =
      List.of(
          "SELECT 1",
          "VALUES (1, 'a'), (NULL, x'00')",
          "SELECT FROM t",
          "FROM t",
          "SELECT a - -1, E'\\n"
              + "', '{\"k\": [1]}' FROM t JOIN u USING (a) WHERE b IS NOT NULL GROUP BY a HAVING"
              + " count(*) > 1",
          "WITH RECURSIVE w (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM w WHERE n < 3) SELECT"
              + " sum(n) OVER (ORDER BY n ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) FROM w",
          "SELECT * FROM t PIVOT (sum(a) FOR b IN (1, 2)), range(5)");
  private static final Map<String, Mutator> MUTATORS =
      Maps.toMap(
          List.of("duckdb", "sqlite", "postgres"), name -> new Mutator(Dialects.load(name, null)));

  @Property(seed = "1", tries = 1500)
  void aMutantIsOneWholeQueryAndFollowsFromItsSeed(@ForAll long seed) {
    Dice dice = new Seed(seed).dice();
    Mutator mutator = MUTATORS.get(dice.pick(List.copyOf(MUTATORS.keySet())));
    Mutator.Original original =
        new Mutator.Original(
            dice.pick(QUERIES),
            dice.pick(
                List.of(
                    List.of(),
                    List.of(List.of()),
                    List.of(List.of(Value.of(7), new Value.Text("it's {a}"))))));
    String donor = dice.pick(QUERIES);

    String mutant = mutator.query(original, donor, new Seed(seed).split(1).dice());

    assertThat(Script.statements(mutant, Lexer.Rules.STANDARD))
        .singleElement()
        .matches(Token::areBalanced)
        .matches(Confinement::onlyReads);
    assertThat(mutant)
        .isNotEqualTo(original.sql())
        .isEqualTo(mutator.query(original, donor, new Seed(seed).split(1).dice()));
  }

  private static List<String> mutants(String sql, List<List<Value>> rows) {
    return IntStream.range(0, 3000)
        .mapToObj(
            i ->
                MUTATORS
                    .get("duckdb")
                    .query(new Mutator.Original(sql, rows), sql, new Seed(i).dice()))
        .toList();
  }

  @Test
  void mutantsChangeConstantsOperatorsAndJoinsAndFilterByTheQuerysOwnValues() {
    assertThat(mutants("SELECT a FROM t JOIN u ON b < 5", List.of(List.of(Value.of(4242)))))
        .contains(
            "SELECT a FROM t JOIN u ON b < NULL",
            "SELECT a FROM t JOIN u ON b >= 5",
            "SELECT a FROM t LEFT JOIN u ON b < 5",
            "SELECT DISTINCT a FROM t JOIN u ON b < 5")
        .anyMatch(sql -> sql.endsWith("WHERE c0 = 4242"));
  }

  @Test
  void theSetUpLosesRowsAndChangesTypes() {
    List<String> setup = List.of("CREATE TABLE t (a INT)", "INSERT INTO t VALUES (1)");

    assertThat(
            IntStream.range(0, 3000)
                .mapToObj(
                    i ->
                        MUTATORS
                            .get("duckdb")
                            .setup(setup, List.of("SELECT 77"), new Seed(i).dice())))
        .contains(setup, setup.subList(0, 1))
        .anyMatch(lines -> lines.get(0).contains("DOUBLE"))
        .anyMatch(lines -> lines.contains("INSERT INTO t VALUES (77)"));
  }
}
