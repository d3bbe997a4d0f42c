package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Labelled pairs through --pairs, with each witness tried on a database of its own. */
class CheckPairsTest {
  private static final Path PAIRS = Path.of("src/test/resources/check/pairs.jsonl");

  @TempDir Path folder;

  @Test
  void findsEachDifferenceWithATrueWitnessThatHasNoRowToSpare() throws SQLException {
    List<JsonNode> pairs = Checks.lines(TextFiles.read(PAIRS));
    List<JsonNode> results =
        Checks.lines(Eqgen.run("check --seed 1 --pairs", PAIRS).exitsWith(1).out());
    assertThat(results).hasSameSizeAs(pairs);
    for (int i = 0; i < pairs.size(); i++) {
      JsonNode pair = pairs.get(i);
      JsonNode result = results.get(i);
      boolean same = pair.get("expect").asString().equals("same");
      assertThat(result.get("id")).isEqualTo(pair.get("id"));
      assertThat(result.get("verdict").asString())
          .as(result.toString())
          .isEqualTo(same ? "no-difference" : "different");
      List<String> witness = Checks.strings(result.path("witness"));
      assertThat(same || differs(pair, witness, result.get("params")))
          .as(result.toString())
          .isTrue();
      for (int row = 0; row < witness.size(); row++) {
        assertThat(
                witness.get(row).startsWith("INSERT")
                    && differs(pair, Sequences.without(witness, row), result.get("params")))
            .as("row %d of %s", row, result)
            .isFalse();
      }
    }
  }

  @Test
  void findsTheCommonestMistakesByCaseTenOnEverySeed() {
    StringBuilder lines = new StringBuilder();
    for (JsonNode pair : Checks.lines(TextFiles.read(PAIRS))) {
      for (int seed = 0; seed < 50 && pair.get("id").asString().startsWith("spec-"); seed++) {
        lines.append(((ObjectNode) pair).put("seed", seed)).append('\n');
      }
    }
    List<JsonNode> results =
        Checks.lines(
            Eqgen.run(
                    "check --cases 10 --pairs", Eqgen.write(folder, "spec.jsonl", lines.toString()))
                .out());
    assertThat(results)
        .hasSize(250)
        .allMatch(result -> result.get("verdict").asString().equals("different"));
    assertThat(results.stream().map(result -> result.get("seed")).distinct()).hasSize(50);
  }

  @Test
  void aBadLineDoesNotStopTheRest() {
    String good =
        "{\"id\": %s, \"schema\": \"CREATE TABLE t (a INT)\", \"left\": \"SELECT a FROM t\","
            + " \"right\": \"%s\"}";
    String text =
        String.join(
            "\r\n",
            "\uFEFF" + good.formatted("1", "SELECT b FROM t"),
            "{oops",
            "",
            "{\"id\": \"short\"}",
            "[]",
            good.formatted("\"last\"", "SELECT a + 0 FROM t"));
    List<JsonNode> results =
        Checks.lines(
            Eqgen.run("check --cases 20 --pairs", Eqgen.write(folder, "mixed.jsonl", text))
                .exitsWith(2)
                .out());
    assertThat(results)
        .extracting(result -> result.get("id") + " " + result.get("verdict").asString())
        .containsExactly(
            "1 invalid",
            "null invalid",
            "\"short\" invalid",
            "null invalid",
            "\"last\" no-difference");
    assertThat(results.get(1).get("message").asString()).startsWith("line 2: not valid JSON");
  }

  /** False also if the rows break a constraint. */
  private static boolean differs(JsonNode pair, List<String> inserts, JsonNode parameters)
      throws SQLException {
    try (Connection database = DriverManager.getConnection("jdbc:sqlite::memory:");
        Statement statement = database.createStatement()) {
      try {
        statement.executeUpdate(
            "PRAGMA foreign_keys = ON;" + pair.get("schema").asString() + String.join("", inserts));
      } catch (SQLException refused) {
        return false;
      }
      return !rows(statement, pair.get("left").asString(), parameters)
          .equals(rows(statement, pair.get("right").asString(), parameters));
    }
  }

  private static List<String> rows(Statement statement, String query, JsonNode parameters)
      throws SQLException {
    String sql = query;
    for (Map.Entry<String, JsonNode> parameter : parameters.properties()) {
      sql =
          sql.replace(
              ":" + parameter.getKey(),
              parameter.getValue().toString().replace('"', '\'').replaceAll("^\\[|]$", ""));
    }
    List<String> rows = new ArrayList<>();
    try (ResultSet result = statement.executeQuery(sql)) {
      while (result.next()) {
        List<Object> row = new ArrayList<>();
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
          row.add(
              result.getObject(i) instanceof Number number
                  ? number.doubleValue()
                  : result.getObject(i));
        }
        rows.add(row.toString());
      }
    }
    return rows.stream().sorted().toList();
  }
}
