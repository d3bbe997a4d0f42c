package eqgen.generator;

import eqgen.core.Column;
import eqgen.core.Fact;
import eqgen.core.Kind;
import eqgen.core.Table;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A round's tables, with what their rows make certain about each column. */
public final class Schema {
  private final List<Table> tables;
  private final Map<String, Map<String, Traits>> traits = new HashMap<>();
  private final Map<String, Traits> unqualified = new HashMap<>();

  public Schema(List<Table> tables) {
    this.tables = tables;
    for (Table table : tables) {
      Map<String, Traits> columns = new LinkedHashMap<>();
      for (int i = 0; i < table.columns().size(); i++) {
        Column column = table.columns().get(i);
        Traits always = Traits.of(column.type());
        boolean exact =
            always.exact()
                || (always.kind() != Kind.INTERVAL
                    && Fact.of(column.type(), table.values(i)).contains(Fact.EXACT));
        columns.put(
            column.name(), new Traits(always.kind(), exact, always.collated(), always.declared()));
        unqualified.merge(column.name(), always, Traits::merge);
      }
      traits.put(table.name(), columns);
    }
  }

  List<Table> tables() {
    return tables;
  }

  Map<String, Traits> columns(String table) {
    return traits.getOrDefault(table, Map.of());
  }

  /** What holds for a column of this name, whichever table it comes from. */
  Map<String, Traits> unqualified() {
    return unqualified;
  }
}
