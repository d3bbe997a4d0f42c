package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls of `eqgen check` with its inputs in files of one folder. */
record Checks(Path folder) {
  static final String SHOP =
      """
      CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT UNIQUE);
      CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers (id),
        total INTEGER NOT NULL, rate DOUBLE PRECISION, placed_on DATE);
      """;

  /** The seed is fixed, so that a failure can be run again. */
  Eqgen run(String schema, String left, String right, Object... options) {
    Stream<Object> inputs =
        Stream.of(
            "check --seed 7 --schema",
            Eqgen.write(folder, "schema.sql", schema),
            Eqgen.write(folder, "old.sql", left),
            Eqgen.write(folder, "new.sql", right));
    return Eqgen.run(Stream.concat(inputs, Arrays.stream(options)).toArray());
  }

  /** The JSON of a check, whose verdict and exit code must be those given. */
  JsonNode gives(String verdict, String schema, String left, String right, Object... options) {
    Eqgen call =
        run(
            schema,
            left,
            right,
            Stream.concat(Stream.of("--json"), Arrays.stream(options)).toArray());
    JsonNode result = JsonMapper.shared().readTree(call.out());
    assertThat(result.path("verdict").asString())
        .as(left + "\n" + right + "\n" + call.out() + call.err())
        .isEqualTo(verdict);
    call.exitsWith(
        Map.of("no-difference", 0, "invalid", 2, "inconclusive", 3).getOrDefault(verdict, 1));
    return result;
  }

  static List<JsonNode> lines(String text) {
    return text.lines().map(JsonMapper.shared()::readTree).toList();
  }

  static List<String> strings(JsonNode array) {
    return array.valueStream().map(JsonNode::asString).toList();
  }
}
