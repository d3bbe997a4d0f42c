package eqgen.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.TextFiles;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "sqlite, right-join, 3.54.1, true",
    "sqlite, right-join, 3.100.0, true",
    "sqlite, right-join, 3.9.9, false",
    "sqlite, sqlite-fts-store, 3.54.1, false",
    "duckdb, right-join, v2.0, true",
    "duckdb, right-join, dev, false",
    "mysql, right-join, 10.11.19-MariaDB, false",
    "tidb, right-join, 99, false"
  })
  void aFeatureIsPromisedFromTheDialectsOwnVersionOn(
      String dialect, String feature, String build, boolean promised) {
    assertThat(Dialects.load(dialect, null).baseline().promises(feature, build))
        .isEqualTo(promised);
  }

  @Test
  void whatAUserAddsOrTurnsOnIsNotPromised() {
    TextFiles.write(
        folder.resolve("mine.yaml"),
        """
        functions: {typo: {type: int -> int, sql: "abz({0})"}}
        chances: {lateral: 0.5}
        clauses: {right-join: 9}
        """);
    Baseline baseline = Dialects.load("sqlite", folder.resolve("mine.yaml")).baseline();

    assertThat(
            Stream.of("typo", "lateral", "right-join")
                .filter(feature -> baseline.promises(feature, "3.54.1")))
        .containsExactly("right-join");
  }
}
