package eqgen.fuzz.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import eqgen.core.BadInputException;
import eqgen.core.TextFiles;
import eqgen.fuzz.Summary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Reads and writes summary.json. */
final class SummaryJson {
  private static final String FILE = "summary.json";
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .enable(SerializationFeature.INDENT_OUTPUT)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .build();

  private SummaryJson() {}

  static void write(Path folder, Summary summary) {
    TextFiles.write(folder.resolve(FILE), JSON.writeValueAsString(summary) + "\n");
  }

  static boolean isIn(Path folder) {
    return Files.isRegularFile(folder.resolve(FILE));
  }

  static Summary read(Path folder) {
    Path file = folder.resolve(FILE);
    try {
      JsonNode tree = JSON.readTree(TextFiles.read(file).getBytes(UTF_8));
      if (tree.path("format").asInt(0) > Summary.FORMAT) {
        throw new BadInputException(
            file + ": format " + tree.path("format") + " needs a later release of eqgen");
      } else if (!(tree instanceof ObjectNode)) {
        throw new BadInputException(file + ": not a run's summary");
      }
      // Earlier releases did not write these fields. Those of a finding are read from its file.
      fill(tree, JSON.createObjectNode(), "oracles", "writes", "mutants");
      fill(tree, JSON.createArrayNode(), "skip_details", "corpus", "omitted_details");
      fill(tree, JSON.createArrayNode(), "still_failing", "not_reproduced");
      fill(tree, JSON.getNodeFactory().numberNode(0), "waiting");
      tree.path("skip_details").forEach(entry -> fill(entry, JSON.stringNode(""), "script"));
      tree.path("findings")
          .forEach(entry -> fill(entry, JSON.stringNode(""), "oracle", "source", "title"));
      // The reader takes no null, so that a field which is missing is noticed.
      boolean focused = tree.has("focus");
      fill(tree, JSON.valueToTree(new Summary.FocusCounts("", 0, 0)), "focus");
      Summary summary = JSON.treeToValue(tree, Summary.class);
      return focused ? summary : summary.withFocus(null);
    } catch (JacksonException e) {
      throw new BadInputException(file + ": not a run's summary: " + TextFiles.reason(e));
    }
  }

  private static void fill(JsonNode node, JsonNode value, String... fields) {
    if (node instanceof ObjectNode object) {
      Stream.of(fields).forEach(field -> object.putIfAbsent(field, value));
    }
  }
}
