package eqgen.experiment.answer;

import eqgen.core.Column;
import eqgen.core.Fact;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.experiment.Experiment;
import eqgen.sql.NameResolver;
import eqgen.sql.Query;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A round's tables, with what their rows make certain about each column. */
public final class TableTypes {
  /** Sums of integers this small are exact even in floating point. */
  private static final int EXACT_BITS = 40;

  private final List<Table> tables;
  private final Map<String, Map<String, ExprType>> types = new HashMap<>();
  private final Map<String, ExprType> unqualified = new HashMap<>();

  public TableTypes(List<Table> tables) {
    this(tables, true);
  }

  /** For tables that are written to, of whose rows nothing is certain. */
  public static TableTypes ofAnyRows(List<Table> tables) {
    return new TableTypes(tables, false);
  }

  /** What holds for the tables when the experiment's last step runs. */
  public static TableTypes of(Experiment experiment) {
    return new TableTypes(experiment.data().asTables(), !experiment.changes());
  }

  private TableTypes(List<Table> tables, boolean rowsStay) {
    this.tables = tables;
    for (Table table : tables) {
      Map<String, ExprType> columns = new LinkedHashMap<>();
      for (int i = 0; i < table.columns().size(); i++) {
        Column column = table.columns().get(i);
        ExprType always = ExprType.of(column.type());
        boolean exact =
            always.exact()
                || (rowsStay
                    && always.kind() != Kind.INTERVAL
                    && table.facts(i).contains(Fact.EXACT));
        columns.put(
            column.name(),
            new ExprType(
                always.kind(),
                exact,
                always.collated(),
                always.declared(),
                rowsStay
                    && !table.isComputed()
                    && Sequences.all(table.values(i), TableTypes::addsExactly)));
        unqualified.merge(column.name(), always, ExprType::merge);
      }
      types.put(table.name(), columns);
    }
  }

  public List<Table> tables() {
    return tables;
  }

  Map<String, ExprType> columns(String table) {
    return types.getOrDefault(table, Map.of());
  }

  /** What holds for a column of this name, whichever table it comes from. */
  Map<String, ExprType> unqualified() {
    return unqualified;
  }

  private static boolean addsExactly(Value value) {
    return value instanceof Value.Null
        || value instanceof Value.Bool
        || value instanceof Value.Decimal
        || (value instanceof Value.Int whole && whole.value().bitLength() < EXACT_BITS);
  }

  /** A parsed query with its names resolved against these tables. */
  public Query resolve(Query parsed, Dialect.Unstable unstable) {
    return NameResolver.resolve(
        parsed,
        Sequences.map(
            tables,
            table ->
                new NameResolver.Relation(
                    table.name(), Sequences.map(table.columns(), Column::name))),
        unstable::isAggregate);
  }

  Set<String> names() {
    return types.keySet();
  }
}
