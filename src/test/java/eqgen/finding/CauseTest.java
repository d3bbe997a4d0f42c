package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import eqgen.experiment.ErrorKey;
import eqgen.experiment.file.FindingFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  @Test
  void differentBugsStayApart() {
    assertThat(
            Stream.of(
                    cause("", VIEW, "SELECT a FROM t"),
                    cause("kind=crash", VIEW, "SELECT a FROM t"),
                    cause("blame=push-down", VIEW, "SELECT a FROM t"),
                    cause("blame=join-order", VIEW, "SELECT a FROM t"),
                    cause("kind=error / error=no such column", VIEW, "SELECT a FROM t"),
                    cause("kind=error / error=malformed image", VIEW, "SELECT a FROM t"),
                    cause("", VIEW, "SELECT 1 FROM t LEFT JOIN t u ON 1"),
                    cause("", VIEW, "SELECT 1 FROM t FULL JOIN t u ON 1"),
                    cause("", VIEW, "SELECT upper(b) FROM t"),
                    cause("", VIEW, "SELECT lower(b) FROM t"),
                    cause("", VIEW, "SELECT a FROM t WHERE b LIKE 'x'"),
                    cause("", VIEW, "SELECT a FROM t WHERE (a, b) < (1, 2)"),
                    cause("", VIEW, "SELECT max(a) FROM t"),
                    cause("", VIEW, "SELECT max(a) OVER () FROM t"),
                    cause("", VIEW, "SELECT (SELECT a) FROM t"),
                    cause("", "CREATE INDEX i ON t (a)", "SELECT a FROM t"),
                    cause("", "CREATE INDEX i ON t (a) WHERE a > 0", "SELECT a FROM t"),
                    cause("", "CREATE INDEX i ON t (a + 1)", "SELECT a FROM t"),
                    cause(
                        "", "CREATE TABLE t (a INT PRIMARY KEY) WITHOUT ROWID", "SELECT a FROM t"),
                    cause("", VIEW + " UNION ALL SELECT * FROM r", "SELECT a FROM t"))
                .map(Cause::id))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "SELECT 1 FROM t LEFT JOIN t AS u ON (t.a = u.a); select u.b from t left outer join t u"
            + " using (a)",
        "SELECT upper(b) FROM t; select UPPER (b) \"limit\" from t where b <> 'x union y'",
        "SELECT sum(a) OVER () FROM t; SELECT count(*) OVER w FROM t WINDOW w AS ()"
      })
  void spellingDoesNotSplitABug(String ours, String theirs) {
    assertThat(cause("", VIEW, theirs)).isEqualTo(cause("", VIEW, ours));
  }

  @Test
  void namesAndNumbersInAnErrorDoNotSplitABug() {
    assertThat(cause("kind=error / error=index 3 of \"t0\" is bad", VIEW, "SELECT a FROM t"))
        .isEqualTo(
            cause("kind=error / error=index 12 of \"u\" is bad", VIEW, "SELECT upper(b) FROM t"));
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
  @ValueSource(strings = {"DECIMAL(12,2)", "INTEGER[]", "STRUCT(a INTEGER, l INTEGER[])[]"})
  void oneErrorIsOneCauseWhateverTypeItNames(String type) {
    assertThat(ErrorKey.of("does not match the type " + type))
        .isEqualTo(ErrorKey.of("does not match the type HUGEINT"));
  }
}
