package eqgen.generate.write;

import eqgen.core.Column;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Writability;
import eqgen.dialect.WriteForm;
import eqgen.dialect.WriteSyntax;
import eqgen.experiment.Experiment;
import eqgen.experiment.Step;
import eqgen.sql.Operators;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Makes the steps of a history without an engine, as if no write changed a row. */
public final class GeneratedHistories {
  private static final int STEPS = 12;

  private GeneratedHistories() {}

  public static List<Step> steps(Dialect dialect, Experiment sides, Seed seed) {
    HistoryGenerator generator = new HistoryGenerator(dialect, sides, seed);
    Contents contents = new Contents(sides.data().asTables(), sides.data().asTables(), false);
    List<Step> steps = new ArrayList<>();
    while (steps.size() < STEPS) {
      generator.next(steps, contents).ifPresent(steps::add);
    }
    return steps;
  }

  /** One INSERT, which both sides make. */
  public static Step insert(Dialect dialect, Table table, Value value) {
    return insert(dialect, table, value, WriteStep.Check.OUTCOME);
  }

  /** One INSERT, whose rows the base side only works out with a SELECT. */
  public static Step predictedInsert(Dialect dialect, Table table, Value value) {
    return insert(dialect, table, value, WriteStep.Check.ROWS);
  }

  private static Step insert(Dialect dialect, Table table, Value value, WriteStep.Check check) {
    WriteForm form =
        new WriteForm(
            "insert",
            1,
            WriteForm.Effect.INSERT,
            "INSERT INTO {t} ({columns}) {rows}",
            Writability.ROWS,
            Set.of());
    Column column = table.columns().get(0);
    Write.Inserted rows =
        new Write.Inserted(
            List.of(column.name()),
            List.of(List.of(dialect.literals().literal(column.type().kind(), value))),
            null);
    return new WriteStep(
        WriteSyntax.of(dialect),
        new Write(form, table, rows, Write.Changes.NONE, List.of(), false),
        check,
        null,
        Operators.TRUE,
        false,
        true);
  }
}
