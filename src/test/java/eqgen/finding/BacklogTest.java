package eqgen.finding;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.TextFiles;
import eqgen.experiment.file.FindingFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BacklogTest {
  @TempDir Path folder;

  private static Cause unreduced(String... features) {
    return new Cause("wrong-rows", "", "", new TreeSet<>(List.of(features)));
  }

  private static void add(Backlog backlog, String name, Cause unreduced) {
    FindingFile.Section side = new FindingFile.Section(List.of(), List.of("SELECT 1"));
    backlog.add(
        new Backlog.Entry(null, new Triage.Place(0, name), unreduced, "group"),
        () -> new FindingFile(Map.of(), side, List.of(), side));
  }

  @Test
  void aRareDifferenceOutlastsAFloodOfRepeatsAndIsReducedFirst() {
    Backlog backlog = new Backlog(folder);
    backlog.noteReduced(unreduced("view", "join"));
    for (int i = 0; i < 3 * Backlog.CAPACITY; i++) {
      add(
          backlog,
          i == 150 ? "rare" : i == 250 ? "near" : "repeat" + i,
          i == 150
              ? unreduced("window")
              : i == 250 ? unreduced("view") : unreduced("view", "join"));
    }

    assertThat(TextFiles.sqlFiles(folder))
        .hasSize(Backlog.CAPACITY)
        .contains(folder.resolve("rare.sql"));
    Backlog.Entry first = backlog.take().orElseThrow();
    assertThat(first.name()).isEqualTo("rare");
    assertThat(backlog.take().orElseThrow().name()).isEqualTo("near");
    backlog.finished(first);
    assertThat(TextFiles.sqlFiles(folder))
        .hasSize(backlog.size())
        .doesNotContain(folder.resolve("rare.sql"));
  }
}
