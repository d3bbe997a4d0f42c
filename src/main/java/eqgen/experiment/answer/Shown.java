package eqgen.experiment.answer;

import com.google.common.collect.Maps;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** How much of a query's rows can reach the answer. What cannot may differ from run to run. */
enum Shown {
  /** They are the answer. */
  RESULT,
  /** Another query reads them. */
  ALL_COLUMNS,
  /**
   * It reads no column in which values may tie yet differ, so it cannot tell which of them DISTINCT
   * has kept.
   */
  EXACT_COLUMNS,
  /** It reads no column, so it cannot tell which rows a LIMIT has kept either. */
  ROW_COUNT;

  /** For an arm of the query, whose rows the query itself may compare. */
  Shown ofPart() {
    return this == RESULT ? RESULT : ALL_COLUMNS;
  }

  boolean hidesTies() {
    return this == EXACT_COLUMNS || this == ROW_COUNT;
  }

  /** For a derived table of a generated query. */
  static Shown of(From.Derived derived, Query whole, TypeInference inference) {
    if (derived.query() instanceof Query.Select select
        && !select.distinct()
        && select.ordering().limit().isEmpty()) {
      return ALL_COLUMNS;
    }
    Map<String, ExprType> columns = inference.bind(derived);
    Set<String> read = new HashSet<>();
    for (Expr.Ref ref : Trees.refs(whole)) {
      read.addAll(ref.relation().equals(derived.alias()) ? Set.of(ref.column()) : Set.of());
    }
    for (From from : Trees.froms(whole)) {
      if (from instanceof From.Join join) {
        read.addAll(join.isNatural() ? columns.keySet() : join.using());
      }
    }
    Collection<ExprType> types = Maps.filterKeys(columns, read::contains).values();
    return types.isEmpty()
        ? ROW_COUNT
        : types.stream().allMatch(ExprType::exact) ? EXACT_COLUMNS : ALL_COLUMNS;
  }
}
