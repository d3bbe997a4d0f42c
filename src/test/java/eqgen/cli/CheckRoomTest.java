package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Room's forms of a query and of a schema, through the command line. */
class CheckRoomTest {
  private Checks check;

  @BeforeEach
  void inAFolder(@TempDir Path folder) {
    check = new Checks(folder);
  }

  static List<Path> samples() throws IOException {
    try (Stream<Path> folders = Files.list(Path.of("src/test/resources/check/room"))) {
      return folders.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void eachSampleGivesWhatItExpects(Path sample) {
    String expected = TextFiles.read(sample.resolve("expect")).strip();
    Path constants =
        Files.exists(sample.resolve("constants.txt"))
            ? sample.resolve("constants.txt")
            : Eqgen.write(check.folder(), "none.kt", "");
    Path schema =
        Files.exists(sample.resolve("schema.sql"))
            ? sample.resolve("schema.sql")
            : sample.resolve("schema.json");
    Eqgen call =
        Eqgen.run(
            "check --seed 1 --cases 200 --schema",
            schema,
            sample.resolve("left.txt"),
            sample.resolve("right.txt"),
            "--constants",
            constants);
    call.exitsWith(expected.equals("same") ? 0 : expected.equals("different") ? 1 : 2);
    assertThat(call.err()).contains(expected.replaceFirst("^same|^different|^error: ", ""));
  }

  @Test
  void aTemplateInTheSchemaMeansTheSameInTheQueriesAndIsListed() {
    String schema =
        "CREATE TABLE `${Employee.TABLE}` (${Employee.ID} INTEGER PRIMARY KEY, $ORDER TEXT)";
    String out =
        check
            .run(
                schema,
                "@Query(\"SELECT ${Employee.ID} AS id FROM ${Employee.TABLE} WHERE $ORDER > :a\")",
                "SELECT $ID AS number FROM ${Employee.TABLE} WHERE :a < $ORDER",
                "--cases 50")
            .exitsWith(0)
            .out();
    assertThat(out)
        .contains(
            "template: ${Employee.TABLE} = Employee_TABLE (from the schema)",
            "$ID = Employee_ID",
            "this will break the mapping");
  }

  @Test
  void theExportedSchemaBringsItsIndexesViewsAndFullTextTables() {
    String schema =
        """
        {"formatVersion": 1, "database": {"entities": [
          {"tableName": "mail_fts",
           "createSql": "CREATE VIRTUAL TABLE IF NOT EXISTS `${TABLE_NAME}` USING FTS4(`subject` TEXT NOT NULL, content=`mail`)",
           "contentSyncTriggers": [
             "CREATE TRIGGER IF NOT EXISTS sync AFTER INSERT ON `mail` BEGIN INSERT INTO `mail_fts`(`docid`, `subject`) VALUES (NEW.`rowid`, NEW.`subject`); END"]},
          {"tableName": "mail",
           "createSql": "CREATE TABLE IF NOT EXISTS `${TABLE_NAME}` (`id` INTEGER NOT NULL, `subject` TEXT NOT NULL COLLATE UNICODE, PRIMARY KEY(`id`))",
           "indices": [{"createSql": "CREATE UNIQUE INDEX IF NOT EXISTS `one` ON `${TABLE_NAME}` (`subject`)"}]}],
          "views": [{"viewName": "subjects", "createSql": "CREATE VIEW `${VIEW_NAME}` AS SELECT subject FROM mail"}]}}
        """;
    JsonNode same =
        check.gives(
            "no-difference",
            schema,
            "SELECT DISTINCT subject FROM subjects",
            "SELECT subject FROM mail_fts",
            "--cases 100");
    assertThat(same.get("notes").toString()).contains("UNICODE");
    JsonNode different =
        check.gives(
            "different",
            schema,
            "SELECT rowid FROM mail_fts WHERE mail_fts MATCH 'tax'",
            "SELECT id FROM mail WHERE subject LIKE '%tax%'");
    assertThat(Checks.strings(different.get("witness")))
        .singleElement()
        .asString()
        .startsWith("INSERT INTO mail (");
    assertThat(
            check.gives("invalid", "{\"a\": 1}", "SELECT 1", "SELECT 1").get("message").asString())
        .contains("not a schema that Room exported");
  }
}
