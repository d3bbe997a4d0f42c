package eqgen.fuzz.report;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Seed;
import eqgen.fuzz.FuzzOptions;
import eqgen.fuzz.RunCounts;
import eqgen.fuzz.Shard;
import eqgen.fuzz.Summary;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What a run prints into a CI log. */
class ConsoleTest {
  private static List<String> linesOf(Long rounds) {
    StringWriter text = new StringWriter();
    Console console =
        new Console(
            new PrintWriter(text),
            Path.of("run"),
            new FuzzOptions.Extent(rounds, null, null, new Shard(0, 1)),
            false);
    ObjectNode summary = JsonMapper.shared().valueToTree(Summary.ofNothing("sqlite", "3"));
    for (int second = 1; second <= 35; second++) {
      console.roundEnded(second, new Seed(0), new RunCounts());
      console.progress(
          JsonMapper.shared().treeToValue(summary.put("seconds", second), Summary.class),
          List.of(),
          false);
    }
    return text.toString().lines().toList();
  }

  @Test
  void anOpenEndedRunPrintsALineEveryTenSeconds() {
    assertThat(linesOf(null))
        .map(line -> line.split(" ", 2)[0])
        .containsExactly("0:00:10", "0:00:20", "0:00:30");
  }

  @Test
  void aRunOfSoManyRoundsPrintsEachOfThem() {
    assertThat(linesOf(35L)).hasSize(35).allMatch(line -> line.startsWith("round "));
  }
}
