package eqgen.fuzz.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.core.Value;
import eqgen.dialect.Dialects;
import eqgen.dialect.Literals;
import eqgen.engine.Outcome;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.file.Answer;
import eqgen.experiment.file.FindingFile;
import eqgen.finding.FindingGroup;
import eqgen.fuzz.Summary;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/**
 * Values and messages are the engine's and the user's, so they must stay text in all that we write.
 */
class HostileTextTest {
  private static final String HOSTILE = "</script><b>]]>&\u0001|;\n-- [base]\n\uFFFF;";
  private static final Literals LITERALS = Dialects.load("sqlite", null).literals();

  private static FindingFile finding(String text) {
    Outcome rows = new Outcome.Rows(List.of(List.of(new Value.Text(text), Value.NULL)));
    Answer answer = Answer.of(rows, new Outcome.Rows(List.of()), Question.unordered(""));
    Map<String, List<String>> header = new LinkedHashMap<>();
    header.put("kind", List.of("wrong-rows"));
    header.put("what", List.of(text));
    header.put("base answer", Sequences.spliced(answer.table(), 0, 0, List.of(answer.summary())));
    String query = "SELECT " + LITERALS.sql(new Value.Text(text));
    FindingFile.Section side = new FindingFile.Section(List.of(query), List.of(query));
    return new FindingFile(header, side, List.of(), side);
  }

  private static Summary summary(FindingGroup group) {
    Map<String, Long> counts = Map.of(HOSTILE, 1L);
    return new Summary(
        1,
        "1",
        Map.of(),
        HOSTILE,
        HOSTILE,
        1,
        1,
        0,
        1,
        1,
        1,
        0,
        1,
        counts,
        Map.of(),
        Map.of(),
        counts,
        List.of(new Summary.Skipped(HOSTILE, HOSTILE, 1, HOSTILE, HOSTILE)),
        counts,
        counts,
        List.of(HOSTILE),
        List.of(new Summary.Omitted(HOSTILE, HOSTILE, HOSTILE)),
        counts,
        0,
        List.of(),
        List.of(),
        List.of(),
        List.of(Summary.Entry.of(group)),
        List.of(new Summary.CorpusQuery(HOSTILE, 1, 0)),
        new Summary.FocusCounts(HOSTILE, 2, 1));
  }

  @Property(seed = "4", tries = 100)
  void aFindingReadsBackAsItWasWritten(@ForAll String text) throws IOException {
    FindingFile written = finding(text + HOSTILE);
    Path file = Files.createTempFile("finding", ".sql");
    try {
      TextFiles.write(file, written.print());
      FindingFile read = FindingFile.read(file);

      assertThat(read.script()).isEqualTo(written.script());
      assertThat(read.answer(SideName.BASE).rows())
          .singleElement()
          .satisfies(row -> assertThat(row.cells()).hasSize(2).endsWith("NULL"));
      assertThat(written.print().lines().filter(line -> line.endsWith(";"))).hasSize(4);
    } finally {
      Files.delete(file);
    }
  }

  @Test
  void thePageAndTheXmlHoldItAsText() throws Exception {
    FindingGroup group = new FindingGroup("id", finding(HOSTILE), false, 1, 0, 1);
    String page = HtmlReport.of(summary(group), List.of(group));
    org.w3c.dom.Document xml =
        javax.xml.parsers.DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(
                new ByteArrayInputStream(
                    JunitXml.of(summary(group), List.of(group)).getBytes(UTF_8)));

    assertThat(page)
        .contains("&lt;/script&gt;&lt;b&gt;", "class=\"differs\"")
        .containsOnlyOnce("</script>")
        .doesNotContain("\u0001", "http");
    assertThat(xml.getElementsByTagName("failure").item(0).getTextContent())
        .contains("</script><b>]]>&\\u0001");
  }
}
