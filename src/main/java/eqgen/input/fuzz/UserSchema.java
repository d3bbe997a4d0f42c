package eqgen.input.fuzz;

import static java.util.stream.Collectors.joining;

import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Seed;
import eqgen.core.Words;
import eqgen.data.reach.ReachingRows;
import eqgen.dialect.Dialect;
import eqgen.experiment.worker.WorkerClient;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The user's own tables, as plain tables with their declared types and rows that fit them. */
public final class UserSchema {
  /** How many of a corpus's queries one round's rows are aimed at. */
  public static final int AIMED_QUERIES = 6;

  private static final List<Integer> ROW_COUNTS = List.of(2, 4, 6, 8, 8, 8, 10, 12);

  private final Path file;
  private final SchemaFile contents;
  private @Nullable RoundTables given;

  public UserSchema(Path file, SchemaFile contents) {
    this.file = file;
    this.contents = contents;
  }

  public String describe() {
    return "the tables of "
        + file
        + (contents.hasRows() ? ", with its rows; " : ", with new rows each round; ")
        + Words.count(contents.skipped(), "statement")
        + " skipped, never run"
        + contents.skippedParts().stream()
            .map(part -> "; left out " + part.place() + " (" + part.reason() + ")")
            .collect(joining());
  }

  /**
   * A round's tables. New rows are aimed at the {@code queries}; {@code rows} is how many each
   * table gets, if the user chose a number.
   */
  public RoundTables data(
      Dialect dialect,
      Seed seed,
      @Nullable Integer rows,
      List<String> queries,
      WorkerClient worker) {
    if (contents.hasRows()) {
      synchronized (this) {
        if (given == null) {
          given = tables(dialect, null, worker);
        }
        return given;
      }
    }
    int count = rows == null ? seed.split("count").dice().pick(ROW_COUNTS) : rows;
    ReachingRows.Request aim =
        new ReachingRows.Request(
            seed.split("order").dice().shuffled(queries),
            rows,
            true,
            dialect.connector().server() != null,
            dialect.limits().timeout(),
            dialect.unstable().varying());
    for (ReachingRows.Request request :
        queries.isEmpty() ? List.<ReachingRows.Request>of() : List.of(aim, aim.unconfirmed())) {
      try {
        return tables(dialect, new SchemaSampler.NewRows(seed.value(), count, request), worker);
      } catch (CannotTestException | BadInputException crashOrHang) {
        // It is for the round to report that, so it gets rows that are made with less of its SQL:
        // first the same rows without running the queries, and then rows aimed at nothing.
      }
    }
    return tables(dialect, new SchemaSampler.NewRows(seed.value(), count, null), worker);
  }

  private RoundTables tables(
      Dialect dialect, SchemaSampler.@Nullable NewRows rows, WorkerClient worker) {
    try {
      SchemaSampler sampler =
          new SchemaSampler(contents.steps(), dialect.schema(), dialect.literals(), rows);
      return new RoundTables(
          contents.definitions(),
          worker.perform(sampler, SchemaSampler.Result.class).tables().stream()
              .map(filled -> filled.asTable(dialect))
              .toList());
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage());
    }
  }
}
