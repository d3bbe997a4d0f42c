package eqgen.input.fuzz;

import static java.util.stream.Collectors.toSet;

import eqgen.core.BadInputException;
import eqgen.core.Column;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.experiment.Statement;
import eqgen.experiment.answer.Volatility;
import eqgen.generate.query.SqlFragment;
import eqgen.input.Tokens;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Script;
import eqgen.sql.Token;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Turns what a file or another program gave into queries that we may run and write down. */
public final class OutsideSql {
  /** Files, extensions and what a test runner fills in with its own folders. */
  private static final Pattern REACHES_OUT =
      Pattern.compile(
          " (from|join) (''|\\S*[./]\\S*[a-z]\\S* )|"
              + " (read_\\w+|\\w+_scan|parquet_\\w+|glob|sniff_csv|getenv|query|query_table|json_execute_serialized_sql|checkpoint|force_checkpoint|(enable|disable)_\\w+|write_log)"
              + " \\(| using (?!fts|rtree)\\w+ \\( '' ");

  /** What makes, fills or changes an object of the database, and leaves the session as it is. */
  private static final Pattern BUILDS =
      Pattern.compile(
          " ((insert|replace|update|delete|merge|truncate|with|alter table|analyze|reindex) |create"
              + " (or replace )?((temp|temporary|unique|virtual|materialized|recursive|unlogged)"
              + " )*(table|view|index|trigger|type|domain|sequence|macro|function|statistics) )");

  private final Dialect dialect;
  private final Confinement confinement;
  private final UnaryOperator<List<Token>> expansion;

  /** {@code expansion} writes out the user's views in a query. */
  public OutsideSql(
      Dialect dialect, Confinement confinement, UnaryOperator<List<Token>> expansion) {
    this.dialect = dialect;
    this.confinement = confinement;
    this.expansion = expansion;
  }

  Dialect dialect() {
    return dialect;
  }

  /** Whether the statement only reads, stays within bounds, and can be put on one line. */
  boolean admits(List<Token> tokens) {
    return Confinement.onlyReads(tokens)
        && confinement.forbidden(tokens).isEmpty()
        && fitsOnOneLine(tokens);
  }

  private static boolean fitsOnOneLine(List<Token> tokens) {
    return Sequences.all(
        tokens,
        token ->
            isPlainString(token)
                || token.type() == Token.Type.WORD
                || Printable.isPrintable(token.text()));
  }

  /** Whether a statement of a test, which names no namespace, reaches only its own database. */
  boolean staysInside(List<Token> tokens) {
    return confinement.forbidden(tokens).isEmpty()
        && !REACHES_OUT.matcher(Token.words(tokens)).find()
        && !Tokens.match(dialect.schema().statements().refused(), tokens);
  }

  /** A statement of a test or a mutant as it is sent; empty if it must not be. */
  public Optional<String> mutable(List<Token> written) {
    List<Token> tokens = confinement.unqualified(written);
    String words = Token.words(tokens);
    return (Confinement.onlyReads(tokens) || BUILDS.matcher(words).lookingAt())
            && Token.areBalanced(tokens)
            && fitsOnOneLine(tokens)
            && staysInside(tokens)
            && Tokens.find(dialect.mutation().refused(), words).isEmpty()
        ? Optional.of(oneLine(tokens))
        : Optional.empty();
  }

  /** As {@link #mutable(List)}; a text that is not just one statement is not sent. */
  public Optional<String> mutable(String text) {
    return statement(text).flatMap(this::mutable);
  }

  /** The tokens, which must be admitted, as a query. */
  Statement query(List<Token> tokens) {
    List<Token> confined =
        confinement.unqualified(expansion.apply(confinement.unqualified(tokens)));
    return Statement.outside(oneLine(confined));
  }

  /** The one query in a generator's text; empty if it is anything else. */
  Optional<Statement> query(String text) {
    return statement(text).filter(this::admits).map(this::query);
  }

  /** A condition that is whole, reads only its own row, and has no word of the clock or chance. */
  Optional<SqlFragment> predicate(String text, Table table) {
    Set<String> columns = table.columns().stream().map(Column::name).collect(toSet());
    return statement(text)
        .filter(Token::areBalanced)
        .filter(tokens -> admits(Sequences.concat(Lexer.code("select"), tokens)))
        .filter(
            tokens ->
                tokens.stream().noneMatch(token -> token.is("select"))
                    && Volatility.in(tokens, dialect.unstable(), columns).isEmpty())
        .map(tokens -> SqlFragment.outside("(" + oneLine(confinement.unqualified(tokens)) + ")"));
  }

  /** Whether a piece of a statement is just that, on one line, and names no namespace. */
  boolean isConfined(String text) {
    Optional<List<Token>> piece = statement(text);
    if (piece.isEmpty() || !Printable.isPrintable(text) || text.strip().endsWith(";")) {
      return false;
    }
    List<Token> tokens = piece.get();
    List<Token> whole =
        tokens.get(0).is("create") ? tokens : Sequences.concat(Lexer.code("select"), tokens);
    return Token.areBalanced(tokens)
        && confinement.forbidden(whole).isEmpty()
        && confinement.unqualified(tokens).equals(tokens);
  }

  private Optional<List<Token>> statement(String text) {
    List<List<Token>> statements;
    try {
      statements = Script.statements(text, dialect.literals().rules());
      statements.forEach(Parser::requireShallow);
    } catch (BadInputException rubbish) {
      return Optional.empty();
    }
    return statements.size() == 1 ? Optional.of(statements.get(0)) : Optional.empty();
  }

  private static boolean isPlainString(Token token) {
    return token.text().startsWith("'");
  }

  /** A line break in a string would let its text pass for a section or a statement of our files. */
  private String oneLine(List<Token> tokens) {
    return Token.join(tokens.stream().map(this::onOneLine).toList());
  }

  private Token onOneLine(Token token) {
    String text = token.text();
    if (!isPlainString(token) || Printable.isPrintable(text)) {
      return token;
    }
    String value = text.substring(1, text.length() - 1).replace("''", "'").replace("\r\n", "\n");
    return token.withText(dialect.literals().sql(new Value.Text(value)));
  }
}
