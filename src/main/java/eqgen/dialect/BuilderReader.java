package eqgen.dialect;

import com.google.common.collect.Sets;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks one entry under {@code builders}. */
final class BuilderReader {
  private static final List<String> COLUMN_KEYS =
      List.of("scope", "kinds", "types", "except", "facts", "unless", "min-columns");

  private BuilderReader() {}

  static BuilderDefinition read(
      String name, YamlNode entry, Set<String> typeNames, eqgen.plugin.@Nullable Builder plugin) {
    if (!entry.isMap() || !entry.get("sql").isPresent()) {
      throw entry.problem("unknown builder; `eqgen builders` lists them, and a new one needs sql");
    }

    checkPlaceholders(entry);
    checkTypes(entry, typeNames);
    double weight = entry.weight();
    List<String> variants = entry.get("variants").texts();
    Map<String, @Nullable Object> given = new HashMap<>();
    given.put("name", name);
    given.put("weight", weight);
    given.put("reason", weight == 0 ? entry.get("reason").text() : "");
    given.put("variants", variants.isEmpty() ? List.of("") : variants);
    given.put("columns", YamlBinder.bind(entry.part(COLUMN_KEYS), BuilderDefinition.Columns.class));
    given.put("plugin", plugin);
    return YamlBinder.bind(
        entry,
        BuilderDefinition.class,
        given,
        Sequences.concat(List.of("weight", "reason", "variants"), COLUMN_KEYS)
            .toArray(String[]::new));
  }

  private static void checkPlaceholders(YamlNode entry) {
    Map<String, YamlNode> parts = entry.get("parts").entries();
    Set<String> known = Sets.union(BuilderDefinition.PLACEHOLDERS, parts.keySet());
    for (String key : List.of("sql", "variants", "mark")) {
      entry.get(key).items().forEach(item -> item.template(known));
    }
    for (YamlNode each : entry.get("each").items()) {
      if (each.template(known).contains("{each}")) {
        throw each.problem("{each} cannot be used in itself");
      }
    }
    parts.values().forEach(part -> part.template(BuilderDefinition.PLACEHOLDERS));
    String all =
        String.join(" ", entry.get("sql").texts())
            + String.join(" ", entry.get("variants").texts());
    if (all.contains("{each}") && !entry.get("each").isPresent()) {
      throw entry.get("each").problem("missing, but {each} is used");
    }
  }

  private static void checkTypes(YamlNode entry, Set<String> typeNames) {
    for (String type : entry.get("types").texts()) {
      if (!typeNames.contains(type)) {
        throw entry.get("types").problem("unknown type " + type);
      }
    }
    for (YamlNode words : List.of(entry.get("except"), entry.get("unless"))) {
      for (String word : words.texts()) {
        if (!typeNames.contains(word) && Words.parse(Kind.class, word).isEmpty()) {
          throw words.problem("unknown type or kind " + word);
        }
      }
    }
  }
}
