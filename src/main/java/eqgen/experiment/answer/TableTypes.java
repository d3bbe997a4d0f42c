package eqgen.experiment.answer;

import eqgen.core.Column;
import eqgen.core.Fact;
import eqgen.core.Kind;
import eqgen.core.Table;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A round's tables, with what their rows make certain about each column. */
public final class TableTypes {
  private final List<Table> tables;
  private final Map<String, Map<String, ExprType>> traits = new HashMap<>();
  private final Map<String, ExprType> unqualified = new HashMap<>();

  public TableTypes(List<Table> tables) {
    this.tables = tables;
    for (Table table : tables) {
      Map<String, ExprType> columns = new LinkedHashMap<>();
      for (int i = 0; i < table.columns().size(); i++) {
        Column column = table.columns().get(i);
        ExprType always = ExprType.of(column.type());
        boolean exact =
            always.exact()
                || (always.kind() != Kind.INTERVAL
                    && Fact.of(column.type(), table.values(i)).contains(Fact.EXACT));
        columns.put(
            column.name(),
            new ExprType(always.kind(), exact, always.collated(), always.declared()));
        unqualified.merge(column.name(), always, ExprType::merge);
      }
      traits.put(table.name(), columns);
    }
  }

  List<Table> tables() {
    return tables;
  }

  Map<String, ExprType> columns(String table) {
    return traits.getOrDefault(table, Map.of());
  }

  /** What holds for a column of this name, whichever table it comes from. */
  Map<String, ExprType> unqualified() {
    return unqualified;
  }
}
