package eqgen.check;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import eqgen.check.input.BindParameters;
import eqgen.check.input.Input;
import eqgen.check.input.InputGuard;
import eqgen.check.input.Notes;
import eqgen.check.input.Pair;
import eqgen.check.input.ParameterBinder;
import eqgen.check.input.UserQuery;
import eqgen.check.input.room.Constants;
import eqgen.check.input.room.RoomQuery;
import eqgen.check.input.room.Templates;
import eqgen.check.search.CaseGenerator;
import eqgen.check.search.CaseSearch;
import eqgen.check.search.CheckDatabase;
import eqgen.check.search.CheckSettings;
import eqgen.check.search.DistantTables;
import eqgen.check.search.SelfAgreement;
import eqgen.check.search.WitnessReduction;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.data.ColumnDomain;
import eqgen.data.RowLoader;
import eqgen.data.aim.Aim;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.SchemaReader;
import eqgen.dialect.Dialect;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.experiment.Argument;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.ArrayList;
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

  private final Dialect dialect;
  private final SchemaRules rules;
  private final CheckSettings settings;
  private final BooleanSupplier stopped;
  private final Notes notes = new Notes();
  private final List<String> definitionsRun = new ArrayList<>();

  Check(Session session, Dialect dialect, CheckSettings settings, BooleanSupplier stopped) {

    this.session = session;

    this.dialect = dialect;
    this.rules = dialect.schema();
    this.settings = settings;
    this.stopped = stopped;
  }

  CheckResult run(Pair pair, List<String> namespaces) {
    String version = version();
    execute(dialect.connector().guard().confine());
    execute(rules.query().defaults());
    InputGuard guard = new InputGuard(dialect, namespaces, notes);
    Templates templates =
        new Templates(
            Input.CONSTANTS.read(pair, Constants::of),
            Stream.of(pair.left(), pair.right()).anyMatch(RoomQuery::isOne));
    SchemaReader reader =
        Input.SCHEMA.read(pair, text -> define(guard.definitions(templates.schema(text))));
    List<List<Token>> tokens =
        SIDES.stream()
            .map(side -> side.read(pair, text -> guard.query(templates.query(text, reader::all))))
            .toList();
    DeclaredSchema read =
        Input.SCHEMA.blame(
            () -> empty(reader.namedIn(Lists.newArrayList(Iterables.concat(tokens)))));
    DeclaredSchema schema = reader.withParents(read);

    // Until the cases begin, nothing that holds the user's SQL can write.
    require(session.readOnly(true));
    Aim aim = Input.SCHEMA.blame(() -> Aim.at(tokens, schema, session, rules, dialect.literals()));
    ParameterBinder binder = new ParameterBinder(session, dialect, aim.parameters());
    List<UserQuery> queries =
        SIDES.stream()
            .map(
                side ->
                    side.blame(() -> accept(side, tokens.get(SIDES.indexOf(side)), binder, aim)))
            .toList();
    require(session.readOnly(false));
    notes.compare(queries.get(0), queries.get(1), templates.isRoom(), settings);

    RowLoader loader = new RowLoader(session, schema, rules, dialect.literals());
    try {
      CheckDatabase database =
          new CheckDatabase(session, loader, binder, queries, schema, settings, stopped);
      CaseGenerator generator =
          new CaseGenerator(
              read,
              schema,
              rules,
              aim,
              BindParameters.lists(tokens),
              DistantTables.fill(read, database, rules, aim.usual()),
              settings);
      return search(
          database,
          generator,
          aim,
          new WitnessFile(dialect, version, definitionsRun, binder),
          templates);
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
    definitionsRun.addAll(rules.load().beforeSchema());
    for (List<Token> statement : definitions) {
      definitionsRun.add(Token.join(statement));
      if (session.run(Token.join(statement), TIMEOUT) instanceof Outcome.Failure failure) {
        throw InputGuard.complaint(statement, failure.firstLine());
      }
    }
    execute(rules.load().afterSchema());
    definitionsRun.addAll(rules.load().afterSchema());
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

  private UserQuery accept(Input side, List<Token> tokens, ParameterBinder binder, Aim aim) {
    Map<String, Argument> plain = new HashMap<>();
    for (DeclaredColumn parameter : aim.parameters().columns()) {
      plain.put(
          parameter.name(),
          new Argument(
              List.of(
                  parameter.kind() == null
                      ? Value.NULL
                      : new ColumnDomain(parameter, rules).plain().get(0)),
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

  private CheckResult search(
      CheckDatabase database,
      CaseGenerator generator,
      Aim aim,
      WitnessFile file,
      Templates templates) {
    String engine = dialect.name() + " " + file.version();
    WitnessReduction reduction =
        new WitnessReduction(
            generator.changing(),
            aim.parameters(),
            database.loader().inserts().references(),
            rules);
    CaseSearch search =
        new CaseSearch(
            database, generator, new SelfAgreement(database, dialect), reduction, settings);
    Optional<String> byColumns =
        Conclusion.ofColumns(
            database.queries().get(0).columns(),
            database.queries().get(1).columns(),
            settings.matchNames());
    CaseSearch.Counts counts = search.run(byColumns.isPresent());
    Conclusion conclusion =
        Conclusion.of(search, counts, unfilled(database, generator, counts), engine, notes);
    if (conclusion.verdict() == CheckResult.Verdict.NO_DIFFERENCE) {
      generator
          .outOfReach(aim)
          .ifPresent(
              rows ->
                  notes.add(
                      "A threshold of "
                          + Words.count(rows, "row")
                          + " in the queries was never passed: no table got more rows than that."));
    }
    String message = byColumns.orElse(conclusion.message());
    CheckResult.Witness witness =
        conclusion
            .shown()
            .map(found -> search.witness(found, (seen, inserts) -> file.of(seen, inserts, message)))
            .orElse(null);
    return new CheckResult(
        conclusion.verdict(),
        message,
        engine,
        settings.seed(),
        counts.ran(),
        null,
        witness,
        notes.all(),
        templates.placed(),
        search.cases());
  }

  /** Why a table that the queries read never got a row, if there is one. */
  private static Optional<String> unfilled(
      CheckDatabase database, CaseGenerator generator, CaseSearch.Counts counts) {
    Optional<String> table =
        generator.read().stream()
            .filter(name -> !counts.filled().contains(name))
            .sorted()
            .findFirst();
    Optional<Outcome.Failure> refusal =
        table
            .flatMap(database.loader()::refusal)
            .or(
                () ->
                    database.schema().tables().stream()
                        .flatMap(any -> database.loader().refusal(any.name()).stream())
                        .findFirst());
    return table
        .filter(name -> counts.ran() > 1)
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
