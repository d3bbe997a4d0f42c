package eqgen.input.check;

import static eqgen.input.Tokens.complaint;
import static eqgen.input.Tokens.find;
import static eqgen.input.Tokens.opening;

import com.google.common.base.Ascii;
import com.google.common.collect.Sets;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.data.schema.StatementTokens;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.dialect.SchemaRules;
import eqgen.input.StatementKind;
import eqgen.input.Tokens;
import eqgen.input.ToolSyntax;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What a user's text goes through on its way to the engine. */
public final class InputGuard {
  private static final Set<String> WRITES =
      Set.of("insert", "update", "delete", "merge", "replace", "with");
  private static final Set<String> DATA =
      Sets.union(
          WRITES,
          Set.of(
              "select",
              "prepare",
              "execute",
              "deallocate",
              "copy",
              "truncate",
              "analyze",
              "refresh",
              "call",
              "source",
              "flush",
              "load",
              "reindex",
              "reset"));
  private static final Set<String> DEFINING =
      Set.of("create", "alter", "drop", "rename", "comment", "security");

  /**
   * A CREATE of no known kind of thing with a list of columns, as in {@code CREATE TABEL t (a
   * INT)}.
   */
  private static final Pattern MISSPELT =
      Pattern.compile(
          " create (?!cast |statistics |publication |server |user |role |language )\\w+ \\S+ \\( ");

  private static final Pattern TRANSACTION =
      Pattern.compile(" (begin|start transaction|commit|end)( transaction)? ");

  /** Nothing that is the whole server's, or that leads to another login, namespace or file. */
  private static final Pattern SETTING =
      Pattern.compile(
          " (set|pragma)"
              + " (?!.*\\b(global|persist\\w*|password|role|authorization|search_path|schema|\\w*(director|file|path|log|extension)\\w*)\\b)");

  private final Dialect dialect;
  private final SchemaRules rules;
  private final Set<String> namespaces;
  private final Notes notes;
  private final Qualifiers qualifiers;
  private final boolean writes;
  private TwinTables twins = TwinTables.of(List.of(), "");

  /** A statement of a schema; {@code whyNot} is empty if it is to be run. */
  record Definition(List<Token> tokens, String whyNot) {}

  /** Triggers are run only if {@code writes} are compared. */
  public InputGuard(Dialect dialect, List<String> namespaces, boolean writes, Notes notes) {
    this.writes = writes;
    this.dialect = dialect;
    this.rules = dialect.schema();
    this.namespaces = new HashSet<>(namespaces);
    this.notes = notes;
    this.qualifiers = new Qualifiers(dialect, notes);
  }

  /** The statements of a schema, but for those that tools write and that define nothing. */
  List<Definition> definitions(String text) {
    List<List<Token>> statements = split(ToolSyntax.removed(text, dialect.literals().rules()));
    namespaces.addAll(StatementKind.namespaces(statements));
    twins = TwinTables.of(statements, rules.read().quote());
    List<Definition> definitions = new ArrayList<>();
    for (List<Token> written : statements) {
      if (!Tokens.match(rules.statements().ignored(), written)) {
        definitions.add(definition(asPlainView(written)));
      }
    }
    return definitions;
  }

  private List<List<Token>> split(String text) {
    return StatementTokens.of(text, dialect.literals().rules(), rules);
  }

  private Definition definition(List<Token> written) {
    // It lets others go on writing meanwhile, and cannot run in a transaction.
    List<Token> tokens =
        written.size() > 3 && written.stream().limit(3).anyMatch(token -> token.is("index"))
            ? Sequences.filter(written, token -> !token.is("concurrently"))
            : written;
    String words = Token.words(tokens);
    boolean isTrigger = find(rules.statements().triggers(), words).isPresent();
    boolean isCode = isTrigger || find(rules.statements().onlyInSandbox(), words).isPresent();
    if (DATA.contains(tokens.get(0).word())) {
      return new Definition(tokens, "it is about rows, and each case has its own");
    } else if (isTrigger && !writes) {
      return new Definition(tokens, "triggers and rules are run only when writes are compared");
    } else if (isCode && dialect.connector().guard().allowList() != null) {
      return new Definition(tokens, "it holds code, and this login cannot make a sandbox for that");
    } else if (find(rules.statements().leftOut(), words).isPresent()) {
      return new Definition(tokens, "policies and routines of this kind are not run");
    } else if (!isCode && find(rules.statements().defines(), words).isEmpty()) {
      if (!DEFINING.contains(tokens.get(0).word()) || MISSPELT.matcher(words).lookingAt()) {
        throw complaint(
            tokens,
            "a schema holds definitions only, such as CREATE TABLE, and not: " + opening(tokens));
      }
      return new Definition(tokens, "it defines nothing that a query can read");
    }
    try {
      List<Token> renamed = isCode && !isTrigger ? tokens : twins.renamed(tokens);
      return new Definition(
          confined(isCode ? qualifiers.offCode(renamed, namespaces) : renamed), "");
    } catch (BadInputException e) {
      // A server's dump may have views of the catalog, which no query needs.
      if (dialect.connector().server() == null) {
        throw e;
      }
      return new Definition(
          tokens, String.valueOf(e.getMessage()).replaceFirst("^line \\d+: ", ""));
    }
  }

