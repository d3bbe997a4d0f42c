package eqgen.data.reach;

import com.google.common.collect.Streams;
import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.Query;
import eqgen.sql.Token;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The names that one SELECT or one WITH brings in, and those around it. */
record CellScope(List<Column> columns, Query.@Nullable With with, @Nullable CellScope outer) {
  static final CellScope EMPTY = new CellScope(List.of(), null, null);

  /** A column that a name can stand for, as an expression over the cells of a {@link FlatQuery}. */
  record Column(String relation, String name, Expr value) {
    boolean isIn(String qualifier) {
      return qualifier.isEmpty() || relation.equals(Token.wordOf(qualifier));
    }
  }

  CellScope inner(List<Column> own) {
    return new CellScope(own, null, this);
  }

  Optional<Expr> find(Expr.Ref ref) {
    String name = Token.wordOf(ref.column());
    return columns.stream()
        .filter(column -> column.name().equals(name) && column.isIn(ref.relation()))
        .map(Column::value)
        .findFirst()
        .or(() -> outer == null ? Optional.empty() : outer.find(ref));
  }

  static List<Expr> values(List<Column> columns) {
    return Sequences.map(columns, Column::value);
  }

  /** The columns under other names, if there is one for each. */
  static List<Column> renamed(List<Column> columns, List<String> names) {
    return names.size() != columns.size()
        ? columns
        : Streams.zip(
                columns.stream(),
                names.stream(),
                (column, name) -> new Column("", Token.wordOf(name), column.value()))
            .toList();
  }
}
