package eqgen.dialect;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import eqgen.core.Kind;
import eqgen.sql.Form;
import eqgen.sql.Template;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks the sections that describe queries. */
final class WorkloadReader {
  private static final Map<Form.Role, String> SECTIONS =
      Map.of(
          Form.Role.SCALAR, "functions",
          Form.Role.AGGREGATE, "aggregates",
          Form.Role.WINDOW, "windows",
          Form.Role.SUBQUERY, "subqueries",
          Form.Role.SINGLE_ROW, "single-rows");

  private WorkloadReader() {}

  static Workload read(YamlNode root) {
    boolean lenient = root.get("lenient").flag();
    List<Form> forms = new ArrayList<>();
    for (Form.Role role : Form.Role.values()) {
      forms.addAll(
          DialectReader.each(
              root.get(requireNonNull(SECTIONS.get(role))),
              (name, entry) -> form(name, role, entry, lenient)));
    }
    Map<Workload.Chance, Double> chances = new EnumMap<>(Workload.Chance.class);
    root.get("chances")
        .entries()
        .forEach((key, v) -> chances.put(v.word(Workload.Chance.class, key), v.number(0, 1)));
    return new Workload(
        forms.stream().filter(form -> form.weight() > 0).toList(),
        DialectReader.each(root.get("clauses"), WorkloadReader::clause).stream()
            .filter(clause -> clause.weight() > 0)
            .toList(),
        chances,
        lenient,
        Set.copyOf(root.get("lacks").words(Workload.Gap.class)));
  }

  private static void requireDefined(YamlNode entry) {
    if (!entry.isMap() || !entry.get("sql").isPresent()) {
      throw entry.problem("unknown query feature; a new one needs sql");
    }
  }

  private static Form form(String name, Form.Role role, YamlNode entry, boolean lenient) {
    requireDefined(entry);
    entry.only("sql", "type", "flags", "weight", "reason");
    YamlNode signature = entry.get("type");
    List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(signature.text());
    int arity = words.size() - 2;
    if (arity < 0 || !words.get(arity).equals("->")) {
      throw signature.problem("expected a signature such as: text int -> text");
    }
    boolean nests = role == Form.Role.SUBQUERY || role == Form.Role.SINGLE_ROW;
    for (String hole : Template.placeholders(entry.get("sql").text())) {
      if (hole.matches("\\d") ? Integer.parseInt(hole) >= arity : !(nests && hole.equals("q"))) {
        throw entry.get("sql").problem("unknown placeholder {" + hole + "}");
      }
    }
    Set<Form.Flag> flags = EnumSet.noneOf(Form.Flag.class);
    flags.addAll(entry.get("flags").words(Form.Flag.class));
    if (lenient && role == Form.Role.SCALAR) {
      flags.add(Form.Flag.LENIENT);
    }
    return new Form(
        name,
        role,
        entry.get("sql").text(),
        words.subList(0, arity).stream().map(word -> signature.word(Kind.class, word)).toList(),
        signature.word(Kind.class, words.get(arity + 1)),
        flags,
        entry.weight());
  }

  private static Workload.Clause clause(String name, YamlNode entry) {
    requireDefined(entry);
    entry.only("slot", "sql", "weight", "reason");
    return new Workload.Clause(
        name, entry.get("slot").word(Workload.Slot.class), entry.get("sql").text(), entry.weight());
  }
}
