package eqgen.input;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import eqgen.cli.Eqgen;
import eqgen.core.Sequences;
import eqgen.sql.Lexer;
import eqgen.sql.Script;
import eqgen.sql.Token;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedSchemaTest {
  @TempDir Path folder;

  private static List<String> statements(SavedSchema schema) {
    return Sequences.map(Script.statements(schema.text(), Lexer.Rules.STANDARD), Token::join);
  }

  private void write(String name, String text) {
    Path file = folder.resolve(name);
    Eqgen.write(file.getParent(), file.getFileName().toString(), text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          V1__a.sql x/V1_1__b.sql V2__thumbs_down.sql V10__c.sql R__a_b.sql R__aa.sql | U2__undo.sql v3__typo.sql V4__Code.java
          beforeMigrate.sql B2.0__base.sql V3__c.sql afterMigrate.sql                | B1__old.sql V1__a.sql V2__b.sql afterUndo.sql
          20170101120000_a/up.sql 2017-09-23-182408_b/up.sql 20180101120000_c/up.sql 2019-01-01-000000-0000_d/up.sql | 20170101120000_a/down.sql
          1_a.up.sql 2_thumbs_down.up.sql 10_c.up.sql                               | 1_a.down.sql .old/0_x.sql
          001_init.sql 002_thumbs_down.sql 003_x-up.sql                             | 001_init_rollback.sql 003_x-down.sql 004_data.go
          1.do.a.sql 2.do.b.sql                                                     | 1.undo.a.sql
          up/1.sql up/2.sql                                                         | down/1.sql down/2.sql
          10_a/migration.sql 9_b/migration.sql                                      | 9_b/down.sql
          """)
  void filesRunInTheirToolsOrderAndTheOthersAreListed(String run, String skipped) {
    List<String> expected = Splitter.on(' ').splitToList(run);
    Splitter.on(' ').split(run + " " + skipped).forEach(name -> write(name, "'" + name + "'"));

    SavedSchema schema = SavedSchema.read(List.of(folder));

    assertThat(statements(schema)).isEqualTo(Sequences.map(expected, name -> "'" + name + "'"));
    assertThat(schema.skipped())
        .extracting(part -> folder.relativize(Path.of(part.place())).toString())
        .containsExactlyInAnyOrderElementsOf(Splitter.on(' ').split(skipped));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -- migrate:up transaction:false | -- migrate:down
          -- +goose Up                    | --  +goose DOWN
          -- +migrate Up notransaction    | -- +migrate Down
          '# --- !Ups'                    | '# --- !Downs'
          """)
  void everyUpPartOfAFileIsRun(String up, String down) {
    write(
        "1.sql",
        "\uFEFF" + String.join("\r\n", up, "one", down, "undo;", up, "two;", down, "undo;"));

    SavedSchema schema = SavedSchema.read(List.of(folder));

    assertThat(statements(schema)).containsExactly("one", "two");
    assertThat(schema.skipped())
        .extracting(SavedSchema.Skipped::place)
        .containsExactly(
            folder.resolve("1.sql") + ", line 3", folder.resolve("1.sql") + ", line 7");
  }

  @Test
  void sqitchGoesByItsPlan() {
    write(
        "sqitch.plan",
        "%project=p\nusers 2020\n@v1 2020\nflips [users] 2020\nusers [users@v1] 2021\n");
    List.of("deploy/users", "deploy/users@v1", "deploy/flips", "revert/users", "verify/users")
        .forEach(name -> write(name + ".sql", "'" + name + "'"));

    assertThat(statements(SavedSchema.read(List.of(folder))))
        .containsExactly("'deploy/users@v1'", "'deploy/flips'", "'deploy/users'");
  }

  @Test
  void aDelimiterEndsWithItsFile() {
    write("1.sql", "DELIMITER $$\nSELECT 1$$");
    write("2.sql", "CREATE TRIGGER r AFTER INSERT ON t SET a = 1; SELECT 2;");

    assertThat(statements(SavedSchema.read(List.of(folder)))).hasSize(3).endsWith("SELECT 2");
  }
}
