package eqgen.input.check.room;

import static java.util.stream.Collectors.joining;

import eqgen.core.BadInputException;
import eqgen.core.TextFiles;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The JSON in which Room exports a database's schema. */
final class ExportedSchema {
  private ExportedSchema() {}

  static boolean isOne(String text) {
    return text.stripLeading().startsWith("{");
  }

  /** Its statements, one a line. */
  static String sql(String json) {
    JsonNode database;
    try {
      database = JsonMapper.shared().readTree(json).path("database");
    } catch (JacksonException e) {
      String line = e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ";
      throw new BadInputException(line + "not valid JSON: " + TextFiles.reason(e));
    }
    if (!database.path("entities").isArray()) {
      throw new BadInputException(
          "this JSON is not a schema that Room exported: it has no database.entities");
    }
    List<String> statements = new ArrayList<>();
    List<String> triggers = new ArrayList<>();
    for (JsonNode entity : database.path("entities")) {
      String name = field(entity, "tableName");
      statements.add(field(entity, "createSql").replace("${TABLE_NAME}", name));
      for (JsonNode index : entity.path("indices")) {
        statements.add(field(index, "createSql").replace("${TABLE_NAME}", name));
      }
      entity.path("contentSyncTriggers").forEach(trigger -> triggers.add(trigger.asString("")));
    }
    for (JsonNode view : database.path("views")) {
      statements.add(field(view, "createSql").replace("${VIEW_NAME}", field(view, "viewName")));
    }
    statements.addAll(triggers);
    // A view's text may end in a line comment.
    return statements.stream()
        .map(sql -> sql + (sql.contains("--") ? "\n;" : ";"))
        .collect(joining("\n"));
  }

  private static String field(JsonNode node, String name) {
    if (!node.path(name).isString()) {
      throw new BadInputException(
          "this JSON is not a schema that Room exported: an entry has no " + name);
    }
    return node.path(name).asString();
  }
}
