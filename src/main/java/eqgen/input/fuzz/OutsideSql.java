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
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Script;
import eqgen.sql.Token;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Turns what a file or another program gave into queries that we may run and write down. */
public final class OutsideSql {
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
        && tokens.stream()
            .allMatch(
                token ->
                    isPlainString(token)
                        || token.type() == Token.Type.WORD
                        || Printable.isPrintable(token.text()));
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
    return Printable.isPrintable(text)
        && statement(text)
            .filter(
                tokens ->
                    Token.areBalanced(tokens)
                        && !text.strip().endsWith(";")
                        && confinement
                            .forbidden(
                                tokens.get(0).is("create")
                                    ? tokens
                                    : Sequences.concat(Lexer.code("select"), tokens))
                            .isEmpty()
                        && confinement.unqualified(tokens).equals(tokens))
            .isPresent();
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
    return new Token(
        token.type(), dialect.literals().sql(new Value.Text(value)), token.line(), token.spaced());
  }
}
