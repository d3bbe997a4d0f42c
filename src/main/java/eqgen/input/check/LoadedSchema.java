package eqgen.input.check;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.core.BadInputException;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.SchemaReader;
import eqgen.dialect.Dialect;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.input.Tokens;
import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A user's schema, run in a session. What fails is left out, unless a query turns out to need it: a
 * table that is used never loses a constraint.
 */
public final class LoadedSchema {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  /** Without one of these, a table still takes and gives the same rows. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "^ (drop|create (fulltext |spatial )?index) |^ alter table (?!.*"
              + " (add|drop|rename|modify|change|type|not null|attach) )");

  private static final Pattern INSERTS = Pattern.compile("(?i)\\binsert\\s+into\\b");

  private final Session session;
  private final Dialect dialect;
  private final SchemaRules.Statements kinds;
  private final List<String> statements = new ArrayList<>();
  private final List<Missing> missing = new ArrayList<>();
  private final List<LeftOut> leftOut = new ArrayList<>();
  private final Map<String, Token> referred = new HashMap<>();
  private final Map<String, List<Token>> views = new HashMap<>();
  private final Triggers triggers = new Triggers();

  /** A statement that did not take effect, and the table or other thing that it is about. */
  private record Missing(List<Token> tokens, String subject, boolean creates, String reason) {
    String asCause() {
      return "; it needs " + subject + " (line " + tokens.get(0).line() + ": " + reason + ")";
    }
  }

  /** {@code assumptions} are conditions that all rows meet, each as "TABLE: CONDITION". */
  public LoadedSchema(
      Session session, Dialect dialect, InputGuard guard, String text, List<String> assumptions) {
    this.session = session;
    this.dialect = dialect;
    this.kinds = dialect.schema().statements();
    dialect.schema().load().beforeSchema().forEach(this::execute);
    List<InputGuard.Definition> definitions =
        Assumptions.added(
            guard.definitions(text), assumptions, guard, dialect.connector().server() != null);
    for (InputGuard.Definition definition : definitions) {
      List<Token> tokens = definition.tokens();
      Tokens.after(tokens, "references").forEach(name -> referred.putIfAbsent(name.word(), name));
      if (definition.whyNot().isEmpty()) {
        failureOf(tokens).ifPresent(reason -> miss(tokens, reason));
      } else {
        miss(tokens, definition.whyNot());
      }
    }
    // Files that have no order of their own may use a table before another makes it.
    Multiset<String> subjects =
        HashMultiset.create(Sequences.map(definitions, definition -> subject(definition.tokens())));
    for (Missing early : List.copyOf(missing)) {
      if (early.creates()
          && subjects.count(early.subject()) == 1
          && definitions.contains(new InputGuard.Definition(early.tokens(), ""))
          && failureOf(early.tokens()).isEmpty()) {
        missing.remove(early);
        leftOut.remove(LeftOut.of(early.tokens(), early.reason()));
      }
    }
    dialect.schema().load().afterSchema().forEach(this::execute);
  }

  private void execute(String sql) {
    if (session.run(sql, TIMEOUT) instanceof Outcome.Failure failure) {
      throw new CannotTestException("cannot set the engine up: " + failure.firstLine());
    }
    statements.add(sql);
  }

  private Optional<String> failureOf(List<Token> tokens) {
    if (!(session.run(Token.join(tokens), TIMEOUT) instanceof Outcome.Failure failure)) {
      statements.add(Token.join(tokens));
      triggers.add(tokens);
      if (Parser.head(tokens).creates("view")) {
        views.put(subject(tokens), tokens);
      }
      if (tokens.get(0).is("do") && INSERTS.matcher(Token.join(tokens)).find()) {
        emptyTables();
      }
      return Optional.empty();
    } else if (failure.isFault()
        || (!tokens.get(0).is("do")
            && Tokens.find(kinds.syntaxErrors(), failure.message()).isPresent())) {
      throw ErrorLine.complaint(tokens, failure.firstLine(), this::errorOf);
    }
    return Optional.of(failure.firstLine());
  }

  /**
   * A constraint that is NOT VALID holds for new rows only, so a case may break it. It is kept if
   * the migration names it, which is then likely to validate it or drop it.
   */
  public void dropUnvalidated(String migration, Notes notes) {
    String query = dialect.schema().read().unvalidated();
    if (query.isEmpty() || !(session.run(query, TIMEOUT) instanceof Outcome.Rows constraints)) {
      return;
    }
    for (List<Value> row : constraints.rows()) {
      String name = Value.bare(row.get(0));
      if (!Pattern.compile("(?i)\\b" + Pattern.quote(name) + "\\b").matcher(migration).find()) {
        execute(Value.bare(row.get(1)));
        notes.add(
            "The constraint "
                + name
                + " is NOT VALID, so the tables may hold older rows that break it.");
      }
    }
  }

