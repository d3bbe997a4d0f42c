package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.ErrorKey;
import eqgen.experiment.file.FindingFile;
import eqgen.sql.Parts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Findings of one bug must share a cause, and those of different bugs must not. */
class CauseTest {
  private static final String VIEW = "CREATE VIEW t AS SELECT * FROM s";

  private static Cause cause(String header, String object, String query) {
    Map<String, List<String>> headers = new HashMap<>(Map.of("kind", List.of("wrong-rows")));
    Splitter.on(" / ")
        .omitEmptyStrings()
        .withKeyValueSeparator('=')
        .split(header)
        .forEach((key, value) -> headers.put(key, List.of(value)));
    return Cause.of(
        new FindingFile(
            headers,
            new FindingFile.Section(List.of("CREATE TABLE t (a INT, b TEXT)"), List.of(query)),
            List.of(),
            new FindingFile.Section(List.of(object), List.of(query))));
  }

  private static Cause withError(Cause cause, String error) {
    return new Cause(cause.kind(), error, cause.cures(), cause.parts(), cause.plan());
  }

  @Test
  void differentBugsStayApart() {
    List<Cause> causes =
        List.of(
            cause("", VIEW, "SELECT a FROM t"),
            cause("kind=crash", VIEW, "SELECT a FROM t"),
            cause("blame=push-down", VIEW, "SELECT abs(a) FROM t"),
            cause("blame=join-order", VIEW, "SELECT abs(a) FROM t"),
            cause("kind=error / error=no such column", VIEW, "SELECT a FROM t"),
            cause("kind=error / error=malformed image", VIEW, "SELECT a FROM t"),
            cause("", VIEW, "SELECT 1 FROM t FULL JOIN t u ON 1"),
            cause("", VIEW, "SELECT upper(b) FROM t"),
            cause("", VIEW, "SELECT lower(b) FROM t"),
            cause("", VIEW, "SELECT a FROM t WHERE b LIKE 'x'"),
            cause("", VIEW, "SELECT a FROM t WHERE (a, b) < (1, 2)"),
            cause("", VIEW, "SELECT max(a) FROM t"),
            cause("", "CREATE INDEX i ON t (a)", "SELECT a FROM t WHERE a BETWEEN 1 AND 2"),
            cause("", "CREATE INDEX i ON t (a)", "SELECT a FROM t WHERE a IS 1"),
            cause("", "CREATE INDEX i ON t (a) WHERE a", "SELECT a FROM t"),
            cause("", "CREATE TABLE t (a INT PRIMARY KEY) WITHOUT ROWID", "SELECT a FROM t"));

    assertThat(causes)
        .allSatisfy(one -> assertThat(causes).filteredOn(one::isSameAs).containsExactly(one));
  }

  @Test
  void crashesInOneFunctionAreOneBugIfTheyShareARarePart() {
    String crash = "kind=crash / error=the process died: SIGSEGV in ranks::next(long)";
    Cause plain =
        cause(crash, VIEW, "SELECT dense_rank() OVER () FROM t LEFT JOIN t u ON a IS NULL");

    assertThat(
            plain.isSameAs(
                cause(
                    crash,
                    VIEW,
                    "SELECT dense_rank() OVER () FROM t WHERE floor(a) LIKE upper(b)")))
        .isTrue();
    assertThat(plain.isSameAs(cause(crash, VIEW, "SELECT upper(b) FROM t LEFT JOIN t u ON 1")))
        .isFalse();
  }

  @Test
  void theFormsOfAKnownBugTellWhatItNeedsAndWhatMayVary() {
    String needed = "SELECT rank() OVER () FROM t LEFT JOIN t u ON ";
    Map<String, Cause> known =
        Map.of(
            "known/a.sql",
            cause("", VIEW, needed + "b LIKE 'x' AND a BETWEEN 1 AND 2"),
            "known/variants/a/b.sql",
            cause("", VIEW, needed + "abs(a) IN (1, 2)"));
    Cause mixed = cause("", VIEW, needed + "abs(a) BETWEEN 1 AND length(b)");

    assertThat(known.values()).noneMatch(mixed::isSameAs);
    assertThat(KnownFindings.suppress(known, mixed)).isTrue();
    assertThat(KnownFindings.suppress(known, cause("", VIEW, needed + "upper(b) || hex(b)")))
        .isFalse();
    assertThat(
            KnownFindings.suppress(
                known, cause("", VIEW, "SELECT a FROM t LEFT JOIN t u ON abs(a) BETWEEN 1 AND 2")))
        .isFalse();
  }

