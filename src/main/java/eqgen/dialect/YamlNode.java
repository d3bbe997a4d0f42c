package eqgen.dialect;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.core.Words;
import eqgen.sql.Template;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;
import tools.jackson.dataformat.yaml.YAMLFactory;

/**
 * A node of layered YAML that remembers which file and key it came from, so that each complaint can
 * name both. It is a map, a list or a scalar, or none of them when the key is absent.
 */
record YamlNode(
    String file,
    String key,
    @Nullable Map<String, YamlNode> map,
    @Nullable List<YamlNode> list,
    @Nullable String scalar) {
  /** A bare parser, since setting up a mapper takes longer than reading all our files. */
  private static final YAMLFactory YAML =
      YAMLAnchorReplayingFactory.builder()
          .loadSettings(
              // TextFiles has the limit of size. A small buffer would be copied anew for each
              // refill.
              LoadSettings.builder()
                  .setCodePointLimit(Integer.MAX_VALUE)
                  .setBufferSize(1 << 18)
                  .build())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\R\\s*");

  static YamlNode read(Path file) {
    try (JsonParser parser = YAML.createParser(ObjectReadContext.empty(), TextFiles.read(file))) {
      parser.nextToken();
      YamlNode root = parse(file.toString(), "", parser);
      if (parser.nextToken() != null) {
        throw root.problem("expected one YAML document, but a second one follows");
      }
      root.entries();
      return root;
    } catch (JacksonException e) {
      String line = e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ";
      String problem =
          e.getOriginalMessage()
              .lines()
              .filter(text -> !text.isBlank() && !text.startsWith(" "))
              .collect(joining(": "));
      throw new BadInputException(file + ": " + line + "not valid YAML: " + problem);
    }
  }

  /** Settings that no file holds; {@code origin} stands in for its name. */
  static YamlNode of(String origin, Map<String, ?> values) {
    return of(origin, "", values);
  }

  private static YamlNode of(String origin, String key, Object value) {
    if (!(value instanceof Map<?, ?> values)) {
      return new YamlNode(origin, key, null, null, value.toString());
    }
    Map<String, YamlNode> entries = new LinkedHashMap<>();
    values.forEach(
        (name, inner) ->
            entries.put(name.toString(), of(origin, child(key, name.toString()), inner)));
    return new YamlNode(origin, key, entries, null, null);
  }

  /** The value that starts at the parser's current token. */
  private static YamlNode parse(String file, String key, JsonParser parser) {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      Map<String, YamlNode> entries = new LinkedHashMap<>();
      for (String name = parser.nextName(); name != null; name = parser.nextName()) {
        parser.nextToken();
        entries.put(name, parse(file, child(key, name), parser));
      }
      return new YamlNode(file, key, entries, null, null);
    } else if (token == JsonToken.START_ARRAY) {
      List<YamlNode> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(parse(file, key, parser));
      }
      return new YamlNode(file, key, null, List.copyOf(items), null);
    }
    boolean absent = token == null || token == JsonToken.VALUE_NULL;
    return new YamlNode(file, key, null, null, absent ? null : parser.getString());
  }

  private static String child(String key, String name) {
    return key.isEmpty() ? name : key + "." + name;
  }

  /**
   * Maps merge key by key, anything else is replaced, and a scalar over a definition is its weight.
   */
  YamlNode under(YamlNode upper) {
    if (!upper.isPresent()) {
      return this;
    } else if (map == null || upper.list != null) {
      return upper;
    } else if (upper.map == null && !map.containsKey("sql")) {
      return upper;
    }
    Map<String, YamlNode> merged = new LinkedHashMap<>(map);
    (upper.map == null ? Map.of("weight", upper) : upper.map)
        .forEach((name, value) -> merged.merge(name, value, YamlNode::under));
    return new YamlNode(upper.file, key, merged, null, null);
  }

  BadInputException problem(String what) {
    return new BadInputException(file + ": " + (key.isEmpty() ? "" : key + ": ") + what);
  }

  void require() {
    if (!isPresent()) {
      throw problem("missing");
    }
  }

  boolean isPresent() {
    return map != null || list != null || scalar != null;
  }

  /** This node, or one with the text if the key is absent. */
  YamlNode or(String text) {
    return isPresent() ? this : new YamlNode(file, key, null, null, text);
  }

  boolean isMap() {
    return map != null;
  }

  YamlNode get(String name) {
    return entries().getOrDefault(name, new YamlNode(file, child(key, name), null, null, null));
  }

  Map<String, YamlNode> entries() {
    if (map == null && isPresent()) {
      throw problem("expected keys with values");
    }
    return map == null ? Map.of() : map;
  }

  /** Only the entries that the list names, each of which must be there. */
  YamlNode pick(YamlNode names) {
    Map<String, YamlNode> picked = new LinkedHashMap<>();
    for (String name : names.texts()) {
      if (!get(name).isPresent()) {
        throw names.problem("there is no section " + name + " to inherit");
      }
      picked.put(name, get(name));
    }
    return new YamlNode(file, key, picked, null, null);
  }

  /** The section with only these of its keys. */
  YamlNode part(List<String> names) {
    return new YamlNode(file, key, Maps.filterKeys(entries(), names::contains), null, null);
  }

  /** Refuses any key but these. */
  YamlNode only(String... names) {
    entries()
        .forEach(
            (name, value) -> {
              if (!List.of(names).contains(name)) {
                throw value.problem("unknown key; expected one of " + String.join(", ", names));
              }
            });
    return this;
  }

  /** A list's items; a lone value counts as a list of one. */
  List<YamlNode> items() {
    return list != null ? list : isPresent() ? List.of(this) : List.of();
  }

  String text() {
    if (scalar == null) {
      throw problem(isPresent() ? "expected a single value" : "missing");
    }
    return scalar.contains("\n")
        ? LINE_BREAK.matcher(scalar.strip()).replaceAll(" ")
        : scalar.strip();
  }

  /** A file that is named relative to the one that this setting is in. */
  Path path() {
    return Path.of(file).toAbsolutePath().resolveSibling(text());
  }

  String text(String fallback) {
    return isPresent() ? text() : fallback;
  }

  /** The text, which may hold only these placeholders. */
  @CanIgnoreReturnValue
  String template(Set<String> placeholders) {
    for (String placeholder : Template.placeholders(text())) {
      if (!placeholders.contains(placeholder)) {
        throw problem("unknown placeholder {" + placeholder + "}");
      }
    }
    return text();
  }

  List<String> texts() {
    return items().stream().map(YamlNode::text).toList();
  }

  double number(double low, double high) {
    Double number = Doubles.tryParse(text());
    if (number == null || !(number >= low && number <= high)) {
      throw problem(
          String.format(
              "expected a number from %s to %s, not %s", plain(low), plain(high), text()));
    }
    return number;
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  boolean flag() {
    if (!text("false").matches("(?i)true|false")) {
      throw problem("expected true or false, not " + text());
    }
    return Boolean.parseBoolean(text("false"));
  }

  <E extends Enum<E>> E word(Class<E> type) {
    return word(type, text());
  }

  <E extends Enum<E>> E word(Class<E> type, String word) {
    return type.cast(constant(type, word));
  }

  /** The constant of the enum that the word names. */
  Enum<?> constant(Class<?> type, String word) {
    List<Enum<?>> all = Stream.of(type.getEnumConstants()).<Enum<?>>map(Enum.class::cast).toList();
    return all.stream()
        .filter(constant -> Words.of(constant).equalsIgnoreCase(word))
        .findFirst()
        .orElseThrow(
            () ->
                problem(
                    "unknown: "
                        + word
                        + "; expected one of "
                        + String.join(", ", Sequences.map(all, Words::of))));
  }

  <E extends Enum<E>> List<E> words(Class<E> type) {
    return items().stream().map(item -> item.word(type)).toList();
  }

  /** A map's single values. */
  Map<String, String> pairs() {
    Map<String, String> pairs = new HashMap<>();
    entries().forEach((name, value) -> pairs.put(name, value.text()));
    return pairs;
  }

  List<Pattern> patterns() {
    return items().stream().map(YamlNode::pattern).toList();
  }

  Pattern pattern() {
    try {
      return Pattern.compile(text());
    } catch (PatternSyntaxException e) {
      throw problem("not a regular expression: " + e.getDescription());
    }
  }

  /** This entry's weight. Zero is a claim, so the file that makes it must give the reason. */
  double weight() {
    YamlNode weight = get("weight");
    double number = weight.isPresent() ? weight.number(0, 1_000_000) : 1;
    YamlNode reason = get("reason");
    if (number == 0 && (reason.text("").isEmpty() || !reason.file.equals(weight.file))) {
      throw weight.problem(
          "weight 0 needs a reason: the feature that the engine lacks, or how the result depends"
              + " on the plan");
    }
    return number;
  }
}
