package eqgen.check.input;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.data.schema.Statements;
import eqgen.engine.Outcome;
import eqgen.experiment.Argument;
import eqgen.sql.Bracketed;
import eqgen.sql.Clauses;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * One of the two queries, once the engine has taken it.
 *
 * @param columns their names; none if the driver cannot tell
 * @param ordered whether it ends in an ORDER BY
 * @param tieBreaks the query again, with the ties under each LIMIT broken one way and the other
 */
public record UserQuery(
    Input input,
    List<Token> tokens,
    ParameterBinder.Text text,
    List<String> columns,
    boolean ordered,
    List<ParameterBinder.Text> tieBreaks) {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);
  private static final Set<String> CUTS = Set.of("limit", "offset", "fetch");

  public static UserQuery accept(
      Input input, List<Token> tokens, ParameterBinder binder, Map<String, Argument> arguments) {
    ParameterBinder.Text text = ParameterBinder.Text.of(tokens);
    Optional<Outcome.Failure> failure = binder.compile(text, arguments, TIMEOUT);
    if (failure.isPresent()) {
      throw new BadInputException(failure.get().firstLine());
    }
    List<String> columns = binder.columns(text, arguments);
    List<Bracketed> items = Bracketed.parse(tokens);
    while (items.size() == 1 && items.get(0).isGroup()) {
      items = items.get(0).inside();
    }
    List<ParameterBinder.Text> tieBreaks = new ArrayList<>();
    for (String direction : List.of("ASC", "DESC")) {
      // How wide a subquery's * is, only the engine knows.
      for (int starWidth : List.of(8, 5, 3, 2, 1)) {
        ParameterBinder.Text broken =
            ParameterBinder.Text.of(breakTies(items, columns.size(), starWidth, direction));
        if (tokens.stream().anyMatch(token -> CUTS.contains(token.word()))
            && binder.compile(broken, arguments, TIMEOUT).isEmpty()) {
          tieBreaks.add(broken);
          break;
        }
      }
    }
    return new UserQuery(
        input,
        tokens,
        text,
        columns,
        Sequences.last(Clauses.of(items).blocks()).containsKey("order"),
        tieBreaks);
  }

  /** The items, with every output as a further sort key before a LIMIT; 0 if they are no query. */
  private static List<Token> breakTies(
      List<Bracketed> items, int width, int starWidth, String direction) {
    List<Token> tokens = new ArrayList<>();
    boolean sorted = false;
    boolean done = width == 0;
    for (Bracketed item : items) {
      Token token = item.token();
      sorted |= item.is("order");
      if (!done && token.type() == Token.Type.WORD && CUTS.contains(token.word())) {
        String keys =
            IntStream.rangeClosed(1, width)
                .mapToObj(i -> i + " " + direction)
                .collect(joining(", ", sorted ? ", " : "ORDER BY ", " "));
        tokens.add(new Token(Token.Type.SYMBOL, keys, token.line(), true));
        done = true;
      }
      tokens.add(token);
      if (item.isGroup()) {
        tokens.addAll(
            breakTies(
                item.inside(),
                item.isSubquery() ? width(item.inside(), starWidth) : 0,
                starWidth,
                direction));
        tokens.add(new Token(Token.Type.SYMBOL, ")", token.line(), false));
      }
    }
    return tokens;
  }

  private static int width(List<Bracketed> query, int starWidth) {
    return Clauses.items(Clauses.of(query).blocks().get(0), "select").stream()
        .mapToInt(output -> Sequences.last(output).is("*") ? starWidth : 1)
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
                                      + Statements.unquoted(token)
                                          .replace(strictQuote, strictQuote + strictQuote)
                                      + strictQuote,
                                  token.line(),
                                  token.spaced()))
                  .toList();
          return binder.compile(ParameterBinder.Text.of(strict), arguments, TIMEOUT).isEmpty();
        };
    return quoted.isEmpty() || areNames.test(quoted)
        ? List.of()
        : quoted.stream().filter(name -> !areNames.test(Set.of(name))).limit(10).toList();
  }
}
