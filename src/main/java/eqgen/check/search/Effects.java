package eqgen.check.search;

import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.schema.DeclaredSchema;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.experiment.Argument;
import eqgen.input.check.ParameterBinder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Runs a side that is more than one query on the rows that are loaded: a script that writes, or a
 * query after a migration. The caller rolls back.
 */
public record Effects(
    Session session, ParameterBinder binder, DeclaredSchema schema, List<String> migration) {
  /**
   * Each row of a script's answer begins with this, or with the name of the table that holds it.
   */
  public static final String RETURNED = "(returned)";

  public Optional<Outcome.Failure> migrate(Duration timeout) {
    for (String sql : migration) {
      if (session.run(sql, timeout) instanceof Outcome.Failure failure) {
        return Optional.of(
            new Outcome.Failure(failure.errorClass(), "the migration fails: " + failure.message()));
      }
    }
    return Optional.empty();
  }

  /** The rows that the script returns, then those that it leaves in the tables. */
  Outcome ofScript(List<String> script, Map<String, Argument> arguments, Duration timeout) {
    binder.rules().resetCounters().forEach(sql -> session.run(sql, timeout));
    List<Map.Entry<String, Supplier<Outcome>>> steps = new ArrayList<>();
    script.forEach(
        sql -> steps.add(Map.entry(RETURNED, () -> binder.run(sql, arguments, timeout))));
    schema
        .tables()
        .forEach(
            table ->
                steps.add(
                    Map.entry(
                        table.name(), () -> session.run("SELECT * FROM " + table.sql(), timeout))));
    List<List<Value>> all = new ArrayList<>();
    for (Map.Entry<String, Supplier<Outcome>> step : steps) {
      Outcome outcome = step.getValue().get();
      if (!(outcome instanceof Outcome.Rows answer)) {
        return outcome;
      }
      answer
          .rows()
          .forEach(row -> all.add(Sequences.concat(List.of(new Value.Other(step.getKey())), row)));
    }
    return new Outcome.Rows(all);
  }
}
