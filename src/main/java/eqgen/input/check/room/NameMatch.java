package eqgen.input.check.room;

import com.google.common.collect.Lists;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The tables or columns that a constant's own name points to, such as Employee.MANAGER_ID. */
final class NameMatch {
  private static final Set<String> HOUSEKEEPING = Set.of("android_metadata", "room_master_table");
  private static final Pattern TABLE_WORDS =
      Pattern.compile("^(table|tbl|view)(_name)?(_|$)|_(table|view)(_name)?$");
  private static final Pattern COLUMN_WORDS =
      Pattern.compile("^(column_name|column|col|field|key)_|_(column_name|column|col|field)$");
  private static final Pattern CLASS_WORDS =
      Pattern.compile("_(entity|entry|table|model|contract|columns|dao|db)$");

  private NameMatch() {}

  /** {@code sql} is the name as a statement should spell it. */
  record Name(String name, String sql) {}

  static Set<Name> candidates(Reference reference, DeclaredSchema schema) {
    String name = snake(reference.name());
    List<String> path = reference.path();
    boolean namesTable = TABLE_WORDS.matcher(name).find();
    // A lower-case $name is a variable, and text within single quotes is a value.
    if (reference.quote() == '\''
        || (path.size() == 1
            && !namesTable
            && !reference.name().equals(reference.name().toUpperCase(Locale.ROOT)))) {
      return Set.of();
    }
    List<DeclaredTable> all =
        schema.relations().stream().filter(table -> !HOUSEKEEPING.contains(table.name())).toList();
    List<DeclaredTable> owners =
        Lists.reverse(path.subList(0, path.size() - 1)).stream()
            .map(NameMatch::snake)
            .flatMap(owner -> Stream.of(owner, CLASS_WORDS.matcher(owner).replaceFirst("")))
            .map(owner -> called(all, owner))
            .filter(tables -> !tables.isEmpty())
            .findFirst()
            .orElse(List.of());
    Set<Name> names = new LinkedHashSet<>();
    String subject = TABLE_WORDS.matcher(name).replaceFirst("");
    List<DeclaredTable> tables =
        namesTable && subject.isEmpty()
            ? (path.size() == 1 ? all : owners)
            : namesTable || owners.isEmpty() ? called(all, subject) : List.of();
    tables.forEach(table -> names.add(new Name(table.name(), table.sql())));
    Set<String> columns =
        new HashSet<>(
            List.of(squeezed(name), squeezed(COLUMN_WORDS.matcher(name).replaceFirst(""))));
    for (DeclaredTable table :
        namesTable && !names.isEmpty()
            ? List.<DeclaredTable>of()
            : owners.isEmpty() ? all : owners) {
      table.columns().stream()
          .filter(column -> columns.contains(squeezed(column.name())))
          .forEach(column -> names.add(new Name(column.name(), column.sql())));
    }
    return names;
  }

  private static List<DeclaredTable> called(List<DeclaredTable> tables, String name) {
    String singular = squeezed(name);
    List<String> forms =
        List.of(singular, singular + "s", singular + "es", singular.replaceFirst("y$", "ies"));
    return tables.stream()
        .filter(
            table ->
                forms.contains(squeezed(table.name()))
                    || forms.contains(
                        squeezed(CLASS_WORDS.matcher(snake(table.name())).replaceFirst(""))))
        .toList();
  }

  private static String snake(String name) {
    return name.replaceAll("(\\p{Ll})(\\p{Lu})", "$1_$2").toLowerCase(Locale.ROOT);
  }

  private static String squeezed(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[_ ]", "");
  }
}
