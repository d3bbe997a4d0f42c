package eqgen.generate.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.cli.Eqgen;
import eqgen.cli.Servers;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.dialect.Identity;
import eqgen.engine.Outcome;
import eqgen.engine.RunNames;
import eqgen.experiment.Contrast;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.worker.WorkerClient;
import eqgen.experiment.worker.WorkerConfig;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Operators;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RewriteTest {
  private static final Dialect SQLITE = Dialects.load("sqlite", null);
  private static final Expr NUMBER = new Expr.Ref("a0", "c_int");
  private static final Expr NAME = new Expr.Ref("a0", "c_nocase");
  private static final From TABLE = new From.Named("t", "a0");
  private static final Rewrite.Context CONTEXT =
      new Rewrite.Context(
          SQLITE.rewrites(),
          List.of(
              TableGenerator.of(
                  SQLITE,
                  Sequences.filter(
                      SQLITE.types(), type -> Set.of("int", "nocase").contains(type.name())),
                  3,
                  new Seed(1).dice())));

  @TempDir Path work;

  private static Query select(Expr output, Expr where) {
    return Query.Select.of(List.of(new Query.Output(output, "v0")), TABLE, where);
  }

  private static Rewrite identity(String name) {
    Identity first =
        Sequences.filter(SQLITE.rewrites().identities(), identity -> identity.name().equals(name))
            .get(0);
    return new ByIdentity(first, first.equal());
  }

  @Test
  void storedRowsKeepTheirCollationAndTheFilterBecomesAColumn() {
    assertThat(
            new StoredRows(StoredRows.Filter.SELECTED)
                .apply(select(NAME, Operators.compare(NUMBER, "<", Operators.number(2))), CONTEXT)
                .orElseThrow()
                .rewritten())
        .containsExactly(
            "DROP TABLE IF EXISTS eqgen_part",
            "CREATE TABLE eqgen_part (a0_c_nocase TEXT COLLATE NOCASE, flag INTEGER)",
            "INSERT INTO eqgen_part SELECT a0.c_nocase, CASE WHEN (a0.c_int < 2) THEN 1 ELSE 0 END"
                + " FROM t AS a0",
            "SELECT p.a0_c_nocase FROM eqgen_part AS p WHERE (p.flag = 1)");
  }

  @Test
  void aSplitTakesTheFilterFromBothSides() {
    Rewrite.Forms forms =
        new StoredRows(StoredRows.Filter.SPLIT)
            .apply(select(NUMBER, Operators.compare(NUMBER, "<", Operators.number(2))), CONTEXT)
            .orElseThrow();

    assertThat(Printer.print(forms.tested())).isEqualTo("SELECT a0.c_int FROM t AS a0");
    assertThat(forms.rewritten()).filteredOn(sql -> sql.startsWith("INSERT")).hasSize(3);
  }

  @Test
  void aComputedColumnIsStoredOnlyIfItCanBeReadBackWithoutAnAffinity() {
    Function<Expr, Query> around =
        output ->
            Query.Select.of(
                List.of(new Query.Output(new Expr.Ref("a1", "v0"), "v0")),
                new From.Derived(select(output, null), "a1", false),
                null);

    assertThat(new StoredQuery(true).apply(around.apply(NUMBER), CONTEXT)).isPresent();
    assertThat(
            new StoredQuery(true)
                .apply(around.apply(Operators.not(NUMBER)), CONTEXT)
                .orElseThrow()
                .rewritten())
        .contains(
            "CREATE TABLE eqgen_part (v0 BLOB)",
            "SELECT a1.v0 FROM (SELECT coalesce(p.v0, NULL) AS v0 FROM eqgen_part AS p) AS a1");
    assertThat(
            new StoredRows(StoredRows.Filter.EARLIER)
                .apply(
                    ((Query.Select) around.apply(Operators.not(NUMBER))).withWhere(Operators.TRUE),
                    CONTEXT)
                .orElseThrow()
                .rewritten())
        .contains(
            "CREATE TABLE eqgen_part (a1_v0 BLOB)", "SELECT (+ p.a1_v0) FROM eqgen_part AS p");
    for (String keepsOne : List.of("cast-text", "collate")) {
      Form form =
          Sequences.filter(SQLITE.workload().forms(), each -> each.name().equals(keepsOne)).get(0);
      Expr output = new Expr.Call(form.settled(options -> options.get(0)), List.of(NUMBER));
      assertThat(new StoredQuery(true).apply(around.apply(output), CONTEXT)).isEmpty();
    }
  }

  @Test
  void theLastOutputIsEvaluatedAloneUnlessThatChangesTheRows() {
    Function<Expr, Query.Select> after =
        first ->
            Query.Select.of(
                List.of(
                    new Query.Output(first, "v0"),
                    new Query.Output(Operators.not(Operators.TRUE), "v1")),
                TABLE,
                null);
    Rewrite.Forms forms = new OutputAlone().apply(after.apply(NUMBER), CONTEXT).orElseThrow();

    assertThat(forms.rewritten())
        .endsWith(
            "INSERT INTO eqgen_part SELECT a0.c_int, (NOT TRUE) FROM t AS a0",
            "SELECT v1 FROM eqgen_part");
    assertThat(Printer.print(forms.tested())).isEqualTo("SELECT (NOT TRUE) FROM t AS a0");
    assertThat(new OutputAlone().apply(after.apply(NUMBER).withDistinct(true), CONTEXT)).isEmpty();
    assertThat(new OutputAlone().apply(after.apply(Operators.countAll()), CONTEXT)).isEmpty();
  }

  @Test
  void anIdentityDeclinesGroupingSets() {
    Expr key = Operators.compare(NUMBER, "=", NUMBER);
    Function<String, Query> grouped =
        style ->
            ((Query.Select) select(key, null))
                .withGrouping(new Query.Grouping(List.of(NUMBER, key), style));

    assertThat(identity("mirrored-comparison").apply(grouped.apply(Query.Grouping.PLAIN), CONTEXT))
        .isPresent();
    assertThat(identity("mirrored-comparison").apply(grouped.apply("CUBE ({keys})"), CONTEXT))
        .isEmpty();
  }

  @Test
  void anIdentityDeclinesACollationAndMixedKindsUnlessItHoldsForAnyValues() {
    Identity any =
        Sequences.filter(
                SQLITE.rewrites().identities(),
                identity -> identity.name().equals("mirrored-comparison"))
            .get(0);
    Rewrite mirrored =
        new ByIdentity(
            new Identity(any.name(), any.form(), any.equal(), false, false), any.equal());
    Query collated = select(NUMBER, Operators.compare(NAME, "=", NAME));

    assertThat(mirrored.apply(select(NUMBER, Operators.compare(NUMBER, "=", NUMBER)), CONTEXT))
        .isPresent();
    assertThat(mirrored.apply(collated, CONTEXT)).isEmpty();
    assertThat(
            mirrored.apply(
                select(NUMBER, Operators.compare(NUMBER, "=", new Expr.Literal(Kind.TEXT, "'1'"))),
                CONTEXT))
        .isEmpty();
    assertThat(identity("mirrored-comparison").apply(collated, CONTEXT)).isPresent();
  }

  private static String rewritten(InPlace rewrite, Query query) {
    return Printer.print(rewrite.rewritten(query, CONTEXT));
  }

  @Test
  void operandsAreSwappedUnlessTheirOrderHasAMeaning() {
    Expr other = new Expr.Ref("a0", "c_int");
    Function<Expr, String> swapped = test -> rewritten(new SwappedOperands(), select(test, null));

    assertThat(swapped.apply(Operators.compare(NAME, "IS NOT", Operators.number(1))))
        .contains("(1 IS NOT a0.c_nocase)");
    assertThat(swapped.apply(Operators.compare(NUMBER, "<", other)))
        .contains("(a0.c_int > a0.c_int)");
    assertThat(swapped.apply(Operators.compare(NUMBER, "<", NAME)))
        .contains("(a0.c_int < a0.c_nocase)");
    assertThat(swapped.apply(Operators.compare(Operators.TRUE, "IS", NUMBER)))
        .contains(" IS a0.c_int)");
  }

  @Test
  void theSidesOfAJoinAreNotSwappedUnderAJoinByName() {
    From pair = new From.Join(TABLE, "JOIN", new From.Named("t", "a1"), Operators.TRUE, List.of());
    From using = new From.Join(pair, "JOIN", new From.Named("t", "a2"), null, List.of("c_int"));
    Function<From, String> mirrored =
        from ->
            rewritten(
                new MirroredJoins(),
                Query.Select.of(List.of(new Query.Output(NAME, "v0")), from, null));

    assertThat(mirrored.apply(pair)).contains("FROM t AS a1 JOIN t AS a0");
    assertThat(mirrored.apply(using)).contains("FROM t AS a0 JOIN t AS a1");
  }

  @Test
  void aJoinByNameGetsItsConditionUnlessTheMergedColumnIsUsed() {
    From second = new From.Named("t", "a1");
    From using = new From.Join(TABLE, "FULL JOIN", second, null, List.of("c_int"));
    BiFunction<Expr, From, String> spelled =
        (output, from) ->
            rewritten(
                new JoinsByCondition(),
                Query.Select.of(List.of(new Query.Output(output, "v0")), from, null));

    assertThat(spelled.apply(NAME, using)).endsWith("FULL JOIN t AS a1 ON (a0.c_int = a1.c_int)");
    assertThat(
            spelled.apply(NAME, new From.Join(TABLE, "NATURAL LEFT JOIN", second, null, List.of())))
        .contains("a0 LEFT JOIN", "(a0.c_int = a1.c_int)", "(a0.c_nocase = a1.c_nocase)");
    assertThat(spelled.apply(new Expr.Ref("", "c_int"), using)).doesNotContain(" ON ");
    assertThat(
            spelled.apply(
                NAME,
                new From.Join(using, "JOIN", new From.Named("t", "a2"), null, List.of("c_int"))))
        .doesNotContain(" ON ");
  }

  @Test
  void combinedRewritesAllApplyAndCanBeDroppedOneByOne() {
    Query query =
        select(
            Operators.compare(NUMBER, "<", Operators.number(2)),
            Operators.compare(NAME, "=", NAME));
    RewrittenQuery step =
        RewrittenQuery.of(
            Statement.generated(query, false),
            new Combined(List.of(new SwappedOperands(), (InPlace) identity("mirrored-comparison"))),
            CONTEXT);

    assertThat(step.lines(SideName.BASE).get(0))
        .contains("(2 > a0.c_int)", "CASE WHEN a0.c_nocase <> a0.c_nocase");
    assertThat(step.contrast()).isEqualTo(Contrast.REPLACED_EXPRESSION);
    assertThat(step.simpler())
        .map(simpler -> String.join("; ", simpler.rewrites()))
        .containsExactly("identity mirrored-comparison", "comparisons with their operands swapped");
  }

  @Test
  void anAggregateIsNotMovedIntoASubquery() {
    assertThat(
            identity("hidden-test")
                .apply(
                    select(Operators.compare(Operators.countAll(), "=", Operators.number(1)), null),
                    CONTEXT))
        .isEmpty();
  }

  @Test
  void theSweepCatchesAnIdentityThatForgetsNulls() {
    Path config =
        Eqgen.write(
            work,
            "wrong.yaml",
            "identities: {wrong: {type: int int -> bool, sql: '({0} = {1})', equals: '({0} IS"
                + " {1})'}}");

    assertThat(
            Eqgen.run("--dialect sqlite --seed 1 --sweep identity:wrong --config", config)
                .exitsWith(1)
                .out())
        .contains("not_equivalent", "ANSWERS DIFFER");
    assertThat(Eqgen.run("--dialect sqlite --sweep identity:absent").exitsWith(2).err())
        .contains("no identity:absent");
  }

  @Test
  void aStoredConfigMayWeighAnIdentityThatIsGone() {
    Path config =
        Eqgen.write(work, "stored.yaml", "identities: {first-value: 3, no-offset: {weight: 2}}");

    assertThat(Dialects.load("sqlite", config).rewrites().identities())
        .isEqualTo(SQLITE.rewrites().identities());
  }

  @Test
  void aRunFindsAFunctionThatIsWrongInEveryPlan() {
    Path config =
        Eqgen.write(
            work,
            "fault.yaml",
            "connection: {init: ['CREATE OR REPLACE MACRO abs(x) AS x']}\nfunctions: {abs: 60}");
    Eqgen run =
        Eqgen.run(
                "--dialect duckdb --oracles rewrite --catalog simple --forks 1 --seed 1 --jobs 1"
                    + " --rounds 3 --config",
                config,
                "--workdir",
                work)
            .exitsWith(1);

    assertThat(run.findings())
        .map(FindingFile::read)
        .anySatisfy(
            file -> {
              assertThat(file.get("oracle")).isEqualTo("rewrite");
              assertThat(file.get("rewrite")).isEqualTo("identity abs");
              assertThat(Sequences.last(file.equivalent().queries()))
                  .contains("abs(")
                  .hasSizeLessThan(100);
            });
  }

  @ParameterizedTest
  @CsvSource({"sqlite, unicode(", "duckdb, \"levenshtein\"(", "postgres, int4larger("})
  void theCatalogGivesFunctionsThatNoYamlNames(String name, String call) {
    Dialect dialect = Servers.dialect(name);
    try (WorkerClient worker =
        new WorkerClient(new WorkerConfig(dialect.connector(), List.of(), false, new RunNames()))) {
      worker.build(
          SideName.BASE,
          name.equals("duckdb")
              ? List.of("CREATE MACRO users_own(x) AS x")
              : name.equals("postgres")
                  ? List.of("CREATE FUNCTION users_own(int) RETURNS int IMMUTABLE RETURN 1")
                  : List.of());
      List<Form> forms =
          dialect
              .builtIns()
              .forms(
                  ((Outcome.Rows)
                          worker.ask(
                              SideName.BASE, dialect.builtIns().sql(), Duration.ofMinutes(1)))
                      .rows());

      assertThat(forms)
          .map(Form::sql)
          .anyMatch(sql -> sql.contains(call))
          .noneMatch(
              sql -> sql.contains("users_own") || sql.contains("random") || sql.contains("sleep"));
    }
  }
}
