package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.experiment.file.FindingFile;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * What users stored with an earlier release must open in every later one. Each archive was made
 * with that release's jar (format 1 at 5c75345, format 2 at f401fd6): a run on SQLite 3.28.0, the
 * dialect and config files, and the example plug-in compiled against it. An archive is never made
 * again; a new format gets one of its own.
 */
@ParameterizedClass
@ValueSource(ints = {1, 2})
class ReleasedFilesTest {
  @TempDir static Path archives;
  @TempDir Path work;
  private final int format;
  private final Path old;

  ReleasedFilesTest(int format) {
    this.format = format;
    this.old = archives.resolve("format-" + format);
  }

  @BeforeAll
  static void unpack() throws IOException {
    for (String name : List.of("format-1", "format-2")) {
      try (java.nio.file.FileSystem zip =
              FileSystems.newFileSystem(Path.of("src/test/resources/released/" + name + ".zip"));
          Stream<Path> entries = Files.walk(zip.getPath(""))) {
        for (Path entry : entries.filter(Files::isRegularFile).toList()) {
          Path copy = archives.resolve(name).resolve(entry.toString());
          Files.createDirectories(copy.getParent());
          Files.copy(entry, copy);
        }
      }
    }
  }

  @Test
  void aRunFolderIsReportedWithItsCountsAndItsGroups() {
    Eqgen.run("report", old.resolve("run"), "--out", work).exitsWith(1);

    JsonNode before = Eqgen.summaryIn(old.resolve("run"));
    JsonNode after = Eqgen.summaryIn(work);
    // This field is newer than both formats.
    after.get("skip_details").forEach(skip -> skip.asObject().remove("script"));
    for (String field : before.propertyNames()) {
      if (!Set.of("eqgen", "options", "findings").contains(field)) {
        assertThat(after.get(field)).as(field).isEqualTo(before.get(field));
      }
    }
    Function<JsonNode, List<String>> groups =
        summary ->
            summary
                .get("findings")
                .valueStream()
                .map(entry -> entry.get("id").asString() + " " + entry.get("hits"))
                .toList();
    assertThat(groups.apply(after)).containsExactlyInAnyOrderElementsOf(groups.apply(before));
    assertThat(after.get("findings").valueStream().map(entry -> entry.get("oracle").asString()))
        .contains("object")
        .doesNotContain("");
  }

  @Test
  void findingFilesKeepEveryLineAndStillFail() {
    List<Path> found = TextFiles.sqlFiles(old.resolve("run/findings"));
    for (Path file :
        Sequences.concat(found, TextFiles.sqlFiles(old.resolve("dialects/sqlite/known")))) {
      assertThat(FindingFile.read(file).print())
          .isEqualTo(TextFiles.read(file).replace("format 1", "format 2"));
    }

    for (Path file :
        Sequences.filter(found, path -> path.getFileName().toString().startsWith("wrong-rows"))) {
      Eqgen.run("replay --driver", Eqgen.oldSqlite(), file).exitsWith(1);
    }
  }

  @Test
  void aKnownFileStillSuppressesItsBug() {
    Path inputs = archives.resolve("format-2/suppress");
    List<Object> run =
        List.of(
            "--dialect sqlite --builders index-without-nulls --rounds 1 --jobs 1 --driver",
            Eqgen.oldSqlite(),
            "--workdir",
            work,
            "--schema",
            inputs.resolve("schema.sql"),
            "--corpus",
            inputs.resolve("query.sql"),
            "--config",
            inputs.resolve("config.yaml"));

    Eqgen.run(run.toArray()).exitsWith(1);
    Eqgen known =
        Eqgen.run(
                Sequences.concat(run, List.of("--known", inputs.resolve("format-" + format)))
                    .toArray())
            .exitsWith(0);

    assertThat(known.summary().get("findings")).isNotEmpty();
  }

  @Test
  void theLogOfAHistoryRunsAgain() {
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --workdir",
                work,
                "--corpus",
                archives.resolve("format-2/run/round6.log"))
            .exitsWith(0);

    assertThat(run.count("pass")).isPositive();
  }

  @Test
  void aRoundLogRunsOnItsOwnTables() {
    Path log = old.resolve(format == 1 ? "run/round2.log" : "run/round38.log");

    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --builders view --oracles object --seed 1 --rounds 1 --jobs 1"
                    + " --workdir",
                work,
                "--corpus",
                log)
            .exitsWith(0);

    Predicate<String> stored = line -> !line.startsWith("--") || line.startsWith("-- table: ");
    assertThat(run.log(0).lines().filter(stored))
        .hasSizeGreaterThan(200)
        .isEqualTo(TextFiles.read(log).lines().filter(stored).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dialects/sqlite",
        "dialects/duckdb",
        "dialects/postgres",
        "dialects/mysql",
        "dialects/mariadb",
        "dialects/tidb",
        "dialects/dolt",
        "dialects/cratedb",
        "dialects/clickhouse",
        "examples/h2"
      })
  void aDialectFolderLoads(String folder) {
    assertThat(Eqgen.run("builders --dialect", old.resolve(folder)).exitsWith(0).out().lines())
        .hasSizeGreaterThan(70);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "config/defaults.yaml",
        "config/builders.yaml",
        "config/workload.yaml",
        "config/schema.yaml",
        "examples/rewrites.yaml"
      })
  void aConfigFileLoads(String file) {
    assertThat(
            Eqgen.run("builders --dialect sqlite --config", old.resolve(file)).exitsWith(0).out())
        .contains("partial-index");
  }

  @Test
  void aCompiledPluginRunsOnAnOldDialect() {
    Eqgen run =
        Eqgen.run(
                "--seed 1 --rounds 6 --jobs 1 --queries 20 --catalog simple --generator self-joins"
                    + " --oracles object --predicates null-tests --builders"
                    + " index-each,predicate-split",
                "--dialect",
                old.resolve("dialects/sqlite"),
                "--plugin",
                old.resolve("plugin.jar"),
                "--workdir",
                work)
            .exitsWith(0);

    assertThat(run.count("pass")).isEqualTo(120);
    assertThat(run.summary().get("builders").propertyNames())
        .containsExactly("index-each", "predicate-split");
  }
}
