package eqgen.fuzz.report;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Seed;
import eqgen.core.TextFiles;
import eqgen.experiment.file.FindingFile;
import eqgen.finding.FindingGroup;
import eqgen.fuzz.FuzzOptions;
import eqgen.fuzz.RunCounts;
import eqgen.fuzz.Shard;
import eqgen.fuzz.Summary;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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

  @Test
  void aFindingThatGoesIntoAnotherGroupIsFollowedToItsNewPlace(@TempDir Path run) {
    FindingFile.Section side = new FindingFile.Section(List.of(), List.of("SELECT 1"));
    FindingFile file = new FindingFile(Map.of(), side, List.of(), side);
    FindingGroup gone = new FindingGroup("gone", file, false, 1, 0, 0);
    FindingGroup kept = gone.with("kept", file);
    Path variant = run.resolve(kept.variantPath(file));
    StringWriter text = new StringWriter();
    Console console =
        new Console(
            new PrintWriter(text),
            run,
            new FuzzOptions.Extent(1L, null, null, new Shard(0, 1)),
            false);
    Summary summary = Summary.ofNothing("sqlite", "3");

    console.found(gone);
    console.progress(summary, List.of(gone, kept), false);
    TextFiles.createFolder(variant.getParent());
    TextFiles.write(variant, file.print());
    console.progress(summary, List.of(kept), false);
    console.progress(summary, List.of(kept), true);

    assertThat(text.toString())
        .containsOnlyOnce("moved " + run.resolve(gone.path()) + " to " + variant);
  }
}
