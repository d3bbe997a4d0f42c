package eqgen.check;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.RowLoader;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.ForeignKey;
import eqgen.data.schema.SchemaReader;
import eqgen.data.schema.StatementTokens;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.input.check.CheckSettings;
import eqgen.input.check.Input;
import eqgen.input.check.InputGuard;
import eqgen.input.check.LoadedSchema;
import eqgen.input.check.Models;
import eqgen.input.check.Notes;
import eqgen.input.check.Pair;
import eqgen.input.check.ParameterBinder;
import eqgen.input.check.Project;
import eqgen.input.check.Triggers;
import eqgen.input.check.UserQuery;
import eqgen.input.check.WriteAsQuery;
import eqgen.input.check.room.Templates;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A session that has the user's schema and settings, and takes the user's queries. */
final class PreparedEngine {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  final Session session;
  final Dialect dialect;
  final InputGuard guard;
  final LoadedSchema loaded;

  final String version;
  private final Templates templates;
  private final Models models;
  private SchemaReader reader;
  private final Input source;
  private final List<String> settings;

  /**
   * One side's statements.
   *
   * @param written with the user's own names
   * @param accepted as they are sent
   * @param keepsLines whether the line of a token is its line in the user's text, which a template
   *     may shift
   */
  record SideScript(List<List<Token>> written, List<List<Token>> accepted, boolean keepsLines) {
    /** Whether its only answer is the number of rows that it affected. */
    boolean isOneWrite() {
      return accepted.size() == 1 && !WriteAsQuery.returnsRows(accepted.get(0));
    }

    boolean isOneQuery() {
      return accepted.size() == 1 && Confinement.onlyReads(accepted.get(0));
    }
  }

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
    this.templates = templates;
    version =
        Value.bare(require(session.run(dialect.connector().version(), TIMEOUT)).get(0).get(0));
    execute(dialect.connector().guard().confine());
    execute(dialect.schema().query().defaults());
    guard = new InputGuard(dialect, engine.namespaces(), terms.writes(), notes);
    String schema = source.read(pair, templates::schema);
    loaded =
        source.blame(() -> new LoadedSchema(session, dialect, guard, schema, terms.assumptions()));
    loaded.dropUnvalidated(pair.migration(), notes);
    settings = Sequences.map(terms.settings(), guard::setting);
    for (String sql : settings) {
      if (session.run(sql, TIMEOUT) instanceof Outcome.Failure failure) {
        throw new BadInputException("--set " + sql + ": " + failure.firstLine());
      }
    }
    reader = new SchemaReader(session, dialect.schema());
    models = new Models(dialect, guard, loaded, reader::has, notes);
  }

  SchemaReader reader() {
    return reader;
  }

  /**
   * Reads one side's text, and adds the models that it needs to the schema. Room's templates may
   * name a table of {@code known}.
   */
  SideScript script(Input side, Pair pair, boolean writes, Supplier<DeclaredSchema> known) {
    Project project = pair.projects().get(side == Input.LEFT ? 0 : 1);
    return side.read(
        pair,
        text -> {
          String sql = templates.query(models.rendered(text, project), known);
          boolean keepsLines =
              CharMatcher.is('\n').countIn(sql.stripTrailing())
                  == CharMatcher.is('\n').countIn(text.stripTrailing());
          try {
            List<List<Token>> written = guard.written(sql);
            // Both sides read the same text of such a model, since they call it by the same name.
            Lists.reverse(pair.projects())
                .forEach(files -> written.forEach(tokens -> models.addFor(tokens, files)));
            reader = models.anyAdded() ? new SchemaReader(session, dialect.schema()) : reader;
            return new SideScript(
                written, guard.accepted(written, writes, models::isRelation), keepsLines);
          } catch (BadInputException e) {
            throw keepsLines ? e : withoutLine(e);
          }
        });
  }

  private static BadInputException withoutLine(BadInputException refusal) {
    return new BadInputException(
        String.valueOf(refusal.getMessage())
            .replaceFirst("^line \\d+: | \\(line \\d+ begins the statement\\)$", ""));
  }

  void execute(List<String> statements) {
    statements.forEach(sql -> require(session.run(sql, TIMEOUT)));
  }

  void readOnly(boolean wanted) {
    require(session.readOnly(wanted));
  }

  RowLoader loader(DeclaredSchema schema) {
    return new RowLoader(session, schema, dialect.schema(), dialect.literals());
  }

  /** All that it has run for the user. */
  List<String> statements() {
    return Sequences.concat(loaded.statements(), settings);
  }

  /** The tables that the tokens name, once they are known to be empty and whole. */
  DeclaredSchema tablesOf(List<Token> tokens, boolean writes) {
    List<Token> code = writes ? loaded.triggers().reachedFrom(tokens) : tokens;
    Set<String> deleted = writes ? Triggers.deletedFrom(code) : Set.of();
    return source.blame(() -> checked(reader.withChildren(reader.namedIn(code), deleted)));
  }

  private DeclaredSchema checked(DeclaredSchema named) {
    DeclaredSchema whole = reader.withParents(named);
    loaded.requireWhole(whole);
    for (DeclaredTable table : named.tables()) {
      for (ForeignKey key : table.foreignKeys()) {
        if (whole.find(key.parent()).isEmpty()) {
          throw loaded.missingParent(table, key.parent());
        }
      }
    }
    for (DeclaredTable table : Lists.reverse(whole.tables())) {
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
  }

  /** The columns of {@code --ignore-column}, by their table. */
  SetMultimap<String, String> columnsNamed(List<String> names) {
    SetMultimap<String, String> ignored = HashMultimap.create();
    for (String name : names) {
      List<String> parts = Lists.reverse(Splitter.on('.').trimResults().splitToList(name));
      String own = parts.size() < 2 ? "" : Token.wordOf(parts.get(1));
      Optional<DeclaredTable> table =
          reader.namedIn(List.of(new Token(Token.Type.WORD, own, 1, false))).find(own);
      Optional<DeclaredColumn> column =
          table.flatMap(found -> found.column(Token.wordOf(parts.get(0))));
      if (column.isEmpty()) {
        throw Input.SCHEMA.rejected(
            new BadInputException("--ignore-column takes TABLE.COLUMN, and there is no " + name));
      }
      ignored.put(table.orElseThrow().name(), column.get().name());
    }
    return ignored;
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
  UserQuery accept(Input side, SideScript script, boolean writes, ParameterBinder binder) {
    List<List<Token>> statements = script.accepted();
    try {
      return writes
          ? UserQuery.ofScript(statements, binder)
          : UserQuery.accept(statements.get(0), binder);
    } catch (BadInputException refusal) {
      List<Token> tokens = StatementTokens.flat(statements);
      String error = String.valueOf(refusal.getMessage());
      throw loaded
          .lackOf(tokens, error)
          .or(() -> faultOfAView(tokens, error))
          .map(source::rejected)
          .orElseGet(() -> side.rejected(script.keepsLines() ? refusal : withoutLine(refusal)));
    }
  }

  private Optional<BadInputException> faultOfAView(List<Token> query, String error) {
    return reader.namedIn(query).relations().stream()
        .filter(DeclaredTable::view)
        .flatMap(view -> loaded.faultOfView(view, error).stream())
        .findFirst();
  }

  private static List<List<Value>> require(Outcome outcome) {
    if (outcome instanceof Outcome.Failure failure) {
      throw new CannotTestException("cannot set the engine up: " + failure.firstLine());
    }
    return ((Outcome.Rows) outcome).rows();
  }
}
