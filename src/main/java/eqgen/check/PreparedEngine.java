package eqgen.check;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.SchemaReader;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.experiment.Argument;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Input;
import eqgen.input.check.InputGuard;
import eqgen.input.check.LoadedSchema;
import eqgen.input.check.Notes;
import eqgen.input.check.Pair;
import eqgen.input.check.ParameterBinder;
import eqgen.input.check.UserQuery;
import eqgen.input.check.room.Templates;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A session that has the user's schema and settings, and takes the user's queries. */
final class PreparedEngine {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  final Session session;
  final Dialect dialect;
  final InputGuard guard;
  final LoadedSchema loaded;
  final SchemaReader reader;
  final String version;
  private final Input source;
  private final List<String> settings;

  /** {@code source} is the input that holds its schema. */
  PreparedEngine(
      Checker.Opened engine,
      Pair pair,
      Input source,
      Templates templates,
      CheckSettings.Terms terms,
      Notes notes) {
    this.session = engine.session();
    this.dialect = engine.dialect();
    this.source = source;
    version =
        Value.bare(require(session.run(dialect.connector().version(), TIMEOUT)).get(0).get(0));
    execute(dialect.connector().guard().confine());
    execute(dialect.schema().query().defaults());
    guard = new InputGuard(dialect, engine.namespaces(), notes);
    loaded =
        source.read(
            pair,
            text ->
                new LoadedSchema(
                    session, dialect, guard, templates.schema(text), terms.assumptions()));
    loaded.dropUnvalidated(pair.migration(), notes);
    settings = Sequences.map(terms.settings(), guard::setting);
    for (String sql : settings) {
      if (session.run(sql, TIMEOUT) instanceof Outcome.Failure failure) {
        throw new BadInputException("--set " + sql + ": " + failure.firstLine());
      }
    }
    reader = new SchemaReader(session, dialect.schema());
  }

  void execute(List<String> statements) {
    statements.forEach(sql -> require(session.run(sql, TIMEOUT)));
  }

  void readOnly(boolean wanted) {
    require(session.readOnly(wanted));
  }

  /** All that it has run for the user. */
  List<String> statements() {
    return Sequences.concat(loaded.statements(), settings);
  }

  /** The tables that the tokens name, once they are known to be empty and whole. */
  DeclaredSchema tablesOf(List<Token> tokens, boolean writes) {
    return source.blame(
        () -> {
          DeclaredSchema named =
              writes ? reader.withChildren(reader.namedIn(tokens)) : reader.namedIn(tokens);
          loaded.requireWhole(reader.withParents(named));
          for (DeclaredTable table : named.tables()) {
            table.foreignKeys().stream()
                .filter(key -> reader.withParents(named).find(key.parent()).isEmpty())
                .findFirst()
                .ifPresent(
                    key -> {
                      throw loaded.missingParent(table, key.parent());
                    });
          }
          for (DeclaredTable table : Lists.reverse(reader.withParents(named).tables())) {
            // A block of code may have put rows there, as an INSERT would.
            if (hasRows(table)
                && Sequences.any(loaded.statements(), sql -> sql.matches("(?is)DO\\b.*"))) {
              session.run("DELETE FROM " + table.sql(), TIMEOUT);
            }
            if (hasRows(table)) {
              throw new BadInputException(
                  "a schema holds definitions only, and this one puts rows into " + table.name());
            }
          }
          return named;
        });
  }

  private boolean hasRows(DeclaredTable table) {
    return session.run("SELECT 1 FROM " + table.sql() + " LIMIT 1", TIMEOUT)
            instanceof Outcome.Rows rows
        && !rows.rows().isEmpty();
  }

  /**
   * If the engine refuses the statements for want of something that the schema failed to make, the
   * schema gets the blame.
   */
  UserQuery accept(
      Input side,
      List<List<Token>> statements,
      boolean writes,
      ParameterBinder binder,
      Map<String, Argument> arguments) {
    try {
      return writes
          ? UserQuery.ofScript(side, statements, binder, arguments)
          : UserQuery.accept(side, statements.get(0), binder, arguments);
    } catch (BadInputException refusal) {
      Optional<BadInputException> lack =
          loaded.lackOf(
              ImmutableList.copyOf(Iterables.concat(statements)),
              String.valueOf(refusal.getMessage()));
      return (lack.isPresent() ? source : side)
          .blame(
              () -> {
                throw lack.orElse(refusal);
              });
    }
  }

  private static List<List<Value>> require(Outcome outcome) {
    if (outcome instanceof Outcome.Failure failure) {
      throw new CannotTestException("cannot set the engine up: " + failure.firstLine());
    }
    return ((Outcome.Rows) outcome).rows();
  }
}
