package eqgen.input.fuzz;

import eqgen.core.Sequences;
import eqgen.data.schema.SchemaReader;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.experiment.worker.SessionJob;
import eqgen.sql.Token;
import java.io.Serializable;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Runs the set-up of a test file in a scratch database, and reads back the tables that are {@code
 * named}. A statement that fails is passed over, since it may need one that was never sent.
 *
 * @param confine statements after which the session can reach no file
 */
record TestSampler(
    List<SchemaFile.Line> steps, Set<String> named, SchemaRules rules, List<String> confine)
    implements SessionJob<TestSampler.Result> {
  private static final Duration TIMEOUT = Duration.ofSeconds(2);

  /** The tables, and the statements that failed. */
  record Result(List<SampledTable> tables, Set<String> refused) implements Serializable {}

  @Override
  public Result run(Session session) {
    Set<String> refused = new HashSet<>();
    Sequences.concat(confine, rules.load().beforeSchema())
        .forEach(sql -> session.run(sql, TIMEOUT));
    for (SchemaFile.Line step : steps) {
      Outcome outcome = session.run(step.sql(), TIMEOUT);
      if (outcome.isFault() || outcome.is(ErrorClass.TIMEOUT)) {
        return new Result(List.of(), refused);
      } else if (outcome instanceof Outcome.Failure) {
        refused.add(step.sql());
      }
    }
    List<Token> names =
        named.stream().sorted().map(name -> new Token(Token.Type.WORD, name, 0, true)).toList();
    return new Result(
        Sequences.map(
            new SchemaReader(session, rules).namedIn(names).tables(),
            table -> SampledTable.read(session, table)),
        refused);
  }
}
