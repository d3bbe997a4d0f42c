package eqgen.check;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import eqgen.check.room.Constants;
import eqgen.check.room.RoomQuery;
import eqgen.check.room.Templates;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Queries;
import eqgen.engine.Session;
import eqgen.schema.DeclaredColumn;
import eqgen.schema.DeclaredSchema;
import eqgen.schema.DeclaredTable;
import eqgen.schema.Domain;
import eqgen.schema.Loader;
import eqgen.schema.SchemaReader;
import eqgen.schema.aim.Aim;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** One check, from the user's texts to the result. */
final class Check {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);
  private static final List<Input> SIDES = List.of(Input.LEFT, Input.RIGHT);

  private final Session session;
  private final Queries prepared;
  private final Dialect dialect;
  private final SchemaRules rules;
  private final Settings settings;
  private final BooleanSupplier stopped;
  private final Notes notes = new Notes();

  Check(
      Session session,
      Queries prepared,
      Dialect dialect,
      Settings settings,
      BooleanSupplier stopped) {
    this.session = session;
    this.prepared = prepared;
    this.dialect = dialect;
    this.rules = dialect.schema();
    this.settings = settings;
    this.stopped = stopped;
  }

  Result run(Pair pair, List<String> namespaces) {
    String engine = dialect.name() + " " + version();
    execute(dialect.connector().guard().confine());
    execute(rules.query().defaults());
    Gate gate = new Gate(dialect, namespaces, notes);
    Templates templates =
        new Templates(
            Input.CONSTANTS.read(pair, Constants::of),
            Stream.of(pair.left(), pair.right()).anyMatch(RoomQuery::isOne));
    SchemaReader reader =
        Input.SCHEMA.read(pair, text -> define(gate.definitions(templates.schema(text))));
    List<List<Token>> tokens =
        SIDES.stream()
            .map(side -> side.read(pair, text -> gate.query(templates.query(text, reader::all))))
            .toList();
    DeclaredSchema read =
        Input.SCHEMA.blame(
            () -> empty(reader.namedIn(Lists.newArrayList(Iterables.concat(tokens)))));
    DeclaredSchema schema = reader.withParents(read);

    // Until the cases begin, nothing that holds the user's SQL can write.
    require(session.readOnly(true));
    Aim aim = Input.SCHEMA.blame(() -> Aim.at(tokens, schema, session, rules, dialect.literals()));
    Binder binder = new Binder(session, prepared, dialect, aim.parameters());
    List<UserQuery> queries =
        SIDES.stream()
            .map(
                side ->
                    side.blame(() -> accept(side, tokens.get(SIDES.indexOf(side)), binder, aim)))
            .toList();
    require(session.readOnly(false));
    notes.compare(queries.get(0), queries.get(1), templates.isRoom(), settings);

    Loader loader = new Loader(session, schema, rules, dialect.literals());
    try {
      Stage stage = new Stage(session, loader, binder, queries, schema, settings, stopped);
      Trials trials =
          new Trials(
              read,
              schema,
              rules,
              aim,
              Parameters.lists(tokens),
              Backdrop.fill(read, stage, rules, aim.usual()),
              settings);
      return search(stage, trials, aim, engine, templates);
    } finally {
      loader.clear();
    }
  }

  private String version() {
    Value version = require(session.run(dialect.connector().version(), TIMEOUT)).get(0).get(0);
    return Value.bare(version);
  }

  private void execute(List<String> statements) {
    statements.forEach(sql -> require(session.run(sql, TIMEOUT)));
  }

  private SchemaReader define(List<List<Token>> definitions) {
    execute(rules.load().beforeSchema());
    for (List<Token> statement : definitions) {
      if (session.run(Token.join(statement), TIMEOUT) instanceof Outcome.Failure failure) {
        throw Gate.complaint(statement, failure.firstLine());
      }
    }
    execute(rules.load().afterSchema());
    return new SchemaReader(session, rules);
  }

  private DeclaredSchema empty(DeclaredSchema read) {
    for (DeclaredTable table : read.tables()) {
      if (session.run("SELECT 1 FROM " + table.sql() + " LIMIT 1", TIMEOUT)
              instanceof Outcome.Rows rows
          && !rows.rows().isEmpty()) {
        throw new BadInputException(
            "a schema holds definitions only, and this one puts rows into " + table.name());
      }
    }
    return read;
  }

  private UserQuery accept(Input side, List<Token> tokens, Binder binder, Aim aim) {
    Map<String, Argument> plain = new HashMap<>();
    for (DeclaredColumn parameter : aim.parameters().columns()) {
      plain.put(
          parameter.name(),
          new Argument(
              List.of(
                  parameter.kind() == null
                      ? Value.NULL
                      : new Domain(parameter, rules).plain().get(0)),
              false));
    }
    UserQuery query = UserQuery.accept(side, tokens, binder, plain);
    for (String name : query.namesReadAsStrings(rules.query().strictQuote(), binder, plain)) {
      notes.add(
          "In "
              + side.label()
              + ", "
              + name
              + " names no column, so the engine read it as a string.");
    }
    return query;
  }

  private Result search(Stage stage, Trials trials, Aim aim, String engine, Templates templates) {
    Reduction reduction =
        new Reduction(
            trials.changing(), aim.parameters(), stage.loader().inserts().references(), rules);
    Search search = new Search(stage, trials, new Steadiness(stage, dialect), reduction, settings);
    Optional<String> byColumns =
        Conclusion.ofColumns(
            stage.queries().get(0).columns(),
            stage.queries().get(1).columns(),
            settings.matchNames());
    Search.Tally tally = search.run(byColumns.isPresent());
    Conclusion conclusion =
        Conclusion.of(search, tally, unfilled(stage, trials, tally), engine, notes);
    if (conclusion.verdict() == Result.Verdict.NO_DIFFERENCE) {
      trials
          .outOfReach(aim)
          .ifPresent(
              rows ->
                  notes.add(
                      "A threshold of "
                          + Words.count(rows, "row")
                          + " in the queries was never passed: no table got more rows than that."));
    }
    Result.Witness witness = conclusion.shown().map(search::witness).orElse(null);
    return new Result(
        conclusion.verdict(),
        byColumns.orElse(conclusion.message()),
        engine,
        settings.seed(),
        tally.ran(),
        null,
        witness,
        notes.all(),
        templates.placed(),
        search.cases());
  }

  /** Why a table that the queries read never got a row, if there is one. */
  private static Optional<String> unfilled(Stage stage, Trials trials, Search.Tally tally) {
    Optional<String> table =
        trials.read().stream().filter(name -> !tally.filled().contains(name)).sorted().findFirst();
    Optional<Outcome.Failure> refusal =
        table
            .flatMap(stage.loader()::refusal)
            .or(
                () ->
                    stage.schema().tables().stream()
                        .flatMap(any -> stage.loader().refusal(any.name()).stream())
                        .findFirst());
    return table
        .filter(name -> tally.ran() > 1)
        .map(
            name ->
                "No row could be put into "
                    + name
                    + refusal
                        .map(failure -> ": " + failure.firstLine())
                        .orElse(": a key of it points at a table that is missing or takes none."));
  }

  private static List<List<Value>> require(Outcome outcome) {
    if (outcome instanceof Outcome.Failure failure) {
      throw new CannotTestException("cannot set the engine up: " + failure.firstLine());
    }
    return ((Outcome.Rows) outcome).rows();
  }
}
