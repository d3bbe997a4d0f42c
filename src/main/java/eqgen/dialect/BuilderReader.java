package eqgen.dialect;

import eqgen.core.Fact;
import eqgen.core.Kind;
import eqgen.core.Words;
import eqgen.sql.Template;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks one entry under {@code builders}. */
final class BuilderReader {
  private BuilderReader() {}

  static BuilderDefinition read(
      String name, YamlNode entry, Set<String> typeNames, eqgen.plugin.@Nullable Builder plugin) {
    if (!entry.isMap() || !entry.get("sql").isPresent()) {
      throw entry.problem("unknown builder; `eqgen builders` lists them, and a new one needs sql");
    }
    entry.only(
        "weight",
        "reason",
        "sql",
        "variants",
        "parts",
        "scope",
        "kinds",
        "types",
        "except",
        "unless",
        "min-columns",
        "facts",
        "each",
        "rest",
        "mark",
        "max-rows",
        "basic",
        "writes",
        "extra-columns",
        "big-weight");
    Map<String, String> parts = new LinkedHashMap<>();
    entry.get("parts").entries().forEach((part, query) -> parts.put(part, query.text()));
    checkPlaceholders(entry, parts.keySet());
    checkTypes(entry, typeNames);
    double weight = entry.weight();
    YamlNode scope = entry.get("scope");
    YamlNode least = entry.get("min-columns");
    YamlNode maxRows = entry.get("max-rows");
    List<String> variants = entry.get("variants").texts();
    return new BuilderDefinition(
        name,
        weight,
        weight == 0 ? entry.get("reason").text() : "",
        entry.get("sql").texts(),
        variants.isEmpty() ? List.of("") : variants,
        parts,
        new BuilderDefinition.Columns(
            scope.isPresent()
                ? scope.word(BuilderDefinition.Scope.class)
                : BuilderDefinition.Scope.ONE,
            entry.get("kinds").words(Kind.class),
            entry.get("types").texts(),
            entry.get("except").texts(),
            entry.get("facts").words(Fact.class),
            entry.get("unless").texts(),
            least.isPresent() ? (int) least.number(1, 2) : 1),
        entry.get("each").optionalText(),
        entry.get("rest").text(""),
        entry.get("mark").text(""),
        maxRows.isPresent() ? (int) maxRows.number(0, 1_000_000) : Integer.MAX_VALUE,
        entry.get("basic").flag(),
        entry.get("writes").isPresent()
            ? entry.get("writes").word(Writability.class)
            : Writability.NONE,
        entry.get("extra-columns").flag(),
        entry.get("big-weight").isPresent() ? entry.get("big-weight").number(0, 1_000_000) : 0,
        plugin);
  }

  private static void checkPlaceholders(YamlNode entry, Set<String> parts) {
    for (String key : List.of("sql", "variants", "mark")) {
      entry.get(key).items().forEach(template -> check(template, parts));
    }
    for (YamlNode template : entry.get("each").items()) {
      check(template, parts);
      if (template.text().contains("{each}")) {
        throw template.problem("{each} cannot be used in itself");
      }
    }
    entry.get("parts").entries().values().forEach(template -> check(template, Set.of()));
    String all =
        String.join(" ", entry.get("sql").texts())
            + String.join(" ", entry.get("variants").texts());
    if (all.contains("{each}") && !entry.get("each").isPresent()) {
      throw entry.get("each").problem("missing, but {each} is used");
    }
  }

  private static void check(YamlNode template, Set<String> parts) {
    for (String placeholder : Template.placeholders(template.text())) {
      if (!BuilderDefinition.PLACEHOLDERS.contains(placeholder) && !parts.contains(placeholder)) {
        throw template.problem("unknown placeholder {" + placeholder + "}");
      }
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