  @Test
  void oneKnownFileCoversTheWiderFormsOfAnErrorButNotOfAWrongResult() {
    String plain = "SELECT 1 FROM t WHERE EXISTS (SELECT 1 FROM t u, t v)";
    String wider = plain + " AND upper(b) LIKE hex(b)";
    String error = "kind=error / error=no key";

    assertThat(
            KnownFindings.suppress(
                Map.of("a.sql", cause(error, VIEW, plain)), cause(error, VIEW, wider)))
        .isTrue();
    assertThat(
            KnownFindings.suppress(Map.of("a.sql", cause("", VIEW, plain)), cause("", VIEW, wider)))
        .isFalse();
  }

  @Test
  void anErrorThatOnlyOneKnownBugRaisesIsKnownInAStatementOfTheSameStructure() {
    String error = "kind=error / error=INTERNAL Error: the bindings of a column form a cycle";
    Cause known =
        cause(error, VIEW, "SELECT upper(b) FROM t WHERE EXISTS (SELECT 1 FROM t u, t v)");
    Cause alike = cause(error, VIEW, "SELECT (SELECT lower(u.b) FROM t u, t v) FROM t ORDER BY 1");
    Cause elsewhere = cause(error, VIEW, "SELECT lower(u.b) FROM t u, t v");
    Cause secondBug = cause(error, VIEW, "SELECT rank() OVER () FROM t");

    assertThat(known.isSameAs(alike)).isFalse();
    assertThat(KnownFindings.suppress(Map.of("a.sql", known), alike)).isTrue();
    assertThat(KnownFindings.suppress(Map.of("a.sql", known), elsewhere)).isFalse();
    assertThat(KnownFindings.suppress(Map.of("a.sql", known, "b.sql", secondBug), alike)).isFalse();
    assertThat(
            KnownFindings.suppress(
                Map.of("a.sql", withError(known, "no such column")),
                withError(alike, "no such column")))
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "SELECT a IS TRUE FROM t; SELECT count(*) FROM t WHERE (a = 1) IS NOT FALSE",
        "SELECT DISTINCT u.a FROM t JOIN t u ON 1; SELECT u.a FROM t, t u ORDER BY 1 DESC",
        "SELECT 1 FROM t LEFT JOIN t u ON 0; SELECT 1 FROM t RIGHT JOIN t u ON t.a = u.a"
      })
  void otherWaysToMakeOneFaultVisibleAreOneBug(String plain, String other) {
    assertThat(cause("", VIEW, plain).isSameAs(cause("", VIEW, other))).isTrue();
    assertThat(cause("", VIEW, other).isSameAs(cause("", VIEW, plain))).isTrue();
  }

  @Test
  void onlyTheWrongSideCounts() {
    assertThat(cause("wrong side=base", "CREATE INDEX i ON t (a)", "SELECT abs(a) FROM t").parts())
        .containsExactly("ABS", "text");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "CREATE UNIQUE INDEX idx ON people (lower(name)) WHERE age > -1; LOWER, expression index,"
            + " index, inequality, partial index, unique key",
        "select p.name as who from people as p, (select 1) x; join, subquery",
        "SELECT CAST(age AS HUGEINT) FROM people WHERE (age, 1) NOT IN (SELECT 1, 2); CAST,"
            + " HUGEINT, IN, row value, subquery",
        "WITH w AS (SELECT 1) SELECT * FROM w JOIN (w a JOIN w b ON 1) ON 1; derived table, join,"
            + " nested join, three tables",
        "UPDATE OR REPLACE people SET age = NULL RETURNING name; NULL, OR, REPLACE, RETURNING,"
            + " UPDATE, equality"
      })
  void keywordsFunctionsAndTypesArePartsAndNamesAreNot(String sql, String parts) {
    Set<String> names =
        Parts.names(List.of("CREATE TABLE people (name TEXT, age INT, PRIMARY KEY (name))", sql));

    assertThat(Parts.of(sql, names)).containsExactlyInAnyOrder(parts.split(", "));
  }

  @Test
  void aKnownFileNeverStandsForANewOne() {
    Function<String, FindingFile> file =
        sql ->
            new FindingFile(
                Map.of(),
                new FindingFile.Section(List.of(), List.of(sql)),
                List.of(),
                new FindingFile.Section(List.of(), List.of(sql)));

    FindingGroup both =
        new FindingGroup("", file.apply("SELECT 1"), true, 1, 0, 0)
            .merge(new FindingGroup("", file.apply("SELECT 1 + 1"), false, 1, 0, 0));

    assertThat(both.known()).isFalse();
    assertThat(both.file().query()).isEqualTo("SELECT 1 + 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "SELECT 1 FROM t LEFT JOIN t AS u ON (t.a = u.a); select u.b from t left outer join t u on"
            + " 1",
        "SELECT upper(b) FROM t; select UPPER (b) \"limit\" from t where b <> 'x union y'",
        "SELECT sum(a) OVER () FROM t; SELECT count(*) OVER w FROM t WINDOW w AS ()"
      })
  void spellingDoesNotSplitABug(String ours, String theirs) {
    assertThat(cause("", VIEW, theirs).isSameAs(cause("", VIEW, ours))).isTrue();
  }

  @Test
  void namesAndNumbersInAnErrorDoNotSplitABug() {
    assertThat(cause("kind=error / error=index 3 of \"t0\" is bad", VIEW, "SELECT a FROM t"))
        .isEqualTo(cause("kind=error / error=index 12 of \"u\" is bad", VIEW, "select t.b from t"));
  }

  @Test
  void anErrorThatQuotesItsExpressionIsOneErrorWhateverWrapsIt() {
    assertThat(
            Stream.of("(())+1", "ABS(())", " CASEWHEN((()) IS NULL,1,2)")
                .map(part -> ErrorKey.withBlanks("42574 not in GROUP BY columns: " + part))
                .distinct())
        .hasSize(1);
    assertThat(ErrorKey.withBlanks("INTERNAL Error: Flatten(a)"))
        .isNotEqualTo(ErrorKey.withBlanks("INTERNAL Error: Verify(a)"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"'m'))", "TIMESTAMP'2020-03-01 00:00:00'))", "DATE'1999-"})
  void quotedSqlMayHaveQuotesOfItsOwn(String rest) {
    assertThat(ErrorKey.of("bad syntax near '<nop>((a <> " + rest + "' at line 1"))
        .isEqualTo("bad syntax near ? at line ?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"DECIMAL(12,2)", "INTEGER[]", "STRUCT(a INTEGER, l INTEGER[])[]"})
  void oneErrorIsOneCauseWhateverTypeItNames(String type) {
    assertThat(ErrorKey.of("does not match the type " + type))
        .isEqualTo(ErrorKey.of("does not match the type HUGEINT"));
  }

  /** A header loses the space when its file is read, so a known file would never match. */
  @Test
  void aSpaceAtTheEndOfAMessageDoesNotCount() {
    assertThat(
            new Outcome.Failure(ErrorClass.INTERNAL, "no such field. \n This is a bug.")
                .firstLine())
        .isEqualTo("no such field.");
  }

  @Test
  void aCureTellsWhichOfTwoBugsWithOneErrorAFindingIs() {
    String error = "kind=error / error=INTERNAL Error: the bindings of a column form a cycle";
    String query = "SELECT upper(b) FROM t WHERE EXISTS (SELECT 1 FROM t u, t v)";
    String alike = "SELECT (SELECT lower(u.b) FROM t u, t v) FROM t ORDER BY 1";
    Map<String, Cause> known =
        Map.of(
            "a.sql", cause(error + " / blame=pull-up", VIEW, query),
            "b.sql", cause(error, VIEW, "SELECT rank() OVER () FROM t"));

    assertThat(KnownFindings.suppress(known, cause(error + " / blame=pull-up", VIEW, alike)))
        .isTrue();
    assertThat(KnownFindings.suppress(known, cause(error + " / blame=join-order", VIEW, alike)))
        .isFalse();
    assertThat(KnownFindings.suppress(known, cause(error, VIEW, alike))).isFalse();
  }

  @Test
  void anErrorWithThreeKnownFormsNeedsOnlyWhatAllOfThemHave() {
    Function<String, Cause> form =
        test -> cause("kind=error / error=no key", VIEW, "SELECT (SELECT " + test + ") FROM t");
    Map<String, Cause> known = new HashMap<>();
    known.put("known/a.sql", form.apply("abs(a)"));
    known.put("known/variants/a/b.sql", form.apply("upper(b)"));
    Cause hit = form.apply("hex(b) LIKE lower(b)");
    assertThat(KnownFindings.suppress(known, hit)).isFalse();

    known.put("known/variants/a/c.sql", form.apply("sign(a)"));

    assertThat(KnownFindings.suppress(known, hit)).isTrue();
    assertThat(
            KnownFindings.suppress(
                known, cause("kind=error / error=no key", VIEW, "SELECT hex(b) FROM t")))
        .isFalse();
  }

  @Test
  void theQueryByWhichARewriteStoresItsRowsMayBeTheOneAtFault() {
    String table = "CREATE TABLE t (a INT)";
    String query = "SELECT u.a FROM t FULL JOIN t u ON 0";
    FindingFile file =
        new FindingFile(
            Map.of(
                "kind",
                List.of("wrong-rows"),
                "oracle",
                List.of("rewrite"),
                "wrong side",
                List.of("base")),
            new FindingFile.Section(
                List.of(table, "CREATE TABLE part (a INT)", "INSERT INTO part " + query),
                List.of("SELECT a FROM part")),
            List.of(),
            new FindingFile.Section(List.of(table), List.of(query)));

    assertThat(Cause.of(file).parts()).contains("FULL JOIN");
  }
}
