package eqgen.generate.query;

import eqgen.dialect.Workload.Chance;

/** Where one query spends its size. */
enum QueryStyle {
  /** Every feature has the chance that its round gives it. */
  MIXED,

  /**
   * Many clauses and nested queries, over bare columns and simple tests. A fault often needs two or
   * three clauses side by side, where any further part would keep the optimisation from applying.
   */
  CLAUSES;

  /** With more, nearly every query would have the same clauses. */
  private static final double MOST = 0.45;

  /** A chance of the round, in this style. One that is 0 stays 0. */
  double adjusted(Chance chance, double usual) {
    return this == MIXED ? usual : Math.min(usual * factor(chance), Math.max(usual, MOST));
  }

  private static double factor(Chance chance) {
    return switch (chance) {
      case DERIVED_TABLE, COMPOUND, WHOLE_AGGREGATE, UNREAD_COLUMNS, STAR, TWIN -> 3;
      case CTE, VALUES, USING, NATURAL, NESTED_JOIN, WINDOW, DISTINCT, ORDER_BY -> 1.8;
      case GROUP_BY, HAVING, UNGROUPED_HAVING, FILTER -> 1.5;
      case WHERE, JOIN -> 0.6;
      default -> 1;
    };
  }
}
