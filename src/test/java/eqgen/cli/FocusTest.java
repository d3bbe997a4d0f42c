package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.dialect.Dialects;
import eqgen.fuzz.focus.Focus;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class FocusTest {
  private static final String FUZZ =
      "--dialect sqlite --seed 1 --jobs 1 --queries 50 --builders view,index,ordered --workdir";

  @TempDir Path work;

  @Test
  void theWorkloadMovesTowardTheSwitchAndARoundRunsAgainFromItsLog() {
    Eqgen run = Eqgen.run(FUZZ, work, "--focus AUTOMATIC_INDEX --rounds 40").exitsWith(0);
    JsonNode focus = run.summary().get("focus");
    Eqgen first =
        Eqgen.run(FUZZ, work.resolve("first"), "--focus automatic_index --rounds 2").exitsWith(0);

    assertThat(focus.get("switch").asString()).isEqualTo("automatic_index");
    assertThat(share(focus)).isGreaterThan(0.2).isGreaterThan(share(first.summary().get("focus")));
    String again =
        run.log(39)
            .lines()
            .filter(line -> line.startsWith("-- replay: "))
            .findFirst()
            .orElseThrow()
            .replaceFirst(".*eqgen.jar ", "");
    assertThat(
            statements(
                Eqgen.run(again, "--jobs 1 --workdir", work.resolve("again")).exitsWith(0).log(39)))
        .isEqualTo(statements(run.log(39)));
    Eqgen.run("report --out", work.resolve("merged"), run.folder(), first.folder()).exitsWith(0);
    assertThat(Eqgen.summaryIn(work.resolve("merged")).at("/focus/queries").asInt())
        .isGreaterThan(focus.get("queries").asInt());
  }

  private static double share(JsonNode focus) {
    return focus.get("plans_changed").asDouble() / focus.get("queries").asDouble();
  }

  private static List<String> statements(String log) {
    return log.lines().filter(line -> line.endsWith(";")).toList();
  }

  @Test
  void aSwitchThatChangesNoPlanWasNotTested() {
    Path config =
        Eqgen.write(
            work,
            "c.yaml",
            "switches: {own: {names: [cell_size_check], disable: 'PRAGMA {name} = ON', enable:"
                + " 'PRAGMA {name} = OFF'}}");

    assertThat(
            Eqgen.run(FUZZ, work, "--focus cell_size_check --rounds 3 --config", config)
                .exitsWith(3)
                .err())
        .contains("cell_size_check changed none of");
  }

  @Test
  void aSwitchAlsoAnswersToTheEnginesNameForIt() {
    assertThat(Focus.switchNamed("enable_HashJoin", Dialects.load("postgres", null)).name())
        .isEqualTo("hashjoin");
  }
}
