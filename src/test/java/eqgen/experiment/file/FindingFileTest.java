package eqgen.experiment.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.core.BadInputException;
import eqgen.data.Dataset;
import eqgen.experiment.Experiment;
import eqgen.experiment.Side;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FindingFileTest {
  private static final String SIDES = "-- [base]\nb;\n-- [equivalent]\ne;\n";

  @Test
  void eachSideHasItsOwnQueriesAndPrintsBackSo() {
    String text =
        "-- eqgen finding, format 2\n"
            + "-- oracle: execution\n"
            + "-- [base]\n"
            + "b;\n"
            + "-- [query]\n"
            + "q1;\n"
            + "-- [reset]\n"
            + "r;\n"
            + "-- [equivalent]\n"
            + "e;\n"
            + "-- [query]\n"
            + "q2;\n"
            + "q3;\n";
    FindingFile file = FindingParser.parse(text);
    assertThat(file.print()).isEqualTo(text);
    assertThat(file.experiment().script(SideName.EQUIVALENT)).containsExactly("e", "q2");
    assertThat(List.of(file.question().base(), file.question().equivalent()))
        .containsExactly("q1", "q3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        SIDES + "-- [query]\nq1; q2",
        "-- [query]\nq1; q2;\n" + SIDES,
        "-- [base]\nb;\n-- [query]\nq1; q2\n-- [equivalent]\ne"
      })
  void aSingleQuerySectionServesBothSides(String text) {
    FindingFile file = FindingParser.parse(text);
    assertThat(file.base().all()).containsExactly("b", "q1", "q2");
    assertThat(file.equivalent().all()).containsExactly("e", "q1", "q2");
  }

  @Test
  void aFilePastedFromAWebPageMayHaveNoBreakSpacesInItsComments() {
    FindingFile file =
        FindingParser.parse(
            ("-- engine: sqlite\n" + SIDES + "-- [query]\nq;").replace(' ', '\u00A0'));

    assertThat(file.get("engine")).isEqualTo("sqlite");
    assertThat(file.equivalent().all()).containsExactly("e", "q");
  }

  @Test
  void aMissingQueryIsNamed() {
    assertThatThrownBy(() -> FindingParser.parse(SIDES)).hasMessageContaining("no \"-- [query]\"");
    assertThatThrownBy(() -> FindingParser.parse(SIDES + "-- [query]\n"))
        .hasMessageContaining("no statement under");
  }

  @Test
  void theResetDropsWhatTheBaseSideMadeInReverse() {
    Side side =
        Side.EMPTY.withSetup(
            List.of(
                "CREATE TYPE mood AS ENUM ('a')",
                "create table if not exists \"a b\" (m mood)",
                "CREATE INDEX i ON t (m)",
                "CREATE VIEW v AS SELECT 1"));
    assertThat(
            FindingFile.of(
                    Map.of(),
                    new Experiment(
                        Dataset.EMPTY, side, side, List.of(new Step.Read(Statement.outside("q")))),
                    List.of())
                .reset())
        .containsExactly("DROP VIEW v", "DROP TABLE \"a b\"", "DROP TYPE mood");
  }

  @Test
  void aFileThatIsCutShortAnywhereIsRefused() {
    FindingFile.Section side =
        new FindingFile.Section(
            List.of("CREATE TABLE t (a INT)"), List.of("SELECT 1", "SELECT a FROM t WHERE a > 10"));
    String text = new FindingFile(Map.of(), side, List.of("DROP TABLE t"), side).print().strip();

    for (int length = 0; length < text.length() - 1; length++) {
      String cut = text.substring(0, length);
      assertThatThrownBy(() -> FindingParser.parse(cut), cut).isInstanceOf(BadInputException.class);
    }
    assertThat(FindingParser.parse(text.substring(0, text.length() - 1)).equivalent())
        .isEqualTo(side);
  }
}
