package eqgen.finding.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.core.BadInputException;
import eqgen.core.TextFiles;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An exported test must fail on the build that has the bug. */
class FormatTest {
  @TempDir Path folder;

  private FindingFile finding(String base, String equivalent, String statements) {
    Path file = folder.resolve("f.sql");
    TextFiles.write(
        file,
        """
        -- engine: x
        -- kind: wrong-rows
        -- wrong side: equivalent
        -- test format: mysqltest
        -- base answer: 1 row
        --   * | %s |
        -- equivalent answer: 1 row
        --   * | %s |
        -- [base]
        CREATE TABLE t (n INT);
        -- [equivalent]
        CREATE TABLE t (n INT);
        -- [query]
        %s;
        """
            .formatted(base, equivalent, statements));
    return FindingFile.read(file);
  }

  private static String exported(Format format, FindingFile file) {
    return format.text(Bug.of(file, file.wrongSide()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      value = {"1;'1'", "'1';1.0", "1 | 2;2 | 1"})
  void tclComparesTypedRowsWhereItsListsWouldBeEqual(String base, String equivalent) {
    assertThat(exported(Format.TCL, finding(base, equivalent, "SELECT * FROM t")))
        .containsSubsequence("proc typed_rows", "set same [lsort [typed_rows {SELECT", "$same");
  }

  @Test
  void tclSpellsAnAnswerThatItCanTellFromTheWrongOne() {
    assertThat(exported(Format.TCL, finding("1", "2", "SELECT * FROM t")))
        .contains("[list 1]")
        .doesNotContain("typed_rows");
  }

  @Test
  void aRunnerThatSeesNoTypesGetsNoTestOfThem() {
    assertThatThrownBy(() -> exported(Format.SQLLOGICTEST, finding("1", "1.0", "SELECT * FROM t")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("differ only in their types");
    assertThat(exported(Format.PG_REGRESS, finding("1", "1.0", "SELECT * FROM t")))
        .contains("\n-- 1\n");
  }

  @Test
  void twoOrdersAreNotComparedAsSets() {
    FindingFile file =
        finding("1", "2", "SELECT * FROM t")
            .with("kind", "wrong-order")
            .with(Headers.WRONG_SIDE, "unknown");

    assertThatThrownBy(() -> exported(Format.MYSQLTEST, file)).hasMessageContaining("--wrong-side");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "DELETE FROM t; SELECT row_count() | mysqltest",
        "UPDATE t SET n = 1; SELECT row_count() | markdown",
        "'-- [session] 2\nSELECT n FROM t' | markdown"
      })
  void aFindingNamesOnlyAFormatThatCanHoldIt(String statements, String format) {
    assertThat(Format.withUsableTestFormat(finding("1", "2", statements)).get(Headers.TEST_FORMAT))
        .isEqualTo(format);
  }

  @Test
  void aRightErrorIsNotExportedAsAStatementThatMustSucceed() {
    FindingFile file =
        finding("1", "2", "SELECT * FROM t").with("base answer", "error: no parent row");

    assertThatThrownBy(() -> exported(Format.TCL, file)).hasMessageContaining("with an error");
  }

  @ParameterizedTest
  @CsvSource({"SQL, it gives: error: refused", "MARKDOWN, **It gives:** error: refused"})
  void theOtherSideIsShownWithItsOwnAnswerIfTheBaseSideIsWrong(Format format, String shown) {
    FindingFile file =
        finding("1", "2", "SELECT * FROM t")
            .with(Headers.WRONG_SIDE, "base")
            .with("equivalent answer", "error: refused");

    assertThat(exported(format, file)).contains(shown);
  }
}
