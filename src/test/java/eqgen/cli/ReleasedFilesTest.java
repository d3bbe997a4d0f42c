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
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * What users stored with an earlier release must open in every later one. The archive was made with
 * the jar of commit 5c75345: a run on SQLite 3.28.0, its dialect and config files, and the example
 * plug-in compiled against it. It is never made again; a new format gets an archive of its own.
 */
class ReleasedFilesTest {
  @TempDir static Path old;
  @TempDir Path work;

  @BeforeAll
  static void unpack() throws IOException {
    try (java.nio.file.FileSystem zip =
            FileSystems.newFileSystem(Path.of("src/test/resources/released/format-1.zip"));
        Stream<Path> entries = Files.walk(zip.getPath(""))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path copy = old.resolve(entry.toString());
        Files.createDirectories(copy.getParent());
        Files.copy(entry, copy);
      }
    }
  }

  @Test
  void aRunFolderIsReportedWithItsCountsAndItsGroups() {
    Eqgen.run("report", old.resolve("run"), "--out", work).exitsWith(1);

    JsonNode before = Eqgen.summaryIn(old.resolve("run"));
    JsonNode after = Eqgen.summaryIn(work);
    for (String field : before.propertyNames()) {
      if (!Set.of("eqgen", "options", "findings").contains(field)) {
        assertThat(after.get(field)).as(field).isEqualTo(before.get(field));
      }
    }
    assertThat(
            after
                .get("findings")
                .valueStream()
                .map(entry -> entry.get("id").asString() + " " + entry.get("hits")))
        .containsExactly("crash-21bef890 2", "wrong-rows-3ca359ac 3", "wrong-rows-f6b456d5 2");
    assertThat(after.at("/findings/1/oracle").asString()).isEqualTo("object");
  }

  @Test
  void findingFilesKeepEveryLineAndStillFail() {
    List<Path> found = TextFiles.sqlFiles(old.resolve("run/findings"));
    for (Path file :
        Sequences.concat(found, TextFiles.sqlFiles(old.resolve("dialects/sqlite/known")))) {
      assertThat(FindingFile.read(file).print().replace("format 2", "format 1"))
          .isEqualTo(TextFiles.read(file));
    }

    assertThat(
            Eqgen.run("replay --driver", Eqgen.oldSqlite(), found.get(2), found.get(3))
                .out()
                .lines())
        .filteredOn(line -> line.contains(": FAILS on"))
        .hasSize(2);
  }

  @Test
  void aRoundLogRunsOnItsOwnTables() {
    Path log = old.resolve("run/round2.log");

    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --builders view --seed 1 --rounds 1 --jobs 1 --workdir",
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
                    + " --predicates null-tests --builders index-each,predicate-split",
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
