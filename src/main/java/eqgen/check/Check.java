package eqgen.check;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import eqgen.check.search.CaseGenerator;
import eqgen.check.search.CaseSearch;
import eqgen.check.search.CheckDatabase;
import eqgen.check.search.CheckResult;
import eqgen.check.search.Coverage;
import eqgen.check.search.DistantTables;
import eqgen.check.search.Effects;
import eqgen.check.search.PortedSide;
import eqgen.check.search.SelfAgreement;
import eqgen.check.search.WitnessReduction;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dataset;
import eqgen.data.RowLoader;
import eqgen.data.aim.Aim;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.dialect.SchemaRules;
import eqgen.experiment.Argument;
import eqgen.experiment.Comparison;
import eqgen.input.check.BindParameters;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Input;
import eqgen.input.check.Notes;
import eqgen.input.check.Pair;
import eqgen.input.check.ParameterBinder;
import eqgen.input.check.UserQuery;
import eqgen.input.check.WriteAsQuery;
import eqgen.input.check.room.Constants;
import eqgen.input.check.room.RoomQuery;
import eqgen.input.check.room.Templates;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One check, from the user's texts to the result. */
final class Check {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);
  private static final List<Input> SIDES = List.of(Input.LEFT, Input.RIGHT);

  private final Pair pair;
  private final CheckSettings settings;
  private final BooleanSupplier stopped;
  private final IntConsumer progress;
  private final Notes notes = new Notes();
  private final Templates templates;
  private final PreparedEngine left;
  private final PreparedEngine right;
  private final SchemaRules rules;
  private final boolean writes;

  /** The right query runs on the {@code second} engine, if there is one. */
  Check(
      Checker.Opened first,
      Checker.@Nullable Opened second,
      Pair pair,
      CheckSettings settings,
      BooleanSupplier stopped,
      IntConsumer progress) {
    this.pair = pair;
    this.settings = settings;
    this.stopped = stopped;
    this.progress = progress;
    this.rules = first.dialect().schema();
    this.writes = settings.terms().writes();
    templates =
        new Templates(
            Input.CONSTANTS.read(pair, Constants::of),
            Stream.of(pair.left(), pair.right()).anyMatch(RoomQuery::isOne));
    left = new PreparedEngine(first, pair, Input.SCHEMA, templates, settings.terms(), notes);
    right =
        second == null
            ? left
            : new PreparedEngine(
                second, pair, Input.RIGHT_SCHEMA, templates, CheckSettings.Terms.USUAL, notes);
  }

  private PreparedEngine engineOf(Input side) {
    return side == Input.LEFT ? left : right;
  }

  CheckResult run() {
    List<List<List<Token>>> statements = Sequences.map(SIDES, this::statementsOf);
    List<List<Token>> migration = Input.MIGRATION.read(pair, left.guard::migration);
    List<List<List<Token>>> reads =
        Sequences.map(statements, script -> Sequences.map(script, WriteAsQuery::of));
    List<List<Token>> all = Sequences.concat(statements.get(0), statements.get(1));
    List<Token> tokens = ImmutableList.copyOf(Iterables.concat(Iterables.concat(all, migration)));
    DeclaredSchema read = left.tablesOf(tokens, writes);
    DeclaredSchema schema = left.reader.withParents(read);
    Map<String, String> types = new HashMap<>();
    all.forEach(
        statement ->
            ParameterBinder.typesOf(statement, left.session, rules).forEach(types::putIfAbsent));

    // Until the cases begin, nothing that holds the user's SQL can write.
    left.readOnly(true);
    Aim aim = aim(reads, migration, schema, types);
    ParameterBinder binder = new ParameterBinder(left.session, left.dialect, aim.parameters());
    left.readOnly(!writes && migration.isEmpty());
    Effects effects =
        new Effects(left.session, binder, schema, Sequences.map(migration, Token::join));
    RowLoader loader = new RowLoader(left.session, schema, rules, left.dialect.literals());
    ParameterBinder rightBinder =
        right.equals(left)
            ? binder
            : new ParameterBinder(right.session, right.dialect, aim.parameters().untyped());
    UserQuery first = accept(Input.LEFT, statements.get(0), binder, aim);
    migrateEmptyTables(effects, loader);
    List<UserQuery> queries =
        List.of(first, accept(Input.RIGHT, statements.get(1), rightBinder, aim));
    loader.clear();
    left.readOnly(false);
    notes.compare(queries.get(0), queries.get(1), templates.isRoom(), settings);

    PortedSide port =
        right.equals(left) ? null : port(schema, statements.get(1).get(0), rightBinder);
    try {
      Comparison.Policy policy =
          port != null || rules.values().booleansAreNumbers()
              ? Comparison.Policy.BY_VALUE
              : Comparison.Policy.BY_KIND;
      CheckDatabase database =
          new CheckDatabase(effects, loader, queries, port, policy, settings, stopped);
      CaseGenerator generator =
          new CaseGenerator(
              read,
              schema,
              rules,
              aim,
              BindParameters.lists(all),
              DistantTables.fill(read, database, rules, aim.usual()),
              settings);
      return search(
          database,
          generator,
          aim,
          new Coverage(database, reads),
          new WitnessFile(left.dialect, left.version, left.statements(), effects, queries, policy));
    } finally {
      loader.clear();
      Optional.ofNullable(port).ifPresent(PortedSide::clear);
    }
  }

  /** It leaves the new schema in place, in a transaction, for the right query to be compiled on. */
  private void migrateEmptyTables(Effects effects, RowLoader loader) {
    if (effects.migration().isEmpty()) {
      return;
    }
    Input.MIGRATION.blame(
        () -> {
          if (!rules.query().migrates()) {
            throw new BadInputException(
                "each case must undo it, and " + left.dialect.name() + " cannot roll DDL back");
          }
          // A migration that rebuilds a table turns foreign keys off, which has no effect inside a
          // transaction.
          left.execute(
              pair.migration().matches("(?is).*PRAGMA\\s+foreign_keys\\s*=\\s*(off|0|false).*")
                  ? List.of("PRAGMA foreign_keys = OFF")
                  : List.of());
          loader.loadAll(Dataset.EMPTY);
          effects
              .migrate(TIMEOUT)
              .ifPresent(
                  failure -> {
                    throw new BadInputException(failure.firstLine());
                  });
          return effects;
        });
  }

  private PortedSide port(DeclaredSchema schema, List<Token> query, ParameterBinder binder) {
    DeclaredSchema own = right.reader.withParents(right.tablesOf(query, false));
    return Input.RIGHT_SCHEMA.blame(
        () ->
            new PortedSide(
                schema,
                own,
                right.dialect.schema(),
                new RowLoader(right.session, own, right.dialect.schema(), right.dialect.literals()),
                binder));
  }

  private UserQuery accept(
      Input side, List<List<Token>> statements, ParameterBinder binder, Aim aim) {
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
    UserQuery query = engineOf(side).accept(side, statements, writes, binder, plain);
    for (String name :
        writes
            ? List.<String>of()
            : query.namesReadAsStrings(binder.rules().strictQuote(), binder, plain)) {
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
      Coverage coverage,
      WitnessFile file) {
    String engine =
        Stream.of(left, right)
            .distinct()
            .map(own -> own.dialect.name() + " " + own.version)
            .collect(joining(" and "));
    WitnessReduction reduction =
        new WitnessReduction(
            generator.changing(),
            aim.parameters(),
            database.loader().inserts().references(),
            rules);
    CaseSearch search =
        new CaseSearch(
            database,
            generator,
            new SelfAgreement(database, left.dialect),
            reduction,
            coverage,
            settings,
            progress);
    Optional<String> byColumns =
        Conclusion.ofColumns(
            database.queries().get(0).columns(),
            database.queries().get(1).columns(),
            settings.matchNames());
    CaseSearch.Counts counts = search.run(byColumns.isPresent());
    Conclusion conclusion =
        Conclusion.of(
            search, counts, Conclusion.unfilled(database, generator, counts), engine, notes);
    boolean passed = conclusion.agreed(counts);
    if (passed) {
      generator.outOfReach(aim).ifPresent(notes::neverPassed);
    }
    if (settings.terms().settings().isEmpty() && right.equals(left) && byColumns.isEmpty()) {
      Maps.filterValues(rules.query().surroundings(), search::hangsOn).forEach(notes::hangsOn);
    }
    conclusion = conclusion.atLeast(settings.terms().leastCoverage(), coverage.result());
    String message =
        byColumns.orElse(
            writes
                ? conclusion
                    .message()
                    .replace(
                        "The queries return different rows",
                        "The two leave other rows in the tables, or return other rows")
                : conclusion.message());
    CheckResult.Witness witness =
        conclusion
            .shown()
            .map(found -> search.witness(found, (seen, inserts) -> file.of(seen, inserts, message)))
            .map(this::asWritten)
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
        search.cases(),
        passed ? coverage.result() : null,
        left.loaded.leftOut());
  }

  private Aim aim(
      List<List<List<Token>>> reads,
      List<List<Token>> migration,
      DeclaredSchema schema,
      Map<String, String> types) {
    List<List<Token>> aimedAt =
        Stream.of(
                reads.get(0),
                reads.get(1),
                migration.stream()
                    .filter(statement -> statement.get(0).word().matches("update|delete|insert"))
                    .map(WriteAsQuery::of)
                    .toList())
            .flatMap(List::stream)
            .toList();
    return Input.SCHEMA.blame(
        () -> Aim.at(aimedAt, schema, left.session, rules, left.dialect.literals(), types));
  }

  private List<List<Token>> statementsOf(Input side) {
    PreparedEngine engine = engineOf(side);
    return side.read(
        pair,
        text ->
            engine.guard.statements(
                templates.query(text, left.reader::all), writes, engine.reader::has));
  }

  private CheckResult.Witness asWritten(CheckResult.Witness found) {
    return new CheckResult.Witness(
        found.smallest(),
        Sequences.map(found.inserts(), left.guard.twins()::asWritten),
        found.file());
  }
}
