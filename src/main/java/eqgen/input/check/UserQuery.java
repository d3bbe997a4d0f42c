package eqgen.input.check;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.schema.StatementTokens;
import eqgen.engine.Outcome;
import eqgen.experiment.Argument;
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
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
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
    Input input,
    List<Token> tokens,
    Statement statement,
    List<String> columns,
    List<Statement> tieBreaks,
    List<String> script,
    Map<String, List<String>> returned) {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  /** A script that may write. It has no columns of its own, and no order. */
  public static UserQuery ofScript(
      Input input,
      List<List<Token>> statements,
      ParameterBinder binder,
      Map<String, Argument> arguments) {
    statements.forEach(tokens -> requireCompiles(tokens, binder, arguments));
    List<String> script = Sequences.map(statements, Token::join);
    String text = String.join("; ", script);
    return new UserQuery(
        input,
        ImmutableList.copyOf(Iterables.concat(statements)),
        new Statement(
            text,
            new Query.Rows(new Expr.Opaque(text), Query.Ordering.NONE),
            Origin.OUTSIDE,
            false),
        List.of(),
        List.of(),
        script,
        statements.stream()
            .filter(WriteAsQuery::returnsRows)
            .map(Token::join)
            .distinct()
            .collect(toMap(sql -> sql, sql -> binder.columns(sql, arguments))));
  }

  /** Whether it is one write, whose only answer is the number of rows that it affected. */
  public boolean isCounted() {
    return script.size() == 1 && returned.isEmpty();
  }

  /** A value that we made up may be all that the engine objects to, so NULL is tried too. */
  private static void requireCompiles(
      List<Token> tokens, ParameterBinder binder, Map<String, Argument> arguments) {
    Map<String, Argument> nulls =
        Maps.transformValues(arguments, any -> new Argument(List.of(Value.NULL), false));
    Function<List<Token>, Optional<String>> errorOf =
        part ->
            binder.compile(Token.join(part), arguments, TIMEOUT).map(Outcome.Failure::firstLine);
    Optional<String> error = errorOf.apply(tokens);
    if (error.isPresent()
        && (arguments.isEmpty()
            || binder.compile(Token.join(tokens), nulls, TIMEOUT).isPresent())) {
      throw ErrorLine.complaint(tokens, error.get(), errorOf);
    }
  }

  public static UserQuery accept(
      Input input, List<Token> tokens, ParameterBinder binder, Map<String, Argument> arguments) {
    Statement statement = Statement.outside(Token.join(tokens));
    requireCompiles(tokens, binder, arguments);
    List<String> columns = binder.columns(statement.text(), arguments);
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
        Query inner =
            Trees.rewriteQueries(
                query.withOrdering(Query.Ordering.NONE),
                part ->
                    part instanceof Query.With || !picksByOrder(part)
                        ? part
                        : breakTies(part, width(part, starWidth), direction));
        String broken =
            Printer.print(
                breakTies(
                    inner.withOrdering(query.ordering()),
                    columns.isEmpty() ? width(query, starWidth) : columns.size(),
                    direction));
        if (binder.compile(broken, arguments, TIMEOUT).isEmpty()) {
          tieBreaks.add(Statement.outside(broken));
          break;
        }
      }
    }
    return new UserQuery(
        input,
        tokens,
        statement.withOrdered(!query.ordering().keys().isEmpty()),
        columns,
        tieBreaks,
        List.of(),
        Map.of());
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
  public List<String> namesReadAsStrings(
      String strictQuote, ParameterBinder binder, Map<String, Argument> arguments) {
    Set<String> quoted =
        ImmutableSet.copyOf(
            tokens.stream()
                .map(Token::text)
                .filter(name -> name.startsWith("\"") && !strictQuote.isEmpty())
                .toList());
    Predicate<Set<String>> areNames =
        names -> {
          List<Token> strict =
              tokens.stream()
                  .map(
                      token ->
                          !names.contains(token.text())
                              ? token
                              : new Token(
                                  token.type(),
                                  strictQuote
                                      + StatementTokens.unquoted(token)
                                          .replace(strictQuote, strictQuote + strictQuote)
                                      + strictQuote,
                                  token.line(),
                                  token.spaced()))
                  .toList();
          return binder.compile(Token.join(strict), arguments, TIMEOUT).isEmpty();
        };
    return quoted.isEmpty() || areNames.test(quoted)
        ? List.of()
        : quoted.stream().filter(name -> !areNames.test(Set.of(name))).limit(10).toList();
  }
}
