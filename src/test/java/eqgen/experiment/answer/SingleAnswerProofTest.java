package eqgen.experiment.answer;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Column;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The traps by which a query loses its single answer, each beside its safe twin. */
class SingleAnswerProofTest {
  private static final Dialect SQLITE = Dialects.load("sqlite", null);
  private static final Table TABLE =
      new Table(
          "t",
          Stream.of("int", "txt", "nocase", "any", "real")
              .map(SingleAnswerProofTest::column)
              .toList(),
          List.of(
              List.of(
                  Value.of(1),
                  new Value.Text("a"),
                  new Value.Text("lime"),
                  Value.of(3),
                  new Value.Real(0.5)),
              List.of(
                  Value.of(1),
                  new Value.Text("A"),
                  new Value.Text("LIME"),
                  new Value.Real(3),
                  new Value.Real(1.5))));
  private static final Expr INT = new Expr.Ref("a", "c_int");
  private static final Expr TEXT = new Expr.Ref("a", "c_txt");

  private static Column column(String type) {
    return new Column(
        "c_" + type,
        SQLITE.types().stream().filter(each -> each.name().equals(type)).findFirst().orElseThrow());
  }

  private static Query.Select select(Expr... outputs) {
    return Query.Select.of(
        IntStream.range(0, outputs.length)
            .mapToObj(i -> new Query.Output(outputs[i], "v" + i))
            .toList(),
        new From.Named("t", "a"),
        null);
  }

  private static Expr.Aggregate call(String name, Expr... args) {
    Form form =
        SQLITE.workload().forms().stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();
    return new Expr.Aggregate(form.settled(options -> options.get(0)), List.of(args), null);
  }

  private static List<SortKey> by(Expr... keys) {
    return Arrays.stream(keys).map(key -> new SortKey(key, "")).toList();
  }

  private static boolean holds(Query query) {
    return SingleAnswerProof.proven(query, new TableTypes(List.of(TABLE)), SQLITE).isPresent();
  }

  @Test
  void aLimitNeedsATotalOrder() {
    assertThat(holds(select(INT, TEXT).withOrdering(new Query.Ordering(by(INT, TEXT), "LIMIT 1"))))
        .isTrue();
    assertThat(holds(select(INT, TEXT).withOrdering(new Query.Ordering(by(INT), "LIMIT 1"))))
        .isFalse();
    assertThat(holds(select(INT).withOrdering(new Query.Ordering(by(), "LIMIT 1")))).isFalse();
  }

  @Test
  void noColumnStandsBareBesideAnAggregate() {
    Query.Grouping byInt = new Query.Grouping(List.of(INT), Query.Grouping.PLAIN);

    assertThat(holds(select(INT, Operators.countAll()).withGrouping(byInt))).isTrue();
    assertThat(holds(select(TEXT, Operators.countAll()).withGrouping(byInt))).isFalse();
    assertThat(holds(select(INT, Operators.countAll()))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"c_txt, true", "c_real, true", "c_nocase, false", "c_any, false"})
  void nothingPicksAmongValuesThatTieYetDiffer(String name, boolean safe) {
    Expr column = new Expr.Ref("a", name);

    assertThat(holds(select(column).withDistinct(true))).isEqualTo(safe);
    assertThat(holds(select(call("extreme", column)))).isEqualTo(safe);
    assertThat(
            holds(
                select(column)
                    .withGrouping(new Query.Grouping(List.of(column), Query.Grouping.PLAIN))))
        .isEqualTo(safe);
    assertThat(holds(select(call("count-distinct", column)))).isTrue();
  }

  @Test
  void anAggregateDoesNotStandInOrderByAlone() {
    Query.Ordering bySum = new Query.Ordering(by(call("sum", INT)), "");

    assertThat(holds(select(Operators.countAll()).withOrdering(bySum))).isTrue();
    assertThat(holds(select(Operators.number(1)).withOrdering(bySum))).isFalse();
  }

  @Test
  void aBareNameInOrderByMayNotBeThatOfAnOutput() {
    Query.Ordering byBareName = new Query.Ordering(by(new Expr.Ref("", "c_int")), "");

    assertThat(holds(select(TEXT).withOrdering(byBareName))).isTrue();
    assertThat(holds(select(INT).withOrdering(byBareName))).isFalse();
  }

