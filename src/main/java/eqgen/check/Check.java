package eqgen.check;

import static java.util.stream.Collectors.joining;

import eqgen.check.PreparedEngine.SideScript;
import eqgen.check.search.CaseSearch;
import eqgen.check.search.CheckDatabase;
import eqgen.check.search.CheckResult;
import eqgen.check.search.Conclusion;
import eqgen.check.search.Effects;
import eqgen.check.search.PortedSide;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.data.Dataset;
import eqgen.data.RowLoader;
import eqgen.data.aim.Aim;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.StatementTokens;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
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

  private final Pair pair;
  private final CheckSettings settings;
  private final Notes notes = new Notes();
  private final Templates templates;
  private final PreparedEngine left;
  private final PreparedEngine right;
  private final boolean ported;
  private final SchemaRules rules;
  private final List<SideScript> scripts;

  /** Those of both sides. */
  private final List<List<Token>> statements;

  /** Whether the sides are compared by what they leave in the tables. */
  private final boolean writes;

  /** The right query runs on the {@code second} engine, if there is one. */
  Check(Checker.Opened first, Checker.@Nullable Opened second, Pair pair, CheckSettings settings) {
    this.pair = pair;
    this.settings = settings;
    rules = first.dialect().schema();
    ported = second != null;
    boolean room = RoomQuery.isOne(pair.left()) || RoomQuery.isOne(pair.right());
    templates = new Templates(Input.CONSTANTS.read(pair, Constants::of), room);
    left = new PreparedEngine(first, pair, Input.SCHEMA, templates, settings.terms(), notes);
    right =
        second == null
            ? left
            : new PreparedEngine(
                second, pair, Input.RIGHT_SCHEMA, templates, CheckSettings.Terms.USUAL, notes);
    boolean mayWrite = settings.terms().writes() && !ported;
    scripts =
        List.of(
            left.script(Input.LEFT, pair, mayWrite, () -> left.reader().all()),
            right.script(Input.RIGHT, pair, mayWrite, () -> left.reader().all()));
    statements = Sequences.concat(scripts.get(0).accepted(), scripts.get(1).accepted());
    writes = !Sequences.all(scripts, SideScript::isOneQuery);
  }

  /** {@code progress} hears how many cases have run. */
  CheckResult run(IntConsumer progress) {
    List<List<Token>> migration = Input.MIGRATION.read(pair, left.guard::migration);
    List<List<Token>> all = Sequences.concat(statements, migration);
    List<List<List<Token>>> reads =
        Sequences.map(scripts, script -> Sequences.map(script.accepted(), WriteAsQuery::of));
    List<List<Token>> assumptions = assumptionsOnParameters();
    DeclaredSchema read = left.tablesOf(StatementTokens.flat(all), writes);
    DeclaredSchema schema = left.reader().withParents(read);
    Aim aim = aim(Sequences.concat(reads.get(0), reads.get(1)), assumptions, migration, schema);
    ParameterBinder binder =
        new ParameterBinder(left.session, left.dialect, aim.parameters().columns());
    ParameterBinder rightBinder = ported ? binder.on(right.session, right.dialect) : binder;
    left.readOnly(!writes && migration.isEmpty());
    Effects effects =
        new Effects(
            left.session,
            binder,
            schema,
            Sequences.map(migration, Token::join),
            left.columnsNamed(settings.terms().ignoredColumns()),
            !settings.terms().ignoreRowCounts() && Sequences.all(scripts, SideScript::isOneWrite),
            !Token.words(StatementTokens.flat(all)).matches("(?s).* rand(om)? \\( .*"));
    RowLoader loader = left.loader(schema);
    UserQuery first = accept(left, Input.LEFT, scripts.get(0), binder);
    migrateEmptyTables(effects, loader);
    UserQuery second = accept(right, Input.RIGHT, scripts.get(1), rightBinder);
    loader.clear();
    left.readOnly(false);
    notes.compare(first, second, templates.isRoom(), settings);
    PortedSide port = ported ? port(schema, second.tokens(), rightBinder) : null;
    try {
      CheckDatabase database =
          new CheckDatabase(
              effects, left.dialect, loader, List.of(first, second), assumptions, port, settings);
      return result(new CaseSearch(database, read, all, aim, reads), database, progress);
    } finally {
      loader.clear();
      Optional.ofNullable(port).ifPresent(PortedSide::clear);
    }
  }

  /**
   * One that names a parameter which these queries lack may be meant for other queries of the same
   * run.
   */
  private List<List<Token>> assumptionsOnParameters() {
    Set<String> names = StatementTokens.parameters(StatementTokens.flat(statements));
    List<List<Token>> used = new ArrayList<>();
    for (List<Token> condition :
        Input.SCHEMA.blame(
            () -> Assumptions.onParameters(settings.terms().assumptions(), left.guard))) {
      if (names.containsAll(StatementTokens.parameters(condition))) {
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
    } else if (!rules.query().migrates()) {
      String why = "each case must undo it, and " + left.dialect.name() + " cannot roll DDL back";
      throw Input.MIGRATION.rejected(new BadInputException(why));
    }
    // A migration that rebuilds a table turns foreign keys off, which has no effect inside a
    // transaction.
    if (pair.migration().matches("(?is).*PRAGMA\\s+foreign_keys\\s*=\\s*(off|0|false).*")) {
      left.execute(List.of("PRAGMA foreign_keys = OFF"));
    }
    loader.loadAll(Dataset.EMPTY);
    if (effects.migrate(TIMEOUT) instanceof Outcome.Failure failure) {
      throw Input.MIGRATION.rejected(new BadInputException(failure.firstLine()));
    }
  }

  private Aim aim(
      List<List<Token>> reads,
      List<List<Token>> assumptions,
      List<List<Token>> migration,
      DeclaredSchema schema) {
    Map<String, String> types = new HashMap<>();
    for (List<Token> statement : statements) {
      ParameterBinder.typesOf(statement, left.session, rules).forEach(types::putIfAbsent);
    }
    // Until the cases begin, nothing that holds the user's SQL can write.
    left.readOnly(true);
    List<List<Token>> aimedAt = new ArrayList<>(reads);
    assumptions.forEach(test -> aimedAt.add(Sequences.concat(Lexer.code("SELECT 1 WHERE"), test)));
    migration.stream()
        .filter(statement -> statement.get(0).word().matches("update|delete|insert"))
        .forEach(write -> aimedAt.add(WriteAsQuery.of(write)));
    if (writes) {
      // This only gives a value to the parameters that the reading of a write has lost.
      aimedAt.add(BindParameters.selectingAll(StatementTokens.flat(statements)));
    }
    return Input.SCHEMA.blame(
        () -> Aim.at(aimedAt, schema, left.session, rules, left.dialect.literals(), types));
  }

  private PortedSide port(DeclaredSchema schema, List<Token> query, ParameterBinder binder) {
    DeclaredSchema own = right.reader().withParents(right.tablesOf(query, false));
    return Input.RIGHT_SCHEMA.blame(
        () -> new PortedSide(schema, own, right.dialect.schema(), right.loader(own), binder));
  }

  private UserQuery accept(
      PreparedEngine engine, Input side, SideScript script, ParameterBinder binder) {
    UserQuery query = engine.accept(side, script, writes, binder);
    for (String name : writes ? List.<String>of() : query.namesReadAsStrings(binder)) {
      notes.add(
          "In %s, %s names no column, so the engine read it as a string."
              .formatted(side.label(), name));
    }
    return query;
  }

  private CheckResult result(CaseSearch search, CheckDatabase database, IntConsumer progress) {
    String engine =
        Stream.of(left, right)
            .distinct()
            .map(own -> own.dialect.name() + " " + own.version)
            .collect(joining(" and "));
    Conclusion conclusion = new Conclusion(search, engine, notes, progress);
    WitnessFile file = new WitnessFile(left, database, scripts, pair, ported);
    return conclusion.result(file::of, templates.placed(), left.loaded.leftOut());
  }
}
