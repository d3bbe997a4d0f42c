package eqgen.generate.weights;

import eqgen.core.Sequences;
import eqgen.dialect.Weights;
import eqgen.dialect.Workload;
import java.util.Map;

/** The weights of a round with a big table. */
public final class BigTableWeights {
  /**
   * More of the operators that work in chunks, skip blocks or spill, and less of what only the
   * planner sees.
   */
  private static final Bias CLAUSES =
      Bias.of(
          Map.of(
              Workload.Chance.WHERE,
              1.5,
              Workload.Chance.GROUP_BY,
              1.5,
              Workload.Chance.WHOLE_AGGREGATE,
              2.0,
              Workload.Chance.WINDOW,
              2.0,
              Workload.Chance.ORDER_BY,
              3.0,
              Workload.Chance.JOIN,
              0.5,
              Workload.Chance.SUBQUERY,
              0.3));

  private BigTableWeights() {}

  public static Weights of(Weights usual, int rows) {
    Workload workload = CLAUSES.applyTo(usual).workload();
    return usual
        .weighingBuilders(builder -> builder.weight() > 0 ? builder.bigWeight() : 0)
        .with(
            workload.withClauses(
                Sequences.map(workload.clauses(), clause -> deepened(clause, rows))));
  }

  /**
   * {@code OFFSET 2} may become {@code OFFSET 2500}, so that whole blocks of the table are passed
   * over.
   */
  private static Workload.Clause deepened(Workload.Clause clause, int rows) {
    return clause.slot() != Workload.Slot.LIMIT
        ? clause
        : new Workload.Clause(
            clause.name(),
            clause.slot(),
            clause
                .sql()
                .replaceFirst(
                    "OFFSET (\\{[^}]*}|\\d+)",
                    "OFFSET {$1 | " + rows / 2 + " | " + rows * 9L / 10 + "}"),
            clause.weight());
  }
}
