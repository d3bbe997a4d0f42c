package eqgen.input.check;

import static java.util.stream.Collectors.toMap;

import eqgen.core.Sequences;
import eqgen.data.schema.StatementTokens;
import eqgen.experiment.Origin;
import eqgen.experiment.Statement;
import eqgen.sql.Expr;
import eqgen.sql.Operators;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import eqgen.sql.Token;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * One of the two queries, once the engine has taken it.
 *
 * @param statement it is ordered if it ends in an ORDER BY
 * @param columns their names; none if the driver cannot tell
 * @param tieBreaks the query again, with the ties of its ORDER BY, and under each LIMIT, broken one
 *     way and the other
 * @param script its statements, if it may write; else none
 * @param returned the names of the columns, for each of those statements that returns rows
 */
public record UserQuery(
    List<Token> tokens,
    Statement statement,
    List<String> columns,
    List<Statement> tieBreaks,
    List<String> script,
    Map<String, List<String>> returned) {

  /** A script that may write. It has no columns of its own, and no order. */
  public static UserQuery ofScript(List<List<Token>> statements, ParameterBinder binder) {
    statements.forEach(binder::requireCompiles);
    List<String> script = Sequences.map(statements, Token::join);
    String text = String.join("; ", script);
    Query opaque = new Query.Rows(new Expr.Opaque(text), Query.Ordering.NONE);
    Statement whole = new Statement(text, opaque, Origin.OUTSIDE, false);
    Map<String, List<String>> returned =
        statements.stream()
            .filter(WriteAsQuery::returnsRows)
            .map(Token::join)
            .distinct()
            .collect(toMap(sql -> sql, binder::columns));
    return new UserQuery(
        StatementTokens.flat(statements), whole, List.of(), List.of(), script, returned);
  }

  public static UserQuery accept(List<Token> tokens, ParameterBinder binder) {
    Statement statement = Statement.outside(Token.join(tokens));
    binder.requireCompiles(tokens);
    List<String> columns = binder.columns(statement.text());
    Query query = Parser.query(tokens);
    while (query instanceof Query.Nested nested && nested.ordering().equals(Query.Ordering.NONE)) {
      query = nested.inner();
    }
    List<Statement> tieBreaks = new ArrayList<>();
    boolean limited =
        !query.ordering().keys().isEmpty()
            || Sequences.any(Trees.queries(query), UserQuery::picksByOrder);
    for (String direction : limited ? List.of("ASC", "DESC") : List.<String>of()) {
      // How wide a subquery's * is, only the engine knows.
      for (int starWidth : List.of(8, 5, 3, 2, 1)) {
        String broken = Printer.print(breakAllTies(query, columns.size(), starWidth, direction));
        if (binder.errorOf(broken).isEmpty()) {
          tieBreaks.add(Statement.outside(broken));
          break;
        }
      }
    }
    Statement ordered = statement.withOrdered(!query.ordering().keys().isEmpty());
    return new UserQuery(tokens, ordered, columns, tieBreaks, List.of(), Map.of());
  }

  /** {@code columns} is the width of the answer, or 0 if that is not known. */
  private static Query breakAllTies(Query query, int columns, int starWidth, String direction) {
    Query inner =
        Trees.rewriteQueries(
            query.withOrdering(Query.Ordering.NONE),
            part ->
                part instanceof Query.With || !picksByOrder(part)
                    ? part
                    : breakTies(part, width(part, starWidth), direction));
    int width = columns == 0 ? width(query, starWidth) : columns;
    return breakTies(inner.withOrdering(query.ordering()), width, direction);
  }

  private static boolean picksByOrder(Query query) {
    return !query.ordering().limit().isEmpty()
        || (query instanceof Query.Select select
            && !select.extras().distinctOn().isEmpty()
            && !select.ordering().keys().isEmpty());
  }

  /** With every output as a further sort key, if the query has an ORDER BY or a LIMIT. */
  private static Query breakTies(Query query, int width, String direction) {
    Query.Ordering ordering = query.ordering();
    List<SortKey> keys =
        IntStream.rangeClosed(1, width)
            .mapToObj(i -> new SortKey(Operators.number(i), direction, false))
            .toList();
    return ordering.limit().isEmpty() && ordering.keys().isEmpty()
        ? query
        : query.withOrdering(ordering.withKeys(Sequences.concat(ordering.keys(), keys)));
  }

  private static int width(Query query, int starWidth) {
    return query.outputExprs().stream()
        .mapToInt(output -> output instanceof Expr.Ref ref && ref.isStar() ? starWidth : 1)
        .sum();
  }

  /** The double-quoted names that the engine could not find, and so took for strings. */
  public List<String> namesReadAsStrings(ParameterBinder binder) {
    List<String> quoted =
        tokens.stream().map(Token::text).filter(name -> name.startsWith("\"")).distinct().toList();
    return quoted.isEmpty() || binder.rules().strictQuote().isEmpty() || areNames(quoted, binder)
        ? List.of()
        : quoted.stream().filter(name -> !areNames(List.of(name), binder)).limit(10).toList();
  }

  private boolean areNames(List<String> names, ParameterBinder binder) {
    String quote = binder.rules().strictQuote();
    UnaryOperator<Token> strict =
        name -> name.withText(StatementTokens.quoted(StatementTokens.unquoted(name), quote));
    List<Token> query =
        Sequences.map(tokens, token -> names.contains(token.text()) ? strict.apply(token) : token);
    return binder.errorOf(Token.join(query)).isEmpty();
  }
}
