package eqgen.generate.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.cli.Servers;
import eqgen.core.Column;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.engine.RunNames;
import eqgen.engine.jdbc.JdbcBackend;
import eqgen.engine.jdbc.JdbcSession;
import eqgen.experiment.Experiment;
import eqgen.experiment.Verdict;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerConfig;
import eqgen.generate.object.Ddl;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.query.GeneratedQueries;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A definition gives the answer of the clause that it stands for, without using that clause. */
class DefinitionTest {
  private static final Dialect SQLITE = Dialects.load("sqlite", null);
  private static final int CASES = 25;

  @ParameterizedTest
  @CsvSource({
    "JOIN, (LEFT|RIGHT|FULL|AS \\w+) JOIN ",
    "GROUPS, ' GROUP BY '",
    "WINDOWS, ' OVER '",
    "DISTINCT, 'SELECT DISTINCT '",
    "ORDER, ' LIMIT '",
    "SET_OPERATION, ' (UNION(?! ALL)|EXCEPT|INTERSECT) '"
  })
  void agreesWithTheClauseThatItReplaces(Definition.Clause clause, String spelling) {
    Definition definition = new Definition(clause);
    Pattern use = Pattern.compile(spelling);
    List<Experiment> cases = new ArrayList<>();
    GeneratedQueries.forEach(
        SQLITE,
        (tables, query) -> {
          RewrittenQuery step =
              RewrittenQuery.of(query, definition, new Rewrite.Context(SQLITE.rewrites(), tables));
          if (cases.size() < CASES
              && use.matcher(query.text()).find()
              && !use.matcher(Sequences.last(step.forms().rewritten())).find()) {
            cases.add(ObjectLayout.plain(SQLITE, tables, List.of()).withSteps(List.of(step)));
          }
        });

    try (WorkerClient worker =
        new WorkerClient(new WorkerConfig(SQLITE.connector(), List.of(), false, new RunNames()))) {
      List<Verdict> verdicts =
          cases.stream()
              .map(each -> worker.runner().run(each, SQLITE.limits().timeout()).verdict())
              .toList();

      assertThat(verdicts)
          .as(clause.name())
          .anyMatch(Verdict.Pass.class::isInstance)
          .noneMatch(Verdict.Differ.class::isInstance);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "EXCEPT, UNION, {0}, true",
    "EXCEPT, INTERSECT, {0}, false",
    "UNION, INTERSECT ALL, {0}, false",
    "EXCEPT, UNION, ({0} COLLATE C), false"
  })
  void declinesWhatWouldMeanSomethingElseInParts(
      String first, String second, String output, boolean applies) {
    Dialect postgres = Dialects.load("postgres", null);
    Table table = new Table("t", List.of(new Column("c", postgres.keyType())), List.of());
    Form form =
        new Form("output", Form.Role.SCALAR, output, List.of(Kind.INT), Kind.INT, Set.of(), 1);
    Function<String, Query> arm =
        alias ->
            Query.Select.of(
                List.of(
                    new Query.Output(new Expr.Call(form, List.of(new Expr.Ref(alias, "c"))), "v0")),
                new From.Named("t", alias),
                null);
    Query chain =
        new Query.Compound(
            new Query.Compound(arm.apply("a0"), first, arm.apply("a1"), Query.Ordering.NONE),
            second,
            arm.apply("a2"),
            Query.Ordering.NONE);

    assertThat(
            new Definition(Definition.Clause.SET_OPERATION)
                .apply(chain, new Rewrite.Context(postgres.rewrites(), List.of(table)))
                .isPresent())
        .isEqualTo(applies);
  }

  @ParameterizedTest
  @CsvSource({"max({0}), true", "(max({0}) COLLATE C), false"})
  void anAggregateThatNamesACollationIsNotMovedIntoASubquery(String spelling, boolean applies) {
    Dialect postgres = Dialects.load("postgres", null);
    Table table = new Table("t", List.of(new Column("c", postgres.keyType())), List.of());
    Form form =
        new Form(
            "greatest", Form.Role.AGGREGATE, spelling, List.of(Kind.INT), Kind.INT, Set.of(), 1);
    Expr aggregate = new Expr.Aggregate(form, List.of(new Expr.Ref("a", "c")), null);
    Query query =
        Query.Select.of(List.of(new Query.Output(aggregate, "v0")), new From.Named("t", "a"), null);

    assertThat(
            new Definition(Definition.Clause.GROUPS)
                .apply(query, new Rewrite.Context(postgres.rewrites(), List.of(table)))
                .isPresent())
        .isEqualTo(applies);
  }

