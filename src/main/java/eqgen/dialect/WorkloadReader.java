package eqgen.dialect;

import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import eqgen.core.Kind;
import eqgen.sql.Form;
import eqgen.sql.Template;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks the sections that describe queries. */
final class WorkloadReader {

  private static final Pattern NESTING = Pattern.compile("(?i)\\((SELECT|VALUES)\\b");

  private WorkloadReader() {}

  static Workload read(YamlNode root, List<Identity> identities) {
    boolean lenient = root.get("lenient").flag();
    List<Form> forms = new ArrayList<>();
    for (Form.Role role : Form.Role.values()) {
      forms.addAll(
          DialectReader.each(
              root.get(role.section()),
              (name, entry) -> {
                requireDefined(entry);
                entry.only("sql", "type", "flags", "weight", "reason");
                return form(name, role, entry.get("sql").text(), entry.weight(), entry);
              }));
    }
    identities.stream()
        .filter(identity -> !identity.isWrapper())
        .forEach(identity -> forms.add(identity.form()));
    if (lenient) {
      forms.replaceAll(
          form ->
              form.role() != Form.Role.SCALAR
                  ? form
                  : new Form(
                      form.name(),
                      form.role(),
                      form.sql(),
                      form.args(),
                      form.returns(),
                      Sets.union(form.flags(), Set.of(Form.Flag.LENIENT)),
                      form.weight()));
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

  static Form form(String name, Form.Role role, String sql, double weight, YamlNode entry) {
    YamlNode signature = entry.get("type");
    List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(signature.text());
    int arity = words.size() - 2;
    if (arity < 0 || !words.get(arity).equals("->")) {
      throw signature.problem("expected a signature such as: text int -> text");
    }
    Form form =
        new Form(
            name,
            role,
            sql,
            words.subList(0, arity).stream().map(word -> signature.word(Kind.class, word)).toList(),
            signature.word(Kind.class, words.get(arity + 1)),
            Sets.union(
                Set.copyOf(entry.get("flags").words(Form.Flag.class)),
                role == Form.Role.SCALAR && NESTING.matcher(sql).find()
                    ? Set.of(Form.Flag.NESTS)
                    : Set.of()),
            weight);
    checkHoles(entry.get("sql"), sql, form);
    return form;
  }

  static void checkHoles(YamlNode place, String template, Form form) {
    boolean nests = form.role() == Form.Role.SUBQUERY || form.role() == Form.Role.SINGLE_ROW;
    for (String hole : Template.placeholders(template)) {
      if (hole.matches("\\d")
          ? Integer.parseInt(hole) >= form.args().size()
          : !(nests && hole.equals("q"))) {
        throw place.problem("unknown placeholder {" + hole + "}");
      }
    }
  }

  private static Workload.Clause clause(String name, YamlNode entry) {
    requireDefined(entry);
    entry.only("slot", "sql", "weight", "reason");
    return new Workload.Clause(
        name, entry.get("slot").word(Workload.Slot.class), entry.get("sql").text(), entry.weight());
  }
}
