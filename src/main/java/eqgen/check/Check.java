package eqgen.check;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import eqgen.check.search.CaseGenerator;
import eqgen.check.search.CaseSearch;
import eqgen.check.search.CheckDatabase;
import eqgen.check.search.CheckResult;
import eqgen.check.search.Coverage;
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
import eqgen.engine.Outcome;
import eqgen.experiment.Argument;
import eqgen.experiment.Observation;
import eqgen.input.check.Assumptions;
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
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One check, from the user's texts to the result. */
final class Check {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);
  private static final List<Input> SIDES = List.of(Input.LEFT, Input.RIGHT);

  private final Pair pair;
  private final CheckSettings settings;

  private final IntConsumer progress;
  private final Notes notes = new Notes();
  private final Templates templates;
  private final PreparedEngine left;
  private final PreparedEngine right;
  private final SchemaRules rules;
  private final List<PreparedEngine.SideScript> scripts;

  /** Whether the sides are compared by what they leave in the tables. */
  private final boolean writes;

  /** The right query runs on the {@code second} engine, if there is one. */
  Check(
      Checker.Opened first,
      Checker.@Nullable Opened second,
      Pair pair,
      CheckSettings settings,
      IntConsumer progress) {
    this.pair = pair;
    this.settings = settings;

    this.progress = progress;
    this.rules = first.dialect().schema();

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
    scripts =
        Sequences.map(
            SIDES,
            side ->
                engineOf(side)
                    .script(
                        side,
                        pair,
                        settings.terms().writes() && second == null,
                        () -> left.reader().all()));
    writes = !Sequences.all(scripts, PreparedEngine.SideScript::isOneQuery);
  }

  private PreparedEngine engineOf(Input side) {
    return side == Input.LEFT ? left : right;
  }

  CheckResult run() {
    List<List<Token>> migration = Input.MIGRATION.read(pair, left.guard::migration);
    List<List<List<Token>>> reads =
        Sequences.map(scripts, script -> Sequences.map(script.accepted(), WriteAsQuery::of));
    List<List<Token>> all = Sequences.concat(scripts.get(0).accepted(), scripts.get(1).accepted());
    List<List<Token>> assumptions = assumptionsOnParameters(all);
    List<Token> tokens = ImmutableList.copyOf(Iterables.concat(Iterables.concat(all, migration)));
    DeclaredSchema read = left.tablesOf(tokens, writes);
    DeclaredSchema schema = left.reader().withParents(read);

    Aim aim = aim(Sequences.concat(reads.get(0), reads.get(1)), assumptions, migration, schema);
    ParameterBinder binder = new ParameterBinder(left.session, left.dialect, aim.parameters());
    left.readOnly(!writes && migration.isEmpty());
    Effects migrating =
        new Effects(
            left.session,
            binder,
            schema,
            Sequences.map(migration, Token::join),
            left.columnsNamed(settings.terms().ignoredColumns()),
            false,
            !Token.words(tokens).matches("(?s).* rand(om)? \\( .*"));
    RowLoader loader = new RowLoader(left.session, schema, rules, left.dialect.literals());
    ParameterBinder rightBinder =
        right.equals(left)
            ? binder
            : new ParameterBinder(right.session, right.dialect, aim.parameters().untyped());
    UserQuery first = accept(Input.LEFT, scripts.get(0), binder, aim);
    migrateEmptyTables(migrating, loader);
    List<UserQuery> queries = List.of(first, accept(Input.RIGHT, scripts.get(1), rightBinder, aim));
    loader.clear();
    left.readOnly(false);
    notes.compare(queries.get(0), queries.get(1), templates.isRoom(), settings);
    PortedSide port =
        right.equals(left) ? null : port(schema, scripts.get(1).accepted().get(0), rightBinder);
    try {
      CheckDatabase database =
          new CheckDatabase(
              migrating.countingRows(
                  !settings.terms().ignoreRowCounts()
                      && Sequences.all(queries, UserQuery::isCounted)),
              left.dialect,
              loader,
              queries,
              Sequences.map(
                  assumptions,
                  condition -> "SELECT CASE WHEN " + Token.join(condition) + " THEN 1 ELSE 0 END"),
              port,
              settings);
      return search(
          database,
          new CaseGenerator(read, Sequences.concat(all, migration), aim, database, settings),
          aim,
          new Coverage(database, reads));
    } finally {
      loader.clear();
      Optional.ofNullable(port).ifPresent(PortedSide::clear);
    }
  }

  /**
   * One that names a parameter which these queries lack may be meant for other queries of the same
   * run.
   */
  private List<List<Token>> assumptionsOnParameters(List<List<Token>> statements) {
    Set<String> names = BindParameters.names(ImmutableList.copyOf(Iterables.concat(statements)));
    List<List<Token>> used = new ArrayList<>();
    for (List<Token> condition :
        Input.SCHEMA.blame(
            () -> Assumptions.onParameters(settings.terms().assumptions(), left.guard))) {
      if (names.containsAll(BindParameters.names(condition))) {
        used.add(condition);
      } else {
        notes.add(
            "The assumption "
                + Token.join(condition)
                + " names a parameter that the queries do not have, so it was not used.");
      }
    }
    return used;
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

  private Aim aim(
      List<List<Token>> reads,
      List<List<Token>> assumptions,
      List<List<Token>> migration,
      DeclaredSchema schema) {
    List<List<Token>> all = Sequences.concat(scripts.get(0).accepted(), scripts.get(1).accepted());
    Map<String, String> types = new HashMap<>();
    all.forEach(
        statement ->
            ParameterBinder.typesOf(statement, left.session, rules).forEach(types::putIfAbsent));
    // Until the cases begin, nothing that holds the user's SQL can write.
    left.readOnly(true);
    // The last query only gives a value to the parameters that the reading of a write has lost.
    List<List<Token>> aimedAt =
        Streams.concat(
                reads.stream(),
                assumptions.stream()
                    .map(condition -> Sequences.concat(Lexer.code("SELECT 1 WHERE"), condition)),
                migration.stream()
                    .filter(statement -> statement.get(0).word().matches("update|delete|insert"))
                    .map(WriteAsQuery::of),
                writes
                    ? Stream.of(
                        BindParameters.selectingAll(ImmutableList.copyOf(Iterables.concat(all))))
                    : Stream.empty())
            .toList();
    return Input.SCHEMA.blame(
        () -> Aim.at(aimedAt, schema, left.session, rules, left.dialect.literals(), types));
  }

  private PortedSide port(DeclaredSchema schema, List<Token> query, ParameterBinder binder) {
    DeclaredSchema own = right.reader().withParents(right.tablesOf(query, false));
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
      Input side, PreparedEngine.SideScript script, ParameterBinder binder, Aim aim) {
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
    UserQuery query = engineOf(side).accept(side, script, writes, binder, plain);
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
      CheckDatabase database, CaseGenerator generator, Aim aim, Coverage coverage) {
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
            new SelfAgreement(database),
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
      explainPass(search);
    }
    if (settings.terms().settings().isEmpty() && right.equals(left) && byColumns.isEmpty()) {
      Maps.filterValues(rules.query().surroundings(), search::hangsOn).forEach(notes::hangsOn);
    }
    conclusion = conclusion.atLeast(settings.terms().leastCoverage(), coverage.result());
    String message = byColumns.orElse(conclusion.message(writes));
    Optional<CaseSearch.Smallest> smallest = conclusion.shown().map(search::witness);
    smallest.ifPresent(found -> explain(found.run(), database));
    CheckResult.Witness witness =
        smallest
            .map(
                found ->
                    new WitnessFile(left, database, scripts, pair, !right.equals(left))
                        .of(found, message))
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

  private void explain(Observation witness, CheckDatabase database) {
    if (!witness.experiment().query().text().equals(database.queries().get(0).statement().text())) {
      notes.add(
          "The results shown have all columns as further keys of both ORDER BYs. One query has a"
              + " tie-breaker that the other lacks, though the engine may happen to return the same"
              + " order.");
    }
    Set<String> named =
        scripts.stream()
            .flatMap(script -> script.accepted().stream())
            .flatMap(List::stream)
            .map(Token::word)
            .collect(toSet());
    List<String> generated =
        writes
                && !witness.timedOut()
                && witness.base() instanceof Outcome.Rows
                && witness.equivalent() instanceof Outcome.Rows
            ? database.effects().generatedDifferences(witness, named)
            : List.of();
    if (!generated.isEmpty()) {
      notes.add(
          "The tables differ only in what neither side names. If a default or a trigger may rightly"
              + " fill that in otherwise, leave it out with"
              + generated.stream().map(column -> " --ignore-column " + column).collect(joining())
              + ".");
    }
  }

  private void explainPass(CaseSearch search) {
    search
        .differenceAtLimit()
        .ifPresent(
            how ->
                notes.add(
                    "They differ at the very limit of a type, which real data seldom reaches. With "
                        + how));
    if (search.sawTies()) {
      notes.add(
          "Rows that tie under the ORDER BY of both queries came back in another order, or a LIMIT"
              + " took others of them. SQL leaves that open.");
    }
  }
}
