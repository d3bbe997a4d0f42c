package eqgen.input.fuzz;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.data.Dataset;
import eqgen.data.RowGenerator;
import eqgen.data.RowHints;
import eqgen.data.RowLoader;
import eqgen.data.aim.Aim;
import eqgen.data.reach.ReachingRows;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.SchemaReader;
import eqgen.dialect.Literals;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.experiment.worker.SessionJob;
import java.io.Serializable;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Has the engine execute a user's schema, fills its tables unless the file did, and reads them
 * back. It runs in a worker, since a schema too can crash an engine.
 *
 * @param rows null if the file gives them
 */
record SchemaSampler(
    List<SchemaFile.Line> steps, SchemaRules rules, Literals literals, @Nullable NewRows rows)
    implements SessionJob<SchemaSampler.Result> {
  private static final Duration TIMEOUT = Duration.ofSeconds(60);

  // These take hundreds of statements on a large schema, and a worker serves only one engine.
  private static final Map<List<SchemaFile.Line>, DeclaredSchema> SCHEMAS = new HashMap<>();
  private static final Map<List<SchemaFile.Line>, RowHints> HINTS = new HashMap<>();

  /** So many rows for each table, or more if the queries in {@code aim} need more. */
  record NewRows(long seed, int count, ReachingRows.@Nullable Request aim)
      implements Serializable {}

  /** The tables as the engine holds them. */
  record Result(List<SampledTable> tables) implements Serializable {}

  @Override
  public Result run(Session session) {
    rules.load().beforeSchema().forEach(sql -> session.run(sql, TIMEOUT));
    for (SchemaFile.Line step : steps) {
      if (session.run(step.sql(), TIMEOUT) instanceof Outcome.Failure failure) {
        String message = "line " + step.line() + ": " + failure.firstLine();
        throw failure.isFault() ? new CannotTestException(message) : new BadInputException(message);
      }
    }
    DeclaredSchema schema =
        SCHEMAS.computeIfAbsent(steps, unseen -> new SchemaReader(session, rules).all());
    if (rows != null) {
      rules.load().afterSchema().forEach(sql -> session.run(sql, TIMEOUT));
      new RowLoader(session, schema, rules, literals).load(generate(session, schema, rows));
    }
    return new Result(Sequences.map(schema.tables(), table -> SampledTable.read(session, table)));
  }

  private Dataset generate(Session session, DeclaredSchema schema, NewRows wanted) {
    Seed seed = new Seed(wanted.seed());
    RowHints hints =
        HINTS.computeIfAbsent(
            steps, unseen -> Aim.at(List.of(), schema, session, rules, literals).usual());
    if (wanted.aim() != null) {
      return new ReachingRows(session, schema, rules, literals, hints, wanted.aim())
          .rows(seed.dice(), wanted.count());
    }

    return new RowGenerator(schema, rules, hints).rows(seed, wanted.count());
  }
}
