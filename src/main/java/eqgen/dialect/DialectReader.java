package eqgen.dialect;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Value;
import eqgen.sql.Lexer;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Checks the merged YAML and turns it into a {@link Dialect}. */
final class DialectReader {
  private DialectReader() {}

  /** {@code added} are the features that the user has added to the dialect, or respelled. */
  static Dialect read(
      String name,
      YamlNode root,
      Path known,
      Map<String, eqgen.plugin.Builder> plugins,
      Set<String> added,
      Set<String> unchecked) {
    requireKnownSections(root);
    YamlNode filing = root.get("findings").only("defaults", "test-format", "no-opinion", "all-off");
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
        limits(root.get("limits")),
        literals(root.get("literals"), root.get("tables")),
        types.values().stream().filter(type -> type.weight() > 0).toList(),
        catalogs,
        each(
            root.get("builders"),
            (key, entry) -> BuilderReader.read(key, entry, types.keySet(), plugins.get(key))),
        WorkloadReader.read(root, rewrites.identities()),
        each(root.get("checks"), DialectReader::check),
        each(root.get("settings"), DialectReader::setting),
        each(root.get("switches"), (key, entry) -> switches(entry)).stream()
            .flatMap(List::stream)
            .toList(),
        unstable(root.get("unstable")),
        SchemaRulesReader.read(root.get("schema")),
        baseline(root.get("baseline"), added, unchecked),
        plans(root.get("plans")),
        WriteRulesReader.read(root.get("writes")),
        ExecutionRules.read(root.get("execution")),
        rewrites,
        BuiltIns.read(root.get("built-ins")),
        new Dialect.Filing(
            Map.copyOf(Maps.transformValues(filing.get("defaults").entries(), YamlNode::text)),
            filing.get("test-format").text(""),
            filing.get("no-opinion").texts(),
            filing.get("all-off").texts()),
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

  private static Dialect.Limits limits(YamlNode limits) {
    limits.only("queries", "timeout-seconds", "result-rows", "depths", "nodes", "many-rows");
    return new Dialect.Limits(
        (int) limits.get("queries").number(1, 1_000_000),
        Duration.ofMillis(Math.round(limits.get("timeout-seconds").number(0.01, 3600) * 1000)),
        limits.get("depths").items().stream().map(item -> item.number(0, 1_000_000)).toList(),
        (int) limits.get("nodes").number(1, 100),
        limits.get("many-rows").items().stream().map(n -> (int) n.number(1, 10_000)).toList());
  }

  private static Literals literals(YamlNode literals, YamlNode tables) {
    tables.only("suffix", "after-write", "one-row-inserts", "series", "numbered-text");
    literals.only(
        "real",
        "decimal",
        "blob",
        "blob-byte",
        "character",
        "refused-characters",
        "avoided-characters",
        "string",
        "backslashes",
        "hash-comments",
        "nulls",
        "samples");
    Map<Kind, String> nulls = new EnumMap<>(Kind.class);
    literals
        .get("nulls")
        .entries()
        .forEach((key, v) -> nulls.put(v.word(Kind.class, key), v.text()));
    Map<Kind, List<Value>> samples = new EnumMap<>(Kind.class);
    literals
        .get("samples")
        .entries()
        .forEach((key, list) -> samples.put(list.word(Kind.class, key), values(list)));
    return new Literals(
        literals.get("real").text(),
        literals.get("decimal").text("{0}"),
        literals.get("string").text("{0}"),
        literals.get("blob").text(),
        literals.get("blob-byte").text(),
        literals.get("character").text(),
        codes(literals.get("refused-characters")),
        codes(literals.get("avoided-characters")),
        new Lexer.Rules(literals.get("backslashes").flag(), literals.get("hash-comments").flag()),
        nulls,
        samples,
        new TableRules(
            tables.get("suffix").text(""),
            tables.get("after-write").text(""),
            tables.get("one-row-inserts").flag(),
            tables.get("series").text(""),
            tables.get("numbered-text").text("")));
  }

  private static Set<Integer> codes(YamlNode list) {
    return list.items().stream()
        .map(code -> (int) code.number(0, Character.MAX_CODE_POINT))
        .collect(toSet());
  }

  private static List<Value> values(YamlNode list) {
    return list.texts().stream()
        .<Value>map(
            sql ->
                sql.matches("-?\\d+") ? new Value.Int(new BigInteger(sql)) : new Value.Other(sql))
        .toList();
  }

  private static ColumnType type(String name, YamlNode type) {
    type.only(
        "sql",
        "kind",
        "holds",
        "collated",
        "restore",
        "edges",
        "unsigned",
        "not-null",
        "weight",
        "reason");
    if (!name.matches("[a-z][a-z_]*")) {
      throw type.problem("columns are named after their type, so use lower-case letters only");
    }
    Kind kind = type.get("kind").word(Kind.class);
    String sql = type.get("sql").text();
    String restore = type.get("restore").text("CAST({0} AS " + sql + ")");
    return new ColumnType(
        name,
        sql,
        kind,
        type.get("holds").isPresent() ? type.get("holds").words(Kind.class) : List.of(kind),
        type.get("collated").flag(),
        restore.equals("none") ? null : restore,
        values(type.get("edges")),
        type.get("unsigned").flag(),
        type.get("not-null").flag(),
        type.weight());
  }

  private static Dialect.ObjectProbe check(String name, YamlNode check) {
    check.only("sql", "kinds");
    return new Dialect.ObjectProbe(
        name, check.get("sql").texts(), check.get("kinds").words(Kind.class));
  }

  private static Dialect.RoundSetting setting(String name, YamlNode setting) {
    setting.only("sql", "chance");
    return new Dialect.RoundSetting(
        name, setting.get("sql").text(), setting.get("chance").number(0, 1));
  }

  /** Names may come with a text each, which stands for {value}. */
  private static List<Dialect.Switch> switches(YamlNode group) {
    group.only("disable", "enable", "names", "blame-only");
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
                  !group.get("blame-only").texts().contains(name));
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

  private static void requireKnownSections(YamlNode root) {
    root.only(
        "inherits",
        "inherited-sections",
        "baseline",
        "plans",
        "connection",
        "server",
        "guard",
        "errors",
        "limits",
        "literals",
        "tables",
        "types",
        "catalogs",
        "checks",
        "settings",
        "switches",
        "unstable",
        "schema",
        "builders",
        "lenient",
        "lacks",
        "functions",
        "aggregates",
        "windows",
        "subqueries",
        "single-rows",
        "clauses",
        "chances",
        "writes",
        "execution",
        "table-functions",
        "built-ins",
        "rewrites",
        "identities",
        "findings");
  }
}
