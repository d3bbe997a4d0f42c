package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class CheckProgressTest {
  @Test
  void aSlowCheckShowsHowFarItIsAndWipesTheLine() throws InterruptedException {
    StringWriter terminal = new StringWriter();
    CheckProgress progress = new CheckProgress(new PrintWriter(terminal), true, () -> 40, 1000);
    for (int i = 0; i < 600 && terminal.toString().isEmpty(); i++) {
      Thread.sleep(100);
    }
    progress.close();
    assertThat(terminal.toString()).contains("case 40 of 1000").endsWith("\r\u001B[K");
  }
}
