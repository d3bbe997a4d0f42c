package eqgen.dialect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import eqgen.cli.Eqgen;
import eqgen.core.BadInputException;
import eqgen.core.ColumnType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class InheritanceTest {
  @TempDir Path folder;

  private Dialect child(String sections) throws IOException {
    Files.writeString(
        folder.resolve("dialect.yaml"), "inherits: duckdb\ninherited-sections: " + sections);
    return Dialects.load(folder.toString(), null);
  }

  @Test
  void theOtherSectionsComeFromTheDefaults() throws IOException {
    Dialect child = child("[connection, types, catalogs]");

    assertThat(child.types()).extracting(ColumnType::name).contains("huge", "nocase", "map");
    assertThat(child.builders())
        .extracting(BuilderDefinition::name)
        .contains("view")
        .doesNotContain("duckdb-macro");
    assertThat(child.switches()).isEmpty();
  }

  @Test
  void aSectionThatTheParentLacksIsNamed() {
    assertThatThrownBy(() -> child("[connection, typos]"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("inherited-sections: there is no section typos");
  }

  @ParameterizedTest
  @MethodSource("eqgen.dialect.Dialects#names")
  void aDialectThatOnlyInheritsHasAllThatItsParentHas(String name) throws IOException {
    Files.writeString(folder.resolve("dialect.yaml"), "inherits: " + name);
    Dialect parent = Dialects.load(name, null);
    Dialect child = Dialects.load(folder.toString(), null);

    assertThat(
            List.of(
                child.types(),
                child.execution(),
                child.rewrites(),
                child.writes().forms(),
                child.workload().forms()))
        .isEqualTo(
            List.of(
                parent.types(),
                parent.execution(),
                parent.rewrites(),
                parent.writes().forms(),
                parent.workload().forms()));
  }

  @Test
  void aChildsBaselinePromisesNothingOfAPartThatItOnlyInherits() {
    Baseline dolt = Dialects.load("dolt", null).baseline();

    assertThat(dolt.promises("view", "9")).isTrue();
    assertThat(dolt.promises("mysql-row-format", "9")).isFalse();
  }

  @Test
  void anInheritedClaimThatIsFalseOnTheEngineIsLeftOut() {
    Eqgen.write(folder.resolve("parent"), "dialect.yaml", "inherits: sqlite");
    Eqgen.write(
        folder.resolve("parent"),
        "rewrites.yaml",
        "identities: {halved: {type: int -> int, sql: '({0} + 0)', equals: '({0} / 2 * 2)'}}");
    Eqgen.write(
        folder.resolve("parent"),
        "execution.yaml",
        "execution: {modes: {lossy: {sql: 'DELETE FROM t0'}}, parameters: {share: 1, sql: ['PREPARE"
            + " q AS {query}']}}");
    Eqgen.write(folder.resolve("child"), "dialect.yaml", "inherits: ../parent");

    JsonNode summary =
        Eqgen.run("--rounds 1 --queries 1 --dialect", folder.resolve("child"), "--workdir", folder)
            .summary();

    assertThat(summary.get("omitted").valueStream().map(JsonNode::asString))
        .contains("identity halved", "mode lossy", "execution parameters")
        .doesNotContain("identity between", "mode file", "execution big-tables");
  }
}
