package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import eqgen.core.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The jar where memory, output, the locale or the temporary folder let it down. Its own failure is
 * never 0 or 1.
 */
class SurroundingsIT {
  private static final String CHECK = " -jar \"$JAR\" check --cases 9 --schema schema.sql ";

  @TempDir Path work;

  @BeforeEach
  void writeSchema() {
    Eqgen.write(work, "schema.sql", "CREATE TABLE t (a TEXT)");
  }

  /** Runs a line of bash, which may use $JAR and call java. */
  private Eqgen shell(String line) throws Exception {
    Path script =
        Eqgen.write(
            work,
            "line.sh",
            "set -o pipefail; mkdir -p tmp; java() { \"$JAVA\" -XX:TieredStopAtLevel=1 \"$@\"; }\n"
                + line);
    ProcessBuilder bash =
        new ProcessBuilder("bash", script.toString())
            .directory(work.toFile())
            .redirectOutput(work.resolve("out").toFile())
            .redirectError(work.resolve("err").toFile());
    bash.environment()
        .putAll(
            Map.of(
                "JAR",
                Jar.path().toString(),
                "JAVA",
                Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    int exit = bash.start().waitFor();
    return new Eqgen(
        exit, TextFiles.read(work.resolve("out")), TextFiles.read(work.resolve("err")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      value = {
        "java"
            + CHECK
            + "--json --left 'SELECT 1' --right 'SELECT 1' >/dev/full; 3; cannot write to standard"
            + " output",
        "java -jar \"$JAR\" --dialect sqlite --jobs 1 --seed 7 --builders view | head -2; 3; cannot"
            + " write to standard output",
        "LC_ALL=C java"
            + CHECK
            + "--left \"SELECT 'é'\" --right \"SELECT 'ü'\"; 2; set LC_ALL=C.UTF-8",
        "mkdir é && cd é && LC_ALL=C java -jar \"$JAR\" --dialect sqlite --rounds 1; 2; set"
            + " LC_ALL=C.UTF-8",
        "java -Djava.io.tmpdir=missing"
            + CHECK
            + "--left 'SELECT 1' --right 'SELECT 1'; 3; the temporary folder",
        "head -c 60000000 /dev/zero >big.sql && java -Xmx48m -jar \"$JAR\" --dialect sqlite"
            + " --schema big.sql; 3; out of memory"
      })
  void aFailureIsOneLine(String line, int exit, String message) throws Exception {
    assertThat(shell(line).exitsWith(exit).err()).hasLineCount(1).contains(message);
  }

  @Test
  void aRelativeTemporaryFolderWorksAndSigtermLeavesItEmpty() throws Exception {
    shell(
            "java -Djava.io.tmpdir=tmp -jar \"$JAR\" --dialect sqlite --seed 7 --jobs 1 --rounds 1"
                + " --queries 5")
        .exitsWith(0);
    for (String dialect : List.of("sqlite", "duckdb")) {
      try (Jar run =
          new Jar(
              work,
              "check --cases 10000000 --schema schema.sql --dialect "
                  + dialect
                  + " --left VALUES(1) --right VALUES(1)")) {
        Jar.await(
            () ->
                Streams.stream(MoreFiles.fileTraverser().breadthFirst(work.resolve("tmp")))
                    .anyMatch(file -> file.toString().endsWith(".so")));
        assertThat(run.stop()).isEqualTo(3);
        assertThat(work.resolve("tmp")).isEmptyDirectory();
      }
    }
  }
}
