package eqgen.dialect;

import eqgen.core.Sequences;
import eqgen.sql.Form;
import eqgen.sql.Template;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Two ways to write one expression, such as {@code ({0} BETWEEN {1} AND {2})} and {@code ({0} >=
 * {1} AND {0} <= {2})}.
 *
 * @param form the first way; if it is just {@code {0}}, any expression of that kind
 * @param equal the second, which may hold choices
 * @param ofConstants whether a form of just {@code {0}} stands for constants, or else for calls
 * @param anyValues whether it also holds for values that tie yet differ, and under any collation
 */
public record Identity(
    String name, Form form, String equal, boolean ofConstants, boolean anyValues) {
  /** Earlier releases had these, and a stored config may still give them a weight. */
  private static final Set<String> RETIRED = Set.of("first-value", "no-offset");

  public boolean isWrapper() {
    return form.sql().equals("{0}");
  }

  /** One for each of the entry's variants. */
  static List<Identity> read(String name, YamlNode entry) {
    if (RETIRED.contains(name) && !(entry.isMap() && entry.get("sql").isPresent())) {
      return List.of();
    }
    entry.only(
        "role",
        "type",
        "sql",
        "equals",
        "variants",
        "flags",
        "constants",
        "any-values",
        "weight",
        "reason");
    if (entry.get("weight").isPresent() && entry.weight() == 0) {
      return List.of();
    }
    Form.Role role =
        entry.get("role").isPresent() ? entry.get("role").word(Form.Role.class) : Form.Role.SCALAR;
    YamlNode variants = entry.get("variants");
    List<String> keys =
        variants.isMap()
            ? List.copyOf(variants.entries().keySet())
            : variants.isPresent() ? variants.texts() : List.of("");
    return Sequences.map(
        keys,
        key -> {
          UnaryOperator<String> filled =
              part ->
                  entry
                      .get(part)
                      .text()
                      .replace("{v}", key)
                      .replace("{u}", variants.isMap() ? variants.get(key).text() : key)
                      // An empty variant leaves a space too many.
                      .replace("  ", " ")
                      .replace("( ", "(");
          String sql = filled.apply("sql");
          if (Template.spellings(sql).size() > 1) {
            throw entry.get("sql").problem("it cannot hold a choice; use variants");
          }
          double weight = entry.get("weight").isPresent() ? entry.weight() / keys.size() : 0;
          Form form =
              WorkloadReader.form(
                  keys.size() > 1 ? name + "#" + (keys.indexOf(key) + 1) : name,
                  role,
                  sql,
                  weight,
                  entry);
          WorkloadReader.checkHoles(
              entry.get("equals"), filled.apply("equals").replace("{w}", ""), form);
          return new Identity(
              name,
              form,
              filled.apply("equals"),
              entry.get("constants").flag(),
              entry.get("any-values").flag());
        });
  }
}
