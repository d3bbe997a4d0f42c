package eqgen.dialect;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.sql.Lexer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks the merged YAML and turns it into a {@link Dialect}. */
final class DialectReader {
  private static final List<String> OTHER_SECTIONS =
      List.of(
          "inherits",
          "inherited-sections",
          "recent",
          "baseline",
          "plans",
          "connection",
          "server",
          "guard",
          "errors",
          "limits",
          "literals",
          "tables",
          "catalogs",
          "checks",
          "settings",
          "switches",
          "unstable",
          "schema",
          "lenient",
          "lacks",
          "writes",
          "execution",
          "built-ins",
          "rewrites",
          "mutation",
          "findings");

  private DialectReader() {}

  /** {@code added} are the features that the user has added to the dialect, or respelled. */
  static Dialect read(
      String name,
      YamlNode root,
      Path known,
      Map<String, eqgen.plugin.Builder> plugins,
      Set<String> added,
      Set<String> unchecked) {
    root.only(Sequences.concat(OTHER_SECTIONS, Dialects.FEATURE_SECTIONS).toArray(String[]::new));

    RewriteRules rewrites = RewriteRules.read(root);
    Map<String, ColumnType> types = new LinkedHashMap<>();
    root.get("types").entries().forEach((key, entry) -> types.put(key, type(key, entry)));
    Map<String, List<ColumnType>> catalogs = new HashMap<>();
    for (String catalog : List.of("simple", "rich", "key")) {
      catalogs.put(
          catalog, catalog(root.get("catalogs").only("simple", "rich", "key").get(catalog), types));
    }
    return new Dialect(
        name,
        ConnectorReader.read(root),
        YamlBinder.bind(root.get("limits"), Dialect.Limits.class, Map.of(), "result-rows"),
        literals(root.get("literals"), root.get("tables")),
        new Weights(
            types.values().stream().filter(type -> type.weight() > 0).toList(),
            each(
                root.get("builders"),
                (key, entry) -> BuilderReader.read(key, entry, types.keySet(), plugins.get(key))),
            WorkloadReader.read(root, rewrites.identities())),
        catalogs,
        named(root.get("checks"), Dialect.ObjectProbe.class),
        named(root.get("settings"), Dialect.RoundSetting.class),
        each(root.get("switches"), (key, entry) -> switches(entry)).stream()
            .flatMap(List::stream)
            .toList(),
        unstable(root.get("unstable")),
        SchemaRules.read(root.get("schema")),
        baseline(root.get("baseline"), added, unchecked),
        plans(root.get("plans")),
        WriteRulesReader.read(root.get("writes")),
        ExecutionRules.read(root.get("execution")),
        rewrites,
        BuiltIns.read(root.get("built-ins")),
        YamlBinder.bind(root.get("mutation"), MutationRules.class),
        YamlBinder.bind(root.get("findings"), Dialect.Filing.class),
        known);
  }

  private static Dialect.Plans plans(YamlNode plans) {
    plans.only("outline", "detail", "noise");
    String outline = plans.get("outline").text("EXPLAIN {0}");
    return new Dialect.Plans(
        outline, plans.get("detail").text(outline), plans.get("noise").patterns());
  }

  private static Baseline baseline(YamlNode baseline, Set<String> added, Set<String> unchecked) {
    baseline.only("version", "others", "optional");
    return new Baseline(
        baseline.get("version").text(""),
        baseline.get("others").patterns(),
        Sets.union(Set.copyOf(baseline.get("optional").texts()), added),
        unchecked);
  }

  static <T> List<T> each(YamlNode section, BiFunction<String, YamlNode, T> reader) {
    return section.entries().entrySet().stream()
        .map(entry -> reader.apply(entry.getKey(), entry.getValue()))
        .toList();
  }

  /** A record for each entry, with the entry's key as its name. */
  private static <T extends Record> List<T> named(YamlNode section, Class<T> type) {
    return each(section, (key, entry) -> YamlBinder.bind(entry, type, Map.of("name", key)));
  }

  private static List<ColumnType> catalog(YamlNode names, Map<String, ColumnType> types) {
    if (names.items().isEmpty()) {
      throw names.problem("missing");
    }
    return names.texts().stream()
        .map(
            type ->
                Optional.ofNullable(types.get(type))
                    .orElseThrow(() -> names.problem("unknown type " + type)))
        .toList();
  }

  private static Literals literals(YamlNode literals, YamlNode tables) {
    Lexer.Rules rules =
        new Lexer.Rules(literals.get("backslashes").flag(), literals.get("hash-comments").flag());
    return YamlBinder.bind(
        literals,
        Literals.class,
        Map.of("rules", rules, "tables", YamlBinder.bind(tables, TableRules.class)),
        "backslashes",
        "hash-comments");
  }

  private static ColumnType type(String name, YamlNode type) {
    if (!name.matches("[a-z][a-z_]*")) {
      throw type.problem("columns are named after their type, so use lower-case letters only");
    }
    String restore = type.get("restore").text("CAST({0} AS " + type.get("sql").text() + ")");
    Map<String, @Nullable Object> given = new HashMap<>();
    given.put("name", name);
    given.put("weight", type.weight());
    given.put(
        "holds", type.get(type.get("holds").isPresent() ? "holds" : "kind").words(Kind.class));
    given.put("restore", restore.equals("none") ? null : restore);
    return YamlBinder.bind(type, ColumnType.class, given, "holds", "restore", "weight", "reason");
  }

  /** Names may come with a text each, which stands for {value}. */
  private static List<Dialect.Switch> switches(YamlNode group) {
    group.only("disable", "enable", "names", "blame-only", "turns-on");
    YamlNode names = group.get("names");
    return namesOfSwitches(group).stream()
        .map(
            name -> {
              UnaryOperator<String> filled =
                  key ->
                      group
                          .get(key)
                          .text()
                          .replace("{name}", name)
                          .replace("{value}", names.isMap() ? names.get(name).text() : name);
              return new Dialect.Switch(
                  name,
                  filled.apply("disable"),
                  filled.apply("enable"),
                  !group.get("blame-only").texts().contains(name),
                  group.get("turns-on").flag());
            })
        .toList();
  }

  static List<String> namesOfSwitches(YamlNode group) {
    YamlNode names = group.get("names");
    return names.isMap() ? List.copyOf(names.entries().keySet()) : names.texts();
  }

  private static Dialect.Unstable unstable(YamlNode unstable) {
    unstable.only("varying", "clock", "order-sensitive", "summing", "aggregates");
    return new Dialect.Unstable(
        anyOf(unstable.get("varying")),
        anyOf(unstable.get("clock")),
        Set.copyOf(unstable.get("order-sensitive").texts()),
        Set.copyOf(unstable.get("summing").texts()),
        Set.copyOf(unstable.get("aggregates").texts()));
  }

  private static Pattern anyOf(YamlNode patterns) {
    return Pattern.compile(
        patterns.patterns().stream().map(Pattern::pattern).collect(joining("|")));
  }
}
