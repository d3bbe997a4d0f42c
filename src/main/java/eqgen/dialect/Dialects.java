package eqgen.dialect;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import eqgen.core.BadInputException;
import eqgen.core.Bundle;
import eqgen.core.Sequences;
import eqgen.core.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a dialect's files and lays them over what it inherits. */
public final class Dialects {
  private static final String MAIN_FILE = "dialect.yaml";
  private static final String SHELL_FILE = "shell.yaml";

  /** Files that each bring an oracle or further features. Most are laid over one in config/. */
  private static final List<String> PARTS = List.of("writes", "execution", "language", "rewrites");

  private static final int MAX_ANCESTORS = 16;

  /** The sections in which each entry is a feature. */
  static final List<String> FEATURE_SECTIONS =
      List.of(
          "types",
          "builders",
          "functions",
          "aggregates",
          "windows",
          "subqueries",
          "single-rows",
          "table-functions",
          "identities",
          "clauses",
          "chances");

  private static final Supplier<YamlNode> DEFAULTS = Suppliers.memoize(Dialects::defaults);

  private Dialects() {}

  /** Reads what all dialects share, so that a later {@link #load} need not wait for it. */
  public static void preload() {
    Objects.requireNonNull(DEFAULTS.get());
  }

  /** The names of the bundled dialects. */
  public static List<String> names() {
    try (Stream<Path> folders = Files.list(Bundle.path("dialects"))) {
      return folders.map(folder -> folder.getFileName().toString()).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Loads a bundled dialect or a folder, with the user's config file over it. */
  public static Dialect load(String nameOrFolder, @Nullable Path config) {
    return load(nameOrFolder, config, List.of(), false);
  }

  /**
   * The plug-ins' builders come before the config file, so that it can weigh them. With {@code
   * shell}, what only the engine's own shell can do is laid over the dialect.
   */
  public static Dialect load(
      String nameOrFolder,
      @Nullable Path config,
      List<eqgen.plugin.Builder> plugins,
      boolean shell) {
    Path folder = locate(nameOrFolder, Path.of(""));
    String name = folder.toAbsolutePath().normalize().getFileName().toString();
    YamlNode all = layers(folder, 0, shell);
    Map<String, eqgen.plugin.Builder> byName = new HashMap<>();
    for (eqgen.plugin.Builder plugin : plugins) {
      if (all.get("builders").get(plugin.name()).isPresent()) {
        throw new BadInputException(
            "a plug-in's builder is called " + plugin.name() + ", like another builder");
      }
      byName.put(plugin.name(), plugin);
      Map<String, ?> entry =
          Map.of(
              "weight",
              plugin.weight(name),
              "writes",
              plugin.writes(name),
              "reason",
              "its plug-in leaves it out",
              "sql",
              "");
      all =
          all.under(
              YamlNode.of(
                  "the plug-in " + plugin.name(),
                  Map.of("builders", Map.of(plugin.name(), entry))));
    }
    Inherited inherited = inheritedBy(folder);
    Set<String> added = new HashSet<>(Sets.union(byName.keySet(), inherited.features()));
    if (config != null) {
      YamlNode own = YamlNode.read(config);
      added.addAll(addedFeatures(own, all));
      all = all.under(unwritable(own)).under(own);
    }
    return DialectReader.read(
        name, all, folder.resolve("known"), byName, added, inherited.claims());
  }

  /**
   * What a dialect has only through its ancestors, or through a later release of ours.
   *
   * @param features those of the parts for which it has no file, and of which its baseline
   *     therefore says nothing
   * @param claims the identities and modes, which may be false on its engine
   */
  private record Inherited(Set<String> features, Set<String> claims) {}

  private static Inherited inheritedBy(Path folder) {
    Set<String> features = new HashSet<>();
    Set<String> claims = new HashSet<>();
    // The tests sweep a bundled dialect's parts on its own engine.
    boolean bundled = folder.startsWith(Bundle.path("dialects"));
    for (String name : bundled ? List.<String>of() : DEFAULTS.get().get("recent").texts()) {
      features.add(name);
      claims.add("identity " + name);
    }
    for (Path ancestor = parentOf(folder); ancestor != null; ancestor = parentOf(ancestor)) {
      for (String part : PARTS) {
        if (has(ancestor, part) && !(bundled && has(folder, part))) {
          for (YamlNode file : List.of(part(ancestor, part), part(Bundle.path("config"), part))) {
            features.addAll(has(folder, part) ? Set.of() : featuresIn(file));
            claims.addAll(Sets.difference(claimsIn(file), claimsIn(part(folder, part))));
          }
        }
      }
    }
    return new Inherited(features, claims);
  }

  private static @Nullable Path parentOf(Path folder) {
    YamlNode parent = YamlNode.read(folder.resolve(MAIN_FILE)).get("inherits");
    return parent.isPresent() ? locate(parent.text(), folder) : null;
  }

  private static boolean has(Path folder, String part) {
    return Files.exists(folder.resolve(part + ".yaml"));
  }

  private static YamlNode part(Path folder, String part) {
    return has(folder, part)
        ? YamlNode.read(folder.resolve(part + ".yaml"))
        : YamlNode.of(part, Map.of());
  }

  private static Set<String> featuresIn(YamlNode file) {
    Set<String> names = new HashSet<>();
    for (String section : FEATURE_SECTIONS) {
      // An entry with no SQL of its own only weighs a feature that another file defines.
      names.addAll(
          Maps.filterValues(
                  file.get(section).entries(),
                  entry -> !entry.isMap() || entry.get("sql").isPresent())
              .keySet());
    }
    List.of("statements", "routines")
        .forEach(key -> names.addAll(file.get("writes").get(key).entries().keySet()));
    file.get("switches")
        .entries()
        .values()
        .forEach(group -> names.addAll(DialectReader.namesOfSwitches(group)));
    return names;
  }

  /** By the keys that the probe gives them, such as "mode threads". */
  private static Set<String> claimsIn(YamlNode file) {
    Set<String> keys = new HashSet<>();
    file.get("identities").entries().keySet().forEach(name -> keys.add("identity " + name));
    file.get("execution").get("modes").entries().keySet().forEach(name -> keys.add("mode " + name));
    file.get("execution").entries().keySet().forEach(name -> keys.add("execution " + name));
    return keys;
  }

  /**
   * What the config adds, respells or turns on. If the engine refuses that, it is not the engine's
   * fault.
   */
  private static Set<String> addedFeatures(YamlNode config, YamlNode dialect) {
    Set<String> names = new HashSet<>();
    for (String section : FEATURE_SECTIONS) {
      config
          .get(section)
          .entries()
          .forEach(
              (name, entry) -> {
                YamlNode before = dialect.get(section).get(name);
                boolean wasOff =
                    (before.isMap() ? before.get("weight") : before).text("1").equals("0");
                if (wasOff
                    || (entry.isMap()
                        && !Set.of("weight", "reason").containsAll(entry.entries().keySet()))) {
                  names.add(name);
                }
              });
    }
    config
        .get("switches")
        .entries()
        .keySet()
        .forEach(
            group ->
                names.addAll(
                    DialectReader.namesOfSwitches(
                        dialect.under(config).get("switches").get(group))));
    return names;
  }

  private static Path locate(String nameOrFolder, Path from) {
    String name = nameOrFolder.toLowerCase(Locale.ROOT);
    if (names().contains(name)) {
      return Bundle.path("dialects/" + name);
    } else if (Files.isRegularFile(from.resolve(nameOrFolder).resolve(MAIN_FILE))) {
      return from.resolve(nameOrFolder);
    }
    throw new BadInputException(
        String.format(
            "unknown dialect '%s': expected %s, or a folder that holds %s",
            nameOrFolder, String.join(", ", names()), MAIN_FILE));
  }

  private static YamlNode layers(Path folder, int descendants, boolean shell) {
    YamlNode main = YamlNode.read(folder.resolve(MAIN_FILE));
    YamlNode parent = main.get("inherits");
    if (descendants == MAX_ANCESTORS) {
      throw parent.problem("the dialects inherit in a circle");
    }
    YamlNode all =
        parent.isPresent()
            ? inherited(
                layers(locate(parent.text(), folder), descendants + 1, shell),
                main.get("inherited-sections"))
            : DEFAULTS.get();
    List<String> parts = Sequences.filter(PARTS, part -> has(folder, part));
    for (String name : parts) {
      Path shared = Bundle.path("config").resolve(name + ".yaml");
      all =
          all.get(name).isPresent() || !Files.exists(shared)
              ? all
              : all.under(YamlNode.read(shared));
    }
    // A parent's version says nothing of the engine that inherits from it.
    all =
        all.under(YamlNode.of(folder.toString(), Map.of("baseline", Map.of("version", ""))))
            .under(main);
    for (String optional : List.of("builders.yaml", "workload.yaml", "schema.yaml", SHELL_FILE)) {
      if (Files.exists(folder.resolve(optional)) && (shell || !optional.equals(SHELL_FILE))) {
        all = all.under(YamlNode.read(folder.resolve(optional)));
      }
    }
    for (String name : parts) {
      all = all.under(YamlNode.read(folder.resolve(name + ".yaml")));
    }
    return all;
  }

  /** A builder that a config file spells anew takes writes only if that file says so. */
  private static YamlNode unwritable(YamlNode config) {
    Map<String, Object> builders = new HashMap<>();
    config
        .get("builders")
        .entries()
        .forEach(
            (name, entry) -> {
              if (entry.isMap()
                  && (entry.get("sql").isPresent() || entry.get("variants").isPresent())) {
                builders.put(name, Map.of("writes", Words.of(Writability.NONE)));
              }
            });
    return YamlNode.of("the config", Map.of("builders", builders));
  }

  /** All of the parent's settings, or the named sections of them over the defaults. */
  private static YamlNode inherited(YamlNode parent, YamlNode sections) {
    return sections.isPresent() ? DEFAULTS.get().under(parent.pick(sections)) : parent;
  }

  private static YamlNode defaults() {
    return YamlNode.read(Bundle.path("config/defaults.yaml"))
        .under(YamlNode.read(Bundle.path("config/builders.yaml")))
        .under(YamlNode.read(Bundle.path("config/workload.yaml")))
        .under(YamlNode.read(Bundle.path("config/schema.yaml")))
        .under(YamlNode.read(Bundle.path("config/mutation.yaml")));
  }
}
