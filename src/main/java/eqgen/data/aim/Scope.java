package eqgen.data.aim;

import eqgen.data.schema.DeclaredTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tables that one SELECT reads, by the names that it gives them. */
final class Scope {
  private final @Nullable Scope outer;
  private final List<Map.Entry<String, DeclaredTable>> tables = new ArrayList<>();

  Scope(@Nullable Scope outer) {
    this.outer = outer;
  }

  void add(String name, DeclaredTable table) {
    tables.add(Map.entry(name.toLowerCase(Locale.ROOT), table));
  }

  List<DeclaredTable> tables() {
    return tables.stream().map(Map.Entry::getValue).toList();
  }

  /** The nearest table that has the column and, unless the qualifier is empty, goes by it. */
  Optional<DeclaredTable> owner(String qualifier, String column) {
    for (Map.Entry<String, DeclaredTable> entry : tables) {
      if ((qualifier.isEmpty() || qualifier.equals(entry.getKey()))
          && entry.getValue().indexOf(column) >= 0) {
        return Optional.of(entry.getValue());
      }
    }
    return outer == null ? Optional.empty() : outer.owner(qualifier, column);
  }
}
