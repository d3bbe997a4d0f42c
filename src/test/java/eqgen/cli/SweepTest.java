package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepTest {
  private static final String LOSSY =
      """
      builders:
        loses-duplicates: {sql: "SELECT DISTINCT {C} FROM {s}"}
        loses-collation: {sql: "CREATE TABLE {r} AS SELECT {C} FROM {s}", types: [nocase]}
        will-not-build: {sql: "SELECT {C} FROM {s} WHERE no_such_function({c})"}
      """;

  @TempDir Path work;

  @ParameterizedTest
  @CsvSource({
    "sqlite, loses-duplicates, not_equivalent, ROWS DIFFER",
    "duckdb, loses-duplicates, not_equivalent, ROWS DIFFER",
    "sqlite, loses-collation, not_equivalent, the collation of c_nocase",
    "sqlite, will-not-build, failed, no_such_function"
  })
  void aFaultyBuilderFailsItsSweep(String dialect, String builder, String status, String reason) {
    Eqgen sweep =
        Eqgen.run(
                "--seed 1 --dialect " + dialect + " --sweep " + builder,
                "--config",
                Eqgen.write(work, "lossy.yaml", LOSSY))
            .exitsWith(1);

    assertThat(sweep.out()).matches("(?s)" + builder + " +" + status + " .*").contains(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "sqlite; int; {c} + 0; the affinity changed",
        "duckdb; int; CAST({c} AS BIGINT); the declared type changed",
        "duckdb; nocase; decode(encode({c})); the collation of c_nocase"
      })
  void equalRowsAreNotEnough(String dialect, String type, String expression, String reason) {
    Path config =
        Eqgen.write(
            work,
            "lossy.yaml",
            "types: {%s: {restore: '{0}'}}\nbuilders: {lossy: {sql: 'SELECT {each} FROM {s}', types: [%s], each: '%s'}}"
                .formatted(type, type, expression));

    assertThat(
            Eqgen.run("--seed 1 --sweep lossy --dialect " + dialect, "--config", config)
                .exitsWith(1)
                .out())
        .contains("not_equivalent", reason);
  }

  @Test
  void theObjectCheckOfARoundNamesTheLayerThatLosesRows() {
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --seed 1 --rounds 12 --queries 5 --builders view,loses-duplicates"
                    + " --workdir",
                work,
                "--config",
                Eqgen.write(work, "lossy.yaml", LOSSY))
            .exitsWith(1);

    assertThat(run.logs(12))
        .contains("ROWS DIFFER (first in loses-duplicates")
        .doesNotContain("first in view");
    assertThat(run.findings())
        .isNotEmpty()
        .allSatisfy(
            file ->
                assertThat(file)
                    .content()
                    .contains("-- kind: object", "-- first wrong layer: loses-duplicates"));
  }

  @Test
  void aLostCollationDiscardsTheRoundAndIsNoFinding() {
    Eqgen run =
        Eqgen.run(
                "--dialect sqlite --rich --rounds 3 --oracles object --builders loses-collation"
                    + " --workdir",
                work,
                "--config",
                Eqgen.write(work, "lossy.yaml", LOSSY))
            .exitsWith(3);

    assertThat(run.summary().get("discarded").get("loses-collation").asInt()).isEqualTo(3);
    assertThat(run.findings()).isEmpty();
  }

  @Test
  void aBuilderThatDeclinesIsNotExercised() {
    assertThat(
            Eqgen.run("--dialect sqlite --sweep predicate-split --predicates none")
                .exitsWith(0)
                .out())
        .contains("not_exercised");
  }

  /** The dialect says that a builder keeps a collation, and this build does not. */
  private Eqgen onADialectWith(String builder, String baseline, Object... options) {
    Path dialect = work.resolve("own");
    Eqgen.write(
        dialect,
        "dialect.yaml",
        "inherits: sqlite\nbaseline: {version: '" + baseline + "'}\n" + builder);
    return Eqgen.run(
        Stream.concat(
                Stream.of(
                    "--rich --rounds 3 --queries 1 --oracles object --builders loses-collation"
                        + " --dialect",
                    dialect,
                    "--workdir",
                    work),
                Stream.of(options))
            .toArray());
  }

  @Test
  void aLostCollationIsOneFindingIfTheBaselineKeepsIt() {
    Eqgen run = onADialectWith(LOSSY, "3.0").exitsWith(1);

    assertThat(run.findings())
        .singleElement()
        .satisfies(
            file ->
                assertThat(file)
                    .content()
                    .contains(
                        "-- lost: collation under loses-collation", "-- wrong side: equivalent")
                    .doesNotContain("c_int"));
    onADialectWith(LOSSY, "3.0", "--known", run.folder()).exitsWith(0);
    assertThat(onADialectWith(LOSSY, "99.0").exitsWith(3).findings()).isEmpty();
  }
}
