package eqgen.generate.object;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.cli.Eqgen;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColumnOrderTest {
  @Test
  void aBuilderThatReordersColumnsWouldChangeWhatAStarSelects(@TempDir Path work) {
    Path config =
        Eqgen.write(
            work, "config.yaml", "builders: {backwards: {sql: 'SELECT {reversed} FROM {s}'}}");

    assertThat(
            Eqgen.run("--dialect sqlite --seed 1 --sweep backwards --config", config)
                .exitsWith(1)
                .out())
        .contains("not_equivalent", "order of the columns");
  }
}