  @Test
  void aNameInUsingMeansOneColumnOnEachSide() {
    Function<String, Query> usingAfter =
        name -> {
          Query inner =
              Query.Select.of(
                  List.of(new Query.Output(Operators.number(1), name)), new From.None(), null);
          From left =
              new From.Join(
                  new From.Named("t", "a"),
                  "CROSS JOIN",
                  new From.Derived(inner, "b", false),
                  null,
                  List.of());
          return Query.Select.of(
              select(TEXT).outputs(),
              new From.Join(left, "JOIN", new From.Named("t", "c"), null, List.of("c_int")),
              null);
        };

    assertThat(holds(usingAfter.apply("other"))).isTrue();
    assertThat(holds(usingAfter.apply("c_int"))).isFalse();
  }

  @Test
  void floatsAreNotSummed() {
    assertThat(holds(select(call("sum", INT)))).isTrue();
    assertThat(holds(select(call("sum", new Expr.Ref("a", "c_real"))))).isFalse();
  }

  @Test
  void aRowNumberMustNotTellTiedRowsApart() {
    assertThat(
            holds(select(TEXT, new Expr.Window(call("row-number"), List.of(), by(INT, TEXT), ""))))
        .isTrue();
    assertThat(holds(select(TEXT, new Expr.Window(call("row-number"), List.of(), by(INT), ""))))
        .isFalse();
    assertThat(holds(select(TEXT, new Expr.Window(call("rank"), List.of(), by(INT), "")))).isTrue();
  }

  @Test
  void theArmsOfANestedUnionShareTheirAffinity() {
    Function<String, Query> overUnionWith =
        name -> {
          Query.Select right = select(new Expr.Ref("b", name)).withFrom(new From.Named("t", "b"));
          Query union = new Query.Compound(select(INT), "UNION ALL", right, Query.Ordering.NONE);
          return select(new Expr.Ref("d", "v0")).withFrom(new From.Derived(union, "d", false));
        };

    assertThat(holds(overUnionWith.apply("c_int"))).isTrue();
    assertThat(holds(overUnionWith.apply("c_txt"))).isFalse();
  }

  @Test
  void distinctMayPickAmongTiedValuesThatNothingReads() {
    Query inner = select(INT, new Expr.Ref("a", "c_nocase")).withDistinct(true);
    Function<String, Query> reading =
        name -> select(new Expr.Ref("d", name)).withFrom(new From.Derived(inner, "d", false));

    assertThat(holds(reading.apply("v0"))).isTrue();
    assertThat(holds(reading.apply("v1"))).isFalse();
  }

  @Test
  void aLimitNeedsNoOrderIfItsRowsAreOnlyCounted() {
    Query inner = select(INT).withOrdering(new Query.Ordering(by(), "LIMIT 1"));
    Function<Expr, Query> selecting =
        output -> select(output).withFrom(new From.Derived(inner, "d", false));

    assertThat(holds(selecting.apply(Operators.countAll()))).isTrue();
    assertThat(holds(selecting.apply(call("sum", new Expr.Ref("d", "v0"))))).isFalse();
  }

  @Test
  void aRecursionThatKeepsDuplicatesNeedsACounterAndItsBound() {
    Expr counter = new Expr.Ref("r", "v0");
    Query.Select step = select(CompoundRules.next(counter)).withFrom(new From.Named("w", "r"));
    Function<Query, Query> recursing =
        arm ->
            new Query.With(
                "w",
                "",
                new Query.Compound(
                    select(Operators.number(1)), "UNION ALL", arm, Query.Ordering.NONE),
                select(new Expr.Ref("b", "v0")).withFrom(new From.Named("w", "b")),
                List.of(),
                true);

    assertThat(holds(recursing.apply(step.withWhere(CompoundRules.below(counter, 3))))).isTrue();
    assertThat(holds(recursing.apply(step))).isFalse();
  }

  @Test
  void aRecursionAddsOnlyValuesOfItsFirstColumn() {
    Table twins =
        new Table(
            "t", List.of(column("txt"), new Column("c_txt2", column("txt").type())), List.of());
    From joined =
        new From.Join(
            new From.Named("w", "r"), "CROSS JOIN", new From.Named("t", "n"), null, List.of());
    Function<String, Query> adding =
        name ->
            new Query.With(
                "w",
                "",
                new Query.Compound(
                    select(TEXT),
                    "UNION",
                    select(new Expr.Ref("n", name)).withFrom(joined),
                    Query.Ordering.NONE),
                select(new Expr.Ref("b", "v0")).withFrom(new From.Named("w", "b")),
                List.of(),
                true);
    TableTypes types = new TableTypes(List.of(twins));

    assertThat(SingleAnswerProof.proven(adding.apply("c_txt"), types, SQLITE)).isPresent();
    assertThat(SingleAnswerProof.proven(adding.apply("c_txt2"), types, SQLITE)).isEmpty();
  }
}
