package eqgen.dialect;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.core.BadInputException;
import eqgen.core.TextFiles;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class YamlNodeTest {
  @TempDir Path folder;

  private YamlNode read(String text) {
    TextFiles.write(folder.resolve("a.yaml"), text);
    return YamlNode.read(folder.resolve("a.yaml"));
  }

  @Test
  void anAliasStandsForItsValue() {
    YamlNode root = read("a: [&s PRAGMA x]\nb: &m {sql: *s}\nc: {<<: *m, chance: 1}\nd: *m");

    assertThat(Stream.of("b", "c", "d").map(key -> root.get(key).get("sql").text()))
        .containsOnly("PRAGMA x");
  }

  @Test
  void aliasesThatMultiplyOrLeadNowhereAreRefused() {
    String bomb =
        IntStream.range(1, 30)
            .mapToObj(i -> "a%d: &a%1$d [*a%d, *a%2$d, *a%2$d]\n".formatted(i, i - 1))
            .collect(joining("", "a0: &a0 [x]\n", ""));

    assertThatThrownBy(() -> read(bomb)).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> read("a: *nowhere"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("nowhere");
  }

  @Test
  void aFileOfSeveralMegabytesIsRead() {
    assertThat(read("# a note\n".repeat(300_000) + "a: " + "x".repeat(2 << 20)).get("a").text())
        .hasSize(2 << 20);
  }
}
