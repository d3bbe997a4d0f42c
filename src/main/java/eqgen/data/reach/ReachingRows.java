package eqgen.data.reach;

import eqgen.core.CannotTestException;
import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.data.RowGenerator;
import eqgen.data.RowHints;
import eqgen.data.RowLoader;
import eqgen.data.RowStyle;
import eqgen.data.schema.DeclaredSchema;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.Literals;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Query;
import eqgen.sql.Token;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes one small dataset on which several queries are informative, which means that each answers
 * otherwise than on empty tables. For each query in turn it adds rows that are built to meet the
 * query's joins and filters. The engine confirms that they do, and that they spoil no earlier
 * query. Random rows come last.
 */
public final class ReachingRows {
  /** Counted in attempts rather than seconds, so that a seed gives the same rows anywhere. */
  private static final int ATTEMPTS = 12;

  private static final int PADDING_ATTEMPTS = 3;
  private static final int MAX_ROWS = 30;

  private final Session session;
  private final DeclaredSchema schema;
  private final SchemaRules rules;
  private final Request request;
  private final RowLoader loader;
  private final CellSolver solver;
  private final RowGenerator generator;

  /**
   * What to aim at, and how.
   *
   * @param queries each must have passed the guards for a user's SQL
   * @param rows how many rows each table must have; null if that is for us to choose
   * @param confirm false to take the first rows that are built for each query on trust, and never
   *     run the query
   * @param commit whether a transaction that has inserted rows could not be made read-only
   * @param varying the words for the clock, chance and the like
   */
  public record Request(
      List<String> queries,
      @Nullable Integer rows,
      boolean confirm,
      boolean commit,
      Duration timeout,
      Pattern varying)
      implements Serializable {
    public Request unconfirmed() {
      return new Request(queries, rows, false, commit, timeout, varying);
    }
  }

  private record AimedQuery(String sql, List<List<Value>> onEmptyTables) {}

  /** The tables must be empty, and are left so. {@code checks} come from aiming at no query. */
  public ReachingRows(
      Session session,
      DeclaredSchema schema,
      SchemaRules rules,
      Literals literals,
      RowHints checks,
      Request request) {
    this.session = session;
    this.schema = schema;
    this.rules = rules;
    this.request = request;
    loader = new RowLoader(session, schema, rules, literals);

    solver = new CellSolver(session, rules, literals, checks);
    generator = new RowGenerator(schema, rules, checks);
  }

  /**
   * The rows built for the queries, with random rows added to each table that has fewer than {@code
   * count}.
   *
   * @throws CannotTestException if a query timed out or made the engine fail
   */
  public Dataset rows(Dice dice, int count) {
    Dataset found = Dataset.EMPTY;
    List<AimedQuery> met = new ArrayList<>();
    for (String sql : Sequences.filter(request.queries(), this::dependsOnRowsAlone)) {
      Optional<List<List<Value>>> empty = request.confirm() ? answer(sql) : Optional.of(List.of());
      if (empty.isPresent()) {
        met.add(0, new AimedQuery(sql, empty.get()));
        Optional<Dataset> more = withRowsFor(found, met, dice);
        found = more.orElse(found);
        if (more.isEmpty()) {
          met.remove(0);
        }
      }
    }
    return padded(found, met, dice, count);
  }

  /** Rows that were aimed with the help of the clock could not be made again from their seed. */
  private boolean dependsOnRowsAlone(String sql) {
    List<String> words = Sequences.map(Lexer.code(sql), Token::word);
    return words.stream()
        .filter(word -> request.varying().matcher(word).matches())
        .allMatch(
            word ->
                Collections.indexOfSubList(words, List.of(word, ".")) >= 0
                    || Sequences.any(
                        schema.tables(),
                        table -> table.name().equalsIgnoreCase(word) || table.indexOf(word) >= 0));
  }

  /**
   * A random row can empty a result again, as under NOT EXISTS, so later attempts fill fewer
   * tables.
   */
  private Dataset padded(Dataset built, List<AimedQuery> met, Dice dice, int count) {
    RowGenerator near = new RowGenerator(schema, rules, solver.hints());
    for (int attempt = 0; ; attempt++) {
      double share = request.rows() != null ? 1 : 1 - (double) attempt / PADDING_ATTEMPTS;
      Dataset rows =
          near.extended(
              built, List.of(), dice, RowStyle.any(dice), table -> dice.chance(share) ? count : 0);
      if (attempt == PADDING_ATTEMPTS || met.isEmpty() || confirmed(rows, met).isPresent()) {
        return rows;
      }
    }
  }

  /** The earlier rows and those built for the first query. */
  private Optional<Dataset> withRowsFor(Dataset earlier, List<AimedQuery> targets, Dice dice) {
    Query query = Parser.query(targets.get(0).sql());
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {

      Dataset rows =
          generator.extended(
              earlier,
              readOnly(() -> solver.solve(query, schema, earlier, dice)),
              dice,
              RowStyle.PASSING,
              table -> 0);
      if (rows.tables().values().stream()
          .allMatch(
              table -> table.size() <= Objects.requireNonNullElse(request.rows(), MAX_ROWS))) {
        Optional<Dataset> confirmed = confirmed(rows, targets);
        if (confirmed.isPresent()) {
          return confirmed;
        }
      }
    }
    return Optional.empty();
  }

  /** Those of the rows that the engine takes, if every target is informative on them. */
  private Optional<Dataset> confirmed(Dataset rows, List<AimedQuery> targets) {
    if (!request.confirm()) {
      return Optional.of(rows);
    }
    Dataset loaded = loader.load(rows);
    if (request.commit()) {
      loader.commit();
    }
    boolean informative =
        Sequences.all(
            targets,
            target ->
                answer(target.sql())
                    .filter(answer -> !answer.equals(target.onEmptyTables()))
                    .isPresent());
    if (request.commit()) {
      loader.deleteAll();
    }
    loader.clear();
    return informative ? Optional.of(loaded) : Optional.empty();
  }

  /** Empty if the query fails in an ordinary way, as with a division by zero. */
  private Optional<List<List<Value>>> answer(String sql) {
    Outcome outcome = readOnly(() -> session.run(sql, request.timeout()));
    if (outcome instanceof Outcome.Failure failure
        && (failure.isFault() || failure.is(ErrorClass.TIMEOUT))) {
      throw new CannotTestException(failure.firstLine());
    }
    return outcome instanceof Outcome.Rows rows ? Optional.of(rows.rows()) : Optional.empty();
  }

  private <T> T readOnly(Supplier<T> work) {
    if (session.readOnly(true) instanceof Outcome.Failure failure) {
      throw new CannotTestException("cannot make the session read-only: " + failure.firstLine());
    }
    T result = work.get();
    session.readOnly(false);
    return result;
  }
}