  @ParameterizedTest
  @CsvSource({"%s, true", "SELECT sum(d.n) FROM (%s) AS d, false"})
  void ntileIsDefinedOnlyWhereTheWidthOfItsIntegerCannotShow(String around, boolean applies) {
    Table table = new Table("t", List.of(new Column("c", SQLITE.keyType())), List.of());
    Form ntile = new Form("ntile", Form.Role.WINDOW, "ntile(2)", List.of(), Kind.INT, Set.of(), 1);
    Query query =
        Trees.rewrite(
            Parser.query(around.formatted("SELECT ntile(2) OVER () AS n FROM t AS a")),
            node ->
                node instanceof Expr.Window window
                    ? new Expr.Window(new Expr.Aggregate(ntile, List.of(), null), window.spec())
                    : node);
    assertThat(
            new Definition(Definition.Clause.WINDOWS)
                .apply(query, new Rewrite.Context(SQLITE.rewrites(), List.of(table)))
                .isPresent())
        .isEqualTo(applies);
  }

  @Test
  void theOnlyItemOfAnInListStaysAValue() {
    Table table = new Table("t", List.of(new Column("c", SQLITE.keyType())), List.of());
    Form in =
        new Form(
            "in",
            Form.Role.SCALAR,
            "({0} IN ({1}))",
            List.of(Kind.INT, Kind.INT),
            Kind.BOOL,
            Set.of(),
            1);
    Expr test = new Expr.Call(in, List.of(Operators.number(1), Operators.countAll()));
    Query query =
        Query.Select.of(List.of(new Query.Output(test, "v0")), new From.Named("t", "a0"), null)
            .withGrouping(
                new Query.Grouping(List.of(new Expr.Ref("a0", "c")), Query.Grouping.PLAIN));

    Rewrite.Forms forms =
        new Definition(Definition.Clause.GROUPS)
            .apply(query, new Rewrite.Context(SQLITE.rewrites(), List.of(table)))
            .orElseThrow();

    assertThat(Sequences.last(forms.rewritten()))
        .contains("(SELECT count(*)")
        .doesNotContain("IN ((SELECT");
  }

  @Test
  void aRankKeepsItsType() {
    Dialect duckdb = Dialects.load("duckdb", null);
    Table table =
        new Table("t", List.of(new Column("c", duckdb.keyType())), List.of(List.of(Value.of(1))));
    Form rank = new Form("rank", Form.Role.WINDOW, "rank()", List.of(), Kind.INT, Set.of(), 1);
    Form type =
        new Form(
            "type", Form.Role.SCALAR, "typeof({0})", List.of(Kind.ANY), Kind.TEXT, Set.of(), 1);
    Expr window =
        new Expr.Window(new Expr.Aggregate(rank, List.of(), null), List.of(), List.of(), "");
    Query query =
        Query.Select.of(
            List.of(new Query.Output(new Expr.Call(type, List.of(window)), "v0")),
            new From.Named("t", "a0"),
            null);
    Rewrite.Forms forms =
        new Definition(Definition.Clause.WINDOWS)
            .apply(query, new Rewrite.Context(duckdb.rewrites(), List.of(table)))
            .orElseThrow();

    try (JdbcBackend engine = new JdbcBackend(duckdb.connector(), List.of());
        JdbcSession session = engine.session()) {
      Ddl.table(table, duckdb.literals()).forEach(sql -> Servers.rows(session, sql));
      List<List<List<Value>>> answers =
          Sequences.map(forms.rewritten(), sql -> Servers.rows(session, sql));

      assertThat(Sequences.last(answers)).isEqualTo(Servers.rows(session, Printer.print(query)));
    }
  }
}