  /** A materialized view is taken to be up to date. */
  private static List<Token> asPlainView(List<Token> tokens) {
    if (tokens.size() < 4 || !tokens.get(1).is("materialized") || tokens.get(0).is("refresh")) {
      return tokens;
    }
    List<Token> plain = Sequences.without(Tokens.withoutDataClause(tokens), 1);
    return Token.words(tokens).startsWith(" create materialized view if not exists ")
        ? Sequences.spliced(plain, 2, 5, List.of())
        : plain;
  }

  public TwinTables twins() {
    return twins;
  }

  /** The statements of a migration. A check has a transaction of its own around them. */
  public List<List<Token>> migration(String text) {
    List<List<Token>> statements = new ArrayList<>();
    for (List<Token> tokens : split(ToolSyntax.removed(text, dialect.literals().rules()))) {
      if (WRITES.contains(tokens.get(0).word())) {
        statements.add(confined(tokens));
      } else if (!Tokens.match(rules.statements().ignored(), tokens)) {
        Definition definition = definition(tokens);
        if (definition.whyNot().isEmpty()) {
          statements.add(definition.tokens());
        } else {
          notes.add(
              "Left out of the migration, line " + tokens.get(0).line() + ": " + opening(tokens));
        }
      }
    }
    if (statements.isEmpty() && !text.isEmpty()) {
      notes.add(
          "The migration has no statement to run, so both queries ran on the same schema and"
              + " rows.");
    }
    return statements;
  }

  /** A condition that stays inside the parentheses that it is put in. */
  String condition(String text) {
    List<List<Token>> statements = split(text);
    if (statements.size() != 1 || !Token.areBalanced(statements.get(0))) {
      throw new BadInputException(
          "--assume takes one condition, and not: " + Ascii.truncate(text, 50, "..."));
    }
    return Token.join(confined(statements.get(0)));
  }

  /** One setting of the session. */
  public String setting(String text) {
    List<List<Token>> statements = split(text);
    List<Token> tokens = statements.size() != 1 ? List.of() : statements.get(0);
    if (!SETTING.matcher(Token.words(tokens)).lookingAt()) {
      throw new BadInputException(
          "--set takes one SET or PRAGMA of the session, and not: "
              + Ascii.truncate(text, 50, "..."));
    }
    return Token.join(confined(tokens));
  }

  /** The statements of a query's text, with their parameters marked, and nothing else changed. */
  public List<List<Token>> written(String text) {
    return BindParameters.markedTogether(
        Sequences.filter(
            WrittenQuery.unwrapped(split(text)),
            tokens -> !writes || !TRANSACTION.matcher(Token.words(tokens)).matches()));
  }

  /** One query; or with {@code writes}, a script. {@code isTable} knows the schema's tables. */
  public List<List<Token>> accepted(
      List<List<Token>> statements, boolean writes, Predicate<Token> isTable) {
    if (statements.isEmpty()) {
      throw new BadInputException("there is no query in it");
    } else if (statements.size() > 1 && !writes) {
      throw complaint(
          statements.get(1),
          "a query is one statement, and here a second one starts: " + opening(statements.get(1)));
    }
    List<List<Token>> accepted = new ArrayList<>();
    for (List<Token> written : statements) {
      List<Token> tokens = WrittenQuery.withoutLocks(written);
      boolean isWrite = WRITES.contains(tokens.get(0).word());
      if (!Confinement.onlyReads(tokens) && !(writes && isWrite)) {
        throw complaint(
            tokens,
            (writes
                    ? "a script holds only queries, INSERT, UPDATE, DELETE and MERGE, and not: "
                    : "a query only reads, as a SELECT does"
                        + (isWrite ? " (--writes compares two writes)" : "")
                        + ", and this is not one: ")
                + opening(written));
      }
      Parser.requireShallow(tokens);
      List<Token> renamed = twins.renamed(tokens);
      accepted.add(confined(qualifiers.offTables(renamed, isTable, twins.written().values())));
    }
    return accepted;
  }

  private List<Token> confined(List<Token> written) {
    Confinement confinement = new Confinement(dialect.connector().guard(), namespaces);
    List<Token> tokens = new StandIns(rules, notes).in(confinement.unqualified(written));
    Optional<String> forbidden =
        confinement
            .forbidden(tokens)
            .or(() -> find(rules.statements().refused(), Token.words(tokens)));
    if (forbidden.isPresent()) {
      throw complaint(
          written,
          "refused, since it could reach a file, an extension or another namespace: "
              + forbidden.get());
    }
    return tokens;
  }
}
