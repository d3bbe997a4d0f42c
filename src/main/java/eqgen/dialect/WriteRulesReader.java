package eqgen.dialect;

import com.google.common.collect.Comparators;
import eqgen.core.Column;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks the {@code writes} section. */
final class WriteRulesReader {
  private static final Set<String> OF_FORMS =
      Set.of(
          "t",
          "key",
          "second",
          "columns",
          "rows",
          "excluded",
          "set",
          "qualified",
          "targets",
          "values",
          "where",
          "and",
          "condition",
          "partner",
          "on",
          "returned");
  private static final Set<String> OF_ROUTINES =
      Set.of(
          "t", "key", "parent", "c", "d", "T", "value", "p", "e", "m", "C", "D", "w1", "w2", "w3",
          "timing", "event", "image", "row", "when");

  private static final List<String> SPELLINGS =
      List.of("count", "excluded", "long-text", "scratch");

  private WriteRulesReader() {}

  static WriteRules read(YamlNode writes) {
    Map<Column.Sort, String> constraints = new EnumMap<>(Column.Sort.class);
    writes
        .get("constraints")
        .entries()
        .forEach((key, entry) -> constraints.put(entry.word(Column.Sort.class, key), entry.text()));
    constraints.values().removeIf(String::isEmpty);
    List<WriteForm> forms =
        DialectReader.each(writes.get("statements"), WriteRulesReader::forms).stream()
            .flatMap(List::stream)
            .filter(form -> form.weight() > 0)
            .toList();
    List<Routine> routines =
        Sequences.filter(
            DialectReader.each(writes.get("routines"), WriteRulesReader::routine),
            routine -> routine.weight() > 0);
    WriteRules.Spellings spellings =
        YamlBinder.bind(writes.part(SPELLINGS), WriteRules.Spellings.class);
    return YamlBinder.bind(
        writes,
        WriteRules.class,
        Map.of(
            "spellings",
            spellings,
            "constraints",
            constraints,
            "forms",
            forms,
            "routines",
            routines),
        Sequences.concat(SPELLINGS, List.of("url", "constraints", "statements", "routines"))
            .toArray(String[]::new));
  }

  /** With {@code returning}, a second form has a RETURNING clause, which an old build may lack. */
  private static List<WriteForm> forms(String name, YamlNode entry) {
    entry.only("weight", "reason", "effect", "sql", "needs", "flags", "returning");
    WriteForm.Effect effect = entry.get("effect").word(WriteForm.Effect.class);
    String sql = entry.get("sql").template(OF_FORMS);
    Writability needs =
        needs(entry, effect.resolvesConflicts() ? Writability.KEYS : Writability.UNCOUNTED);
    Writability counted = Comparators.max(needs, Writability.ROWS);
    Set<WriteForm.Flag> flags = Set.copyOf(entry.get("flags").words(WriteForm.Flag.class));
    WriteForm plain =
        new WriteForm(
            name, entry.weight(), effect, sql, sql.contains("{returned}") ? counted : needs, flags);
    return !entry.get("returning").flag()
        ? List.of(plain)
        : List.of(
            plain,
            new WriteForm(
                name + "-returning",
                entry.weight() / 2,
                effect,
                sql + " RETURNING {returned}",
                counted,
                flags));
  }

  private static Routine routine(String name, YamlNode entry) {
    entry.only("weight", "reason", "role", "sql", "later", "needs", "kinds", "except", "may-fail");
    List<String> sql = Sequences.map(entry.get("sql").items(), line -> line.template(OF_ROUTINES));
    List<String> later =
        Sequences.map(entry.get("later").items(), line -> line.template(OF_ROUTINES));
    Routine.Role role = entry.get("role").or("alone").word(Routine.Role.class);
    if (sql.isEmpty() || (role.encloses() && later.isEmpty())) {
      throw entry.get(sql.isEmpty() ? "sql" : "later").problem("missing");
    }
    return new Routine(
        name,
        entry.weight(),
        role,
        sql,
        later,
        needs(
            entry,
            Sequences.any(sql, line -> line.contains("{t}"))
                ? Writability.ALL
                : Writability.UNCOUNTED),
        new BuilderDefinition.Columns(
            BuilderDefinition.Scope.ONE,
            entry.get("kinds").words(Kind.class),
            List.of(),
            entry.get("except").texts(),
            List.of(),
            List.of(),
            1),
        entry.get("may-fail").flag());
  }

  private static Writability needs(YamlNode entry, Writability usual) {
    return entry.get("needs").isPresent() ? entry.get("needs").word(Writability.class) : usual;
  }
}