  /** A DO block may define things and add rows at once, and each case must start without those. */
  private void emptyTables() {
    List<DeclaredTable> tables = new SchemaReader(session, dialect.schema()).all().tables();
    if (!tables.isEmpty()) {
      execute("TRUNCATE " + String.join(", ", Sequences.map(tables, DeclaredTable::sql)));
    }
  }

  /** Adds a table or a view that a query needs. */
  void define(String sql) {
    if (session.run(sql, TIMEOUT) instanceof Outcome.Failure failure) {
      throw new BadInputException(failure.firstLine());
    }
    statements.add(sql);
  }

  public Triggers triggers() {
    return triggers;
  }

  /**
   * SQLite checks a view only when it is read. This is the complaint for one that has the error.
   */
  public Optional<BadInputException> faultOfView(DeclaredTable view, String error) {
    List<Token> tokens = views.get(view.name().toLowerCase(Locale.ROOT));
    String read = dialect.schema().query().compile().replace("{0}", "SELECT * FROM " + view.sql());
    return tokens == null
        ? Optional.empty()
        : errorOf(read)
            .filter(error::contains)
            .map(own -> ErrorLine.complaint(tokens, own, "the view " + view.name() + ": " + own));
  }

  private Optional<String> errorOf(String sql) {
    return session.run(sql, TIMEOUT) instanceof Outcome.Failure failure
        ? Optional.of(failure.firstLine())
        : Optional.empty();
  }

  private void miss(List<Token> tokens, String reason) {
    leftOut.add(LeftOut.of(tokens, reason));
    boolean notRunByDesign =
        Tokens.match(kinds.leftOut(), tokens) || Tokens.match(kinds.triggers(), tokens);
    if (tokens.get(0).is("rename")) {
      tokens.stream()
          .skip(2)
          .filter(Token::isName)
          .forEach(name -> missing.add(new Missing(tokens, name.word(), false, reason)));
    } else if (!subject(tokens).isEmpty()
        && !HARMLESS.matcher(Token.words(tokens)).find()
        && !(notRunByDesign && !tokens.get(0).is("create"))) {
      Command command = Parser.head(tokens);
      boolean creates = command.verb().equals("create") && !command.object().equals("index");
      missing.add(new Missing(tokens, subject(tokens), creates, reason));
    }
  }

  private static String subject(List<Token> tokens) {
    Command command = Parser.head(tokens);
    List<Token> name = command.creates("index") ? command.table() : command.name();
    return command.object().isEmpty() ? "" : Tokens.lastWord(name);
  }

  /** Complains if a table among these was not made as the schema says. */
  public void requireWhole(DeclaredSchema used) {
    for (DeclaredTable table : used.tables()) {
      for (Missing statement : missing) {
        if (statement.subject().equalsIgnoreCase(table.name())
            && (!statement.creates() || Parser.head(statement.tokens()).creates("table"))) {
          throw needed(statement);
        }
      }
    }
  }

  /**
   * For a foreign key that refers to no table, which some engines do not mind until a row comes.
   */
  public BadInputException missingParent(DeclaredTable table, String parent) {
    Token mention = referred.get(parent.toLowerCase(Locale.ROOT));
    int line = mention == null ? 1 : mention.line();
    return new BadInputException(
        "line "
            + line
            + ": "
            + table.name()
            + " refers to "
            + parent
            + ", and there is no such table");
  }

  /**
   * For a query that the engine refuses: the complaint that the schema failed to make something
   * that it names, if that is so.
   */
  public Optional<BadInputException> lackOf(List<Token> query, String error) {
    List<Token> mentioned = Sequences.concat(query, Lexer.code(error.replaceAll("[^\\w ]", " ")));
    return missing.stream()
        .filter(statement -> statement.creates() && names(mentioned, statement))
        .findFirst()
        .map(this::needed);
  }

  private static boolean names(List<Token> tokens, Missing statement) {
    return Sequences.any(tokens, token -> token.word().equals(statement.subject()));
  }

  private BadInputException needed(Missing statement) {
    String cause =
        missing.stream()
            .takeWhile(earlier -> !earlier.equals(statement))
            .filter(earlier -> earlier.creates() && names(statement.tokens(), earlier))
            .findFirst()
            .map(Missing::asCause)
            .orElse("");
    String message =
        String.format(
            "%s is needed, but %s did not take effect: %s%s",
            statement.subject(), Tokens.opening(statement.tokens()), statement.reason(), cause);
    return ErrorLine.complaint(statement.tokens(), statement.reason(), message);
  }

  /** Those that were run and worked. */
  public List<String> statements() {
    return List.copyOf(statements);
  }

  public List<LeftOut> leftOut() {
    return List.copyOf(leftOut);
  }
}
