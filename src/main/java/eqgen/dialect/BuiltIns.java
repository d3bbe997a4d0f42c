package eqgen.dialect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.sql.Form;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How the functions in an engine's own catalog become query features: the section {@code
 * built-ins}, which docs/dialects.md explains.
 *
 * @param sql lists each signature as its name, 'scalar' or 'aggregate', its argument types with
 *     semicolons between them, and its result type
 * @param arguments by the engine's name for a type, how a value of it is made
 * @param results likewise, how a result becomes one of our kinds
 * @param words strings that functions take as a format, a field or a path
 */
public record BuiltIns(
    String sql,
    Map<Form.Role, Double> weights,
    Map<String, Conversion> arguments,
    Map<String, Conversion> results,
    List<String> words) {
  private static final String OTHER = "other";

  /** A template over {0}, which is of this kind; with no kind, a constant. */
  record Conversion(@Nullable Kind kind, String sql) {}

  static BuiltIns read(YamlNode section) {
    section.only("sql", "weight", "aggregate-weight", "arguments", "results", "words");
    if (section.isPresent() && !section.get("results").get(OTHER).isPresent()) {
      throw section.get("results").get(OTHER).problem("missing");
    }
    return new BuiltIns(
        section.get("sql").text(""),
        Map.of(
            Form.Role.SCALAR,
            section.get("weight").or("0").number(0, 1_000_000),
            Form.Role.AGGREGATE,
            section.get("aggregate-weight").or("0").number(0, 1_000_000)),
        conversions(section.get("arguments")),
        conversions(section.get("results")),
        section.get("words").texts());
  }

  private static Map<String, Conversion> conversions(YamlNode types) {
    Map<String, Conversion> all = new HashMap<>();
    types
        .entries()
        .forEach(
            (names, entry) -> {
              List<String> parts = entry.texts();
              if (parts.isEmpty() || parts.size() > 2) {
                throw entry.problem("expected [KIND, SQL], or a constant");
              }
              for (String name : Splitter.on(';').trimResults().split(names)) {
                all.put(
                    name,
                    new Conversion(
                        parts.size() == 1 ? null : entry.word(Kind.class, parts.get(0)),
                        Sequences.last(parts).replace("{T}", name)));
              }
            });
    return Map.copyOf(all);
  }

  /**
   * The forms for the rows of the catalog. Each function has the same weight, however many
   * signatures it has.
   */
  public List<Form> forms(List<List<Value>> catalog) {
    Map<Form.Role, ListMultimap<String, Form>> byName = new EnumMap<>(Form.Role.class);
    for (List<Value> row : Sequences.filter(catalog, cells -> cells.size() == 4)) {
      List<String> cells = Sequences.map(row, Value::bare);
      List<String> types = Splitter.on(';').omitEmptyStrings().splitToList(cells.get(2));
      if (!types.isEmpty() && arguments.keySet().containsAll(types)) {
        Form.Role role = cells.get(1).equals("aggregate") ? Form.Role.AGGREGATE : Form.Role.SCALAR;
        String name = cells.get(0);
        Conversion result = results.getOrDefault(cells.get(3), requireNonNull(results.get(OTHER)));
        for (List<Conversion> args : withWords(Sequences.map(types, arguments::get))) {
          byName
              .computeIfAbsent(role, key -> LinkedListMultimap.create())
              .put(name, form(name, role, args, result));
        }
      }
    }
    List<Form> forms = new ArrayList<>();
    byName.forEach(
        (role, all) -> {
          double ofFunction = requireNonNull(weights.get(role)) / all.keySet().size();
          for (Form form : all.values()) {
            forms.add(form.withWeight(ofFunction / all.get(form.name()).size()));
          }
        });
    return Sequences.filter(
        forms,
        form ->
            form.weight() > 0 && !(form.role() == Form.Role.AGGREGATE && form.args().isEmpty()));
  }

  /** The arguments as they are, and with each string among them in turn as one of the words. */
  private List<List<Conversion>> withWords(List<Conversion> args) {
    List<List<Conversion>> all = new ArrayList<>(List.of(args));
    for (int i = 0; i < args.size() && args.size() > 1 && !words.isEmpty(); i++) {
      if (args.get(i).kind() == Kind.TEXT) {
        all.add(
            Sequences.with(
                args,
                i,
                new Conversion(
                    null,
                    args.get(i).sql().replace("{0}", "{" + String.join(" | ", words) + "}"))));
      }
    }
    return all;
  }

  private static Form form(String name, Form.Role role, List<Conversion> args, Conversion result) {
    List<Kind> kinds = new ArrayList<>();
    List<String> spelled = new ArrayList<>();
    for (Conversion arg : args) {
      spelled.add(arg.sql().replace("{0}", "{" + kinds.size() + "}"));
      Optional.ofNullable(arg.kind()).ifPresent(kinds::add);
    }
    Set<Form.Flag> flags = EnumSet.of(Form.Flag.FAILS, Form.Flag.PARTIAL);
    String order = "";
    if (role == Form.Role.AGGREGATE) {
      // We cannot know whether it depends on the order of its input, so that order is fixed.
      flags.addAll(List.of(Form.Flag.PICKS, Form.Flag.PLAIN));
      order =
          IntStream.range(0, kinds.size())
              .mapToObj(i -> "coalesce({" + i + "}, {" + i + "})")
              .collect(joining(", ", " ORDER BY ", ""));
    }
    String call = name + "(" + String.join(", ", spelled) + order + ")";
    return new Form(
        name,
        role,
        result.sql().replace("{0}", call),
        kinds,
        Objects.requireNonNullElse(result.kind(), Kind.ANY),
        flags,
        1);
  }
}
