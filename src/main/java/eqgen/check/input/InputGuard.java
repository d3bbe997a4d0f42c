package eqgen.check.input;

import com.google.common.base.Ascii;
import eqgen.core.BadInputException;
import eqgen.data.schema.StatementKind;
import eqgen.data.schema.StatementTokens;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.dialect.SchemaRules;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a user's text goes through on its way to the engine. */
public final class InputGuard {
  private final Dialect dialect;
  private final SchemaRules rules;
  private final Set<String> namespaces;
  private final Notes notes;

  public InputGuard(Dialect dialect, List<String> namespaces, Notes notes) {
    this.dialect = dialect;
    this.rules = dialect.schema();
    this.namespaces = new HashSet<>(namespaces);
    this.notes = notes;
  }

  /** The statements of a schema that are to be run. */
  public List<List<Token>> definitions(String text) {
    List<List<Token>> statements =
        StatementTokens.of(text, dialect.literals().rules(), dialect.schema());
    namespaces.addAll(StatementKind.namespaces(statements));
    Confinement confinement = new Confinement(dialect.connector().guard(), namespaces);
    List<List<Token>> definitions = new ArrayList<>();
    for (List<Token> tokens : statements) {
      String words = Token.words(tokens);
      if (find(rules.leftOut(), words).isPresent()) {
        notes.add("Left out of the schema, line " + tokens.get(0).line() + ": " + opening(tokens));
      } else if (find(rules.ignored(), words).isEmpty()) {
        if (find(rules.defines(), words).isEmpty()) {
          throw complaint(
              tokens,
              "a schema holds definitions only, such as CREATE TABLE, and not: " + opening(tokens));
        }
        definitions.add(confined(tokens, confinement));
      }
    }
    return definitions;
  }

  public List<Token> query(String text) {
    List<List<Token>> statements =
        StatementTokens.of(text, dialect.literals().rules(), dialect.schema());
    if (statements.isEmpty()) {
      throw new BadInputException("there is no query in it");
    } else if (statements.size() > 1) {
      throw complaint(
          statements.get(1),
          "a query is one statement, and here a second one starts: " + opening(statements.get(1)));
    }
    List<Token> tokens = BindParameters.marked(statements.get(0));
    if (!Confinement.onlyReads(tokens)) {
      throw complaint(
          tokens,
          "a query only reads, as a SELECT does, and this is not one: "
              + opening(statements.get(0)));
    }
    Parser.requireShallow(tokens);
    return confined(tokens, new Confinement(dialect.connector().guard(), namespaces));
  }

  private List<Token> confined(List<Token> written, Confinement confinement) {
    List<Token> tokens = new ArrayList<>(confinement.unqualified(written));
    Optional<String> forbidden =
        confinement.forbidden(tokens).or(() -> find(rules.refused(), Token.words(tokens)));
    if (forbidden.isPresent()) {
      throw complaint(
          written,
          "refused, since it could reach a file, an extension or another namespace: "
              + forbidden.get());
    }
    for (int i = 1; i < tokens.size(); i++) {
      String name = StatementTokens.unquoted(tokens.get(i));
      String standIn =
          tokens.get(i - 1).is("collate")
              ? dialect.schema().query().collations().get(name.toLowerCase(Locale.ROOT))
              : null;
      if (standIn != null) {
        notes.add(
            standIn
                + " stands in for the collation "
                + name.toUpperCase(Locale.ROOT)
                + ", so text may sort and match otherwise than on a device.");
        tokens.set(i, new Token(Token.Type.WORD, standIn, tokens.get(i).line(), true));
      }
    }
    return tokens;
  }

  private static Optional<String> find(List<Pattern> patterns, String words) {
    return patterns.stream()
        .map(pattern -> pattern.matcher(words))
        .filter(Matcher::find)
        .map(match -> match.group().strip())
        .findFirst();
  }

  private static String opening(List<Token> tokens) {
    return Ascii.truncate(Token.join(tokens.subList(0, Math.min(tokens.size(), 16))), 50, "...");
  }

  public static BadInputException complaint(List<Token> statement, String what) {
    return new BadInputException("line " + statement.get(0).line() + ": " + what);
  }
}
